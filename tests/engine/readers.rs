//! What must hold of every reader, whatever it is given: it refuses, or what it returns can be
//! played and stored again. The fuzzer shares this file.

use piperunner::attempt::{Attempt, Logged};
use piperunner::games::{self, AnyGame, AnySetup};
use piperunner::netflow::{
    FlowGrid, ManiaGame, ManiaSetup, NetwalkGame, NetwalkSetup, Piloted, PipeAutopilot, PipeRun,
};
use piperunner::routing::{self, AttemptLog, Game, Level, Progress};
use piperunner::scene::Scene;
use piperunner::solver::{Goal, solve_best};
use piperunner::{Budget, Cell, svg};

/// Says whether the text was accepted.
pub type Reader = fn(&str) -> bool;

pub const READERS: [(&str, Reader); 13] = [
    ("level", |text| Level::from_json(text).map(use_level).is_ok()),
    ("letters", |text| Level::from_letters(text, "puzzle").map(use_level).is_ok()),
    ("save", |text| Progress::from_json(text).map(use_save).is_ok()),
    ("log", read_log),
    ("game", |text| Game::restore(text).map(use_game).is_ok()),
    ("net-id", |text| FlowGrid::from_net_id(text).map(use_net).is_ok()),
    ("grid", |text| FlowGrid::restore(text).map(use_grid).is_ok()),
    ("run", read_run),
    ("netwalk-log", |text| read_any_log(text).is_some()),
    ("mania-log", |text| read_any_log(text).is_some()),
    ("netwalk-game", |text| {
        NetwalkGame::restore_within(text, &some_work()).map(use_netwalk).is_ok()
    }),
    ("mania-game", read_mania),
    ("draft", |text| Scene::of_draft(text).is_ok()),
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
    {
        for spread_out in [false, true] {
            let found = piperunner::analysis::find_logs(text.as_bytes(), spread_out);
            let breaks = found.text.iter().filter(|&&byte| byte == b'\n').count();
            assert_eq!(breaks, found.lines.len(), "each log has one line");
        }
        if let Ok(review) = piperunner::analysis::review_log(text, &Budget::work(200_000)) {
            assert!(review.mistakes.iter().all(|mistake| mistake.number <= review.checked));
        }
        let (tables, _) = piperunner::analysis::tabulate_logs(text.as_bytes(), true);
        if !text.trim().contains('\n') && text.rfind("{\"format\":").unwrap_or(0) == 0 {
            let replays = Attempt::<routing::RunnerRules>::replay(
                text.trim_ascii(),
                None,
                &Budget::unlimited(),
            );
            assert_eq!(
                tables.settings.len(),
                usize::from(replays.is_ok()),
                "one reader, one answer"
            );
        }
    }
    let Ok(log) = AttemptLog::from_json(text) else { return false };
    routing::verify(&log, &routing::level(1).unwrap(), &Default::default());
    routing::replay(&log).map(use_game).is_ok()
}

/// Enough for any small board. A setup may ask for a huge one, which is only slow.
fn some_work() -> Budget<'static> {
    Budget::work(20_000)
}

fn read_any_log(text: &str) -> Option<()> {
    let game = games::replay(text, None, &some_work()).ok()?;
    assert!(games::log_extends(text, text, &Budget::unlimited()).unwrap());
    let setup = match game {
        AnyGame::Runner(_) => return None,
        AnyGame::Netwalk(game) => AnySetup::Netwalk(use_netwalk(game)),
        AnyGame::Mania(game) => AnySetup::Mania(use_mania(game)),
    };
    // What replays can be wrong only in what it claims, or in its real times.
    for fault in games::verify(text, &setup, &Budget::unlimited()).unwrap().faults {
        assert!(fault.place == "result" || fault.code == "real-time-backwards", "{fault}");
    }
    Some(())
}

fn assert_restores<R: Logged>(game: &Attempt<R>) {
    let restored = Attempt::<R>::restore_within(&game.snapshot(), &Budget::unlimited());
    assert_eq!(&restored.unwrap(), game);
}

fn use_netwalk(mut game: NetwalkGame) -> NetwalkSetup {
    assert_restores(&game);
    Scene::of_netwalk(&game);
    game.tick(1.0).unwrap();
    let _ = (game.resume(), game.rotate(Cell::new(0, 0), 1), game.undo(), game.hud());
    let _ = game.hint(&Budget::work(500));
    assert_restores(&game);
    game.setup().clone()
}

fn use_mania(mut game: ManiaGame) -> ManiaSetup {
    assert_restores(&game);
    Scene::of_grid(game.grid());
    let _ = (game.resume(), game.place(Cell::new(1, 1)), game.hurry(), game.hud());
    game.tick(1e9).unwrap();
    let _ = game.next_round();
    assert_restores(&game);
    game.setup().clone()
}

fn read_mania(text: &str) -> bool {
    let game =
        match (ManiaGame::restore_within(text, &some_work()), PipeAutopilot::restore_piloted(text))
        {
            (Ok(game), _) => game,
            (_, Ok((mut pilot, Piloted::Game(mut game)))) => {
                pilot.act_in(&mut game, 1.0).unwrap();
                *game
            }
            _ => return false,
        };
    use_mania(game);
    true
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
