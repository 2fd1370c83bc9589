//! A level, and the questions that can be asked of it.

use piperunner::routing::{self, Difficulty, Level, SystemInfo};
use piperunner::svg::{BoardView, draw_board};
use piperunner::{Cell, ErrorKind};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{board, scoring_option, with_board};
use crate::convert::{self, Fallible, plain};
use crate::memory::with_headroom;
use crate::tray;

#[wasm_bindgen]
pub struct CoreLevel(pub(crate) Level);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Facts<'a> {
    id: &'a str,
    number: Option<u32>,
    title: &'a str,
    description: &'a str,
    scenario: &'a str,
    difficulty: Difficulty,
    par_time: f64,
    allow_crossings: bool,
    cols: usize,
    rows: usize,
    grid: &'a [String],
    systems: Vec<SystemInfo<'a>>,
    routing_order: Vec<&'a str>,
    rules_hash: String,
}

impl CoreLevel {
    pub fn new(level: Level) -> Self {
        with_headroom(Self(level))
    }

    fn smart_path_under(
        &self,
        system: usize,
        routes: usize,
        scoring: &routing::Scoring,
    ) -> Fallible<usize> {
        let find = |board: &_| routing::find_smart_path(board, self.system(system), scoring);
        Ok(tray::write(&with_board(&self.0, routes, find)?.unwrap_or_default()))
    }

    fn system(&self, index: usize) -> usize {
        index.min(self.0.systems().len() - 1)
    }
}

#[wasm_bindgen]
impl CoreLevel {
    pub fn catalogue(number: f64) -> Fallible<Self> {
        Ok(Self::new(routing::level(routing::check_level_number(number)?)?))
    }

    pub fn read(data: JsValue) -> Fallible<Self> {
        Ok(Self::new(Level::from_value(&convert::document(data, ErrorKind::Level)?)?))
    }

    #[wasm_bindgen(js_name = fromLetters)]
    pub fn from_letters(text: &str, id: &str) -> Fallible<Self> {
        Ok(Self::new(Level::from_letters(text, id)?))
    }

    pub fn json(&self) -> String {
        self.0.to_json()
    }

    pub fn facts(&self) -> JsValue {
        let (level, spec) = (&self.0, self.0.spec());
        plain(&Facts {
            id: &spec.id,
            number: level.number(),
            title: &spec.title,
            description: &spec.description,
            scenario: &spec.scenario,
            difficulty: spec.difficulty,
            par_time: spec.par_time,
            allow_crossings: spec.allow_crossings,
            cols: level.cols(),
            rows: level.rows(),
            grid: &spec.grid,
            systems: level.system_infos(),
            routing_order: level
                .routing_order()
                .iter()
                .map(|&system| spec.systems[system].id.as_str())
                .collect(),
            rules_hash: level.rules_hash(),
        })
    }

    pub fn svg(&self, routes: usize, caption: Option<String>) -> Fallible<String> {
        let view = BoardView { caption: caption.as_deref(), ..BoardView::default() };
        Ok(draw_board(&board(&self.0, routes)?, &view).to_string())
    }

    #[wasm_bindgen(js_name = systemIndex)]
    pub fn system_index(&self, id: &str) -> Fallible<usize> {
        Ok(self.0.system_index(id)?)
    }

    pub fn grid(&self) -> JsValue {
        plain(&routing::create_grid(&self.0))
    }

    #[wasm_bindgen(js_name = isCellAvailable)]
    pub fn is_cell_available(
        &self,
        x: f64,
        y: f64,
        system: Option<usize>,
        routes: usize,
    ) -> Fallible<bool> {
        let system = system.map(|index| self.system(index));
        Ok(board(&self.0, routes)?.is_cell_available(Cell::from_numbers(x, y)?, system))
    }

    #[wasm_bindgen(js_name = isPathComplete)]
    pub fn is_path_complete(&self, system: usize, path: usize) -> Fallible<bool> {
        Ok(routing::is_path_complete(
            &self.0,
            self.system(system),
            &tray::read(path, <[_]>::to_vec),
        ))
    }

    #[wasm_bindgen(js_name = optimalPath)]
    pub fn optimal_path(&self, system: usize) -> usize {
        tray::write(&routing::find_optimal_path(&self.0, self.system(system)))
    }

    /// No cells means that the way is blocked.
    #[wasm_bindgen(js_name = smartPath)]
    pub fn smart_path(&self, system: usize, routes: usize, options: JsValue) -> Fallible<usize> {
        self.smart_path_under(system, routes, &scoring_option(options)?)
    }

    /// `smartPath` with no options and -1 for an error, which spares the glue that both need.
    #[wasm_bindgen(js_name = quickSmartPath)]
    pub fn quick_smart_path(&self, system: usize, routes: usize) -> i32 {
        self.smart_path_under(system, routes, &routing::SCORING_CONFIG)
            .map_or(-1, |cells| cells as i32)
    }

    #[wasm_bindgen(js_name = solveNaively)]
    pub fn solve_naively(&self) -> JsValue {
        plain(&routing::solve_level(&self.0))
    }
}

#[wasm_bindgen(js_name = isAdjacent)]
pub fn is_adjacent(ax: f64, ay: f64, bx: f64, by: f64) -> Fallible<bool> {
    Ok(Cell::from_numbers(ax, ay)?.is_adjacent(Cell::from_numbers(bx, by)?))
}

#[wasm_bindgen(js_name = pathConnections)]
pub fn path_connections(path: usize, x: f64, y: f64) -> Fallible<JsValue> {
    Ok(plain(&routing::path_connections(
        &tray::read(path, <[_]>::to_vec),
        Cell::from_numbers(x, y)?,
    )))
}
