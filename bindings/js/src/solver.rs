//! The best routes, the author's report and the generator.

use piperunner::solver::{self, Goal};
use piperunner::{Budget, Limits, check};
use wasm_bindgen::prelude::*;

use crate::convert::{self, Fallible};
use crate::long_call::{limits, long_call};
use crate::routing::{CoreLevel, board, difficulty, scoring_option, take_scoring};
use crate::typed::{JsBestSolution, JsLevelReport, JsRoutesOrNull};

#[wasm_bindgen(js_name = solveBest)]
pub fn solve_best(level: &CoreLevel, keep: usize, options: &str) -> Fallible<JsBestSolution> {
    let mut options = convert::fields(options)?;
    let limits = Limits::take_from(&mut options)?;
    let goal = Goal::from_options(
        &level.0,
        take_scoring(&mut options)?,
        options.optional("maxCrossings")?,
        options.optional("threeStars")?.unwrap_or(false),
        options.optional("firstFound")?.unwrap_or(false),
    );
    options.finish()?;
    let kept = board(&level.0, keep)?;
    Ok(long_call(limits, |budget| solver::solve_best(&kept, &goal, budget))?.into())
}

#[wasm_bindgen(js_name = solveByHints)]
pub fn solve_by_hints(level: &CoreLevel, options: &str) -> Fallible<JsRoutesOrNull> {
    Ok(solver::solve_by_hints(&level.0, &scoring_option(options)?).into())
}

#[wasm_bindgen(js_name = checkLevel)]
pub fn check_level(level: &CoreLevel, options: &str) -> Fallible<JsLevelReport> {
    let mut options = convert::fields(options)?;
    let limits = Limits::take_from(&mut options)?;
    let scoring = take_scoring(&mut options)?;
    options.finish()?;
    Ok(long_call(limits, |budget| solver::check_level(&level.0, &scoring, budget))?.into())
}

#[wasm_bindgen(js_name = suggestBudgets)]
pub fn suggest_budgets(level: &CoreLevel, options: &str) -> Fallible<Option<Vec<u32>>> {
    Ok(long_call(limits(options)?, |budget| solver::suggest_budgets(&level.0, budget))?)
}

#[wasm_bindgen(js_name = generateLevel)]
pub fn generate_level(tier: &str, seed: f64, options: &str) -> Fallible<CoreLevel> {
    let seed = check::whole("seed", seed, 0..=u32::MAX)?;
    let options = convert::options(options)?;
    let level = solver::generate_level(difficulty(tier)?, seed, &options, &Budget::unlimited())?;
    Ok(CoreLevel::new(level))
}
