//! The files in tests/playthroughs, which the Python and JavaScript tests play too.

use piperunner::attempt::{Attempt, AttemptInfo, Logged};
use piperunner::netflow::{
    ManiaGame, ManiaMove, ManiaRules, ManiaSetup, NetwalkGame, NetwalkMove, NetwalkRules,
    NetwalkSetup,
};
use piperunner::routing::*;
use piperunner::solver::*;
use piperunner::{Budget, Cell, document};
use serde_json::Value;

pub fn lines_of(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!(
        "{}/tests/playthroughs/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!lines.is_empty());
    lines
}

pub fn as_json(value: &impl serde::Serialize) -> Value {
    serde_json::from_str(&document::write(value)).unwrap()
}

pub fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

/// How the scripts spell a game's puzzle and its calls.
trait Scripted: Logged {
    fn begin(script: &Value) -> (Attempt<Self>, Self::Setup);
    fn action(game: &Attempt<Self>, name: &str, call: &Value) -> Self::Move;
    fn check_board(_game: &Attempt<Self>, _script: &Value) {}
}

fn cell_of(call: &Value) -> Cell {
    Cell::new(read(&call[1]), read(&call[2]))
}

impl Scripted for RunnerRules {
    fn begin(script: &Value) -> (Attempt<Self>, RunnerSetup) {
        let level = match script["level"].as_u64() {
            Some(number) => level(number as u32).unwrap(),
            None => Level::from_value(&script["level"]).unwrap(),
        };
        let game = Game::with_options(&level, read(&script["options"])).unwrap();
        let scoring = game.options().scoring;
        (game.into(), RunnerSetup { level, scoring })
    }

    fn action(game: &Attempt<Self>, name: &str, call: &Value) -> Move {
        let game = Game::from(game.clone());
        let system = || game.level().system_index(call[1].as_str().unwrap()).unwrap();
        match name {
            "tap" => Move::Tap(cell_of(call)),
            "press" => Move::Press(cell_of(call)),
            "drag" => Move::Drag(cell_of(call)),
            "select" => Move::Select(system()),
            "clear" => Move::Clear(system()),
            "route" => Move::Route(system(), read(&call[2])),
            "toggleLayer" => Move::Layer(system(), !game.is_visible(system())),
            "hint" => Move::Hint(None),
            "start" => Move::Start,
            other => panic!("unknown call {other}"),
        }
    }

    fn check_board(game: &Attempt<Self>, script: &Value) {
        let game = Game::from(game.clone());
        for (index, system) in game.level().systems().iter().enumerate() {
            assert_eq!(game.board().route(index), read::<Vec<Cell>>(&script["routes"][&system.id]));
        }
    }
}

impl Scripted for NetwalkRules {
    fn begin(script: &Value) -> (NetwalkGame, NetwalkSetup) {
        let setup = NetwalkSetup::from_json(&script["setup"].to_string()).unwrap();
        (NetwalkGame::new(setup.clone()).unwrap(), setup)
    }

    fn action(_: &NetwalkGame, name: &str, call: &Value) -> NetwalkMove {
        match name {
            "rotate" => NetwalkMove::Rotate(cell_of(call), read(&call[3])),
            "lock" => NetwalkMove::Lock(cell_of(call), read(&call[3])),
            "hint" => NetwalkMove::Hint(None),
            "undo" => NetwalkMove::Undo,
            "redo" => NetwalkMove::Redo,
            other => panic!("unknown call {other}"),
        }
    }
}

impl Scripted for ManiaRules {
    fn begin(script: &Value) -> (ManiaGame, ManiaSetup) {
        let setup = ManiaSetup::from_json(&script["setup"].to_string()).unwrap();
        (ManiaGame::new(setup.options().clone()).unwrap(), setup)
    }

    fn action(_: &ManiaGame, name: &str, call: &Value) -> ManiaMove {
        match name {
            "place" => ManiaMove::Place { at: cell_of(call), auto: false },
            "hurry" => ManiaMove::Hurry { auto: false },
            "next" => ManiaMove::Next,
            other => panic!("unknown call {other}"),
        }
    }
}

/// Says whether the call was accepted.
fn play<R: Scripted>(game: &mut Attempt<R>, call: &Value) -> bool {
    match call[0].as_str().unwrap() {
        "tick" => game.tick(read(&call[1])).is_ok(),
        "pause" => game.pause().is_ok(),
        "resume" => game.resume().is_ok(),
        name => game.play(R::action(game, name, call)).unwrap().is_ok(),
    }
}

fn play_through<R: Scripted>(script: &Value) -> R::Result {
    let (mut game, setup) = R::begin(script);
    let calls = script["calls"].as_array().unwrap().iter().enumerate();
    let refused: Vec<usize> =
        calls.filter(|(_, call)| !play(&mut game, call)).map(|(index, _)| index).collect();
    assert_eq!(refused, read::<Vec<usize>>(&script["refused"]));
    R::check_board(&game, script);
    let result = as_json(&game.result());
    for (key, value) in script["result"].as_object().unwrap() {
        assert_eq!(&result[key], value, "{key}");
    }
    let log = game.log_text(AttemptInfo::default()).unwrap();
    if let Some(mut written) = script.get("log").cloned() {
        written["package"] = piperunner::VERSION.into();
        assert_eq!(serde_json::from_str::<Value>(&log).unwrap(), written);
    }
    let verdict = Attempt::<R>::verify(&log, &setup, &Budget::unlimited()).unwrap();
    assert_eq!((verdict.problems, verdict.result), (vec![], game.result()));
    game.result().unwrap()
}

#[test]
fn netwalks_come_out_as_written() {
    let results: Vec<_> =
        lines_of("netwalk.jsonl").iter().map(play_through::<NetwalkRules>).collect();
    assert!(results.iter().any(|result| result.hints > 0 && result.undos > 0));
}

#[test]
fn runs_of_pipe_mania_come_out_as_written() {
    let results: Vec<_> = lines_of("mania.jsonl").iter().map(play_through::<ManiaRules>).collect();
    assert!(results.iter().any(|result| result.level > 1));
}

#[test]
fn every_level_is_won_with_three_stars_and_s_at_par_in_order() {
    let scripts = lines_of("at-par.jsonl");
    assert_eq!(scripts.len(), 32);
    for (script, level) in scripts.iter().zip(levels()) {
        let result = play_through::<RunnerRules>(script);
        assert_eq!(read::<Option<u32>>(&script["level"]), level.number());
        assert_eq!(
            (result.stars, result.grade, result.seconds, result.out_of_order),
            (3, Grade::S, level.spec().par_time, 0)
        );
    }
}

#[test]
fn messy_games_come_out_as_written() {
    let results: Vec<Score> =
        lines_of("messy.jsonl").iter().map(play_through::<RunnerRules>).collect();
    assert!(
        results
            .iter()
            .any(|result| result.hint_used && result.reroutes > 0 && result.out_of_order > 0)
    );
}

#[test]
fn a_seed_makes_the_level_that_it_always_has() {
    for case in lines_of("generated.jsonl") {
        let level = generate_level(
            read(&case["difficulty"]),
            read(&case["seed"]),
            &read(&case["options"]),
            &Budget::unlimited(),
        );
        assert_eq!(level.unwrap(), Level::from_value(&case["level"]).unwrap());
    }
}
