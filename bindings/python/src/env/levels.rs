//! Suites, pools and symmetric copies of levels.

use piperunner::env::{self, SYMMETRIES, SeenLevels, Split, Suite};
use piperunner::{ErrorKind, Limits};
use pyo3::prelude::*;

use crate::errors::Fallible;
use crate::long_call::long_call;
use crate::routing::Level;

/// The first of `levels` to pose each puzzle, apart from the puzzles of `exclude`.
#[pyfunction]
fn distinct_levels(levels: Vec<PyRef<'_, Level>>, exclude: Vec<PyRef<'_, Level>>) -> Vec<Level> {
    let levels = env::distinct_levels(&Level::all(&levels), &Level::all(&exclude));
    levels.into_iter().map(Level).collect()
}

/// The levels that are no turn or mirror of one in `exclude`; nor, with `once`, of an earlier one.
#[pyfunction]
fn unlike_levels(
    levels: Vec<PyRef<'_, Level>>,
    exclude: Vec<PyRef<'_, Level>>,
    once: bool,
) -> Vec<Level> {
    let mut seen = SeenLevels::default();
    for level in exclude {
        seen.insert(&level.0);
    }
    let mut levels = Level::all(&levels);
    levels.retain(|level| if once { seen.insert(level) } else { !seen.contains(level) });
    levels.into_iter().map(Level).collect()
}

/// A level's eight turns and mirrors, itself first.
///
/// Copy i has left and right swapped if i & 1, top and bottom if i & 2, and then columns and rows
/// if i & 4.
#[pyfunction]
fn symmetric_copies(level: &Level) -> Fallible<Vec<Level>> {
    (0..SYMMETRIES).map(|symmetry| Ok(Level(env::symmetric_copy(&level.0, symmetry)?))).collect()
}

fn read_split(split: &str) -> piperunner::Result<Split> {
    split.parse().map_err(|error: piperunner::Error| error.within(ErrorKind::Input, "split"))
}

/// The levels of one split of a suite.
#[pyfunction]
fn suite_levels(py: Python<'_>, suite: &str, split: &str) -> Fallible<Vec<Level>> {
    let (suite, split) = (suite.parse::<Suite>()?, read_split(split)?);
    let levels = long_call(py, Limits::NONE, |budget| suite.levels(split, budget))?;
    Ok(levels.into_iter().map(Level).collect())
}

/// The seeds of one split of Netwalk or Pipe Mania.
#[pyfunction]
fn split_seeds(split: &str) -> Fallible<Vec<u32>> {
    Ok(read_split(split)?.seeds().collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let suites: Vec<_> = Suite::ALL.iter().map(|suite| suite.name()).collect();
    module.add("ROUTE_SUITES", suites)?;
    module.add_function(wrap_pyfunction!(distinct_levels, module)?)?;
    module.add_function(wrap_pyfunction!(unlike_levels, module)?)?;
    module.add_function(wrap_pyfunction!(symmetric_copies, module)?)?;
    module.add_function(wrap_pyfunction!(suite_levels, module)?)?;
    module.add_function(wrap_pyfunction!(split_seeds, module)?)
}
