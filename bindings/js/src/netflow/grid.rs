//! The grid, for both games.

use piperunner::netflow::{FlowGrid, FlowStep};
use piperunner::scene::Scene;
use piperunner::{Budget, Cell, ErrorKind, check, document, svg};

use wasm_bindgen::prelude::*;

use super::status_buffer;
use crate::convert::{self, Fallible};
use crate::long_call::{limits, long_call};
use crate::memory::with_headroom;
use crate::typed::{
    JsCellOrNull, JsFlowStep, JsFlowSteps, JsNetHint, JsNetProblems, JsNetflowSnapshot,
    JsPipePlacement, JsScene,
};

#[wasm_bindgen]
pub struct CoreGrid(pub(crate) FlowGrid);

/// `undefined` for none, which is what most frames have.
pub fn some_steps(steps: Vec<FlowStep>) -> Option<JsFlowSteps> {
    (!steps.is_empty()).then(|| steps.into())
}

impl CoreGrid {
    pub fn wrap(grid: FlowGrid) -> Self {
        with_headroom(Self(grid))
    }
}

#[wasm_bindgen]
impl CoreGrid {
    #[wasm_bindgen(constructor)]
    pub fn new(config: &str) -> Fallible<Self> {
        Ok(Self::wrap(FlowGrid::new(convert::options(config)?)?))
    }

    #[wasm_bindgen(js_name = fromNetId)]
    pub fn from_net_id(id: &str) -> Fallible<Self> {
        Ok(Self::wrap(FlowGrid::from_net_id(id)?))
    }

    pub fn restore(snapshot: &[u8]) -> Fallible<Self> {
        Ok(Self::wrap(FlowGrid::restore(&document::decode(snapshot, ErrorKind::Snapshot)?)?))
    }

    pub fn copy(&self) -> Self {
        Self::wrap(self.0.clone())
    }

    pub fn cols(&self) -> u32 {
        self.0.cols()
    }

    pub fn rows(&self) -> u32 {
        self.0.rows()
    }

    pub fn wraps(&self) -> bool {
        self.0.wrap()
    }

    /// The mask, plus 16 if it is locked, plus 32 times its kind.
    #[wasm_bindgen(js_name = tileBits)]
    pub fn tile_bits(&self, x: f64, y: f64) -> Fallible<u8> {
        let tile = self.0.tile(Cell::from_numbers(x, y)?)?;
        Ok(tile.mask | u8::from(tile.locked) << 4 | (tile.kind as u8) << 5)
    }

    #[wasm_bindgen(js_name = setTile)]
    pub fn set_tile(&mut self, x: f64, y: f64, tile: &str) -> Fallible<()> {
        Ok(self.0.set_tile(Cell::from_numbers(x, y)?, convert::options(tile)?)?)
    }

    #[wasm_bindgen(js_name = serverPos)]
    pub fn server_pos(&self) -> JsCellOrNull {
        JsCellOrNull::from(self.0.server_pos())
    }

    pub fn rotate(&mut self, x: f64, y: f64, steps: f64) -> Fallible<()> {
        let steps = check::whole("steps", steps, i32::MIN..=i32::MAX)?;
        Ok(self.0.rotate(Cell::from_numbers(x, y)?, steps)?)
    }

    pub fn lock(&mut self, x: f64, y: f64, on: bool) -> Fallible<()> {
        Ok(self.0.lock(Cell::from_numbers(x, y)?, on)?)
    }

    pub fn barriers(&self, x: f64, y: f64) -> Fallible<u8> {
        Ok(self.0.barriers(Cell::from_numbers(x, y)?)?)
    }

    pub fn lit(&self) -> Vec<u8> {
        self.0.connectivity().lit.into_iter().map(u8::from).collect()
    }

    pub fn solved(&self) -> bool {
        self.0.is_solved()
    }

    pub fn problems(&self) -> JsNetProblems {
        JsNetProblems::from(self.0.problems())
    }

