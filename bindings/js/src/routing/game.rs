//! A game, and its log.

use piperunner::routing::{self, AttemptLog, Game, Move, MoveResult, Outcome, Verdict};
use piperunner::{Cell, ErrorKind, svg};
use wasm_bindgen::prelude::*;

use super::{CoreLevel, scoring_option};
use crate::convert::{self, Failure, Fallible, plain};
use crate::memory::with_headroom;
use crate::tray;

#[wasm_bindgen]
pub struct CoreGame(pub(crate) Game);

fn answer(outcome: Outcome) -> JsValue {
    plain(&MoveResult::from(outcome))
}

fn read_log(log: JsValue) -> Fallible<AttemptLog> {
    Ok(AttemptLog::from_value(&convert::document(log, ErrorKind::Log)?)?)
}

#[wasm_bindgen]
impl CoreGame {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &CoreLevel, options: JsValue) -> Fallible<Self> {
        Ok(with_headroom(Self(Game::with_options(&level.0, convert::options(options)?)?)))
    }

    pub fn restore(snapshot: JsValue) -> Fallible<Self> {
        Ok(with_headroom(Self(Game::restore_value(&convert::document(
            snapshot,
            ErrorKind::Snapshot,
        )?)?)))
    }

    pub fn replay(log: JsValue) -> Fallible<Self> {
        Ok(with_headroom(Self(routing::replay(&read_log(log)?)?)))
    }

    pub fn copy(&self) -> Self {
        with_headroom(Self(self.0.clone()))
    }

    pub fn tap(&mut self, x: f64, y: f64) -> Fallible<JsValue> {
        Ok(answer(self.0.play(Move::Tap(Cell::from_numbers(x, y)?))?))
    }

    pub fn press(&mut self, x: f64, y: f64) -> Fallible<JsValue> {
        Ok(answer(self.0.play(Move::Press(Cell::from_numbers(x, y)?))?))
    }

    pub fn drag(&mut self, x: f64, y: f64) -> Fallible<JsValue> {
        Ok(answer(self.0.play(Move::Drag(Cell::from_numbers(x, y)?))?))
    }

    pub fn select(&mut self, system: &str) -> Fallible<JsValue> {
        Ok(answer(self.0.select(system)?))
    }

    pub fn clear(&mut self, system: &str) -> Fallible<JsValue> {
        Ok(answer(self.0.clear(system)?))
    }

    pub fn route(&mut self, system: &str, cells: usize) -> Fallible<JsValue> {
        Ok(answer(self.0.route(system, &tray::read(cells, <[_]>::to_vec))?))
    }

    pub fn hint(&mut self) -> JsValue {
        answer(self.0.hint())
    }

    #[wasm_bindgen(js_name = setVisible)]
    pub fn set_visible(&mut self, system: &str, visible: bool) -> Fallible<JsValue> {
        Ok(answer(self.0.set_visible(system, visible)?))
    }

    #[wasm_bindgen(js_name = toggleLayer)]
    pub fn toggle_layer(&mut self, system: &str) -> Fallible<JsValue> {
        Ok(answer(self.0.toggle_layer(system)?))
    }

    pub fn start(&mut self) -> JsValue {
        answer(self.0.start())
    }

    pub fn pause(&mut self) -> JsValue {
        answer(self.0.pause())
    }

    pub fn resume(&mut self) -> JsValue {
        answer(self.0.resume())
    }

    /// Returns whether anything that a host shows has changed.
    pub fn tick(&mut self, dt: f64) -> Fallible<bool> {
        let shown = |game: &Game| (game.phase(), game.seconds(), game.countdown());
        let before = shown(&self.0);
        self.0.tick(dt)?;
        Ok(shown(&self.0) != before)
    }

    #[wasm_bindgen(js_name = setRealTime)]
    pub fn set_real_time(&mut self, seconds: f64) -> Fallible<()> {
        Ok(self.0.set_real_time(seconds)?)
    }

    pub fn level(&self) -> CoreLevel {
        CoreLevel::new(self.0.level().clone())
    }

    pub fn phase(&self) -> String {
        self.0.phase().to_string()
    }

    pub fn seconds(&self) -> f64 {
        self.0.seconds()
    }

    pub fn active(&self) -> Option<usize> {
        self.0.state().active()
    }

    pub fn routes(&self) -> JsValue {
        plain(&self.0.board().routes())
    }

    #[wasm_bindgen(js_name = crossingCells)]
    pub fn crossing_cells(&self) -> JsValue {
        plain(&self.0.board().crossing_cells())
    }

    pub fn hud(&self) -> JsValue {
        plain(&self.0.hud())
    }

    pub fn result(&self) -> JsValue {
        plain(&self.0.result())
    }

    pub fn log(&self, info: JsValue) -> Fallible<String> {
        Ok(self.0.log(convert::options(info)?)?.to_json())
    }

    pub fn snapshot(&self) -> String {
        self.0.snapshot()
    }

    pub fn svg(&self, caption: Option<String>) -> String {
        svg::draw_game(&self.0, caption.as_deref()).to_string()
    }
}

#[wasm_bindgen]
pub fn verify(log: JsValue, level: &CoreLevel, options: JsValue) -> Fallible<JsValue> {
    let scoring = scoring_option(options)?;
    Ok(plain(&match read_log(log) {
        Ok(log) => routing::verify(&log, &level.0, &scoring),
        Err(Failure(error)) => Verdict::from(error),
    }))
}
