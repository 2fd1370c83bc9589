//! solve_best against trying every combination of routes.

use std::cell::Cell as Counter;

use piperunner::routing::*;
use piperunner::solver::*;
use piperunner::{Budget, Cell};
use proptest::prelude::*;

use crate::support::*;

fn solve(board: &Board, goal: Goal) -> BestSolution {
    solve_best(board, &goal, &Budget::unlimited()).unwrap()
}

fn completions(level: &Level, system: usize, path: &mut Vec<Cell>, all: &mut Vec<Vec<Cell>>) {
    let head = path[path.len() - 1];
    if path.len() > 1 && level.systems()[system].has_endpoint(head) {
        return all.push(path.clone());
    }
    for next in open_neighbours(level, system, head) {
        if !path.contains(&next) {
            path.push(next);
            completions(level, system, path, all);
            path.pop();
        }
    }
}

fn brute_force(
    board: &Board,
    choices: &[Vec<Vec<Cell>>],
    system: usize,
    goal: &Goal,
) -> Option<f64> {
    let Some(routes) = choices.get(system) else {
        let score = score_routes(board, Conduct::default(), &goal.scoring).unwrap();
        let is_accepted = score.crossings <= goal.max_crossings.unwrap_or(u32::MAX)
            && (score.all_optimal || !goal.all_optimal);
        return is_accepted.then_some(score.route_cost);
    };
    let with = |route: &Vec<Cell>| {
        let mut board = board.clone();
        board.lay(system, route).ok()?;
        brute_force(&board, choices, system + 1, goal)
    };
    routes.iter().filter_map(with).reduce(f64::min)
}

fn any_goal() -> impl Strategy<Value = Goal> {
    let term = |usual: f64| proptest::sample::select(vec![usual, usual, 0.0, 2.5, 120.0]);
    (
        term(40.0),
        term(15.0),
        term(10.0),
        term(50.0),
        proptest::option::weighted(0.25, 0..3u32),
        proptest::bool::weighted(0.15),
    )
        .prop_map(
            |(
                crossing_penalty,
                over_budget_penalty_per_cell,
                excess_pipe_penalty_per_cell,
                efficiency_bonus,
                max_crossings,
                all_optimal,
            )| Goal {
                scoring: Scoring {
                    crossing_penalty,
                    over_budget_penalty_per_cell,
                    excess_pipe_penalty_per_cell,
                    efficiency_bonus,
                    ..SCORING_CONFIG
                },
                max_crossings,
                all_optimal,
                first_found: false,
            },
        )
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn brute_force_agrees(level in any_level(5, 4), goal in any_goal(), picks in any::<[(u8, u8); 4]>(), keeps in any::<bool>()) {
        let (mut kept, mut choices) = (Board::new(&level), Vec::new());
        for (system, definition) in level.systems().iter().enumerate() {
            let mut routes = Vec::new();
            let (which, length) = (usize::from(picks[system].0), usize::from(picks[system].1));
            completions(&level, system, &mut vec![[definition.start, definition.end][which % 2]], &mut routes);
            let route = &routes[which % routes.len()];
            if keeps && kept.lay(system, &route[..length % (route.len() + 1)]).is_ok() {
                routes.retain(|route| route.starts_with(kept.route(system)));
            }
            choices.push(routes);
        }
        if choices.iter().map(Vec::len).product::<usize>() > 20_000 {
            return Ok(());
        }
        let best = solve(&kept, goal);
        prop_assert!(best.proved);
        prop_assert_eq!(best.cost, brute_force(&Board::new(&level), &choices, 0, &goal));
        if let Some(routes) = best.routes {
            let score = score_routes(&board_with(&level, &routes), Conduct::default(), &goal.scoring).unwrap();
            prop_assert_eq!((Some(score.route_cost), Some(score.score), best.bound), (best.cost, best.score, best.cost));
            prop_assert!((0..routes.len()).all(|system| routes[system].starts_with(kept.route(system))));
        }
    }
}

