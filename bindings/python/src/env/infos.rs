//! What episodes report as they begin and end, or at every step, in Gymnasium's two forms.

use numpy::{Element, PyArray1, PyArray2};
use piperunner::env::{Figure, Info};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString};

use crate::records::Object;

/// Each environment's index, with what it has to report.
pub type Infos = Vec<(usize, Info)>;

fn value<'py>(py: Python<'py>, figure: &Figure) -> PyResult<Object<'py>> {
    match figure {
        Figure::Flag(value) => value.into_bound_py_any(py),
        Figure::Count(value) => value.into_bound_py_any(py),
        Figure::Number(value) => value.into_bound_py_any(py),
        Figure::Text(value) => value.into_bound_py_any(py),
    }
}

/// A single environment's info.
pub fn plain<'py>(py: Python<'py>, infos: &Infos) -> PyResult<Bound<'py, PyDict>> {
    let dict = PyDict::new(py);
    for (key, figure) in infos.iter().flat_map(|(_, info)| info) {
        dict.set_item(PyString::intern(py, key), value(py, figure)?)?;
    }
    Ok(dict)
}

/// The info of `count` environments: an array for each key, beside a `_key` mask of who has it.
pub fn columns<'py>(py: Python<'py>, infos: &Infos, count: usize) -> PyResult<Bound<'py, PyDict>> {
    let mut by_key: Vec<(&str, Vec<(usize, &Figure)>)> = Vec::new();
    for (index, info) in infos {
        for (key, figure) in info {
            match by_key.iter_mut().find(|(known, _)| known == key) {
                Some((_, figures)) => figures.push((*index, figure)),
                None => by_key.push((key, vec![(*index, figure)])),
            }
        }
    }
    let dict = PyDict::new(py);
    for (key, figures) in by_key {
        dict.set_item(PyString::intern(py, key), column(py, &figures, count)?)?;
        let has_it = numbers(py, &figures, count, |_| true);
        dict.set_item(PyString::intern(py, &format!("_{key}")), has_it)?;
    }
    Ok(dict)
}

fn is_flag(name: &str) -> bool {
    name.starts_with("is_")
}

/// A single v1 environment's info.
pub fn plain_figures<'py>(
    py: Python<'py>,
    names: &[&'static str],
    values: &[i64],
) -> PyResult<Bound<'py, PyDict>> {
    let figure = |(&name, &value): (&&'static str, &i64)| {
        (name, if is_flag(name) { Figure::Flag(value != 0) } else { Figure::Count(value) })
    };
    plain(py, &vec![(0, names.iter().zip(values).map(figure).collect())])
}

/// A v1 batch's info, from an array with a row for each name. `values` is what that holds.
pub fn figure_columns<'py>(
    names: &[&str],
    rows: &Bound<'py, PyArray2<i64>>,
    values: &[i64],
) -> PyResult<Bound<'py, PyDict>> {
    let py = rows.py();
    let dict = PyDict::new(py);
    let count = values.len() / names.len();
    let everyone = PyArray1::from_slice(py, &vec![true; count]);
    for (index, (&name, row)) in names.iter().zip(values.chunks(count)).enumerate() {
        if is_flag(name) {
            let flags: Vec<_> = row.iter().map(|&value| value != 0).collect();
            dict.set_item(name, PyArray1::from_slice(py, &flags))?;
        } else {
            dict.set_item(name, rows.get_item(index)?)?;
        }
        dict.set_item(["_", name].concat(), &everyone)?;
    }
    Ok(dict)
}

/// The figures of one key are all of one kind.
fn column<'py>(
    py: Python<'py>,
    figures: &[(usize, &Figure)],
    count: usize,
) -> PyResult<Object<'py>> {
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    Ok(match figures.first() {
        Some((_, Figure::Flag(_))) => numbers(py, figures, count, |it| *it == Figure::Flag(true)),
        Some((_, Figure::Count(_))) => numbers(py, figures, count, |it| match *it {
            Figure::Count(value) => value,
            _ => 0,
        }),
        Some((_, Figure::Number(_))) => numbers(py, figures, count, |it| match *it {
            Figure::Number(value) => value,
            _ => 0.0,
        }),
        _ => {
            let objects = EMPTY.import(py, "numpy", "empty")?.call1((count, "O"))?;
            for (index, figure) in figures {
                objects.set_item(index, value(py, figure)?)?;
            }
            objects
        }
    })
}

fn numbers<'py, T: Element + Clone + Default>(
    py: Python<'py>,
    figures: &[(usize, &Figure)],
    count: usize,
    convert: impl Fn(&Figure) -> T,
) -> Object<'py> {
    let mut values = vec![T::default(); count];
    for &(index, figure) in figures {
        values[index] = convert(figure);
    }
    PyArray1::from_slice(py, &values).into_any()
}
