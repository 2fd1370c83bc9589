//! Netwalk and Pipe Mania.

mod games;
mod grid;
mod run;

use piperunner::netflow::{self, PipeLadder};
use pyo3::prelude::*;

pub use games::{ManiaGame, NetwalkGame};
pub use grid::FlowGrid;

use crate::documents;
use crate::errors::Fallible;
use crate::input::Number;
use crate::records::{Object, record};

/// The settings of a level, from 1 up, with `ladder` replacing rungs of `PIPE_LADDER`.
#[pyfunction]
#[pyo3(signature = (level, ladder = None))]
fn pipe_level<'py>(
    py: Python<'py>,
    level: Number,
    ladder: Option<&Object<'py>>,
) -> Fallible<Object<'py>> {
    let ladder: PipeLadder = documents::read_options(ladder)?;
    Ok(record(py, &ladder.level(level.whole("level", 1..=u32::MAX)?)?)?)
}

type Edges = (u8, u8, u8, u8);

/// The edges, the ladder, the pieces and the scoring. Their classes need this module to be loaded.
#[pyfunction]
fn netflow_constants(py: Python<'_>) -> PyResult<(Edges, Object<'_>, Object<'_>, Object<'_>)> {
    Ok((
        (netflow::UP, netflow::RIGHT, netflow::DOWN, netflow::LEFT),
        record(py, &netflow::PIPE_LADDER)?,
        record(py, netflow::PIPE_PIECES.as_slice())?,
        record(py, &netflow::PIPE_SCORING)?,
    ))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<FlowGrid>()?;
    module.add_class::<NetwalkGame>()?;
    module.add_class::<ManiaGame>()?;
    module.add_class::<run::RunState>()?;
    module.add_class::<run::AutopilotState>()?;
    module.add_function(wrap_pyfunction!(netflow_constants, module)?)?;
    module.add_function(wrap_pyfunction!(pipe_level, module)?)
}
