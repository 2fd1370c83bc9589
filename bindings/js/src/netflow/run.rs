//! A run and its autopilot. Neither holds the grid, so nothing is borrowed during a callback.

use piperunner::netflow::{FlowGrid, Opening, Piloted, PipeAutopilot, PipeRun, RunState};
use piperunner::{ErrorKind, document};
use wasm_bindgen::prelude::*;

use super::grid::{CoreGrid, some_steps};
use super::{CoreMania, status_buffer, whole_level};
use crate::convert::{self, Fallible};
use crate::typed::{JsFlowSteps, JsNetflowSnapshot, JsPipeAct};

/// A new one carries its grid, until that is taken.
#[wasm_bindgen]
pub struct CoreRun(RunState, Option<FlowGrid>);

impl From<PipeRun> for CoreRun {
    fn from(run: PipeRun) -> Self {
        Self(run.state, Some(run.grid))
    }
}

#[wasm_bindgen]
impl CoreRun {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Fallible<Self> {
        let (state, grid) = RunState::new(convert::options(options)?)?;
        Ok(Self(state, Some(grid)))
    }

    pub fn restore(snapshot: &[u8]) -> Fallible<Self> {
        Ok(PipeRun::restore(&document::decode(snapshot, ErrorKind::Snapshot)?, None)?.into())
    }

    pub fn copy(&self, grid: &CoreGrid) -> Fallible<Self> {
        self.0.check_idle()?;
        Ok(Self(self.0.clone(), Some(grid.0.clone())))
    }

    #[wasm_bindgen(js_name = takeGrid)]
    pub fn take_grid(&mut self) -> Option<CoreGrid> {
        self.1.take().map(CoreGrid::wrap)
    }

    pub fn prepare(&mut self, grid: &mut CoreGrid, is_first: bool) -> Fallible<Option<u32>> {
        Ok(self.0.prepare(&mut grid.0, if is_first { Opening::First } else { Opening::Next })?)
    }

    pub fn start(&mut self, grid: &mut CoreGrid, overrides: &str) -> Fallible<()> {
        Ok(self.0.start(&mut grid.0, convert::options(overrides)?)?)
    }

    pub fn cancel(&mut self, grid: &mut CoreGrid) {
        self.0.cancel(&mut grid.0);
    }

    pub fn level(&self) -> u32 {
        self.0.level()
    }

    #[wasm_bindgen(js_name = setLevel)]
    pub fn set_level(&mut self, level: f64) -> Fallible<()> {
        Ok(self.0.set_level(whole_level(level)?)?)
    }

    #[wasm_bindgen(js_name = writeStatus)]
    pub fn write_status(&self, grid: &CoreGrid) -> Fallible<()> {
        Ok(self.0.round(&grid.0).map(status_buffer::write)?)
    }

    pub fn lives(&self, grid: &CoreGrid) -> f64 {
        self.0.lives(&grid.0)
    }

    pub fn total(&self, grid: &CoreGrid) -> f64 {
        self.0.total(&grid.0)
    }

    pub fn score(&self, grid: &CoreGrid) -> f64 {
        self.0.score(&grid.0)
    }

    pub fn phase(&self, grid: &CoreGrid) -> u8 {
        self.0.phase(&grid.0) as u8
    }

    #[wasm_bindgen(js_name = requireDrain)]
    pub fn require_drain(&self, grid: &CoreGrid) -> bool {
        self.0.require_drain(&grid.0)
    }

    pub fn hurry(&self, grid: &mut CoreGrid) -> Fallible<()> {
        Ok(self.0.hurry(&mut grid.0)?)
    }

    pub fn step(&mut self, grid: &mut CoreGrid, dt: f64) -> Fallible<Option<JsFlowSteps>> {
        Ok(some_steps(self.0.step(&mut grid.0, dt)?))
    }

    pub fn snapshot(&self, grid: &CoreGrid) -> Fallible<JsNetflowSnapshot> {
        Ok(JsNetflowSnapshot::parse(&self.0.snapshot(&grid.0)?))
    }
}

/// A restored one carries its run or game, until that is taken.
#[wasm_bindgen]
pub struct CoreAutopilot(PipeAutopilot, Option<Piloted>);

#[wasm_bindgen]
impl CoreAutopilot {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Fallible<Self> {
        Ok(Self(PipeAutopilot::new(convert::options(options)?)?, None))
    }

    pub fn restore(snapshot: &[u8]) -> Fallible<Self> {
        let (pilot, piloted) =
            PipeAutopilot::restore_piloted(&document::decode(snapshot, ErrorKind::Snapshot)?)?;
        Ok(Self(pilot, Some(piloted)))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone(), None)
    }

    #[wasm_bindgen(js_name = takePiloted, unchecked_return_type = "CoreRun | CoreMania | undefined")]
    pub fn take_piloted(&mut self) -> JsValue {
        match self.1.take() {
            Some(Piloted::Run(run)) => CoreRun::from(*run).into(),
            Some(Piloted::Game(game)) => CoreMania::wrap(*game).into(),
            None => JsValue::UNDEFINED,
        }
    }

    #[wasm_bindgen(js_name = actIn)]
    pub fn act_in(&mut self, game: &mut CoreMania, dt: f64) -> Fallible<JsPipeAct> {
        Ok(self.0.act_in(&mut game.0, dt)?.into())
    }

    #[wasm_bindgen(js_name = snapshotIn)]
    pub fn snapshot_in(&self, game: &CoreMania) -> JsNetflowSnapshot {
        JsNetflowSnapshot::parse(&self.0.snapshot_in(&game.0))
    }

    pub fn act(&mut self, run: &CoreRun, grid: &mut CoreGrid, dt: f64) -> Fallible<JsPipeAct> {
        Ok(JsPipeAct::from(self.0.act(&run.0, &mut grid.0, dt)?))
    }

    pub fn snapshot(&self, run: &CoreRun, grid: &CoreGrid) -> Fallible<JsNetflowSnapshot> {
        Ok(JsNetflowSnapshot::parse(&self.0.snapshot(&run.0, &grid.0)?))
    }
}
