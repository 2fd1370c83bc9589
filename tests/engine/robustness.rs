//! Damaged documents, and random play of the netflow games.

use piperunner::netflow::{FlowConfig, FlowGrid, NetOptions, PipeRun, PipeRunOptions, Tile};
use piperunner::{Budget, Cell};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::readers::READERS;
use crate::support::seeded;

const SAMPLES: [(&str, &str); 15] = [
    ("level", include_str!("../stored/v1/level.json")),
    ("save", include_str!("../stored/v1/save.json")),
    ("log", include_str!("../stored/v1/log.json")),
    ("log", include_str!("../stored/v1/catalogue-log.json")),
    ("game", include_str!("../stored/v1/game.json")),
    ("grid", include_str!("../stored/v1/grid.json")),
    ("run", include_str!("../stored/v1/run.json")),
    ("run", include_str!("../stored/v1/autopilot.json")),
    ("netwalk-log", include_str!("../stored/v1/netwalk-log.json")),
    ("netwalk-log", include_str!("../stored/v1/net-id-log.json")),
    ("mania-log", include_str!("../stored/v1/mania-log.json")),
    ("netwalk-game", include_str!("../stored/v1/netwalk-game.json")),
    ("mania-game", include_str!("../stored/v1/mania-game.json")),
    ("mania-game", include_str!("../stored/v1/mania-autopilot.json")),
    ("draft", include_str!("../stored/v1/level.json")),
];

fn read(kind: &str, text: &str) -> bool {
    READERS.iter().find(|(name, _)| *name == kind).unwrap().1(text)
}

fn pointers(value: &Value, at: &str) -> Vec<String> {
    let children: Vec<_> = match value {
        Value::Array(items) => {
            items.iter().enumerate().map(|(i, it)| (i.to_string(), it)).collect()
        }
        Value::Object(items) => items.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, it)| pointers(it, &format!("{at}/{key}")));
    below.chain([at.to_owned()]).collect()
}

#[test]
fn any_one_odd_value_in_a_stored_document_is_refused_or_harmless() {
    let odd =
        json!([null, true, "", [], {}, -1, 0, 1, 2, 15, 0.5, 1e-320, 4294967295_u32, 1.7e308]);
    for (kind, text) in SAMPLES {
        assert!(read(kind, text), "the stored {kind} should open");
        let document: Value = serde_json::from_str(text).unwrap();
        for pointer in pointers(&document, "") {
            for value in odd.as_array().unwrap() {
                let mut damaged = document.clone();
                damaged.pointer_mut(&pointer).unwrap().clone_from(value);
                let outcome = std::panic::catch_unwind(|| read(kind, &damaged.to_string()));
                assert!(outcome.is_ok(), "{kind} with {value} at {pointer}");
            }
        }
        assert!(
            (0..text.trim().len()).filter_map(|end| text.get(..end)).all(|cut| !read(kind, cut))
        );
    }
}

fn odd_number() -> impl Strategy<Value = f64> {
    let odd = [0.0, -1.0, 1e-300, 1e300, f64::MAX, f64::INFINITY, f64::NAN];
    prop_oneof![6 => 0.0..4.0, 1 => proptest::sample::select(odd.to_vec())]
}

fn any_cell() -> impl Strategy<Value = Cell> {
    let along = || prop_oneof![20 => -1..7, 1 => Just(i32::MIN), 1 => Just(i32::MAX)];
    (along(), along()).prop_map(|(x, y)| Cell::new(x, y))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_number_is_read_as_another_json_reader_reads_it(
        numbers in proptest::collection::vec("-?[0-9]{0,10}\\.?[0-9]{0,9}", 50),
    ) {
        for number in numbers {
            let text = format!("[{number}]");
            let ours = piperunner::document::Json(&text).read::<Vec<f64>>(piperunner::ErrorKind::Input);
            prop_assert_eq!(ours.ok(), serde_json::from_str::<Vec<f64>>(&text).ok(), "{}", text);
        }
    }


    #[test]
    fn random_netwalk_play_refuses_cleanly_and_restores(
        (cols, rows, wrap, seed) in (1..7u32, 1..7u32, any::<bool>(), any::<u32>()),
        script in proptest::collection::vec((0..8u8, any_cell(), any::<i32>(), odd_number()), 0..60),
    ) {
        let mut grid = FlowGrid::new(FlowConfig { cols, rows, seed, wrap }).unwrap();
        for (kind, cell, number, branching) in script {
            let before = grid.clone();
            let options = NetOptions { branching, source: Some(cell), ..Default::default() };
            let outcome = match kind {
                0 => grid.generate_net(&options, &Budget::unlimited()),
                1 => grid.lock(cell, number % 2 == 0),
                2 => grid.set_tile(cell, Tile { mask: number as u8 % 20, ..Tile::default() }),
                _ => grid.rotate(cell, number),
            };
            prop_assert!(outcome.is_ok() || grid == before);
            prop_assert_eq!(&FlowGrid::restore(&grid.snapshot()).unwrap(), &grid);
        }
    }

    #[test]
    fn random_pipe_mania_play_refuses_cleanly_and_restores(
        (cols, rows, wrap, drain, seed) in (2..7u32, 2..7u32, any::<bool>(), any::<bool>(), any::<u32>()),
        script in proptest::collection::vec((0..16u8, any_cell(), odd_number()), 0..120),
    ) {
        let options = PipeRunOptions { seed, wrap, drain, ..PipeRunOptions::new(cols, rows) };
        let mut run = PipeRun::new(options, None).unwrap();
        for (kind, cell, number) in script {
            let before = run.snapshot().unwrap();
            let mut twin = PipeRun::restore(&before, None).unwrap();
            let act = |run: &mut PipeRun| match kind {
                0 => run.next_round().unwrap_or(false),
                1 => run.grid.hurry(number).is_ok(),
                2 => run.grid.rotate(cell, 1).is_ok(),
                3 => run.grid.set_queue(&[number.round() * 3.0]).is_ok(),
                4 => run.grid.set_tile(cell, Tile { mask: (number * 4.0) as u8, ..Tile::default() }).is_ok(),
                5..8 => run.step(number).is_ok(),
                8..12 => run.place(run.grid.suggest_pipe().unwrap_or(cell)).placed,
                _ => run.place(cell).placed,
            };
            let is_accepted = act(&mut run);
            prop_assert_eq!(act(&mut twin), is_accepted);
            prop_assert_eq!(twin.snapshot().unwrap(), run.snapshot().unwrap());
            prop_assert!(is_accepted || run.snapshot().unwrap() == before);
        }
    }
}
