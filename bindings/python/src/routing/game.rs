//! `Game`, and its log.

use numpy::ndarray::Array3;
use numpy::{IntoPyArray, PyArray3};
use piperunner::routing::{
    self, AttemptInfo, AttemptLog, GameOptions, MoveResult, Outcome, Verdict,
};
use piperunner::{Cell, ErrorKind, document, svg};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::Level;
use crate::errors::{Failure, Fallible};
use crate::files;
use crate::input::{self, Number};
use crate::picture::Picture;
use crate::records::{Object, record};

/// One attempt at a level. It is in play at once, or at the intro with `intro=True`.
///
/// A move returns a `MoveResult`, which is false and gives the reason if the move was refused.
/// The game reads no clock: call `tick`.
#[pyclass(eq, module = "piperunner")]
#[derive(PartialEq)]
pub struct Game(pub routing::Game);

fn answer(py: Python<'_>, outcome: Outcome) -> Fallible<Object<'_>> {
    Ok(record(py, &MoveResult::from(outcome))?)
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (level, *, intro = false, scoring = None))]
    fn new(level: &Level, intro: bool, scoring: Option<&Bound<'_, PyAny>>) -> Fallible<Self> {
        Ok(Self(routing::Game::with_options(
            &level.0,
            GameOptions { intro, scoring: super::scoring(scoring)? },
        )?))
    }

    /// Retracts the head, extends the active route, or picks up an endpoint: the first that applies.
    fn tap<'py>(&mut self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        let Cell { x, y } = input::cell_at(x, y)?;
        answer(py, self.0.tap(x, y))
    }

    /// Begins a drag: a tap that never retracts, and that selects a system by its head.
    fn press<'py>(&mut self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        let Cell { x, y } = input::cell_at(x, y)?;
        answer(py, self.0.press(x, y))
    }

    /// Moves the head towards the cell, longer axis first, as far as it can go.
    fn drag<'py>(&mut self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        let Cell { x, y } = input::cell_at(x, y)?;
        answer(py, self.0.drag(x, y))
    }

    /// Makes a system the active one.
    fn select<'py>(&mut self, py: Python<'py>, system: &str) -> Fallible<Object<'py>> {
        answer(py, self.0.select(system)?)
    }

    /// Removes a system's route. One of two or more cells counts as a reroute.
    fn clear<'py>(&mut self, py: Python<'py>, system: &str) -> Fallible<Object<'py>> {
        answer(py, self.0.clear(system)?)
    }

    /// Lays a route, or the beginning of one: all of it or none. A broken one is a `RouteError`.
    fn route<'py>(&mut self, system: &str, cells: &Bound<'py, PyAny>) -> Fallible<Object<'py>> {
        answer(cells.py(), self.0.route(system, &input::cells(cells, system)?)?)
    }

    /// Routes the active system, once per attempt. A blocked hint is not spent.
    fn hint<'py>(&mut self, py: Python<'py>) -> Fallible<Object<'py>> {
        answer(py, self.0.hint())
    }

    /// Shows or hides a system's layer. A hidden pipe still counts.
    fn set_visible<'py>(
        &mut self,
        py: Python<'py>,
        system: &str,
        visible: bool,
    ) -> Fallible<Object<'py>> {
        answer(py, self.0.set_visible(system, visible)?)
    }

    /// Hides a system's layer if it is shown, and shows it if not.
    fn toggle_layer<'py>(&mut self, py: Python<'py>, system: &str) -> Fallible<Object<'py>> {
        answer(py, self.0.toggle_layer(system)?)
    }

    /// Leaves the intro for the countdown.
    fn start<'py>(&mut self, py: Python<'py>) -> Fallible<Object<'py>> {
        answer(py, self.0.start())
    }

    /// Stops the clock. Moves are refused until `resume`.
    fn pause<'py>(&mut self, py: Python<'py>) -> Fallible<Object<'py>> {
        answer(py, self.0.pause())
    }

    /// Starts the clock again.
    fn resume<'py>(&mut self, py: Python<'py>) -> Fallible<Object<'py>> {
        answer(py, self.0.resume())
    }

    /// Lets `dt` seconds pass. They count as game time only in play.
    fn tick(&mut self, dt: Number) -> Fallible<()> {
        Ok(self.0.tick(dt.0)?)
    }

    /// Gives the real time since the attempt began, pauses included, for the moves that follow.
    fn set_real_time(&mut self, seconds: Number) -> Fallible<()> {
        Ok(self.0.set_real_time(seconds.0)?)
    }

    /// The level being played.
    #[getter]
    fn level(&self) -> Level {
        Level(self.0.level().clone())
    }

    /// The scoring in force.
    #[getter]
    fn scoring<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.options().scoring)
    }

    /// "intro", "countdown", "playing", "paused" or "results".
    #[getter]
    fn phase(&self) -> &'static str {
        self.0.phase().name()
    }

    /// The time spent in play.
    #[getter]
    fn seconds(&self) -> f64 {
        self.0.seconds()
    }

    /// The id of the system that moves go to; None once the level is complete.
    #[getter]
    fn active(&self) -> Option<&str> {
        self.0.state().active().map(|system| self.0.level().systems()[system].id.as_str())
    }

    /// Each system's cells, from the endpoint it was begun at to its head.
    #[getter]
    fn routes<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.board().routes())
    }

    /// The cells that pipes share, each with its systems from bottom to top.
    #[getter]
    fn crossing_cells<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.board().crossing_cells())
    }

    /// `[system, y, x]` is whether that system's pipe is in the cell.
    #[getter]
    fn pipes<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray3<bool>> {
        let (board, level) = (self.0.board(), self.0.level());
        let is_there =
            |(system, y, x)| board.occupants(Cell::new(x as i32, y as i32)) >> system & 1 == 1u64;
        Array3::from_shape_fn((level.systems().len(), level.rows(), level.cols()), is_there)
            .into_pyarray(py)
    }

    /// Everything that a host shows beside the board.
    #[getter]
    fn hud<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.hud())
    }

    /// The score and its terms; None until the last system is finished.
    #[getter]
    fn result<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.result())
    }

    /// The attempt so far as plain data. `started_at` is a UTC time as text, or an aware datetime.
    #[pyo3(signature = (*, player = None, attempt = None, session = None, started_at = None, labels = None, features = None))]
    #[expect(clippy::too_many_arguments, reason = "they are Python keywords")]
    fn log<'py>(
        &self,
        py: Python<'py>,
        player: Option<Object<'py>>,
        attempt: Option<Object<'py>>,
        session: Option<Object<'py>>,
        started_at: Option<Object<'py>>,
        labels: Option<Object<'py>>,
        features: Option<Object<'py>>,
    ) -> Fallible<Object<'py>> {
        let started_at = started_at.map(utc_text).transpose()?;
        let info = PyDict::new(py);
        let keys = ["player", "attempt", "session", "startedAt", "labels", "features"];
        for (key, value) in
            keys.into_iter().zip([player, attempt, session, started_at, labels, features])
        {
            info.set_item(key, value)?;
        }
        let info: AttemptInfo =
            document::read(&input::to_value(&info, ErrorKind::Input)?, ErrorKind::Input)?;
        Ok(files::plain_data(py, &self.0.log(info)?.to_json())?)
    }

    /// The whole game as plain data, for `Game.restore`.
    fn snapshot<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        files::plain_data(py, &self.0.snapshot())
    }

    /// The game in a snapshot, or in its JSON text.
    #[staticmethod]
    fn restore(snapshot: &Bound<'_, PyAny>) -> Fallible<Self> {
        Ok(Self(routing::Game::restore_value(&input::document(snapshot, ErrorKind::Snapshot)?)?))
    }

    /// A copy that plays on by itself.
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    /// A picture of the board as the player sees it.
    #[pyo3(signature = (*, caption = None))]
    fn draw(&self, caption: Option<&str>) -> Picture {
        Picture(svg::draw_game(&self.0, caption))
    }

    fn __repr__(&self) -> String {
        let hud = self.0.hud();
        let finished = hud.systems.iter().filter(|system| system.finished).count();
        let (id, total) = (self.0.level().id(), hud.systems.len());
        format!(
            "<Game {id}: {}, {finished}/{total} routed, {:.1} s, score {}>",
            hud.phase, hud.seconds, hud.score
        )
    }

    fn _repr_svg_(&self) -> String {
        self.draw(None).0.to_string()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((this.get_type().getattr("restore")?, (this.try_borrow()?.0.snapshot(),)))
    }
}

