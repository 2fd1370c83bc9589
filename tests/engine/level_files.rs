//! Reading and writing levels.

use piperunner::routing::{Difficulty, Level, SystemType, levels};
use piperunner::{Cell, ErrorKind, document};
use serde_json::{Value, json};

fn plant_room() -> Value {
    json!({
        "id": "plant", "difficulty": "medium",
        "grid": ["......", ".##.C.", "......"],
        "systems": [{ "id": "DWV", "type": "plumbing-waste", "start": [0, 0], "end": [5, 2], "budget": 12, "priority": 1 }]
    })
}

fn faults(file: &Value) -> Vec<String> {
    let error = Level::from_value(file).unwrap_err();
    assert_eq!(error.kind, ErrorKind::Level);
    error.faults.iter().map(ToString::to_string).collect()
}

#[test]
fn defaults_follow_the_tier_and_files_survive_a_round_trip() {
    let level = Level::from_value(&plant_room()).unwrap();
    assert_eq!(
        (level.spec().par_time, level.spec().allow_crossings, level.shortest_length(0)),
        (120.0, true, 8)
    );
    for level in levels().into_iter().chain([level]) {
        assert_eq!(Level::from_json(&level.to_json()).unwrap(), level);
    }
}

#[test]
fn each_fault_names_its_place_and_cause() {
    let cases = [
        (
            "/grid/0",
            json!("....."),
            "grid[0]: the grid is ragged: this row has 5 cells, expected 6",
        ),
        ("/grid/1", json!(".#x.C."), "grid[1]: got 'x' at (2, 1)"),
        (
            "/grid",
            json!(["..#...", "..#...", "..#..."]),
            "systems[0].end: (5, 2) is unreachable from (0, 0)",
        ),
        ("/grid", json!("......"), "grid: got \"......\", expected a list"),
        ("/grid", json!(vec![".".repeat(6); 257]), "grid: got 257 rows, expected 1 to 256"),
        ("/grid", json!([".".repeat(257)]), "grid: got 257 columns, expected 1 to 256"),
        ("/systems/0/start", json!([1, 1]), "systems[0].start: (1, 1) is inside a wall"),
        ("/systems/0/start", json!([6, 0]), "systems[0].start: (6, 0) is off the 6×3 grid"),
        (
            "/systems/0/start",
            json!([0.5, 0]),
            "systems[0].start[0]: got 0.5, expected a whole number",
        ),
        (
            "/systems/0/end",
            json!([0, 0]),
            "systems[0].end: (0, 0) is already an endpoint of systems[0]",
        ),
        (
            "/systems/0/type",
            json!("gas"),
            "systems[0].type: got \"gas\", expected one of plumbing-supply",
        ),
        ("/systems/0/budget", json!(-1), "systems[0].budget: got -1, expected a whole number"),
        ("/systems/0/priority", json!(0), "systems[0].priority: got 0"),
        ("/systems/0", json!(7), "systems[0]: expected an object"),
        ("/systems", json!([]), "systems: got none"),
        ("/id", json!(null), "id: this key is required"),
        (
            "/difficulty",
            json!("brutal"),
            "difficulty: got \"brutal\", expected one of easy, medium, hard, expert",
        ),
    ];
    for (pointer, value, expected) in cases {
        let mut file = plant_room();
        *file.pointer_mut(pointer).unwrap() = value;
        let found = faults(&file);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{expected}: {found:?}");
    }
}

#[test]
fn every_fault_is_listed_at_once() {
    let mut file = plant_room();
    file["partime"] = json!(5);
    file["parTime"] = document::number(f64::NAN);
    file["grid"][2] = json!(".......");
    let twin = json!({ "id": "DWV", "type": "gas", "start": [4, 1], "end": [3, 0], "budgit": 3 });
    file["systems"].as_array_mut().unwrap().push(twin);
    let places: Vec<_> =
        faults(&file).iter().map(|fault| fault.split(':').next().unwrap().to_owned()).collect();
    assert!(places[1].starts_with("unknown key \"partime\""));
    assert_eq!(
        [&places[..1], &places[2..]].concat(),
        [
            "parTime",
            "systems[1].type",
            "systems[1]",
            "grid[2]",
            "systems[1].id",
            "systems[1].start"
        ]
    );
}

#[test]
fn limits_and_newer_versions_are_refused() {
    let mut file = plant_room();
    file["systems"] = json!(vec![file["systems"][0].clone(); 65]);
    assert_eq!(faults(&file), ["systems: got more than the limit of 64"]);
    assert!(faults(&json!({ "version": 2, "shape": "new" }))[0].contains("newer piperunner"));
    assert!(
        Level::from_json(&" ".repeat((64 << 20) + 1)).unwrap_err().to_string().contains("64 MiB")
    );
    for (text, cause) in [
        ("", "empty"),
        ("{\"id\":", "cut off"),
        ("{\"id\":1,\"id\":2}", "twice"),
        (&"[".repeat(999), "nest"),
    ] {
        assert!(Level::from_json(text).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn files_as_windows_saves_them_read_like_clean_ones() {
    let clean = Level::from_value(&plant_room()).unwrap();
    let text = clean
        .to_json()
        .replace('\n', "\r\n")
        .replace("medium", "MEDIUM")
        .replace("plumbing-waste", "Plumbing-Waste");
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &utf16] {
        let level = Level::from_json(&document::decode(bytes, ErrorKind::Level).unwrap()).unwrap();
        assert_eq!(
            (level.difficulty(), level.systems()[0].kind),
            (Difficulty::Medium, SystemType::PlumbingWaste)
        );
        assert_eq!(level, clean);
    }
}

#[test]
fn the_hash_follows_the_rules_and_not_the_looks() {
    let hash = |pointer: &str, value: Value| {
        let mut file = plant_room();
        *file.pointer_mut(pointer).unwrap() = value;
        Level::from_value(&file).unwrap().rules_hash()
    };
    let plain = hash("/id", json!("renamed"));
    assert_eq!(hash("/grid/1", json!(".WJ.M.")), plain);
    assert_eq!(hash("/systems/0/type", json!("electrical")), plain);
    assert_ne!(hash("/grid/1", json!(".#..C.")), plain);
    assert_ne!(hash("/systems/0/budget", json!(11)), plain);
    assert_ne!(hash("/difficulty", json!("hard")), plain);
}

#[test]
fn a_letter_grid_is_a_level_without_crossings() {
    let level = Level::from_text("\u{feff}R . b\r\n. # .\r\n\r\nR . b\r\n", "flow").unwrap();
    assert_eq!(
        (level.spec().allow_crossings, level.spec().grid.join("/")),
        (false, ".../.#./...".into())
    );
    let ends: Vec<_> = level
        .systems()
        .iter()
        .map(|system| (system.id.as_str(), system.start, system.end))
        .collect();
    assert_eq!(
        ends,
        [("R", Cell::new(0, 0), Cell::new(0, 2)), ("b", Cell::new(2, 0), Cell::new(2, 2))]
    );
    let error = Level::from_letters("A.B\nA?", "flow").unwrap_err().to_string();
    assert!(
        ["'B' appears 1 time", "got '?'", "ragged"].iter().all(|cause| error.contains(cause)),
        "{error}"
    );
}