    #[wasm_bindgen(js_name = generateNet)]
    pub fn generate_net(&mut self, options: &str) -> Fallible<()> {
        Ok(self.0.generate_net(&convert::options(options)?, &Budget::unlimited())?)
    }

    #[wasm_bindgen(js_name = solveNet)]
    pub fn solve_net(&self) -> Option<Vec<u8>> {
        self.0.solve_net()
    }

    pub fn solve(&self, options: &str) -> Fallible<Option<Vec<u8>>> {
        Ok(long_call(limits(options)?, |budget| self.0.solve(budget))?)
    }

    #[wasm_bindgen(js_name = countSolutions)]
    pub fn count_solutions(&self, limit: f64, options: &str) -> Fallible<u32> {
        let limit = check::count_or_infinity("limit", limit)?;
        Ok(long_call(limits(options)?, |budget| self.0.count_solutions(limit, budget))?)
    }

    pub fn hint(&self, options: &str) -> Fallible<JsNetHint> {
        Ok(JsNetHint::from(long_call(limits(options)?, |budget| self.0.hint(budget))?))
    }

    #[wasm_bindgen(js_name = netId)]
    pub fn net_id(&self) -> String {
        self.0.to_net_id()
    }

    #[wasm_bindgen(js_name = startPipes)]
    pub fn start_pipes(&mut self, options: &str) -> Fallible<()> {
        Ok(self.0.start_pipes(&convert::options(options)?)?)
    }

    pub fn queue(&self) -> Vec<u8> {
        self.0.queue().to_vec()
    }

    #[wasm_bindgen(js_name = queueLength)]
    pub fn queue_length(&self) -> usize {
        self.0.queue().len()
    }

    #[wasm_bindgen(js_name = setQueue)]
    pub fn set_queue(&mut self, masks: &[f64]) -> Fallible<()> {
        Ok(self.0.set_queue(masks)?)
    }

    #[wasm_bindgen(js_name = filledDist)]
    pub fn filled_dist(&self) -> u32 {
        self.0.filled_dist()
    }

    #[wasm_bindgen(js_name = placePipe)]
    pub fn place_pipe(&mut self, x: f64, y: f64) -> Fallible<JsPipePlacement> {
        Ok(JsPipePlacement::from(self.0.place_pipe(Cell::from_numbers(x, y)?)))
    }

    #[wasm_bindgen(js_name = advanceFlow)]
    pub fn advance_flow(&mut self) -> JsFlowStep {
        JsFlowStep::from(self.0.advance_flow())
    }

    pub fn advance(&mut self, dt: f64) -> Fallible<Option<JsFlowSteps>> {
        Ok(some_steps(self.0.advance(dt)?))
    }

    pub fn hurry(&mut self, seconds_per_pipe: f64) -> Fallible<()> {
        Ok(self.0.hurry(seconds_per_pipe)?)
    }

    /// Puts the status in its buffer, if there is one.
    #[wasm_bindgen(js_name = writeStatus)]
    pub fn write_status(&self) -> bool {
        self.0.pipe_status().map(status_buffer::write).is_some()
    }

    #[wasm_bindgen(js_name = suggestPipe)]
    pub fn suggest_pipe(&self) -> JsCellOrNull {
        JsCellOrNull::from(self.0.suggest_pipe())
    }

    #[wasm_bindgen(js_name = filledEdges)]
    pub fn filled_edges(&self, x: f64, y: f64) -> Fallible<u8> {
        Ok(self.0.filled_edges(Cell::from_numbers(x, y)?)?)
    }

    #[wasm_bindgen(js_name = debugMasks)]
    pub fn debug_masks(&self) -> String {
        self.0.debug_masks()
    }

    pub fn snapshot(&self) -> JsNetflowSnapshot {
        JsNetflowSnapshot::parse(&self.0.snapshot())
    }

    pub fn scene(&self) -> JsScene {
        Scene::of_grid(&self.0).into()
    }

    pub fn svg(&self, caption: Option<String>) -> String {
        svg::draw_grid(&self.0, caption.as_deref()).to_string()
    }
}
