//! The files in tests/playthroughs, which the Python and JavaScript tests play too.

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

fn play(game: &mut Game, call: &Value) -> Outcome {
    let system = || call[1].as_str().unwrap();
    match call[0].as_str().unwrap() {
        "tick" => game.tick(read(&call[1])).map(|()| Ok(Effect::Unchanged)).unwrap(),
        "tap" => game.tap(read(&call[1]), read(&call[2])),
        "press" => game.press(read(&call[1]), read(&call[2])),
        "drag" => game.drag(read(&call[1]), read(&call[2])),
        "select" => game.select(system()).unwrap(),
        "clear" => game.clear(system()).unwrap(),
        "route" => game.route(system(), &read::<Vec<Cell>>(&call[2])).unwrap(),
        "toggleLayer" => game.toggle_layer(system()).unwrap(),
        "hint" => game.hint(),
        "start" => game.start(),
        "pause" => game.pause(),
        "resume" => game.resume(),
        other => panic!("unknown call {other}"),
    }
}

fn play_through(script: &Value) -> Score {
    let level = script["level"]
        .as_u64()
        .map_or_else(|| Level::from_value(&script["level"]), |number| level(number as u32));
    let mut game = Game::with_options(&level.unwrap(), read(&script["options"])).unwrap();
    let calls = script["calls"].as_array().unwrap().iter().enumerate();
    let refused: Vec<usize> =
        calls.filter(|(_, call)| play(&mut game, call).is_err()).map(|(index, _)| index).collect();
    assert_eq!(refused, read::<Vec<usize>>(&script["refused"]));
    for (system, definition) in game.level().systems().iter().enumerate() {
        assert_eq!(
            game.board().route(system),
            read::<Vec<Cell>>(&script["routes"][&definition.id])
        );
    }
    let result = as_json(&game.result());
    script["result"]
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&result[key], value, "{key}"));
    game.result().unwrap()
}

#[test]
fn every_level_is_won_with_three_stars_and_s_at_par_in_order() {
    let scripts = lines_of("at-par.jsonl");
    assert_eq!(scripts.len(), 32);
    for (script, level) in scripts.iter().zip(levels()) {
        let result = play_through(script);
        assert_eq!(read::<Option<u32>>(&script["level"]), level.number());
        assert_eq!(
            (result.stars, result.grade, result.seconds, result.out_of_order),
            (3, Grade::S, level.spec().par_time, 0)
        );
    }
}

#[test]
fn messy_games_come_out_as_written() {
    let results: Vec<Score> = lines_of("messy.jsonl").iter().map(play_through).collect();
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
