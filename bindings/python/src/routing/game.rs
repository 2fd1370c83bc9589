//! `Game`.

use numpy::ndarray::Array3;
use numpy::{IntoPyArray, PyArray3};
use piperunner::Cell;
use piperunner::routing::{self, GameOptions, Move, MoveResult, RunnerRules};
use piperunner::scene::Scene;
use piperunner::svg::Subject;
use pyo3::prelude::*;

use super::Level;
use crate::attempt::attempt_methods;
use crate::errors::Fallible;
use crate::input::{self, Number, cell_at};
use crate::picture::Picture;
use crate::records::{Object, record};
use crate::shared::Shared;

/// One attempt at a level. It is in play at once, or at the intro with `intro=True`.
///
/// A move returns a `MoveResult`, which is false and gives the reason if the move was refused.
/// The game reads no clock: call `tick`.
#[pyclass(frozen, module = "piperunner")]
pub struct Game(pub Shared<routing::Game>);

attempt_methods!(Game, RunnerRules);

impl Game {
    fn index(&self, py: Python<'_>, system: &str) -> Fallible<usize> {
        Ok(self.0.read(py, |game| game.level().system_index(system))??)
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (level, *, intro = false, scoring = None))]
    fn new(level: &Level, intro: bool, scoring: Option<&Object<'_>>) -> Fallible<Self> {
        let options = GameOptions { intro, scoring: super::scoring(scoring)? };
        Ok(Self::of(routing::Game::with_options(&level.0, options)?))
    }

    /// Retracts the head, extends the active route, or picks up an endpoint: the first that applies.
    fn tap<'py>(&self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        self.play(py, Move::Tap(cell_at(x, y)?))
    }

    /// Begins a drag: a tap that never retracts, and that selects a system by its head.
    fn press<'py>(&self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        self.play(py, Move::Press(cell_at(x, y)?))
    }

    /// Moves the head towards the cell, longer axis first, as far as it can go.
    fn drag<'py>(&self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        self.play(py, Move::Drag(cell_at(x, y)?))
    }

    /// Makes a system the active one.
    fn select<'py>(&self, py: Python<'py>, system: &str) -> Fallible<Object<'py>> {
        self.play(py, Move::Select(self.index(py, system)?))
    }

    /// Removes a system's route. One of two or more cells counts as a reroute.
    fn clear<'py>(&self, py: Python<'py>, system: &str) -> Fallible<Object<'py>> {
        self.play(py, Move::Clear(self.index(py, system)?))
    }

    /// Lays a route, or the beginning of one: all of it or none. A broken one is a `RouteError`.
    fn route<'py>(
        &self,
        py: Python<'py>,
        system: &str,
        cells: &Object<'py>,
    ) -> Fallible<Object<'py>> {
        let cells = input::cells(cells, system)?;
        self.play(py, Move::Route(self.index(py, system)?, cells))
    }

    /// Routes the active system, once per attempt. A blocked hint is not spent.
    fn hint<'py>(&self, py: Python<'py>) -> Fallible<Object<'py>> {
        self.play(py, Move::Hint(None))
    }

    /// Shows or hides a system's layer. A hidden pipe still counts.
    fn set_visible<'py>(
        &self,
        py: Python<'py>,
        system: &str,
        visible: bool,
    ) -> Fallible<Object<'py>> {
        self.play(py, Move::Layer(self.index(py, system)?, visible))
    }

    /// Hides a system's layer if it is shown, and shows it if not.
    fn toggle_layer<'py>(&self, py: Python<'py>, system: &str) -> Fallible<Object<'py>> {
        let outcome = self.0.write(py, |game| game.toggle_layer(system))??;
        Ok(record(py, &MoveResult::from(outcome))?)
    }

    /// Leaves the intro for the countdown.
    fn start<'py>(&self, py: Python<'py>) -> Fallible<Object<'py>> {
        self.play(py, Move::Start)
    }

    /// The level being played.
    #[getter]
    fn level(&self, py: Python<'_>) -> PyResult<Level> {
        self.0.read(py, |game| Level(game.level().clone()))
    }

    /// The level, under the name that every game has for what `verify` takes.
    #[getter]
    fn setup(&self, py: Python<'_>) -> PyResult<Level> {
        self.level(py)
    }

    /// The scoring in force.
    #[getter]
    fn scoring<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.read(py, |game| record(py, &game.options().scoring))?
    }

    /// The id of the system that moves go to; None once the level is complete.
    #[getter]
    fn active(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.0.read(py, |game| Some(game.level().systems()[game.state().active()?].id.clone()))
    }

    /// Each system's cells, from the endpoint it was begun at to its head.
    #[getter]
    fn routes<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.read(py, |game| record(py, &game.board().routes()))?
    }

    /// The cells that pipes share, each with its systems from bottom to top.
    #[getter]
    fn crossing_cells<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.read(py, |game| record(py, &game.board().crossing_cells()))?
    }

    /// `[system, y, x]` is whether that system's pipe is in the cell.
    #[getter]
    fn pipes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<bool>>> {
        self.0.read(py, |game| {
            let level = game.level();
            let is_there = |(system, y, x)| {
                game.board().occupants(Cell::new(x as i32, y as i32)) >> system & 1 == 1u64
            };
            let shape = (level.systems().len(), level.rows(), level.cols());
            Array3::from_shape_fn(shape, is_there).into_pyarray(py)
        })
    }

    /// Everything that a host shows beside the board.
    #[getter]
    fn hud<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.read(py, |game| record(py, &game.hud()))?
    }

    /// What one more star would have needed. It is empty with three, and until the game is over.
    #[getter]
    fn next_star<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.read(py, |game| record(py, &game.next_star()))?
    }

    /// What the player sees, as data to draw.
    fn scene<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.read(py, Scene::of_game)?)
    }

    /// A picture of the board as the player sees it.
    #[pyo3(signature = (*, caption = None))]
    fn draw(&self, py: Python<'_>, caption: Option<&str>) -> Fallible<Picture> {
        self.0.read(py, |game| Picture::of(py, Subject::Game(game), caption))?
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |game| {
            let hud = game.hud();
            let finished = hud.systems.iter().filter(|system| system.finished).count();
            format!(
                "<Game {}: {}, {finished}/{} routed, {:.1} s, score {}>",
                game.level().id(),
                hud.phase,
                hud.systems.len(),
                hud.seconds,
                hud.score
            )
        })
    }

    fn _repr_svg_(&self, py: Python<'_>) -> Fallible<String> {
        Ok(self.draw(py, None)?.0.to_string())
    }
}
