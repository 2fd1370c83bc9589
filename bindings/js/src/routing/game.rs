//! A game of Pipe Runner.

use piperunner::routing::{Game, MoveResult};
use piperunner::scene::Scene;
use piperunner::svg;
use wasm_bindgen::prelude::*;

use super::CoreLevel;
use crate::attempt::attempt_methods;
use crate::cell_buffer;
use crate::convert::{self, Fallible};
use crate::scene_changes::SentCells;
use crate::typed::{
    JsCrossings, JsGameSnapshot, JsHud, JsMoveResult, JsPhase, JsRoutes, JsRunnerLog,
    JsSceneChanges, JsScoreOrNull, JsStarNeeds,
};

#[wasm_bindgen]
pub struct CoreGame(pub(crate) Game, SentCells);

attempt_methods!(CoreGame, Game, JsMoveResult, JsPhase, JsScoreOrNull, JsRunnerLog, JsGameSnapshot);

#[wasm_bindgen]
impl CoreGame {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &CoreLevel, options: &str) -> Fallible<Self> {
        Ok(Self::wrap(Game::with_options(&level.0, convert::options(options)?)?))
    }

    pub fn route(&mut self, system: &str, cells: usize) -> Fallible<JsMoveResult> {
        let cells = cell_buffer::read(cells, <[_]>::to_vec);
        Ok(MoveResult::from(self.0.route(system, &cells)?).into())
    }

    #[wasm_bindgen(js_name = toggleLayer)]
    pub fn toggle_layer(&mut self, system: &str) -> Fallible<JsMoveResult> {
        Ok(MoveResult::from(self.0.toggle_layer(system)?).into())
    }

    pub fn level(&self) -> CoreLevel {
        CoreLevel::new(self.0.level().clone())
    }

    pub fn active(&self) -> Option<usize> {
        self.0.state().active()
    }

    pub fn routes(&self) -> JsRoutes {
        self.0.board().routes().into()
    }

    #[wasm_bindgen(js_name = crossingCells)]
    pub fn crossing_cells(&self) -> JsCrossings {
        self.0.board().crossing_cells().into()
    }

    pub fn hud(&self) -> JsHud {
        self.0.hud().into()
    }

    #[wasm_bindgen(js_name = nextStar)]
    pub fn next_star(&self) -> JsStarNeeds {
        self.0.next_star().into()
    }

    pub fn scene(&mut self) -> JsSceneChanges {
        self.1.update(Scene::of_game(&self.0))
    }

    pub fn svg(&self, caption: Option<String>) -> String {
        svg::draw_game(&self.0, caption.as_deref()).to_string()
    }
}
