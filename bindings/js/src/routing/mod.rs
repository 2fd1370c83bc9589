//! Pipe Runner.

mod formulas;
mod game;
mod level;
mod progress;

use std::cell::RefCell;
use std::collections::BTreeMap;

use piperunner::routing::{self, Board, Difficulty, Scoring, SystemType};
use piperunner::{Cell, ErrorKind};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

pub use level::CoreLevel;

use crate::convert::{self, Fallible};
use crate::tray;

/// The constants as JSON. The build writes them out, so that they can be read before `init`.
#[wasm_bindgen(js_name = routingConstants)]
pub fn routing_constants() -> String {
    #[derive(serde::Serialize)]
    #[serde(rename_all = "SCREAMING_SNAKE_CASE")]
    struct Constants {
        version: &'static str,
        level_count: u32,
        scoring_config: Scoring,
        system_types: BTreeMap<SystemType, routing::SystemStyle>,
        storage_key: &'static str,
        tnw_complete: &'static str,
    }
    piperunner::document::write(&Constants {
        version: piperunner::VERSION,
        level_count: routing::LEVEL_COUNT,
        scoring_config: routing::SCORING_CONFIG,
        system_types: SystemType::ALL.iter().map(|&kind| (kind, kind.style())).collect(),
        storage_key: routing::STORAGE_KEY,
        tnw_complete: routing::TNW_COMPLETE,
    })
}

/// The scoring in an options object that has no other key.
pub fn scoring_option(options: JsValue) -> Fallible<Scoring> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Options {
        scoring: Scoring,
    }
    if options.is_undefined() {
        return Ok(Scoring::default());
    }
    Ok(convert::options::<Options>(options)?.scoring.checked()?)
}

pub fn difficulty(name: &str) -> Fallible<Difficulty> {
    Ok(name
        .parse()
        .map_err(|error: piperunner::Error| error.within(ErrorKind::Input, "difficulty"))?)
}

/// The level with the routes that are on the tray.
pub fn board(level: &routing::Level, routes: usize) -> Fallible<Board> {
    let mut board = Board::new(level);
    lay_routes(&mut board, routes)?;
    Ok(board)
}

/// [`board`] for a quick question, where allocating would take longer than answering.
pub fn with_board<T>(
    level: &routing::Level,
    routes: usize,
    ask: impl FnOnce(&Board) -> T,
) -> Fallible<T> {
    thread_local! {
        static SPARE: RefCell<Option<Board>> = const { RefCell::new(None) };
    }
    SPARE.with_borrow_mut(|spare| {
        let board = spare.get_or_insert_with(|| Board::new(level));
        board.reset(level);
        lay_routes(board, routes)?;
        Ok(ask(board))
    })
}

/// Each route is a pair of its system's index and its length, and then its cells.
fn lay_routes(board: &mut Board, pairs: usize) -> Fallible<()> {
    tray::read(pairs, |mut pairs| {
        while let [Cell { x: system, y: length }, rest @ ..] = pairs
            && (*system as usize) < board.level().systems().len()
            && let Some((cells, rest)) = rest.split_at_checked(*length as usize)
        {
            board.lay(*system as usize, cells)?;
            pairs = rest;
        }
        Ok(())
    })
}
