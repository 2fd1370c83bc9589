//! Taps, drags, clears, priorities, hints and what the HUD shows of them.

use piperunner::routing::Difficulty::{Hard, Medium};
use piperunner::routing::Effect::*;
use piperunner::routing::*;
use piperunner::{Cell, ErrorKind};

use crate::support::*;

/// `a` runs across and `b` runs down, so they have to cross.
const PLUS: &[&str] = &["..b..", ".....", "a...A", ".#...", "..B.."];

fn laid(game: &mut Game, system: &str, x: i32, y: i32, steps: &str) -> Outcome {
    game.route(system, &walk(x, y, steps)).unwrap()
}

fn tally(game: &Game) -> Tally {
    game.state().tally(0.0)
}

#[test]
fn a_tap_starts_extends_and_retracts() {
    let mut game = Game::new(&easy(PLUS));
    assert_eq!(
        [game.tap(1, 2), game.tap(0, 2), game.tap(1, 2), game.tap(1, 1)],
        [Err(Refusal::NotStarted), Ok(Started), Ok(Extended), Ok(Extended)]
    );
    let before = game.state().clone();
    let refusals = [(1, 3), (9, 9), (3, 3), (1, 2)].map(|(x, y)| game.tap(x, y).unwrap_err());
    assert_eq!(
        refusals,
        [Refusal::Obstacle, Refusal::Outside, Refusal::NotAdjacent, Refusal::OwnPipe]
    );
    assert_eq!(game.state(), &before);
    assert_eq!([game.tap(1, 1), game.tap(1, 2), game.tap(0, 2)], [Ok(Retracted); 3]);
    assert_eq!((game.board().route(0).len(), tally(&game).reroutes), (0, 0));
}

#[test]
fn an_endpoint_restarts_a_route_only_while_it_has_fewer_than_two_cells() {
    let mut game = Game::new(&easy(PLUS));
    assert_eq!(
        [game.tap(0, 2), game.tap(4, 2), game.tap(3, 2)],
        [Ok(Started), Ok(Started), Ok(Extended)]
    );
    assert_eq!([game.tap(2, 0), game.tap(0, 2)], [Ok(Started), Ok(Selected)]);
    assert_eq!((game.state().active(), game.board().route(0)), (Some(0), &walk(4, 2, "L")[..]));
}

#[test]
fn a_press_never_retracts_and_grabs_any_head() {
    let mut game = Game::new(&easy(PLUS));
    laid(&mut game, "b", 2, 0, "DD").unwrap();
    laid(&mut game, "a", 0, 2, "R").unwrap();
    assert_eq!((game.press(1, 2), game.board().route(0).len()), (Ok(Selected), 2));
    assert_eq!(
        (game.clone().tap(2, 2), game.press(2, 2), game.state().active()),
        (Ok(Extended), Ok(Selected), Some(1))
    );
}

#[test]
fn a_drag_walks_the_longer_axis_first_and_stops_at_a_refusal() {
    let dragged = |x, y| {
        let mut game = Game::new(&easy(&["a....", ".....", "...#.", ".....", "....A"]));
        game.press(0, 0).unwrap();
        (game.drag(x, y), game.board().route(0).to_vec())
    };
    assert_eq!(dragged(2, 1), (Ok(Extended), walk(0, 0, "RRD")));
    assert_eq!(dragged(1, 2), (Ok(Extended), walk(0, 0, "DDR")));
    assert_eq!(dragged(2, 2), (Ok(Extended), walk(0, 0, "RRDD")));
    assert_eq!(dragged(3, 3), (Ok(Extended), walk(0, 0, "RRRD")));
    assert_eq!(dragged(i32::MAX, 0), (Ok(Extended), walk(0, 0, "RRRR")));
    assert_eq!(dragged(i32::MIN, 3), (Err(Refusal::Outside), walk(0, 0, "")));
    assert_eq!(dragged(0, 0), (Ok(Unchanged), walk(0, 0, "")));
}

