//! What is particular to Netwalk and Pipe Mania as games, and to the boards that they open.

use piperunner::attempt::AttemptInfo;
use piperunner::netflow::*;
use piperunner::{Budget, Cell};

#[test]
fn undo_takes_back_a_turn_but_refunds_no_hint() {
    let mut game = NetwalkGame::new(NetwalkSetup::generated(5, 5, 3)).unwrap();
    let dealt = game.grid();
    assert_eq!(game.undo(), Err(NetwalkRefusal::NothingToUndo));
    game.rotate(Cell::new(0, 0), 2).unwrap();
    game.hint(&Budget::unlimited()).unwrap().unwrap();
    let hinted = game.grid();
    assert_eq!((game.undo(), game.undo()), (Ok(NetwalkEffect::Undone), Ok(NetwalkEffect::Undone)));
    let hud = game.hud();
    assert_eq!((hud.turns, hud.hints, hud.undos, game.grid()), (0, 1, 2, dealt));
    assert!(game.redo().is_ok() && game.redo().is_ok());
    assert_eq!((game.hud().turns, game.grid()), (2, hinted));
    game.undo().unwrap();
    game.lock(Cell::new(4, 4), true).unwrap();
    assert_eq!(game.redo(), Err(NetwalkRefusal::NothingToRedo));
}

#[test]
fn a_replay_takes_a_hint_from_the_log_and_does_not_search() {
    let mut game = NetwalkGame::new(NetwalkSetup::generated(5, 5, 3)).unwrap();
    game.hint(&Budget::unlimited()).unwrap().unwrap();
    let mut log: serde_json::Value =
        serde_json::from_str(&game.log_text(AttemptInfo::default()).unwrap()).unwrap();
    log["moves"][0]["x"] = 4.into();
    log["moves"][0]["y"] = 4.into();
    let replayed = NetwalkGame::replay(&log.to_string(), None, &Budget::unlimited()).unwrap();
    assert!(replayed.grid().tile(Cell::new(4, 4)).unwrap().locked);
    assert!(!game.grid().tile(Cell::new(4, 4)).unwrap().locked);
}

/// A greedy player who acts every half second, on a host that draws `frames` times between acts.
fn run_at(seed: u32, frames: u32) -> ManiaGame {
    let options = PipeRunOptions { seed, level: 4, lives: 2.0, ..PipeRunOptions::new(8, 6) };
    let mut game = ManiaGame::new(options).unwrap();
    for act in 1.. {
        for _ in 0..frames {
            game.tick(0.5 / f64::from(frames)).unwrap();
        }
        let _ = match (game.phase(), game.grid().suggest_pipe()) {
            (ManiaPhase::Over, _) => break,
            (ManiaPhase::Playing, Some(cell)) if act % 61 != 0 => game.place(cell),
            (ManiaPhase::Playing, _) => game.hurry(),
            _ => game.next_round(),
        };
    }
    game
}

#[test]
fn the_same_moves_at_the_same_times_give_one_result_at_any_frame_rate() {
    for seed in 0..12 {
        let log = |frames| run_at(seed, frames).log_text(AttemptInfo::default()).unwrap();
        for frames in [7, 15, 30, 72] {
            assert_eq!(log(frames), log(1), "seed {seed} at {frames}");
        }
    }
}

#[test]
fn a_run_is_assisted_once_the_autopilot_has_moved() {
    assert!(!run_at(1, 1).result().unwrap().assisted);
    let mut game =
        ManiaGame::new(PipeRunOptions { lives: 1.0, ..PipeRunOptions::new(8, 6) }).unwrap();
    let mut pilot = PipeAutopilot::new(Default::default()).unwrap();
    while pilot.act_in(&mut game, 0.1).unwrap().is_none() {
        assert!(!game.hud().unwrap().assisted);
    }
    game.tick(1000.0).unwrap();
    let log = game.log_text(AttemptInfo::default()).unwrap();
    let verdict = ManiaGame::verify(&log, game.setup(), &Budget::unlimited()).unwrap();
    assert!(verdict.ok && verdict.result.unwrap().assisted);
}

#[test]
fn every_cell_that_the_host_locked_stays_locked_in_the_next_round() {
    let mut on_obstacles = 0;
    for seed in 0..1000 {
        let mut grid = FlowGrid::new(FlowConfig { seed, ..FlowConfig::new(10, 7) }).unwrap();
        grid.start_pipes(&PipeOptions { obstacles: Some(5), ..Default::default() }).unwrap();
        let is_free = |cell: &Cell| grid.tile(*cell).unwrap().kind == TileKind::Normal;
        let column: Vec<Cell> = (1..6).map(|y| Cell::new(4, y)).filter(is_free).collect();
        for &cell in &column {
            on_obstacles += u32::from(grid.tile(cell).unwrap().locked);
            grid.lock(cell, true).unwrap();
        }
        let mut grid = FlowGrid::restore(&grid.snapshot()).unwrap();
        grid.start_pipes(&PipeOptions::default()).unwrap();
        let walls = (0..70).map(|at| Cell::new(at % 10, at / 10)).filter(|&cell| {
            let tile = grid.tile(cell).unwrap();
            tile.locked && tile.kind == TileKind::Normal
        });
        assert_eq!(walls.collect::<Vec<_>>(), column, "seed {seed}");
    }
    assert!(on_obstacles > 100);
}

#[test]
fn a_net_id_with_a_blank_middle_has_its_source_on_the_nearest_tile() {
    let grid = FlowGrid::from_net_id("3x3:95ca0a202").unwrap();
    let Cell { x, y } = grid.server_pos().unwrap();
    assert_eq!((x - 1).abs() + (y - 1).abs(), 1);
    assert_eq!(grid.count_solutions(9, &Budget::unlimited()).unwrap(), 1);
}

#[test]
fn a_net_id_opens_from_inside_a_web_address() {
    let plain = FlowGrid::from_net_id("3x3:95ca0a202").unwrap();
    for address in [
        "https://example.org/~someone/puzzles/js/net.html#3x3:95ca0a202",
        "http://example.org:8000/net.html?a=1#3x3%3A95ca0a202\n",
        "example.org/net.html#3x3:95ca0a202",
    ] {
        assert_eq!(FlowGrid::from_net_id(address).unwrap(), plain, "{address}");
    }
    let seeded = FlowGrid::from_net_id("https://example.org/net.html#5x5%23123456").unwrap_err();
    assert_eq!(seeded.faults[0].code, "net-seed");
}
