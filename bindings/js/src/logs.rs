//! Replays, verifies and compares the logs of any game.

use piperunner::attempt::Verdict;
use piperunner::games::{self, AnyGame, AnySetup};
use piperunner::routing::RunnerSetup;
use piperunner::{Budget, ErrorKind, analysis, cause, document};
use wasm_bindgen::prelude::*;

use crate::convert::{self, Fallible};
use crate::long_call::{limits, long_call};
use crate::memory;
use crate::netflow::{CoreMania, CoreNetwalk};
use crate::routing::{CoreGame, CoreLevel, scoring_option};
use crate::typed::{JsLogReview, JsVerdict};

#[wasm_bindgen(unchecked_return_type = "CoreGame | CoreNetwalk | CoreMania")]
pub fn replay(log: &[u8], options: &str) -> Fallible<JsValue> {
    let mut options = convert::fields(options)?;
    let moves = options.optional::<u32>("moves")?.map(|moves| moves as usize);
    options.finish()?;
    memory::make_room(log.len());
    let log = document::decode(log, ErrorKind::Log)?;
    Ok(match games::replay(&log, moves, &Budget::unlimited())? {
        AnyGame::Runner(game) => CoreGame::wrap(game).into(),
        AnyGame::Netwalk(game) => CoreNetwalk::wrap(game).into(),
        AnyGame::Mania(game) => CoreMania::wrap(game).into(),
    })
}

#[wasm_bindgen(js_name = reviewLog)]
pub fn review_log(log: &[u8], options: &str) -> Fallible<JsLogReview> {
    let log = document::decode(log, ErrorKind::Log)?;
    Ok(long_call(limits(options)?, |budget| analysis::review_log(&log, budget))?.into())
}

fn verify(log: &[u8], setup: &AnySetup) -> Fallible<JsVerdict> {
    let verdict = match document::decode(log, ErrorKind::Log) {
        Ok(log) => games::verify(&log, setup, &Budget::unlimited())?,
        Err(error) => Verdict::from(error),
    };
    Ok(verdict.into())
}

#[wasm_bindgen(js_name = verifyOnLevel)]
pub fn verify_on_level(log: &[u8], level: &CoreLevel, options: &str) -> Fallible<JsVerdict> {
    let scoring = scoring_option(options)?;
    verify(log, &AnySetup::Runner(RunnerSetup { level: level.0.clone(), scoring }))
}

#[wasm_bindgen(js_name = verifyOnSetup)]
pub fn verify_on_setup(log: &[u8], setup: &str, options: &str) -> Fallible<JsVerdict> {
    let mut options = convert::fields(options)?;
    if options.take("scoring").is_some() {
        return Err(ErrorKind::Input.because("scoring", cause::scoring_beside_setup()).into());
    }
    options.finish()?;
    let setup = AnySetup::from_json(setup);
    verify(log, &setup.map_err(|error| error.within(ErrorKind::Input, "setup"))?)
}

#[wasm_bindgen(js_name = logExtends)]
pub fn log_extends(later: &[u8], earlier: &[u8]) -> Fallible<bool> {
    let later = document::decode(later, ErrorKind::Log)?;
    let earlier = document::decode(earlier, ErrorKind::Log)?;
    Ok(games::log_extends(&later, &earlier, &Budget::unlimited())?)
}
