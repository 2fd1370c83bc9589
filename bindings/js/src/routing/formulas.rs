//! The scoring formulas.

use piperunner::document::{Fields, Json};
use piperunner::routing::{self, Grade, Tally};
use piperunner::{ErrorKind, check};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::{CoreLevel, board, difficulty, take_scoring};
use crate::convert::{self, Fallible};
use crate::typed::{JsGrade, JsScore};

/// The options that have not been taken, as one of the core's types.
fn rest<T: DeserializeOwned>(options: &Fields<'_>) -> Fallible<T> {
    Ok(Json(&options.rest()).read(ErrorKind::Input)?)
}

#[wasm_bindgen(js_name = scoreRoutes)]
pub fn score_routes(level: &CoreLevel, routes: usize, options: &str) -> Fallible<JsScore> {
    let mut options = convert::fields(options)?;
    let scoring = take_scoring(&mut options)?;
    Ok(routing::score_routes(&board(&level.0, routes)?, rest(&options)?, &scoring)?.into())
}

#[wasm_bindgen(js_name = finalScore)]
pub fn final_score(options: &str) -> Fallible<u32> {
    let mut options = convert::fields(options)?;
    let par_time = options.required("parTime")?;
    let scoring = take_scoring(&mut options)?;
    Ok(rest::<Tally>(&options)?.checked(par_time)?.terms(par_time, &scoring).score())
}

#[wasm_bindgen]
pub fn stars(tier: &str, options: &str) -> Fallible<u8> {
    let tier = difficulty(tier)?;
    let mut options = convert::fields(options)?;
    let par_time = options.optional("parTime")?.unwrap_or(tier.tier().par_time);
    Ok(rest::<Tally>(&options)?.checked(par_time)?.stars(tier, par_time))
}

#[wasm_bindgen]
pub fn accuracy(tier: &str, options: &str) -> Fallible<u32> {
    Ok(convert::options::<Tally>(options)?.accuracy(difficulty(tier)?))
}

#[wasm_bindgen]
pub fn grade(tier: &str, score: f64, accuracy: f64) -> Fallible<JsGrade> {
    let score = check::non_negative("score", score)?;
    let accuracy = check::non_negative("accuracy", accuracy)?;
    Ok(Grade::of(difficulty(tier)?, score, accuracy).into())
}

#[wasm_bindgen(js_name = overBudget)]
pub fn over_budget(level: &CoreLevel, routes: usize) -> Fallible<u32> {
    Ok(Tally::of(&board(&level.0, routes)?).over_budget_cells)
}

#[wasm_bindgen(js_name = isPriorityEnforced)]
pub fn is_priority_enforced(tier: &str) -> Fallible<bool> {
    Ok(difficulty(tier)?.is_priority_enforced())
}
