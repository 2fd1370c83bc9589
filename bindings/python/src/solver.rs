//! The best routes, the author's report and the generator.

#![expect(clippy::too_many_arguments, reason = "they are Python keywords")]

use piperunner::Limits;
use piperunner::solver::{self, GenerateOptions, Goal};
use pyo3::prelude::*;

use crate::errors::Fallible;
use crate::input::{Number, optional_count};
use crate::long_call::{limits, long_call};
use crate::records::{Object, record};
use crate::routing::{self, Level};

/// The routes with the least route cost, and so the highest score, with a proof if time allows.
///
/// `keep` holds routes, or beginnings of routes, that must stay. `max_crossings` and `three_stars`
/// narrow what is accepted, and `first_found` stops at the first routes that are. With neither
/// limit it stops after 10 seconds; a `work_limit` alone gives the same answer on every machine.
#[pyfunction]
#[pyo3(signature = (level, *, keep = None, time_limit = None, work_limit = None, scoring = None,
    max_crossings = None, three_stars = false, first_found = false))]
fn solve_best<'py>(
    py: Python<'py>,
    level: &Level,
    keep: Option<&Bound<'py, PyAny>>,
    time_limit: Option<Number>,
    work_limit: Option<Number>,
    scoring: Option<&Bound<'py, PyAny>>,
    max_crossings: Option<Number>,
    three_stars: bool,
    first_found: bool,
) -> Fallible<Object<'py>> {
    let kept = routing::board(&level.0, keep)?;
    let max_crossings = optional_count("max_crossings", max_crossings)?;
    let goal = Goal::from_options(
        &level.0,
        routing::scoring(scoring)?,
        max_crossings,
        three_stars,
        first_found,
    );
    let best = long_call(py, limits(time_limit, work_limit)?, |budget| {
        solver::solve_best(&kept, &goal, budget)
    })?;
    Ok(record(py, &best)?)
}

/// The routes of a player who could take a hint for every system; None if one is blocked.
#[pyfunction]
#[pyo3(signature = (level, *, scoring = None))]
fn solve_by_hints<'py>(
    py: Python<'py>,
    level: &Level,
    scoring: Option<&Bound<'py, PyAny>>,
) -> Fallible<Object<'py>> {
    Ok(record(py, &solver::solve_by_hints(&level.0, &routing::scoring(scoring)?))?)
}

/// A level's naive and best figures, whether three stars and S can be had, and where it departs
/// from the guidelines for its tier. The limits are those of `solve_best`.
#[pyfunction]
#[pyo3(signature = (level, *, time_limit = None, work_limit = None, scoring = None))]
fn check_level<'py>(
    py: Python<'py>,
    level: &Level,
    time_limit: Option<Number>,
    work_limit: Option<Number>,
    scoring: Option<&Bound<'py, PyAny>>,
) -> Fallible<Object<'py>> {
    let scoring = routing::scoring(scoring)?;
    let report = long_call(py, limits(time_limit, work_limit)?, |budget| {
        solver::check_level(&level.0, &scoring, budget)
    })?;
    Ok(record(py, &report)?)
}

/// A budget for each system, in file order, that leaves the tier's slack and allows the best routes.
/// None if no routes were found. The limits are those of `solve_best`.
#[pyfunction]
#[pyo3(signature = (level, *, time_limit = None, work_limit = None))]
fn suggest_budgets(
    py: Python<'_>,
    level: &Level,
    time_limit: Option<Number>,
    work_limit: Option<Number>,
) -> Fallible<Option<Vec<u32>>> {
    long_call(py, limits(time_limit, work_limit)?, |budget| {
        solver::suggest_budgets(&level.0, budget)
    })
}

/// A building-like level that can be won with three stars. The same arguments give the same level
/// in every language and release. What is left out follows the tier.
#[pyfunction]
#[pyo3(signature = (difficulty, seed, *, cols = None, rows = None, systems = None, density = None, version = None))]
fn generate_level(
    py: Python<'_>,
    difficulty: &str,
    seed: Number,
    cols: Option<Number>,
    rows: Option<Number>,
    systems: Option<Number>,
    density: Option<Number>,
    version: Option<Number>,
) -> Fallible<Level> {
    let (difficulty, seed) = (routing::difficulty(difficulty)?, seed.count("seed")?);
    let options = GenerateOptions {
        cols: optional_count("cols", cols)?,
        rows: optional_count("rows", rows)?,
        systems: optional_count("systems", systems)?,
        density: density.map(|density| density.0),
        version: optional_count("version", version)?,
    };
    long_call(py, Limits::NONE, |budget| solver::generate_level(difficulty, seed, &options, budget))
        .map(Level)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(solve_best, module)?)?;
    module.add_function(wrap_pyfunction!(solve_by_hints, module)?)?;
    module.add_function(wrap_pyfunction!(check_level, module)?)?;
    module.add_function(wrap_pyfunction!(suggest_budgets, module)?)?;
    module.add_function(wrap_pyfunction!(generate_level, module)?)
}