#[test]
fn any_work_limit_gives_real_routes_a_true_bound_and_the_same_answer_twice() {
    let board = Board::new(&level(31).unwrap());
    let least = solve(&board, Goal::default()).cost.unwrap();
    for units in [0, 100, 3_000, 10_000, 20_000] {
        let run = || solve_best(&board, &Goal::default(), &Budget::work(units)).unwrap();
        let best = run();
        assert!(
            best.bound.unwrap() <= least
                && least <= best.cost.unwrap()
                && best.work <= units + 2_000
        );
        assert_eq!((best.proved, &best), (best.bound == best.cost, &run()));
        assert!(board_with(board.level(), &best.routes.unwrap()).is_complete());
    }
}

#[test]
fn impossible_and_gave_up_are_different_answers() {
    let crossed =
        Board::new(&Level::from_letters(".A...\n....B\n.....\nB....\n...A.", "crossed").unwrap());
    let (proved, hurried) = (
        solve(&crossed, Goal::default()),
        solve_best(&crossed, &Goal::default(), &Budget::work(0)).unwrap(),
    );
    assert_eq!((proved.status, proved.proved, proved.bound), (SolveStatus::Impossible, true, None));
    assert_eq!(
        (hurried.status, hurried.proved, hurried.routes),
        (SolveStatus::GaveUp, false, None)
    );
}

#[test]
fn a_board_too_large_to_prove_gets_better_routes_until_it_is_stopped() {
    let options =
        GenerateOptions { cols: Some(70), rows: Some(70), systems: Some(40), ..Default::default() };
    let level = generate_level(Difficulty::Expert, 1, &options, &Budget::unlimited()).unwrap();
    let polls = Counter::new(0);
    let should_stop = || polls.replace(polls.get() + 1) >= 60;
    let best = solve_best(
        &Board::new(&level),
        &Goal::default(),
        &Budget::unlimited().or_until(&should_stop),
    )
    .unwrap();
    assert!(polls.get() <= 61 && best.crossings.unwrap() < solve_level(&level).crossings / 2);
}

#[test]
fn the_report_lists_departures_and_what_cannot_be_had() {
    let level = edited(&ranked(Difficulty::Medium, &["#a#A#", "b...B"]), |spec| {
        spec.systems[0].budget = Some(6);
        spec.systems[1].kind = SystemType::PlumbingWaste;
    });
    let report = check_level(&level, &SCORING_CONFIG, &Budget::unlimited()).unwrap();
    assert_eq!(
        (report.best.score, report.three_stars, report.grade_s),
        (Some(930), Some(false), Some(false))
    );
    assert_eq!(
        report.departures,
        [
            "the grid is 5×2; medium levels are 8×8",
            "a has a budget slack of 1; medium levels have 3 to 6",
            "b has no budget; medium levels give every system one",
            "a goes before b; medium levels route waste, then ducts, then smaller pipes",
        ]
    );
}

#[test]
fn suggested_budgets_have_the_tiers_slack_and_leave_the_best_score_whole() {
    let suggest = |level: &Level| suggest_budgets(level, &Budget::unlimited()).unwrap();
    // Three cells in a row, and a slack of 3, 3, 2 and 1.
    let by_tier =
        Difficulty::ALL.iter().map(|&tier| suggest(&Level::new(sketch(tier, &["a.A"])).unwrap()));
    assert_eq!(by_tier.flatten().flatten().collect::<Vec<_>>(), [6, 6, 5, 4]);

    for number in [8, 15, 23, 32] {
        let level = level(number).unwrap();
        let budgets = suggest(&level).unwrap();
        let best_with = |budget: &dyn Fn(usize) -> Option<u32>| {
            let level = edited(&level, |spec| {
                for (index, system) in spec.systems.iter_mut().enumerate() {
                    system.budget = budget(index);
                }
            });
            solve(&Board::new(&level), Goal::default()).score
        };
        assert!(best_with(&|index| Some(budgets[index])) >= best_with(&|_| None), "{number}");
    }
    assert_eq!(suggest(&Level::from_letters(".A.\nB.B\n.A.", "plus").unwrap()), None);
}
