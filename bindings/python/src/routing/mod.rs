//! Pipe Runner.

mod formulas;
mod game;
mod level;
mod paths;
mod progress;

use piperunner::routing::{self, Board, Difficulty, Scoring, SystemType, Terrain};
use piperunner::{Cell, ErrorKind};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString};

pub use level::Level;

use crate::errors::Fallible;
use crate::input;
use crate::records::record;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    let styles = PyDict::new(py);
    for kind in SystemType::ALL {
        styles.set_item(kind.name(), record(py, &kind.style())?)?;
    }
    module.add("SYSTEM_TYPES", styles)?;
    module.add("SCORING_CONFIG", record(py, &routing::SCORING_CONFIG)?)?;
    module.add("TERRAIN_GLYPHS", Terrain::ALL.map(Terrain::glyph).iter().collect::<String>())?;
    module.add("STORAGE_KEY", routing::STORAGE_KEY)?;
    module.add("TNW_COMPLETE", routing::TNW_COMPLETE)?;
    formulas::register(module)?;
    game::register(module)?;
    level::register(module)?;
    paths::register(module)?;
    module.add_class::<progress::Progress>()
}

pub fn scoring(overrides: Option<&Bound<'_, PyAny>>) -> Fallible<Scoring> {
    match overrides {
        Some(_) => Ok(Scoring::from_value(&input::options(overrides)?)?),
        None => Ok(Scoring::default()),
    }
}

pub fn difficulty(name: &str) -> piperunner::Result<Difficulty> {
    name.parse().map_err(|error: piperunner::Error| error.within(ErrorKind::Input, "difficulty"))
}

/// The level with `routes` on it, a mapping from system id to cells.
pub fn board(level: &routing::Level, routes: Option<&Bound<'_, PyAny>>) -> Fallible<Board> {
    let Some(routes) = routes else { return Ok(Board::new(level)) };
    let read = |(id, cells): (Bound<'_, PyAny>, Bound<'_, PyAny>)| -> Fallible<(usize, Vec<Cell>)> {
        let id = id
            .cast::<PyString>()
            .map_err(|_| ErrorKind::Input.at("routes", "its keys must be system ids"))?
            .to_str()?;
        Ok((level.system_index(id)?, input::cells(&cells, id)?))
    };
    // Reading cells can run Python code, which might change a dict while it is being walked.
    let entries: Vec<_> = if let Ok(dict) = routes.cast_exact::<PyDict>() {
        dict.iter().collect()
    } else if let Ok(mapping) = routes.cast::<PyMapping>() {
        mapping.items()?.extract()?
    } else {
        return Err(ErrorKind::Input
            .at("routes", "expected a dict from system id to cells")
            .into());
    };
    Ok(Board::with_routes(level, entries.into_iter().map(read).collect::<Fallible<Vec<_>>>()?)?)
}
