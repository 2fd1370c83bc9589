//! Replays, verifies and compares the logs of any game.

use piperunner::attempt::Verdict;
use piperunner::games::{self, AnyGame, AnySetup};
use piperunner::routing::RunnerSetup;
use piperunner::{ErrorKind, Limits, cause};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString};

use crate::documents;
use crate::errors::{Failure, Fallible};
use crate::input::{Number, optional_count};
use crate::long_call::long_call;
use crate::netflow::{ManiaGame, NetwalkGame};
use crate::records::{Object, record};
use crate::routing::{self, Game, Level};

/// The game that a log leads to, or with `moves`, the game just after that many.
///
/// The log is plain data or JSON text, of any of the three games.
#[pyfunction]
#[pyo3(signature = (log, moves = None))]
fn replay<'py>(log: &Object<'py>, moves: Option<Number>) -> Fallible<Object<'py>> {
    let py = log.py();
    let moves = optional_count("moves", moves)?.map(|moves| moves as usize);
    let text = documents::text(log, ErrorKind::Log)?;
    let game = match long_call(py, Limits::NONE, |budget| games::replay(&text, moves, budget))? {
        AnyGame::Runner(game) => Game::of(game).into_bound_py_any(py),
        AnyGame::Netwalk(game) => NetwalkGame::of(game).into_bound_py_any(py),
        AnyGame::Mania(game) => ManiaGame::of(game).into_bound_py_any(py),
    };
    Ok(game?)
}

fn setup(puzzle: &Object<'_>, scoring: Option<&Object<'_>>) -> Fallible<AnySetup> {
    if let Ok(level) = puzzle.cast::<Level>() {
        let level = level.get().0.clone();
        return Ok(AnySetup::Runner(RunnerSetup { level, scoring: routing::scoring(scoring)? }));
    }
    if scoring.is_some() {
        return Err(ErrorKind::Input.because("scoring", cause::scoring_beside_setup()).into());
    }
    let text = if puzzle.is_instance_of::<PyString>() {
        documents::text(puzzle, ErrorKind::Input)?
    } else if puzzle.cast::<PyMapping>().is_ok() {
        documents::options(Some(puzzle))?.into()
    } else {
        let got = puzzle.get_type().name()?;
        let message = format!("level: got {got}, expected a Level or a game's setup");
        return Err(PyTypeError::new_err(message).into());
    };
    Ok(AnySetup::from_json(&text).map_err(|error| error.within(ErrorKind::Input, "setup"))?)
}

/// Checks an untrusted log against your own puzzle. A bad log is a verdict, not an error.
///
/// `level` is a Level, with its `scoring`, or the `setup` of a NetwalkGame or a ManiaGame.
#[pyfunction]
#[pyo3(signature = (log, level, *, scoring = None))]
fn verify<'py>(
    log: &Object<'py>,
    level: &Object<'py>,
    scoring: Option<&Object<'py>>,
) -> Fallible<Object<'py>> {
    let py = log.py();
    let setup = setup(level, scoring)?;
    let verdict = match documents::text(log, ErrorKind::Log) {
        Ok(text) => long_call(py, Limits::NONE, |budget| games::verify(&text, &setup, budget))?,
        Err(Failure::Core(error)) => Verdict::from(error),
        Err(python) => return Err(python),
    };
    Ok(record(py, &verdict)?)
}

/// Whether `later` goes on from `earlier`: the same puzzle and player, the same moves as far as
/// those go, and taken no sooner.
#[pyfunction]
fn log_extends(py: Python<'_>, later: &Object<'_>, earlier: &Object<'_>) -> Fallible<bool> {
    let later = documents::text(later, ErrorKind::Log)?;
    let earlier = documents::text(earlier, ErrorKind::Log)?;
    long_call(py, Limits::NONE, |budget| games::log_extends(&later, &earlier, budget))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(replay, module)?)?;
    module.add_function(wrap_pyfunction!(verify, module)?)?;
    module.add_function(wrap_pyfunction!(log_extends, module)?)
}
