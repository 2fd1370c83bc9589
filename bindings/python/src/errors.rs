//! Turns the core's errors into the exception classes of `piperunner.errors`.

use piperunner::{Error, ErrorKind};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};
use serde_json::Value;

use crate::names::snake_case;
use crate::records::record;

/// Lets `?` take both a core error and a Python one.
pub enum Failure {
    Core(Error),
    Python(PyErr),
}

pub type Fallible<T> = Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Python(error) => error,
            Failure::Core(error) => {
                Python::attach(|py| exception(py, error).unwrap_or_else(|other| other))
            }
        }
    }
}

fn exception(py: Python<'_>, mut error: Error) -> PyResult<PyErr> {
    // Arguments are named as Python spells them. Keys of documents stay as they are in the file.
    if error.kind == ErrorKind::Input {
        for fault in &mut error.faults {
            fault.place = snake_case(&fault.place);
            if fault.code == "unknown-key" {
                for (_, value) in &mut fault.values {
                    in_snake_case(value);
                }
                fault.reword();
            }
        }
    }
    let faults = record(py, &error.faults)?;
    let class = py.import("piperunner.errors")?.getattr(error.kind.class_name())?;
    Ok(PyErr::from_value(class.call1((error.to_string(), faults))?))
}

fn in_snake_case(names: &mut Value) {
    match names {
        Value::String(name) => *name = snake_case(name),
        Value::Array(items) => items.iter_mut().for_each(in_snake_case),
        _ => {}
    }
}

/// The English sentence of each of the engine's faults, by its code.
///
/// `{name}` stands for one of the fault's values, and `{name:?}` for one that is quoted.
#[pyfunction]
pub fn fault_sentences(py: Python<'_>) -> PyResult<Bound<'_, PyDict>> {
    piperunner::FAULT_SENTENCES.iter().copied().into_py_dict(py)
}
