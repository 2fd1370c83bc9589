//! Pipe Runner.

mod formulas;
mod game;
mod level;
mod progress;

use std::cell::RefCell;

use piperunner::routing::{self, Board, Difficulty, Scoring};
use piperunner::{Cell, ErrorKind};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

pub use level::CoreLevel;

use crate::convert::{self, Fallible};
use crate::tray;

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
