//! The heavy work of `piperunner.analysis`, with numpy arrays in and out.

use numpy::{IntoPyArray, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2};
use piperunner::analysis::{self, Column, Metric, Step, Table, Tables, Walk};
use piperunner::routing::Mark;
use piperunner::{Cell, ErrorKind, Limits, cause};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::Fallible;
use crate::input::{self, Number};
use crate::long_call::long_call;
use crate::records::{Object, record};
use crate::routing::{self, Game, Level};

/// Each column as its kind, its values and, for one of names, the names.
fn columns(py: Python<'_>, table: Table) -> PyResult<Bound<'_, PyDict>> {
    let dict = PyDict::new(py);
    for (name, column) in table {
        let none = Vec::new();
        let (kind, values, names) = match column {
            Column::Flags(values) => ("plain", values.into_pyarray(py).into_any(), none),
            Column::Counts(values) => ("plain", values.into_pyarray(py).into_any(), none),
            Column::Numbers(values) => ("plain", values.into_pyarray(py).into_any(), none),
            Column::Digests(values) => ("plain", values.into_pyarray(py).into_any(), none),
            Column::SparseCounts(values) => ("sparse", values.into_pyarray(py).into_any(), none),
            Column::Names(codes, names) => ("names", codes.into_pyarray(py).into_any(), names),
            Column::Texts(values) => ("text", values.into_bound_py_any(py)?, none),
        };
        dict.set_item(name, (kind, values, names))?;
    }
    Ok(dict)
}

fn tables(py: Python<'_>, tables: Tables) -> PyResult<Object<'_>> {
    let pairs = |cells: Vec<[u8; 2]>| {
        let count = cells.len();
        cells.into_flattened().into_pyarray(py).reshape([count, 2])
    };
    let settings =
        tables.settings.into_iter().map(|(level, it)| Ok((Level(level), record(py, &it)?)));
    (
        settings.collect::<PyResult<Vec<_>>>()?,
        columns(py, tables.attempts)?,
        columns(py, tables.routes)?,
        columns(py, tables.moves)?,
        columns(py, tables.problems)?,
        pairs(tables.route_cells)?,
        pairs(tables.move_cells)?,
    )
        .into_bound_py_any(py)
}

/// The tables of a block of whole lines, and how many line breaks it has.
#[pyfunction]
fn tabulate_logs<'py>(py: Python<'py>, text: &[u8], moves: bool) -> PyResult<(Object<'py>, u32)> {
    let (found, breaks) = py.detach(|| analysis::tabulate_logs(text, moves));
    Ok((tables(py, found)?, breaks))
}

/// For each mark, as moves, seconds and digest, whether the log in `line` extends it.
#[pyfunction]
fn extends_marks(line: &[u8], marks: Vec<(usize, f64, u64)>) -> Vec<bool> {
    let log = analysis::read_last_log(line);
    let extends = |(moves, seconds, digest)| {
        log.as_ref().is_some_and(|log| log.extends(&Mark { moves, seconds, digest }))
    };
    marks.into_iter().map(extends).collect()
}

/// Splits `items` into pieces of these lengths.
fn split<'a, T>(mut items: &'a [T], lengths: &[usize]) -> piperunner::Result<Vec<&'a [T]>> {
    let short = || ErrorKind::Input.because("lengths", cause::buffer_sizes());
    lengths.iter().map(|&length| items.split_off(..length).ok_or_else(short)).collect()
}

/// `steps` has a row of x, y and the system's index or −1 for each of `times`.
#[pyfunction]
fn tabulate_walks<'py>(
    levels: Vec<PyRef<'py, Level>>,
    lengths: Vec<usize>,
    steps: PyReadonlyArray2<'py, i32>,
    times: PyReadonlyArray1<'py, f64>,
    scoring: Option<&Object<'py>>,
    moves: bool,
) -> Fallible<Object<'py>> {
    let (py, levels, scoring) = (steps.py(), Level::all(&levels), routing::scoring(scoring)?);
    let (rows, _) = steps.as_slice().map_err(PyErr::from)?.as_chunks();
    let step = |(&[x, y, system], &time): (&[i32; 3], _)| Step {
        cell: Cell::new(x, y),
        system: system.try_into().ok(),
        time,
    };
    let steps: Vec<_> = rows.iter().zip(times.as_array()).map(step).collect();
    let walks = levels.iter().zip(split(&steps, &lengths)?);
    let walks: Vec<_> = walks.map(|(level, steps)| Walk { level, steps }).collect();
    let found = long_call(py, Limits::NONE, |budget| {
        analysis::tabulate_walks(&walks, &scoring, moves, budget)
    })?;
    Ok(tables(py, found)?)
}

/// The distance from each route of `rows` to each of `columns`.
#[pyfunction]
fn route_distances<'py>(
    py: Python<'py>,
    rows: Vec<Object<'py>>,
    columns: Vec<Object<'py>>,
    metric: &str,
) -> Fallible<Object<'py>> {
    let named = |error: piperunner::Error| error.within(ErrorKind::Input, "metric");
    let metric: Metric = metric.parse().map_err(named)?;
    let read = |routes: &[Object<'py>]| -> Fallible<Vec<_>> {
        routes.iter().map(|route| py.check_signals().map(|()| packed_or_listed(route))?).collect()
    };
    let (rows, columns) = (read(&rows)?, read(&columns)?);
    let [rows, columns]: [Vec<&[Cell]>; 2] =
        [&rows, &columns].map(|routes| routes.iter().map(Vec::as_slice).collect());
    let found =
        long_call(py, Limits::NONE, |budget| analysis::distances(&rows, &columns, metric, budget))?;
    Ok(found.into_pyarray(py).reshape([rows.len(), columns.len()])?.into_any())
}

/// A study keeps a route as bytes, an x and a y for each cell.
fn packed_or_listed(route: &Object<'_>) -> Fallible<Vec<Cell>> {
    let Ok(bytes) = route.extract::<&[u8]>() else { return input::cells(route, "route") };
    Ok(bytes.as_chunks().0.iter().map(|&[x, y]| Cell::new(x.into(), y.into())).collect())
}

/// One attempt by a simulated player.
#[pyfunction]
fn simulate_attempt(py: Python<'_>, level: &Level, skill: Number, seed: u64) -> Fallible<Game> {
    let level = &level.0;
    long_call(py, Limits::NONE, |budget| analysis::simulate_attempt(level, skill.0, seed, budget))
        .map(Game::of)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(tabulate_logs, module)?)?;
    module.add_function(wrap_pyfunction!(extends_marks, module)?)?;
    module.add_function(wrap_pyfunction!(tabulate_walks, module)?)?;
    module.add_function(wrap_pyfunction!(route_distances, module)?)?;
    module.add_function(wrap_pyfunction!(simulate_attempt, module)?)
}
