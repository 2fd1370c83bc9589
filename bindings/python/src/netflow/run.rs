//! What `PipeRun` and `PipeAutopilot` are built on. The grid and the round callback stay on the
//! Python side, so that nothing is borrowed during the callback and no reference cycle is hidden.
//!
//! A call that needs several objects takes its turns in one order: autopilot, run, grid.

use piperunner::ErrorKind;
use piperunner::netflow::{self, Opening, Piloted, PipeAutopilot, PipeRun};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use super::{FlowGrid, ManiaGame};
use crate::documents;
use crate::errors::Fallible;
use crate::input::Number;
use crate::records::{Object, record};
use crate::shared::Shared;

#[pyclass(frozen, module = "piperunner._core")]
pub struct RunState(Shared<netflow::RunState>);

fn wrap(state: netflow::RunState, grid: netflow::FlowGrid) -> (RunState, FlowGrid) {
    (RunState(Shared::new(state)), FlowGrid::of(grid))
}

impl RunState {
    fn read<T>(
        &self,
        py: Python<'_>,
        grid: &FlowGrid,
        job: impl FnOnce(&netflow::RunState, &netflow::FlowGrid) -> T,
    ) -> PyResult<T> {
        self.0.read(py, |run| grid.0.read(py, |grid| job(run, grid)))?
    }

    fn write<T>(
        &self,
        py: Python<'_>,
        grid: &FlowGrid,
        job: impl FnOnce(&mut netflow::RunState, &mut netflow::FlowGrid) -> T,
    ) -> PyResult<T> {
        self.0.write(py, |run| grid.0.write(py, |grid| job(run, grid)))?
    }
}

#[pymethods]
impl RunState {
    #[staticmethod]
    fn create(options: &Object<'_>) -> Fallible<(Self, FlowGrid)> {
        let (state, grid) = netflow::RunState::new(documents::read_options(Some(options))?)?;
        Ok(wrap(state, grid))
    }

    #[staticmethod]
    fn restore(snapshot: &Object<'_>) -> Fallible<(Self, FlowGrid)> {
        let run = PipeRun::restore(&documents::text(snapshot, ErrorKind::Snapshot)?, None)?;
        Ok(wrap(run.state, run.grid))
    }

    fn clone(&self, py: Python<'_>) -> Fallible<Self> {
        let state = self.0.copy(py)?;
        state.check_idle()?;
        Ok(Self(Shared::new(state)))
    }

    fn prepare(&self, py: Python<'_>, grid: &FlowGrid, is_first: bool) -> Fallible<Option<u32>> {
        let opening = if is_first { Opening::First } else { Opening::Next };
        Ok(self.write(py, grid, |run, grid| run.prepare(grid, opening))??)
    }

    fn start(
        &self,
        py: Python<'_>,
        grid: &FlowGrid,
        overrides: Option<&Object<'_>>,
    ) -> Fallible<()> {
        let overrides = documents::read_options(overrides)?;
        Ok(self.write(py, grid, |run, grid| run.start(grid, overrides))??)
    }

    fn cancel(&self, py: Python<'_>, grid: &FlowGrid) -> PyResult<()> {
        self.write(py, grid, netflow::RunState::cancel)
    }

    fn level(&self, py: Python<'_>) -> PyResult<u32> {
        self.0.read(py, netflow::RunState::level)
    }

    fn set_level(&self, py: Python<'_>, level: Number) -> Fallible<()> {
        let level = level.whole("level", 1..=u32::MAX)?;
        Ok(self.0.write(py, |run| run.set_level(level))??)
    }

