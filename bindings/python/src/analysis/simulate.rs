//! Simulated players.

use piperunner::Limits;
use piperunner::analysis::{self, Feature, Manner};
use pyo3::prelude::*;

use super::feature;
use crate::errors::Fallible;
use crate::input::Number;
use crate::long_call::long_call;
use crate::routing::{Game, Level};

/// One attempt by a simulated player.
#[pyfunction]
fn simulate_attempt(py: Python<'_>, level: &Level, skill: Number, seed: u64) -> Fallible<Game> {
    let level = &level.0;
    long_call(py, Limits::NONE, |budget| analysis::simulate_attempt(level, skill.0, seed, budget))
        .map(Game::of)
}

fn by_feature(weights: &[(String, f64)]) -> piperunner::Result<Vec<(Feature, f64)>> {
    weights.iter().map(|(name, weight)| Ok((feature(name, "model")?, *weight))).collect()
}

/// One attempt by a simulated player who chooses each step by `weights`.
#[pyfunction]
fn simulate_choices(
    py: Python<'_>,
    level: &Level,
    weights: Vec<(String, f64)>,
    seed: u64,
) -> Fallible<Game> {
    let level = &level.0;
    let weights = by_feature(&weights)?;
    long_call(py, Limits::NONE, |budget| analysis::simulate_choices(level, &weights, seed, budget))
        .map(Game::of)
}

/// A step's system, x, y and time.
type StepRow = (Option<usize>, i32, i32, f64);

/// The same for a walker in a maze, as steps.
#[pyfunction]
fn simulate_steps(
    py: Python<'_>,
    level: &Level,
    weights: Vec<(String, f64)>,
    seed: u64,
) -> Fallible<Vec<StepRow>> {
    let level = &level.0;
    let weights = by_feature(&weights)?;
    let steps = long_call(py, Limits::NONE, |budget| {
        analysis::simulate_steps(level, &weights, Manner::Stepped, seed, budget)
    })?;
    Ok(steps.iter().map(|step| (step.system, step.cell.x, step.cell.y, step.time)).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(simulate_attempt, module)?)?;
    module.add_function(wrap_pyfunction!(simulate_choices, module)?)?;
    module.add_function(wrap_pyfunction!(simulate_steps, module)?)
}
