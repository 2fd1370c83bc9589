//! What must hold of every reader, whatever it is given: it refuses, or what it returns can be
//! played and stored again. The fuzzer shares this file.

use piperunner::netflow::{FlowGrid, PipeAutopilot, PipeRun};
use piperunner::routing::{self, AttemptLog, Game, Level, Progress};
use piperunner::solver::{Goal, solve_best};
use piperunner::{Budget, Cell, svg};

/// Says whether the text was accepted.
pub type Reader = fn(&str) -> bool;

pub const READERS: [(&str, Reader); 8] = [
    ("level", |text| Level::from_json(text).map(use_level).is_ok()),
    ("letters", |text| Level::from_letters(text, "puzzle").map(use_level).is_ok()),
    ("save", |text| Progress::from_json(text).map(use_save).is_ok()),
    ("log", read_log),
    ("game", |text| Game::restore(text).map(use_game).is_ok()),
    ("net-id", |text| FlowGrid::from_net_id(text).map(use_net).is_ok()),
    ("grid", |text| FlowGrid::restore(text).map(use_grid).is_ok()),
    ("run", read_run),
];

fn use_level(level: Level) {
    assert_eq!(Level::from_json(&level.to_json()).unwrap(), level);
    use_game(Game::new(&level));
}

fn use_game(mut game: Game) {
    assert_eq!(Game::restore(&game.snapshot()).unwrap(), game);
    svg::draw_game(&game, None);
    solve_best(game.board(), &Goal::default(), &Budget::work(300)).unwrap();
    game.tick(1.0).unwrap();
    let _ = (game.resume(), game.drag(2, 2), game.hint(), game.hud());
    assert_eq!(Game::restore(&game.snapshot()).unwrap(), game);
}

fn use_save(mut progress: Progress) {
    assert_eq!(Progress::from_json(&progress.to_json()).unwrap(), progress);
    assert_eq!(progress.merged(&progress), progress);
    let mut game = Game::new(&routing::level(1).unwrap());
    game.hint().unwrap();
    progress.update(&game, 0.0).unwrap();
    assert_eq!(Progress::from_json(&progress.to_json()).unwrap(), progress);
}

fn read_log(text: &str) -> bool {
    #[cfg(feature = "analysis")]
    piperunner::analysis::tabulate_logs(text.as_bytes(), true);
    let Ok(log) = AttemptLog::from_json(text) else { return false };
    routing::verify(&log, &routing::level(1).unwrap(), &Default::default());
    routing::replay(&log).map(use_game).is_ok()
}

fn use_net(grid: FlowGrid) {
    assert_eq!(FlowGrid::from_net_id(&grid.to_net_id()).unwrap().to_net_id(), grid.to_net_id());
    use_grid(grid);
}

fn use_grid(mut grid: FlowGrid) {
    assert_eq!(FlowGrid::restore(&grid.snapshot()).unwrap(), grid);
    svg::draw_grid(&grid, None);
    let _ = (grid.problems(), grid.solve_net(), grid.hint(&Budget::work(500)));
    for turn in 0..4 {
        grid.place_pipe(grid.suggest_pipe().unwrap_or(Cell::new(turn, 1)));
        grid.advance(1.5).unwrap();
    }
    grid.advance(1e9).unwrap();
    assert_eq!(FlowGrid::restore(&grid.snapshot()).unwrap(), grid);
}

fn read_run(text: &str) -> bool {
    let mut run = match (PipeRun::restore(text, None), PipeAutopilot::restore(text)) {
        (Ok(run), _) => run,
        (_, Ok((mut pilot, mut run))) => {
            pilot.act(&run.state, &mut run.grid, 1.0).unwrap();
            run
        }
        _ => return false,
    };
    use_grid(run.grid.clone());
    let _ = (run.hurry(), run.step(1e9), run.next_round(), run.score());
    let snapshot = run.snapshot().unwrap();
    assert_eq!(PipeRun::restore(&snapshot, None).unwrap().snapshot().unwrap(), snapshot);
    true
}
