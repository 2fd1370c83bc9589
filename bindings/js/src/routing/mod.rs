//! Pipe Runner.

mod formulas;
mod game;
mod level;
mod progress;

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
    Ok(cell_buffer::read(routes, |pairs| Board::with_routes(level, routes_in(level, pairs)))?)
}

/// Each route is a pair of its system's index and its length, and then its cells.
pub fn routes_in<'a>(
    level: &routing::Level,
    mut pairs: &'a [Cell],
) -> impl Iterator<Item = (usize, &'a [Cell])> {
    let systems = level.systems().len();
    std::iter::from_fn(move || {
        let (&Cell { x: system, y: length }, rest) = pairs.split_first()?;
        let (cells, rest) = rest.split_at_checked(length as usize)?;
        pairs = rest;
        ((system as usize) < systems).then_some((system as usize, cells))
    })
}
