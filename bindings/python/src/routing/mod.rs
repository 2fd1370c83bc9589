//! Pipe Runner.

mod formulas;
mod game;
mod level;
mod paths;
mod progress;

use piperunner::routing::{self, Board, Difficulty, Scoring, SystemType, Terrain};
use piperunner::{Cell, ErrorKind, cause};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyMapping, PyString};

pub use game::Game;
pub use level::Level;

use crate::errors::Fallible;
use crate::records::record;
use crate::{documents, input};

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    let styles = PyDict::new(py);
    for kind in SystemType::ALL {
        styles.set_item(kind.name(), record(py, &kind.style())?)?;
    }
    module.add("SYSTEM_TYPES", styles)?;
    module.add("SCORING_CONFIG", record(py, &routing::SCORING_CONFIG)?)?;
    module.add("TERRAIN_GLYPHS", Terrain::ALL.map(Terrain::glyph).iter().collect::<String>())?;
    module.add("OPTIMAL_MARGIN", routing::OPTIMAL_MARGIN)?;
    module.add("STORAGE_KEY", routing::STORAGE_KEY)?;
    module.add("TNW_COMPLETE", routing::TNW_COMPLETE)?;
    formulas::register(module)?;
    module.add_class::<Game>()?;
    level::register(module)?;
    paths::register(module)?;
    module.add_class::<progress::Progress>()
}

pub fn scoring(overrides: Option<&Bound<'_, PyAny>>) -> Fallible<Scoring> {
    match overrides {
        Some(_) => Ok(Scoring::from_json(&documents::options(overrides)?)?),
        None => Ok(Scoring::default()),
    }
}

pub fn difficulty(name: &str) -> piperunner::Result<Difficulty> {
    name.parse().map_err(|error: piperunner::Error| error.within(ErrorKind::Input, "difficulty"))
}

/// The level with `routes` on it, a mapping from system id to cells.
pub fn board(level: &routing::Level, routes: Option<&Bound<'_, PyAny>>) -> Fallible<Board> {
    let mut board = Board::new(level);
    lay_routes(&mut board, routes, &mut Vec::new())?;
    Ok(board)
}

/// [`board`] for a quick question, where allocating would take longer than answering.
pub fn with_board<T>(
    level: &routing::Level,
    routes: Option<&Bound<'_, PyAny>>,
    ask: impl FnOnce(&Board) -> T,
) -> Fallible<T> {
    type Spare = Box<(Board, Vec<Cell>)>;
    thread_local! {
        static SPARE: std::cell::Cell<Option<Spare>> = const { std::cell::Cell::new(None) };
    }
    let mut spare = SPARE.take().unwrap_or_else(|| Box::new((Board::new(level), Vec::new())));
    let (board, cells) = &mut *spare;
    board.reset(level);
    lay_routes(board, routes, cells)?;
    let answer = ask(board);
    SPARE.set(Some(spare));
    Ok(answer)
}

fn lay_routes(
    board: &mut Board,
    routes: Option<&Bound<'_, PyAny>>,
    cells: &mut Vec<Cell>,
) -> Fallible<()> {
    let Some(routes) = routes else { return Ok(()) };
    let refuse = || ErrorKind::Input.because("routes", cause::not_routes());
    // Reading cells can run Python code, which might change a dict while it is being walked.
    let entries: Vec<_> = match routes.cast_exact::<PyDict>() {
        Ok(dict) => dict.iter().collect(),
        Err(_) => routes.cast::<PyMapping>().map_err(|_| refuse())?.items()?.extract()?,
    };
    for (id, route) in entries {
        let id = id.cast::<PyString>().map_err(|_| refuse())?.to_str()?;
        let system = board.level().system_index(id)?;
        input::read_cells(&route, id, cells)?;
        board.lay(system, cells)?;
    }
    Ok(())
}
