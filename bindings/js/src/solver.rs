//! The best routes, the author's report and the generator.

use piperunner::routing::Scoring;
use piperunner::solver::{self, Goal};
use piperunner::{Budget, Limits, check, document};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::convert::{self, Fallible, plain};
use crate::long_call::long_call;
use crate::routing::{CoreLevel, board, difficulty, scoring_option};

#[wasm_bindgen(js_name = solveBest)]
pub fn solve_best(level: &CoreLevel, keep: usize, options: JsValue) -> Fallible<JsValue> {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase", default, deny_unknown_fields)]
    struct Options {
        #[serde(deserialize_with = "document::unbounded")]
        time_limit: Option<f64>,
        #[serde(deserialize_with = "document::unbounded")]
        work_limit: Option<f64>,
        scoring: Scoring,
        max_crossings: Option<u32>,
        three_stars: bool,
        first_found: bool,
    }
    let Options { time_limit, work_limit, scoring, max_crossings, three_stars, first_found } =
        convert::options(options)?;
    let kept = board(&level.0, keep)?;
    let goal = Goal::from_options(&level.0, scoring, max_crossings, three_stars, first_found);
    Ok(plain(&long_call(Limits::new(time_limit, work_limit)?, |budget| {
        solver::solve_best(&kept, &goal, budget)
    })?))
}

#[wasm_bindgen(js_name = solveByHints)]
pub fn solve_by_hints(level: &CoreLevel, options: JsValue) -> Fallible<JsValue> {
    Ok(plain(&solver::solve_by_hints(&level.0, &scoring_option(options)?)))
}

#[wasm_bindgen(js_name = checkLevel)]
pub fn check_level(level: &CoreLevel, options: JsValue) -> Fallible<JsValue> {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase", default, deny_unknown_fields)]
    struct Options {
        #[serde(deserialize_with = "document::unbounded")]
        time_limit: Option<f64>,
        #[serde(deserialize_with = "document::unbounded")]
        work_limit: Option<f64>,
        scoring: Scoring,
    }
    let Options { time_limit, work_limit, scoring } = convert::options(options)?;
    Ok(plain(&long_call(Limits::new(time_limit, work_limit)?, |budget| {
        solver::check_level(&level.0, &scoring, budget)
    })?))
}

#[wasm_bindgen(js_name = generateLevel)]
pub fn generate_level(tier: &str, seed: f64, options: JsValue) -> Fallible<CoreLevel> {
    let seed = check::whole("seed", seed, 0..=u32::MAX)?;
    Ok(CoreLevel::new(solver::generate_level(
        difficulty(tier)?,
        seed,
        &convert::options(options)?,
        &Budget::unlimited(),
    )?))
}
