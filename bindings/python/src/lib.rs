//! `piperunner._core`. It converts values and errors; every rule is in the core crate.
//!
//! Doc comments here are Python docstrings.

mod analysis;
mod attempt;
mod cell_tuples;
mod documents;
mod env;
mod errors;
mod files;
mod input;
mod logs;
mod long_call;
mod names;
mod netflow;
mod picture;
mod records;
mod routing;
mod shared;
mod solver;

use pyo3::prelude::*;

#[pymodule]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", piperunner::VERSION)?;
    module.add("MAX_FILE_BYTES", piperunner::document::MAX_BYTES)?;
    module.add_function(wrap_pyfunction!(errors::fault_sentences, module)?)?;
    cell_tuples::prepare(module.py())?;
    analysis::register(module)?;
    env::register(module)?;
    logs::register(module)?;
    netflow::register(module)?;
    picture::register(module)?;
    routing::register(module)?;
    solver::register(module)
}
