//! Files and JSON text, through `piperunner._files` so that errors are Python's own `OSError`s.

use piperunner::{ErrorKind, document};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::errors::Fallible;

pub fn read_text(path: &Bound<'_, PyAny>, kind: ErrorKind) -> Fallible<String> {
    let files = path.py().import("piperunner._files")?;
    let bytes = files.call_method1("read_capped", (path, document::MAX_BYTES))?;
    Ok(document::decode(bytes.cast::<PyBytes>().map_err(PyErr::from)?.as_bytes(), kind)?
        .into_owned())
}

pub fn write_text(path: &Bound<'_, PyAny>, text: &str) -> PyResult<()> {
    path.py().import("piperunner._files")?.call_method1("write_atomically", (path, text)).map(drop)
}

/// A document that the core wrote, as dicts and lists.
pub fn plain_data<'py>(py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?.call_method1("loads", (json,))
}
