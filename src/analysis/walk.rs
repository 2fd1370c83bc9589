//! The whole walk: every cell that a head was on, wrong turns included.

use crate::budget::Budget;
use crate::error::{Error, ErrorKind, Result, cause};
use crate::geometry::Cell;
use crate::names::named_enum;
use crate::routing::{Board, Level, Op};

named_enum! {
    /// How a move came about, which decides the way that the head took.
    pub enum Manner {
        /// In our game, where a head goes back along its pipe one cell at a time.
        Played = "played",
        /// By the hint, so the player chose none of its cells.
        Hinted = "hinted",
        /// As a row in a table of steps, where a walker may go straight to an earlier cell.
        Stepped = "stepped",
    }
}

impl Manner {
    /// That of a move in a log, or with `None` of a step from another game.
    pub fn of(op: Option<Op>) -> Self {
        match op {
            None => Self::Stepped,
            Some(Op::Hint) => Self::Hinted,
            Some(_) => Self::Played,
        }
    }
}

/// What one move did to one route.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change<'a> {
    /// The system's index.
    pub system: usize,
    /// How it came about.
    pub manner: Manner,
    /// The cells that the head gave up by going back.
    pub retracted: usize,
    /// The cells that went because the route was cleared or replaced.
    pub cleared: usize,
    /// The cells that it added after that.
    pub laid: &'a [Cell],
}

/// The moves of one attempt that changed a route.
#[derive(Clone, Copy, Debug)]
pub struct History<'a> {
    /// Where they were made.
    pub level: &'a Level,
    /// In order.
    pub changes: &'a [Change<'a>],
}

/// A cell that a head came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    /// The change that took it there, counted through all of the histories.
    pub change: u32,
    /// Where.
    pub cell: Cell,
    /// Whether it came from a neighbouring cell, and not by a start or a jump.
    pub is_step: bool,
}

fn impossible() -> Error {
    ErrorKind::Input.because("moves", cause::moves_altered())
}

impl Change<'_> {
    /// How much of the route `before` it stays.
    fn kept(&self, before: &[Cell]) -> Option<usize> {
        before.len().checked_sub(self.retracted)?.checked_sub(self.cleared)
    }

    /// Whether the head leaves the board, so that what follows is a new route.
    fn lifts(&self, before: &[Cell]) -> bool {
        self.cleared > 0 || self.kept(before) == Some(0)
    }

    /// The cells that the head comes to, in turn, from the end of the route `before`.
    pub(super) fn head_cells<'a>(&'a self, before: &'a [Cell]) -> impl Iterator<Item = &'a Cell> {
        let kept = self.kept(before).unwrap_or(0);
        let (back, again): (&[Cell], &[Cell]) = if self.lifts(before) {
            (&[], &before[..kept])
        } else if self.manner == Manner::Stepped && self.retracted > 0 {
            (&before[kept - 1..kept], &[])
        } else {
            (&before[kept - 1..before.len() - 1], &[])
        };
        back.iter().rev().chain(again).chain(self.laid)
    }

    /// Makes the change, and shows `watch` the board before each move of the head. `None` stands
    /// for the head leaving the board.
    pub(super) fn apply(
        &self,
        board: &mut Board,
        cells: &mut Vec<Cell>,
        mut watch: impl FnMut(&Board, Option<Cell>),
    ) -> Result<()> {
        let before = board.route(self.system);
        if self.system >= board.level().systems().len() || self.kept(before).is_none() {
            return Err(impossible());
        }
        cells.clear();
        cells.extend(self.head_cells(before));
        if self.lifts(before) {
            watch(board, None);
            board.truncate(self.system, 0);
        }
        for &cell in cells.iter() {
            if !can_go(board, self.system, cell) {
                return Err(impossible());
            }
            watch(board, Some(cell));
            move_head(board, self.system, cell);
        }
        Ok(())
    }
}

pub(super) fn is_own(board: &Board, system: usize, cell: Cell) -> bool {
    board.occupants(cell) >> system & 1 == 1
}

fn can_go(board: &Board, system: usize, cell: Cell) -> bool {
    match board.head(system) {
        None => board.level().endpoint_owner(cell) == Some(system),
        Some(_) => is_own(board, system, cell) || board.check_step(system, cell).is_ok(),
    }
}

/// Takes the head back to a cell of its route, or on to a new one that is open to it.
pub(super) fn move_head(board: &mut Board, system: usize, cell: Cell) {
    if is_own(board, system, cell) {
        let place = board.route(system).iter().rposition(|&own| own == cell);
        board.truncate(system, place.map_or(0, |place| place + 1));
    } else {
        board.push(system, cell);
    }
}

/// Every cell that a head was on, history by history. `budget` can only interrupt it.
pub fn visits(histories: &[History<'_>], budget: &Budget<'_>) -> Result<Vec<Visit>> {
    let mut visits = Vec::new();
    let mut cells = Vec::new();
    let mut index = 0;
    for history in histories {
        let mut board = Board::new(history.level);
        for change in history.changes {
            change.apply(&mut board, &mut cells, |board, cell| {
                if let Some(cell) = cell {
                    let is_step = board.head(change.system).is_some_and(|it| it.is_adjacent(cell));
                    visits.push(Visit { change: index, cell, is_step });
                }
            })?;
            budget.spend_or_stop(1 + cells.len() as u64)?;
            index += 1;
        }
    }
    Ok(visits)
}