#[test]
fn a_drag_retracts_backwards_and_ends_at_a_finish() {
    let mut game = Game::new(&easy(PLUS));
    laid(&mut game, "b", 2, 0, "D").unwrap();
    game.press(0, 2).unwrap();
    assert_eq!([game.drag(3, 2), game.drag(1, 2)], [Ok(Extended), Ok(Retracted)]);
    assert_eq!(game.board().route(0), walk(0, 2, "R"));
    assert_eq!((game.drag(9, 2), game.state().active()), (Ok(Finished), Some(1)));
    assert_eq!(
        [game.drag(2, 2), game.press(2, 1), game.drag(2, 2)],
        [Err(Refusal::DragEnded), Ok(Selected), Ok(Extended)]
    );
    assert_eq!(
        [game.tap(4, 2), game.tap(4, 2), game.drag(3, 2)],
        [Ok(Selected), Ok(Selected), Err(Refusal::Finished)]
    );
}

#[test]
fn the_pipe_laid_later_lies_on_top() {
    let mut game = Game::new(&easy(PLUS));
    laid(&mut game, "b", 2, 0, "DD").unwrap();
    laid(&mut game, "a", 0, 2, "RRR").unwrap();
    assert_eq!(
        game.board().crossing_cells(),
        [Crossing { cell: Cell::new(2, 2), systems: vec!["b", "a"] }]
    );
    game.select("b").unwrap().unwrap();
    assert_eq!(
        (game.tap(2, 2), game.board().crossings(), game.tap(2, 2)),
        (Ok(Retracted), 0, Ok(Extended))
    );
    assert_eq!(game.board().crossing_cells()[0].systems, ["a", "b"]);
}

#[test]
fn clearing_or_replacing_two_cells_or_more_is_a_reroute() {
    let mut game = Game::new(&easy(PLUS));
    assert_eq!(game.clear("a").unwrap(), Err(Refusal::Empty));
    for (steps, reroutes) in [("", 0), ("R", 0), ("RRR", 0), ("RU", 1), ("RRRR", 2), ("RRRR", 2)] {
        laid(&mut game, "a", 0, 2, steps).unwrap();
        assert_eq!(tally(&game).reroutes, reroutes, "{steps}");
    }
    assert_eq!((game.clear("a").unwrap(), tally(&game).reroutes), (Ok(Cleared), 3));
    game.tap(0, 2).unwrap();
    assert_eq!((game.clear("a").unwrap(), tally(&game).reroutes), (Ok(Cleared), 3));
}

#[test]
fn a_broken_route_or_unknown_system_is_an_error_that_leaves_no_trace() {
    let mut game = Game::new(&easy(PLUS));
    laid(&mut game, "a", 0, 2, "R").unwrap();
    let before = game.clone();
    assert_eq!(game.route("a", &walk(0, 2, "DR")).unwrap_err().kind, ErrorKind::Route);
    assert_eq!(game.route("a", &[]).unwrap_err().kind, ErrorKind::Route);
    assert_eq!(
        game.select("z").unwrap_err().to_string(),
        "invalid input: system: got \"z\", but this level has a, b"
    );
    assert!(game.play(Move::Clear(2)).is_err());
    assert_eq!(game, before);
}

#[test]
fn an_enforced_priority_locks_and_locks_again() {
    let mut game = Game::new(&ranked(Medium, PLUS));
    assert_eq!(
        [game.tap(2, 0), game.select("b").unwrap(), laid(&mut game, "b", 2, 0, "D")],
        [Err(Refusal::Locked); 3]
    );
    laid(&mut game, "a", 0, 2, "RRRR").unwrap();
    laid(&mut game, "b", 2, 0, "D").unwrap();
    game.clear("a").unwrap().unwrap();
    let b = game.hud().systems[1];
    assert_eq!((b.locked, b.length, b.can_clear, game.state().active()), (true, 2, true, Some(0)));
    assert_eq!(
        [game.press(2, 1).map_err(|_| ()), game.clear("b").unwrap().map_err(|_| ())],
        [Err(()), Ok(Cleared)]
    );
}

#[test]
fn a_recommended_priority_costs_once_per_early_finish_and_is_never_refunded() {
    let mut game = Game::new(&ranked(Hard, &["a.A", "b.B", "c.C"]));
    assert!(game.hud().systems[2].early && !game.hud().systems[2].locked);
    laid(&mut game, "c", 0, 2, "RR").unwrap();
    game.clear("c").unwrap().unwrap();
    game.select("c").unwrap().unwrap();
    assert_eq!((game.hint(), game.state().active()), (Ok(Finished), Some(0)));
    assert_eq!(
        game.hud().out_of_order,
        Badge { count: 2, deduction: 60.0, band: Band::Amber, visible: true }
    );
}

