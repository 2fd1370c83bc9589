//! Pipe Runner.

mod formulas;
mod game;
mod level;
mod progress;

use std::cell::RefCell;

use piperunner::document::Fields;
use piperunner::routing::{self, Board, Difficulty, Scoring};
use piperunner::{Cell, ErrorKind};

pub use game::CoreGame;
pub use level::CoreLevel;

use crate::cell_buffer;
use crate::convert::{self, Fallible};

pub fn take_scoring(options: &mut Fields<'_>) -> Fallible<Scoring> {
    Ok(options.optional::<Scoring>("scoring")?.unwrap_or_default().checked()?)
}

/// The scoring in options that have no other key.
pub fn scoring_option(options: &str) -> Fallible<Scoring> {
    let mut options = convert::fields(options)?;
    let scoring = take_scoring(&mut options)?;
    options.finish()?;
    Ok(scoring)
}

pub fn difficulty(name: &str) -> Fallible<Difficulty> {
    Ok(name
        .parse()
        .map_err(|error: piperunner::Error| error.within(ErrorKind::Input, "difficulty"))?)
}

/// The level with the routes that are in the cell buffer.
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
    cell_buffer::read(pairs, |mut pairs| {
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
