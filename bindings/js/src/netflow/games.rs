//! Games of Netwalk and Pipe Mania.

use piperunner::attempt::MoveResult;
use piperunner::netflow::{ManiaGame, ManiaSetup, NetwalkGame, NetwalkSetup};
use piperunner::scene::Scene;
use piperunner::svg;
use wasm_bindgen::prelude::*;

use super::grid::CoreGrid;
use crate::attempt::attempt_methods;
use crate::convert::{self, Fallible};
use crate::long_call::{limits, long_call};
use crate::scene_changes::SentCells;
use crate::typed::{
    JsManiaHud, JsManiaLog, JsManiaMoveResult, JsManiaPhase, JsManiaResult, JsManiaSetup,
    JsNetflowSnapshot, JsNetwalkHud, JsNetwalkLog, JsNetwalkMoveResult, JsNetwalkPhase,
    JsNetwalkResult, JsNetwalkSetup, JsSceneChanges,
};

#[wasm_bindgen]
pub struct CoreNetwalk(NetwalkGame, SentCells);

attempt_methods!(
    CoreNetwalk,
    NetwalkGame,
    JsNetwalkMoveResult,
    JsNetwalkPhase,
    JsNetwalkResult,
    JsNetwalkLog,
    JsNetflowSnapshot
);

#[wasm_bindgen]
impl CoreNetwalk {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str) -> Fallible<Self> {
        let setup = NetwalkSetup::from_json(convert::object(setup)?.0)?;
        Ok(Self::wrap(NetwalkGame::new(setup)?))
    }

    pub fn hint(&mut self, options: &str) -> Fallible<JsNetwalkMoveResult> {
        Ok(MoveResult::from(long_call(limits(options)?, |budget| self.0.hint(budget))?).into())
    }

    pub fn setup(&self) -> JsNetwalkSetup {
        JsNetwalkSetup::parse(&self.0.setup().to_json())
    }

    pub fn grid(&self) -> CoreGrid {
        CoreGrid::wrap(self.0.grid())
    }

    pub fn hud(&self) -> JsNetwalkHud {
        self.0.hud().into()
    }

    pub fn scene(&mut self) -> JsSceneChanges {
        self.1.update(Scene::of_netwalk(&self.0))
    }

    pub fn svg(&self, caption: Option<String>) -> String {
        svg::draw_grid(&self.0.grid(), caption.as_deref()).to_string()
    }
}

#[wasm_bindgen]
pub struct CoreMania(pub(crate) ManiaGame, SentCells);

attempt_methods!(
    CoreMania,
    ManiaGame,
    JsManiaMoveResult,
    JsManiaPhase,
    JsManiaResult,
    JsManiaLog,
    JsNetflowSnapshot
);

#[wasm_bindgen]
impl CoreMania {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &str) -> Fallible<Self> {
        let setup = ManiaSetup::from_json(convert::object(setup)?.0)?;
        Ok(Self::wrap(ManiaGame::new(setup.options().clone())?))
    }

    pub fn setup(&self) -> JsManiaSetup {
        JsManiaSetup::parse(&self.0.setup().to_json())
    }

    pub fn grid(&self) -> CoreGrid {
        CoreGrid::wrap(self.0.grid().clone())
    }

    pub fn hud(&self) -> Fallible<JsManiaHud> {
        Ok(self.0.hud()?.into())
    }

    pub fn scene(&mut self) -> JsSceneChanges {
        self.1.update(Scene::of_grid(self.0.grid()))
    }

    pub fn svg(&self, caption: Option<String>) -> String {
        svg::draw_grid(self.0.grid(), caption.as_deref()).to_string()
    }
}