#[test]
fn equal_or_absent_priorities_impose_nothing_and_order_the_turns() {
    let level = edited(&ranked(Medium, &["a.A", "b.B", "c.C"]), |spec| {
        spec.systems
            .iter_mut()
            .zip([None, Some(4), Some(4)])
            .for_each(|(system, rank)| system.priority = rank);
    });
    let game = Game::new(&level);
    assert!(game.hud().systems.iter().all(|system| !system.locked && !system.early));
    assert_eq!((game.state().active(), level.routing_order()), (Some(1), &[1, 2, 0][..]));
}

#[test]
fn the_hint_replaces_a_partial_route_once_for_200() {
    let mut game = Game::new(&easy(PLUS));
    laid(&mut game, "a", 4, 2, "UL").unwrap();
    assert_eq!((game.hint(), game.board().route(0)), (Ok(Finished), &walk(0, 2, "RRRR")[..]));
    let hud = game.hud();
    assert_eq!(
        (hud.score, hud.rework.visible, hud.hint.deduction, hud.hint_available),
        (800, false, 200.0, false)
    );
    assert_eq!(game.hint(), Err(Refusal::HintUsed));
}

#[test]
fn without_crossings_cells_are_refused_and_a_blocked_hint_is_not_spent() {
    let mut game = Game::new(&edited(&easy(PLUS), |spec| spec.allow_crossings = false));
    laid(&mut game, "b", 2, 0, "DDDD").unwrap();
    assert_eq!(
        [laid(&mut game, "a", 0, 2, "RR"), laid(&mut game, "a", 0, 2, "R"), game.tap(2, 2)],
        [Err(Refusal::Occupied), Ok(Extended), Err(Refusal::Occupied)]
    );
    assert_eq!(game.hint().map_err(Refusal::message), Err("Path blocked — clear a system first"));
    assert_eq!((game.board().route(0).len(), game.hud().hint_available), (2, true));
    game.clear("b").unwrap().unwrap();
    assert_eq!((game.hint(), game.board().is_finished(0)), (Ok(Finished), true));
}

#[test]
fn the_badges_change_colour_at_their_limits() {
    let level = edited(&easy(&["a....A", "b....B"]), |spec| spec.systems[1].budget = Some(4));
    let mut game = Game::new(&level);
    laid(&mut game, "a", 0, 0, "RRRRR").unwrap();
    let (green, yellow, red) = (Band::Green, Band::Yellow, Band::Red);
    for (steps, crossings, budget, score) in [
        ("R", green, green, 1000),
        ("RU", yellow, green, 960),
        ("RUR", yellow, yellow, 920),
        ("RURR", red, red, 865),
    ] {
        laid(&mut game, "b", 0, 1, steps).unwrap();
        let hud = game.hud();
        assert_eq!(
            (hud.crossings.band, hud.budget.unwrap().band, hud.score),
            (crossings, budget, score)
        );
    }
    assert_eq!(
        game.hud().budget,
        Some(BudgetBadge { used: 5, total: 4, over: 1, deduction: 15.0, band: red })
    );
    assert_eq!(Game::new(&easy(PLUS)).hud().budget, None);
}

#[test]
fn every_number_shown_comes_from_the_scoring_in_force() {
    let scoring = Scoring { max_score: 500.0, hint_penalty: 7.0, ..SCORING_CONFIG };
    let mut game = Game::with_options(&easy(PLUS), GameOptions { scoring, intro: false }).unwrap();
    game.hint().unwrap();
    assert_eq!(
        (game.hud().score, game.hud().hint.deduction, game.hud().legend),
        (493, 7.0, scoring)
    );
}

#[test]
fn a_hidden_layer_still_counts_but_is_not_drawn() {
    let mut game = Game::new(&easy(PLUS));
    laid(&mut game, "a", 0, 2, "RRR").unwrap();
    laid(&mut game, "b", 2, 0, "DDD").unwrap();
    let draws_under_pipe = |game: &Game| {
        piperunner::svg::draw_game(game, None).to_string().contains("opacity=\".55\"")
    };
    assert!(draws_under_pipe(&game));
    game.toggle_layer("a").unwrap().unwrap();
    assert_eq!(
        (game.hud().systems[0].visible, game.hud().crossings.count, draws_under_pipe(&game)),
        (false, 1, false)
    );
}