/// An aware datetime as UTC text. A naive one keeps its form, which the core refuses.
fn utc_text(time: Object<'_>) -> PyResult<Object<'_>> {
    match time.getattr_opt("tzinfo")? {
        None => Ok(time),
        Some(zone) if zone.is_none() => time.call_method0("isoformat"),
        Some(_) => {
            let utc =
                time.call_method1("astimezone", (time.py().import("datetime")?.getattr("UTC")?,))?;
            utc.call_method0("isoformat")?.call_method1("replace", ("+00:00", "Z"))
        }
    }
}

fn read_log(log: &Bound<'_, PyAny>) -> Fallible<AttemptLog> {
    Ok(AttemptLog::from_value(&input::document(log, ErrorKind::Log)?)?)
}

/// The game that a log's moves lead to. The log is plain data or JSON text.
#[pyfunction]
fn replay(log: &Bound<'_, PyAny>) -> Fallible<Game> {
    Ok(Game(routing::replay(&read_log(log)?)?))
}

/// Checks an untrusted log against your level and scoring. A bad log is a verdict, not an error.
#[pyfunction]
#[pyo3(signature = (log, level, *, scoring = None))]
fn verify<'py>(
    log: &Bound<'py, PyAny>,
    level: &Level,
    scoring: Option<&Bound<'py, PyAny>>,
) -> Fallible<Object<'py>> {
    let scoring = super::scoring(scoring)?;
    let verdict = match read_log(log) {
        Ok(log) => routing::verify(&log, &level.0, &scoring),
        Err(Failure::Core(error)) => Verdict::from(error),
        Err(python) => return Err(python),
    };
    Ok(record(log.py(), &verdict)?)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Game>()?;
    module.add_function(wrap_pyfunction!(replay, module)?)?;
    module.add_function(wrap_pyfunction!(verify, module)?)
}
