//! Logs, replay, verification and snapshots.

use piperunner::routing::*;
use piperunner::{Cell, Direction, ErrorKind};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::*;

fn log_of(game: &Game) -> Value {
    serde_json::from_str(&game.log(AttemptInfo::default()).unwrap().to_json()).unwrap()
}

fn problems(log: &Value, level: &Level) -> Vec<String> {
    AttemptLog::from_value(log)
        .map_or_else(Verdict::from, |log| verify(&log, level, &SCORING_CONFIG))
        .problems
}

/// Mostly moves near the active head, since purely random ones would nearly all be refused.
fn act(game: &mut Game, kind: u8, roll: usize) {
    let level = game.level().clone();
    let system = roll % level.systems().len();
    let head = game.state().active().and_then(|active| game.board().head(active));
    let near = head.map_or(level.systems()[system].end, |head| head.step(Direction::ALL[roll % 4]));
    let anywhere = Cell::new((roll % 9) as i32 - 1, (roll / 9 % 9) as i32 - 1);
    let shortest = find_optimal_path(&level, system);
    let action = match kind {
        0..=4 => Move::Tap(near),
        5 => Move::Tap(anywhere),
        6 => Move::Press(anywhere),
        7 | 8 => Move::Drag(anywhere),
        9 => Move::Select(system),
        10 => Move::Clear(system),
        11 => Move::Route(system, shortest[..=roll % shortest.len()].to_vec()),
        12 => Move::Hint(None),
        13 => Move::Layer(system, roll.is_multiple_of(3)),
        14 => Move::Pause,
        15 | 16 => {
            if game.phase() == Phase::Intro {
                Move::Start
            } else {
                Move::Resume
            }
        }
        17 => return game.set_real_time(roll as f64 / 7.0).unwrap(),
        _ => return game.tick(roll as f64 / 300.0).unwrap(),
    };
    let (before, phase) = (game.state().clone(), game.phase());
    if game.play(action).unwrap().is_err() {
        assert_eq!((game.state(), game.phase()), (&before, phase));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn random_play_survives_snapshots_and_logs(
        level in any_level(7, 4),
        intro in any::<bool>(),
        script in proptest::collection::vec((0..21u8, 0..1000usize), 0..150),
    ) {
        let mut game = Game::with_options(&level, GameOptions { intro, ..Default::default() }).unwrap();
        for (index, (kind, roll)) in script.into_iter().enumerate() {
            act(&mut game, kind, roll);
            let mut cells = game.board().routes().concat();
            let laid = cells.len();
            cells.sort();
            cells.dedup();
            prop_assert_eq!(game.board().crossings() as usize, laid - cells.len());
            prop_assert_eq!(game.state().active().map(|active| game.state().is_locked(active)), game.result().is_none().then_some(false));
            if index % 16 == 3 {
                prop_assert_eq!(&Game::restore(&game.snapshot()).unwrap(), &game);
            }
        }
        let replayed = replay(&AttemptLog::from_value(&log_of(&game)).unwrap()).unwrap();
        prop_assert_eq!((replayed.state(), replayed.hud(), replayed.history()), (game.state(), game.hud(), game.history()));
        prop_assert_eq!(problems(&log_of(&game), &level), [""; 0]);
    }
}

#[test]
fn a_log_holds_every_move_and_what_the_host_says() {
    let mut game = Game::new(&level(1).unwrap());
    game.tick(1.5).unwrap();
    game.tap(3, 1).unwrap_err();
    game.set_real_time(4.0).unwrap();
    game.set_visible("CW", false).unwrap().unwrap();
    game.hint().unwrap();
    let info = json!({ "player": "007", "startedAt": "2030-01-31T09:30:00.250Z", "labels": { "cohort": "B" } });
    let log = game.log(serde_json::from_value(info).unwrap()).unwrap();
    let log: Value = serde_json::from_str(&log.to_json()).unwrap();
    assert_eq!(
        log["moves"][0],
        json!({ "t": 1.5, "op": "tap", "x": 3, "y": 1, "refused": "obstacle" })
    );
    assert_eq!(
        log["moves"][1],
        json!({ "t": 1.5, "op": "layer", "system": "CW", "visible": false, "real": 4 })
    );
    assert_eq!(log["moves"][2]["cells"].as_array().unwrap().len(), 11);
    assert_eq!(log["result"], json!({ "score": 847, "stars": 3, "grade": "A", "accuracy": 100 }));
    assert_eq!(
        (&log["player"], &log["labels"]["cohort"], &log["level"]["definition"]),
        (&json!("007"), &json!("B"), &Value::Null)
    );
    assert!(
        game.log(AttemptInfo { started_at: Some("yesterday".into()), ..Default::default() })
            .is_err()
    );
}

#[test]
fn verify_catches_each_kind_of_forgery() {
    let (honest, level) = (log_of(&won(8, 20.0)), level(8).unwrap());
    assert_eq!(problems(&honest, &level), [""; 0]);
    for (pointer, value, expected) in [
        ("/result/score", json!(1050), "result: the log claims score 1050"),
        ("/result", json!(null), "result: the log claims an unfinished attempt"),
        ("/moves/0/cells/1", json!([5, 5]), "moves[0].CW[1]: (5, 5) is not next to"),
        ("/moves/1/t", json!(3), "moves[1].t: got 3, but time cannot run back from 20"),
        (
            "/moves/0",
            json!({ "t": 0, "op": "tap", "x": -1, "y": 0 }),
            "moves[0]: this tap is impossible (outside)",
        ),
        (
            "/moves/0",
            json!({ "t": 0, "op": "hint", "cells": [[0, 0]] }),
            "moves[0].cells: a hint's cells must join",
        ),
        (
            "/moves/0",
            json!({ "t": 0, "op": "pause" }),
            "moves[1].t: got 20, but the clock stands still",
        ),
        ("/moves/0", json!({ "t": 0, "op": "tap" }), "moves[0].x: this key is required"),
        ("/seconds", json!(21), "seconds: got 21"),
        ("/level/hash", json!("0"), "level.hash: the log is of another level"),
        ("/version", json!(2), "version: version 2 comes from a newer piperunner"),
        ("/format", json!("csv"), "format: got \"csv\""),
    ] {
        let mut forged = honest.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        let found = problems(&forged, &level);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{expected}: {found:?}");
    }
}

#[test]
fn verify_goes_by_the_callers_level_and_scoring_and_replay_by_the_logs() {
    let real = level(1).unwrap();
    let scoring = Scoring { hint_penalty: 0.0, ..SCORING_CONFIG };
    let mut game = Game::with_options(
        &edited(&real, |spec| spec.par_time = 6000.0),
        GameOptions { scoring, intro: false },
    )
    .unwrap();
    game.tick(50.0).unwrap();
    game.hint().unwrap();
    let log = AttemptLog::from_value(&log_of(&game)).unwrap();
    assert_eq!(replay(&log).unwrap().result().unwrap().score, 1049);
    let verdict = verify(&log, &real, &SCORING_CONFIG);
    assert_eq!(
        (verdict.ok, verdict.result.unwrap().score, verdict.problems.len()),
        (false, 750, 2)
    );
}

#[test]
fn a_later_log_extends_an_earlier_one_of_the_same_game() {
    let mut game = Game::new(&level(1).unwrap());
    let log = |game: &Game| game.log(AttemptInfo::default()).unwrap();
    game.tap(0, 0).unwrap();
    let (earlier, mut fork) = (log(&game), game.clone());
    game.tap(1, 0).unwrap();
    fork.tap(0, 1).unwrap();
    assert_eq!(
        [
            log(&game).extends(&earlier.mark()),
            earlier.extends(&log(&game).mark()),
            log(&fork).extends(&log(&game).mark())
        ],
        [true, false, false]
    );
}

#[test]
fn a_snapshot_with_impossible_contents_is_refused() {
    let snapshot = won(11, 9.0).snapshot();
    for (from, to) in [
        ("\"clockCarry\":0", "\"clockCarry\":5"),
        ("\"system\":\"DWV\"", "\"system\":\"CW\""),
        ("piperunner-game", "other"),
    ] {
        assert_eq!(
            Game::restore(&snapshot.replacen(from, to, 1)).unwrap_err().kind,
            ErrorKind::Snapshot,
            "{to}"
        );
    }
}