    fn round<'py>(&self, py: Python<'py>, grid: &FlowGrid) -> Fallible<Object<'py>> {
        Ok(record(py, &self.read(py, grid, netflow::RunState::round)??)?)
    }

    fn lives(&self, py: Python<'_>, grid: &FlowGrid) -> PyResult<f64> {
        self.read(py, grid, netflow::RunState::lives)
    }

    fn total(&self, py: Python<'_>, grid: &FlowGrid) -> PyResult<f64> {
        self.read(py, grid, netflow::RunState::total)
    }

    fn score(&self, py: Python<'_>, grid: &FlowGrid) -> PyResult<f64> {
        self.read(py, grid, netflow::RunState::score)
    }

    fn phase(&self, py: Python<'_>, grid: &FlowGrid) -> PyResult<&'static str> {
        Ok(self.read(py, grid, netflow::RunState::phase)?.name())
    }

    fn require_drain(&self, py: Python<'_>, grid: &FlowGrid) -> PyResult<bool> {
        self.read(py, grid, netflow::RunState::require_drain)
    }

    fn hurry(&self, py: Python<'_>, grid: &FlowGrid) -> Fallible<()> {
        Ok(self.write(py, grid, |run, grid| run.hurry(grid))??)
    }

    fn step<'py>(&self, py: Python<'py>, grid: &FlowGrid, dt: Number) -> Fallible<Object<'py>> {
        Ok(record(py, &self.write(py, grid, |run, grid| run.step(grid, dt.0))??)?)
    }

    fn snapshot(&self, py: Python<'_>, grid: &FlowGrid) -> Fallible<String> {
        Ok(self.read(py, grid, netflow::RunState::snapshot)??)
    }
}

#[pyclass(frozen, module = "piperunner._core")]
pub struct AutopilotState(Shared<PipeAutopilot>);

#[pymethods]
impl AutopilotState {
    #[new]
    fn new(options: &Object<'_>) -> Fallible<Self> {
        Ok(Self(Shared::new(PipeAutopilot::new(documents::read_options(Some(options))?)?)))
    }

    /// The autopilot, and its game or the state and grid of its run.
    #[staticmethod]
    fn restore<'py>(py: Python<'py>, snapshot: &Object<'py>) -> Fallible<(Self, Object<'py>)> {
        let text = documents::text(snapshot, ErrorKind::Snapshot)?;
        let (pilot, piloted) = PipeAutopilot::restore_piloted(&text)?;
        let piloted = match piloted {
            Piloted::Run(run) => wrap(run.state, run.grid).into_bound_py_any(py),
            Piloted::Game(game) => ManiaGame::of(*game).into_bound_py_any(py),
        };
        Ok((Self(Shared::new(pilot)), piloted?))
    }

    fn clone(&self, py: Python<'_>) -> PyResult<Self> {
        Ok(Self(Shared::new(self.0.copy(py)?)))
    }

    fn describe(&self, py: Python<'_>) -> PyResult<String> {
        let options = self.0.read(py, PipeAutopilot::options)?;
        Ok(format!("{}, every {} s", options.strategy, options.pace))
    }

    fn act<'py>(
        &self,
        py: Python<'py>,
        run: &RunState,
        grid: &FlowGrid,
        dt: Number,
    ) -> Fallible<Object<'py>> {
        let act =
            self.0.write(py, |pilot| run.write(py, grid, |run, grid| pilot.act(run, grid, dt.0)));
        Ok(record(py, &act???)?)
    }

    fn act_in<'py>(&self, py: Python<'py>, game: &ManiaGame, dt: Number) -> Fallible<Object<'py>> {
        let act = self.0.write(py, |pilot| game.0.write(py, |game| pilot.act_in(game, dt.0)));
        Ok(record(py, &act???)?)
    }

    fn snapshot(&self, py: Python<'_>, run: &RunState, grid: &FlowGrid) -> Fallible<String> {
        let pilot = self.0.copy(py)?;
        Ok(run.read(py, grid, |run, grid| pilot.snapshot(run, grid))??)
    }

    fn snapshot_in(&self, py: Python<'_>, game: &ManiaGame) -> PyResult<String> {
        let pilot = self.0.copy(py)?;
        game.0.read(py, |game| pilot.snapshot_in(game))
    }
}
