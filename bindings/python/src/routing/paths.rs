//! Cells, paths and the naive solution.

use piperunner::routing;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::{Level, board, with_board};
use crate::cell_tuples::cell_list;
use crate::errors::Fallible;
use crate::input::{self, Number};
use crate::records::{Object, record};

/// Every cell of the level as `[y][x]`.
#[pyfunction]
fn create_grid<'py>(py: Python<'py>, level: &Level) -> PyResult<Object<'py>> {
    record(py, &routing::create_grid(&level.0))
}

/// Whether `system` may lay pipe in the cell, given `routes`. With no system, endpoints are closed.
#[pyfunction]
#[pyo3(signature = (level, x, y, system = None, routes = None))]
fn is_cell_available(
    level: &Level,
    x: Number,
    y: Number,
    system: Option<&str>,
    routes: Option<&Bound<'_, PyAny>>,
) -> Fallible<bool> {
    let system = system.map(|id| level.0.system_index(id)).transpose()?;
    Ok(board(&level.0, routes)?.is_cell_available(input::cell_at(x, y)?, system))
}

/// Whether two cells share a side.
#[pyfunction]
fn is_adjacent(a: &Bound<'_, PyAny>, b: &Bound<'_, PyAny>) -> Fallible<bool> {
    Ok(input::cell(a)?.is_adjacent(input::cell(b)?))
}

/// The sides of `cell` that `path` runs through.
#[pyfunction]
fn get_path_connections<'py>(
    path: &Bound<'py, PyAny>,
    cell: &Bound<'py, PyAny>,
) -> Fallible<Object<'py>> {
    Ok(record(
        path.py(),
        &routing::path_connections(&input::cells(path, "path")?, input::cell(cell)?),
    )?)
}

/// Whether `path` is an unbroken route between the system's endpoints, in either direction.
#[pyfunction]
fn is_path_complete(level: &Level, system: &str, path: &Bound<'_, PyAny>) -> Fallible<bool> {
    Ok(routing::is_path_complete(
        &level.0,
        level.0.system_index(system)?,
        &input::cells(path, "path")?,
    ))
}

/// The number of cells in the system's shortest route, both endpoints included.
#[pyfunction]
fn calculate_optimal_length(level: &Level, system: &str) -> Fallible<u32> {
    Ok(level.0.shortest_length(level.0.system_index(system)?))
}

/// The system's shortest route from `start` to `end`, ignoring other pipes.
#[pyfunction]
fn find_optimal_path<'py>(
    py: Python<'py>,
    level: &Level,
    system: &str,
) -> Fallible<Bound<'py, PyList>> {
    Ok(cell_list(py, &routing::find_optimal_path(&level.0, level.0.system_index(system)?))?)
}

/// The route that a hint would lay among `routes`, or None if they block it.
#[pyfunction]
#[pyo3(signature = (level, system, routes = None, *, scoring = None))]
fn find_smart_path<'py>(
    py: Python<'py>,
    level: &Level,
    system: &str,
    routes: Option<&Bound<'py, PyAny>>,
    scoring: Option<&Bound<'py, PyAny>>,
) -> Fallible<Option<Bound<'py, PyList>>> {
    let (system, scoring) = (level.0.system_index(system)?, super::scoring(scoring)?);
    let path =
        with_board(&level.0, routes, |board| routing::find_smart_path(board, system, &scoring))?;
    Ok(path.map(|path| cell_list(py, &path)).transpose()?)
}

/// The naive solution: every system's shortest route, with no regard for the others.
#[pyfunction]
fn solve_level<'py>(py: Python<'py>, level: &Level) -> PyResult<Object<'py>> {
    record(py, &routing::solve_level(&level.0))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(create_grid, module)?)?;
    module.add_function(wrap_pyfunction!(is_cell_available, module)?)?;
    module.add_function(wrap_pyfunction!(is_adjacent, module)?)?;
    module.add_function(wrap_pyfunction!(get_path_connections, module)?)?;
    module.add_function(wrap_pyfunction!(is_path_complete, module)?)?;
    module.add_function(wrap_pyfunction!(calculate_optimal_length, module)?)?;
    module.add_function(wrap_pyfunction!(find_optimal_path, module)?)?;
    module.add_function(wrap_pyfunction!(find_smart_path, module)?)?;
    module.add_function(wrap_pyfunction!(solve_level, module)?)
}
