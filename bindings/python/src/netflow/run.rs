//! What `PipeRun` and `PipeAutopilot` are built on. The grid and the round callback stay on the
//! Python side, so that nothing is borrowed during the callback and no reference cycle is hidden.

use piperunner::ErrorKind;
use piperunner::netflow::{self, Opening, PipeAutopilot, PipeRun};
use pyo3::prelude::*;

use super::FlowGrid;
use crate::errors::Fallible;
use crate::input::{self, Number};
use crate::records::{Object, record};

#[pyclass(module = "piperunner._core")]
pub struct RunState(netflow::RunState);

fn parts(run: PipeRun) -> (RunState, FlowGrid) {
    (RunState(run.state), FlowGrid(run.grid))
}

#[pymethods]
impl RunState {
    #[staticmethod]
    fn create(options: &Object<'_>) -> Fallible<(Self, FlowGrid)> {
        let (state, grid) = netflow::RunState::new(input::read_options(Some(options))?)?;
        Ok((Self(state), FlowGrid(grid)))
    }

    #[staticmethod]
    fn restore(snapshot: &Object<'_>) -> Fallible<(Self, FlowGrid)> {
        Ok(parts(PipeRun::restore_value(&input::document(snapshot, ErrorKind::Snapshot)?)?))
    }

    fn clone(&self) -> Fallible<Self> {
        Ok(self.0.check_idle().map(|()| Self(self.0.clone()))?)
    }

    fn prepare(&mut self, grid: &mut FlowGrid, is_first: bool) -> Fallible<Option<u32>> {
        Ok(self.0.prepare(&mut grid.0, if is_first { Opening::First } else { Opening::Next })?)
    }

    fn start(&mut self, grid: &mut FlowGrid, overrides: Option<&Object<'_>>) -> Fallible<()> {
        Ok(self.0.start(&mut grid.0, input::read_options(overrides)?)?)
    }

    fn cancel(&mut self, grid: &mut FlowGrid) {
        self.0.cancel(&mut grid.0);
    }

    fn level(&self) -> u32 {
        self.0.level()
    }

    fn set_level(&mut self, level: Number) -> Fallible<()> {
        Ok(self.0.set_level(level.whole("level", 1..=u32::MAX)?)?)
    }

    fn round<'py>(&self, py: Python<'py>, grid: &FlowGrid) -> Fallible<Object<'py>> {
        Ok(record(py, &self.0.round(&grid.0)?)?)
    }

    fn lives(&self, grid: &FlowGrid) -> f64 {
        self.0.lives(&grid.0)
    }

    fn total(&self, grid: &FlowGrid) -> f64 {
        self.0.total(&grid.0)
    }

    fn score(&self, grid: &FlowGrid) -> f64 {
        self.0.score(&grid.0)
    }

    fn phase(&self, grid: &FlowGrid) -> &'static str {
        self.0.phase(&grid.0).name()
    }

    fn require_drain(&self, grid: &FlowGrid) -> bool {
        self.0.require_drain(&grid.0)
    }

    fn hurry(&self, grid: &mut FlowGrid) -> Fallible<()> {
        Ok(self.0.hurry(&mut grid.0)?)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        grid: &mut FlowGrid,
        dt: Number,
    ) -> Fallible<Object<'py>> {
        Ok(record(py, &self.0.step(&mut grid.0, dt.0)?)?)
    }

    fn snapshot(&self, grid: &FlowGrid) -> Fallible<String> {
        Ok(self.0.snapshot(&grid.0)?)
    }
}

#[pyclass(module = "piperunner._core")]
pub struct AutopilotState(PipeAutopilot);

#[pymethods]
impl AutopilotState {
    #[new]
    fn new(options: &Object<'_>) -> Fallible<Self> {
        Ok(Self(PipeAutopilot::new(input::read_options(Some(options))?)?))
    }

    #[staticmethod]
    fn restore(snapshot: &Object<'_>) -> Fallible<(Self, (RunState, FlowGrid))> {
        let (pilot, run) =
            PipeAutopilot::restore_value(&input::document(snapshot, ErrorKind::Snapshot)?)?;
        Ok((Self(pilot), parts(run)))
    }

    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn describe(&self) -> String {
        let options = self.0.options();
        format!("{}, every {} s", options.strategy, options.pace)
    }

    fn act<'py>(
        &mut self,
        py: Python<'py>,
        run: &RunState,
        grid: &mut FlowGrid,
        dt: Number,
    ) -> Fallible<Object<'py>> {
        Ok(record(py, &self.0.act(&run.0, &mut grid.0, dt.0)?)?)
    }

    fn snapshot(&self, run: &RunState, grid: &FlowGrid) -> Fallible<String> {
        Ok(self.0.snapshot(&run.0, &grid.0)?)
    }
}
