//! A level, and the questions that can be asked of it.

use piperunner::routing::{self, Level};
use piperunner::scene::{Focus, Scene};
use piperunner::svg::{self, BoardView, Subject, draw_board};
use piperunner::{Budget, Cell, ErrorKind, document};
use wasm_bindgen::prelude::*;

use super::{board, routes_in, scoring_option};
use crate::cell_buffer;
use crate::convert::{self, Fallible};
use crate::memory::with_headroom;
use crate::typed::{JsConnections, JsGrid, JsLevelData, JsLevelFacts, JsNaiveSolution, JsScene};

fn puzzle_option(options: &str) -> Fallible<Option<u32>> {
    let mut options = convert::fields(options)?;
    let puzzle = options.optional("puzzle")?;
    options.finish()?;
    Ok(puzzle)
}

#[wasm_bindgen]
pub struct CoreLevel(pub(crate) Level);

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
        let Self(level) = self;
        let path = cell_buffer::read(routes, |pairs| {
            routing::find_smart_path_among(
                level,
                routes_in(level, pairs),
                self.system(system),
                scoring,
            )
        })?;
        Ok(cell_buffer::write(&path.unwrap_or_default()))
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

    pub fn read(data: &[u8]) -> Fallible<Self> {
        Ok(Self::new(Level::from_json(&document::decode(data, ErrorKind::Level)?)?))
    }

    #[wasm_bindgen(js_name = fromLetters)]
    pub fn from_letters(text: &str, id: &str, options: &str) -> Fallible<Self> {
        Ok(Self::new(Level::pick_from_letters(text, id, puzzle_option(options)?)?))
    }

    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(file: &[u8], id: &str, options: &str) -> Fallible<Self> {
        let text = document::decode(file, ErrorKind::Level)?;
        Ok(Self::new(Level::pick_from_text(&text, id, puzzle_option(options)?)?))
    }

    pub fn data(&self) -> JsLevelData {
        JsLevelData::parse(&self.0.to_json())
    }

    pub fn facts(&self) -> JsLevelFacts {
        self.0.facts().into()
    }

    pub fn scene(&self, routes: usize) -> Fallible<JsScene> {
        Ok(Scene::of_board(&board(&self.0, routes)?, Focus::default()).into())
    }

    pub fn svg(&self, routes: usize, caption: Option<String>) -> Fallible<String> {
        let view = BoardView { caption: caption.as_deref(), ..BoardView::default() };
        Ok(draw_board(&board(&self.0, routes)?, &view).to_string())
    }

    #[wasm_bindgen(js_name = systemIndex)]
    pub fn system_index(&self, id: &str) -> Fallible<usize> {
        Ok(self.0.system_index(id)?)
    }

    pub fn grid(&self) -> JsGrid {
        JsGrid::from(routing::create_grid(&self.0))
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
            &cell_buffer::read(path, <[_]>::to_vec),
        ))
    }

    #[wasm_bindgen(js_name = optimalPath)]
    pub fn optimal_path(&self, system: usize) -> usize {
        cell_buffer::write(&routing::find_optimal_path(&self.0, self.system(system)))
    }

    /// No cells means that the way is blocked.
    #[wasm_bindgen(js_name = smartPath)]
    pub fn smart_path(&self, system: usize, routes: usize, options: &str) -> Fallible<usize> {
        self.smart_path_under(system, routes, &scoring_option(options)?)
    }

    /// `smartPath` with no options and -1 for an error, which spares the glue that both need.
    #[wasm_bindgen(js_name = quickSmartPath)]
    pub fn quick_smart_path(&self, system: usize, routes: usize) -> i32 {
        self.smart_path_under(system, routes, &routing::SCORING_CONFIG)
            .map_or(-1, |cells| cells as i32)
    }

    #[wasm_bindgen(js_name = solveNaively)]
    pub fn solve_naively(&self) -> JsNaiveSolution {
        JsNaiveSolution::from(routing::solve_level(&self.0))
    }
}

#[wasm_bindgen(js_name = isAdjacent)]
pub fn is_adjacent(ax: f64, ay: f64, bx: f64, by: f64) -> Fallible<bool> {
    Ok(Cell::from_numbers(ax, ay)?.is_adjacent(Cell::from_numbers(bx, by)?))
}

#[wasm_bindgen(js_name = pathConnections)]
pub fn path_connections(path: usize, x: f64, y: f64) -> Fallible<JsConnections> {
    Ok(JsConnections::from(routing::path_connections(
        &cell_buffer::read(path, <[_]>::to_vec),
        Cell::from_numbers(x, y)?,
    )))
}

#[wasm_bindgen(js_name = draftScene)]
pub fn draft_scene(data: &[u8]) -> Fallible<JsScene> {
    Ok(Scene::of_draft(&document::decode(data, ErrorKind::Level)?)?.into())
}

#[wasm_bindgen(js_name = draftSvg)]
pub fn draft_svg(data: &[u8], caption: Option<String>) -> Fallible<String> {
    let file = document::decode(data, ErrorKind::Level)?;
    Ok(svg::draw(Subject::Draft(&file), caption.as_deref(), &Budget::unlimited())?.to_string())
}
