//! Logs and walks in, columns out.

use numpy::{IntoPyArray, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2};
use piperunner::analysis::{self, Column, FlowTables, Step, Table, Tables, Walk};
use piperunner::routing::Mark;
use piperunner::{Cell, Limits};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use super::split;
use crate::errors::Fallible;
use crate::long_call::long_call;
use crate::records::{Object, record};
use crate::routing::{self, Level};

/// The buffers of an Arrow array of large strings: where each text ends, the texts, and a bit for
/// each that is there. That spares making a Python string of each.
fn arrow_text<'py>(py: Python<'py>, texts: &[Option<String>]) -> PyResult<Object<'py>> {
    let mut ends = vec![0_i64];
    let mut bytes = Vec::new();
    let mut is_there = vec![0_u8; texts.len().div_ceil(8)];
    for (row, text) in texts.iter().enumerate() {
        if let Some(text) = text {
            bytes.extend_from_slice(text.as_bytes());
            is_there[row / 8] |= 1 << (row % 8);
        }
        ends.push(bytes.len() as i64);
    }
    (ends.into_pyarray(py), PyBytes::new(py, &bytes), PyBytes::new(py, &is_there))
        .into_bound_py_any(py)
}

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
            Column::Texts(values) => ("text", arrow_text(py, &values)?, none),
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
    let flow = |it: FlowTables| PyResult::Ok((columns(py, it.attempts)?, columns(py, it.moves)?));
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
        flow(tables.netwalk)?,
        flow(tables.mania)?,
    )
        .into_bound_py_any(py)
}

/// The logs in `text`, one to a line, and the line of `text` on which each begins, from 0.
#[pyfunction]
fn find_logs<'py>(
    py: Python<'py>,
    text: &[u8],
    spread_out: bool,
) -> (Bound<'py, PyBytes>, Vec<u32>) {
    let found = py.detach(|| analysis::find_logs(text, spread_out));
    (PyBytes::new(py, &found.text), found.lines)
}

/// How many lines `text` has, if each is just one log.
#[pyfunction]
fn count_plain_logs(py: Python<'_>, text: &[u8]) -> Option<u32> {
    py.detach(|| analysis::count_plain_logs(text))
}

/// Whether `text` may have a log in it.
#[pyfunction]
fn mentions_log(text: &[u8]) -> bool {
    analysis::mentions_log(text)
}

/// The tables of logs that are one to a line.
#[pyfunction]
fn tabulate_logs<'py>(py: Python<'py>, text: &[u8], moves: bool) -> PyResult<Object<'py>> {
    tables(py, py.detach(|| analysis::tabulate_logs(text, moves).0))
}

/// For each mark, as moves, seconds and digest, whether the log in `line` extends it.
#[pyfunction]
fn extends_marks(line: &[u8], marks: Vec<(usize, f64, u64)>) -> Vec<bool> {
    let extends =
        |(moves, seconds, digest)| analysis::extends_mark(line, &Mark { moves, seconds, digest });
    marks.into_iter().map(extends).collect()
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

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(tabulate_logs, module)?)?;
    module.add_function(wrap_pyfunction!(extends_marks, module)?)?;
    module.add_function(wrap_pyfunction!(find_logs, module)?)?;
    module.add_function(wrap_pyfunction!(count_plain_logs, module)?)?;
    module.add_function(wrap_pyfunction!(mentions_log, module)?)?;
    module.add_function(wrap_pyfunction!(tabulate_walks, module)?)
}
