//! The batched environments under `piperunner.rl`.

mod batch;
mod games;
mod infos;
mod state;

use pyo3::prelude::*;

use crate::routing::Level;

/// The first of `levels` to pose each puzzle, apart from the puzzles of `exclude`.
#[pyfunction]
fn distinct_levels(levels: Vec<PyRef<'_, Level>>, exclude: Vec<PyRef<'_, Level>>) -> Vec<Level> {
    let levels = piperunner::env::distinct_levels(&Level::all(&levels), &Level::all(&exclude));
    levels.into_iter().map(Level).collect()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::EnvBatch>()?;
    module.add_class::<state::EnvState>()?;
    module.add_function(wrap_pyfunction!(distinct_levels, module)?)
}
