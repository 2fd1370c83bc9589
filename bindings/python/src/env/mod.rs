//! The batched environments under `piperunner.rl`.

mod batch;
mod games;
mod infos;
mod levels;
mod state;

use piperunner::{ErrorKind, Limits, env};
use pyo3::prelude::*;

use crate::documents;
use crate::errors::Fallible;
use crate::long_call::long_call;
use crate::records::Object;
use crate::routing::Level;

/// The level and the actions that follow a Pipe Runner log, and whether they do so exactly.
#[pyfunction]
fn follow_routes(log: &Object<'_>) -> Fallible<(Level, Vec<u32>, bool)> {
    let text = documents::text(log, ErrorKind::Log)?;
    let followed = long_call(log.py(), Limits::NONE, |budget| env::follow_routes(&text, budget))?;
    Ok((Level(followed.level), followed.actions, followed.is_exact))
}

/// The actions that follow a Netwalk log.
#[pyfunction]
fn follow_turns(log: &Object<'_>) -> Fallible<Vec<u32>> {
    let text = documents::text(log, ErrorKind::Log)?;
    long_call(log.py(), Limits::NONE, |budget| env::follow_turns(&text, budget))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::EnvBatch>()?;
    module.add_class::<state::EnvState>()?;
    module.add_function(wrap_pyfunction!(follow_routes, module)?)?;
    module.add_function(wrap_pyfunction!(follow_turns, module)?)?;
    levels::register(module)
}
