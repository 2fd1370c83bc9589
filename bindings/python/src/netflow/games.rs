//! `NetwalkGame` and `ManiaGame`.

use piperunner::attempt::MoveResult;
use piperunner::netflow::{
    self, ManiaMove, ManiaRules, ManiaSetup, NetwalkMove, NetwalkRules, NetwalkSetup,
};
use piperunner::{Limits, check};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::FlowGrid;
use crate::attempt::attempt_methods;
use crate::errors::Fallible;
use crate::input::{Number, cell_at};
use crate::long_call::{limits, long_call};
use crate::picture::Picture;
use crate::records::{Object, record};
use crate::shared::Shared;
use crate::{documents, files};

/// The text of a setup, from a constructor's arguments.
fn setup_text<'py>(
    py: Python<'py>,
    cols: Option<Object<'py>>,
    rows: Option<Object<'py>>,
    keywords: Option<Bound<'py, PyDict>>,
) -> Fallible<String> {
    let setup = keywords.unwrap_or_else(|| PyDict::new(py));
    setup.set_item("cols", cols)?;
    setup.set_item("rows", rows)?;
    documents::options(Some(&setup))
}

/// Gives a class that has a `grid` its `setup`, its pictures and its scene.
macro_rules! grid_game_methods {
    ($class:ident) => {
        #[pymethods]
        impl $class {
            /// Plain data that names the puzzle, for `verify`, or as the keywords of a new game.
            #[getter]
            fn setup<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                files::plain_data(py, &self.0.read(py, |game| game.setup().to_json())?)
            }

            /// What the player sees, as data to draw.
            fn scene<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                self.grid(py)?.scene(py)
            }

            /// A picture of the board.
            #[pyo3(signature = (*, caption = None))]
            fn draw(&self, py: Python<'_>, caption: Option<&str>) -> Fallible<Picture> {
                self.grid(py)?.draw(py, caption)
            }

            fn _repr_svg_(&self, py: Python<'_>) -> Fallible<Option<String>> {
                self.grid(py)?._repr_svg_(py)
            }
        }
    };
}

/// One attempt at a Netwalk, on a generated board or the one in a `net_id`. It is in play at once.
///
/// A move returns a `MoveResult`, which is false and gives the reason if the move was refused.
/// The game reads no clock: call `tick`.
#[pyclass(frozen, module = "piperunner.netflow")]
pub struct NetwalkGame(Shared<netflow::NetwalkGame>);

attempt_methods!(NetwalkGame, NetwalkRules);
grid_game_methods!(NetwalkGame);

#[pymethods]
impl NetwalkGame {
    #[new]
    #[pyo3(
        signature = (cols = None, rows = None, **keywords),
        text_signature = "(cols=None, rows=None, *, seed=1, wrap=False, branching=0, source=None, \
            version=None, net_id=None)"
    )]
    fn new<'py>(
        py: Python<'py>,
        cols: Option<Object<'py>>,
        rows: Option<Object<'py>>,
        keywords: Option<Bound<'py, PyDict>>,
    ) -> Fallible<Self> {
        let setup = NetwalkSetup::from_json(&setup_text(py, cols, rows, keywords)?)?;
        long_call(py, Limits::NONE, |budget| netflow::NetwalkGame::new_within(setup, budget))
            .map(Self::of)
    }

    /// Turns a tile clockwise by quarter turns, or back if negative.
    #[pyo3(signature = (x, y, steps = Number(1.0)), text_signature = "($self, x, y, steps=1)")]
    fn rotate<'py>(
        &self,
        py: Python<'py>,
        x: Number,
        y: Number,
        steps: Number,
    ) -> Fallible<Object<'py>> {
        let steps = check::whole("steps", steps.0, i32::MIN..=i32::MAX)?;
        self.play(py, NetwalkMove::Rotate(cell_at(x, y)?, steps))
    }

    /// Locks or unlocks a tile.
    #[pyo3(signature = (x, y, on = true))]
    fn lock<'py>(&self, py: Python<'py>, x: Number, y: Number, on: bool) -> Fallible<Object<'py>> {
        self.play(py, NetwalkMove::Lock(cell_at(x, y)?, on))
    }

    /// Turns the first wrong tile right, and locks it.
    ///
    /// At its limit, by default 10 s, it raises `GaveUpError` and makes no move.
    #[pyo3(signature = (*, time_limit = None, work_limit = None))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        time_limit: Option<Number>,
        work_limit: Option<Number>,
    ) -> Fallible<Object<'py>> {
        let limits = limits(time_limit, work_limit)?;
        let outcome =
            self.0.write(py, |game| long_call(py, limits, |budget| game.hint(budget)))??;
        Ok(record(py, &MoveResult::from(outcome))?)
    }

    /// Takes back the last turn, lock or hint.
    fn undo<'py>(&self, py: Python<'py>) -> Fallible<Object<'py>> {
        self.play(py, NetwalkMove::Undo)
    }

    /// Makes the move that was last taken back.
    fn redo<'py>(&self, py: Python<'py>) -> Fallible<Object<'py>> {
        self.play(py, NetwalkMove::Redo)
    }

    /// A copy of the board as it stands. Changing it does not change the game.
    #[getter]
    fn grid(&self, py: Python<'_>) -> PyResult<FlowGrid> {
        self.0.read(py, |game| FlowGrid::of(game.grid()))
    }

    /// Everything that a host shows beside the board.
    #[getter]
    fn hud<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.read(py, |game| game.hud())?)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let hud = self.0.read(py, |game| game.hud())?;
        Ok(format!(
            "<NetwalkGame: {}, {}/{} lit, {} turns, {:.1} s>",
            hud.phase, hud.lit, hud.tiles, hud.turns, hud.seconds
        ))
    }
}

/// One run of Pipe Mania with its log. It takes the options of a `PipeRun`, but for `round`, and
/// is in play at once.
///
/// A move returns a `MoveResult`, which is false and gives the reason if the move was refused.
/// The game reads no clock: call `tick`.
#[pyclass(frozen, module = "piperunner.netflow")]
pub struct ManiaGame(pub Shared<netflow::ManiaGame>);

attempt_methods!(ManiaGame, ManiaRules);
grid_game_methods!(ManiaGame);

#[pymethods]
impl ManiaGame {
    #[new]
    #[pyo3(
        signature = (cols, rows, **keywords),
        text_signature = "(cols, rows, *, seed=1, wrap=False, lives=3, level=1, ladder=None, \
            scoring=None, pieces=None, preview=5, drain=False, require_drain=False, hurry=0.08)"
    )]
    fn new<'py>(
        py: Python<'py>,
        cols: Object<'py>,
        rows: Object<'py>,
        keywords: Option<Bound<'py, PyDict>>,
    ) -> Fallible<Self> {
        let setup = ManiaSetup::from_json(&setup_text(py, Some(cols), Some(rows), keywords)?)?;
        Ok(Self::of(netflow::ManiaGame::new(setup.options().clone())?))
    }

    /// Lays the first piece of the queue in an empty cell, or over a dry pipe.
    fn place<'py>(&self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        self.play(py, ManiaMove::Place { at: cell_at(x, y)?, auto: false })
    }

    /// Sends the water on at the hurried speed, for the rest of the round.
    fn hurry<'py>(&self, py: Python<'py>) -> Fallible<Object<'py>> {
        self.play(py, ManiaMove::Hurry { auto: false })
    }

    /// Starts the next round: a level up after a win, and the same level after a loss.
    fn next<'py>(&self, py: Python<'py>) -> Fallible<Object<'py>> {
        self.play(py, ManiaMove::Next)
    }

    /// A copy of the board as it stands. Changing it does not change the game.
    #[getter]
    fn grid(&self, py: Python<'_>) -> PyResult<FlowGrid> {
        self.0.read(py, |game| FlowGrid::of(game.grid().clone()))
    }

    /// Everything that a host shows beside the board.
    #[getter]
    fn hud<'py>(&self, py: Python<'py>) -> Fallible<Object<'py>> {
        Ok(record(py, &self.0.read(py, |game| game.hud())??)?)
    }

    fn __repr__(&self, py: Python<'_>) -> Fallible<String> {
        let hud = self.0.read(py, |game| game.hud())??;
        Ok(format!(
            "<ManiaGame level {}: {}, {} lives, score {}>",
            hud.level, hud.phase, hud.lives, hud.score
        ))
    }
}
