//! The size of a board, and which cell lies beside which.

use super::tile::{DOWN, LEFT, RIGHT, UP};
use crate::check;
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::{Cell, Direction};

/// The most columns or rows that a board may have.
pub const MAX_SIDE: u32 = 1024;

/// Cells are numbered `y * cols + x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub cols: u32,
    pub rows: u32,
    pub wrap: bool,
}

impl Shape {
    pub fn new(cols: u32, rows: u32, wrap: bool) -> Result<Self> {
        let side = |place, value| check::whole(place, value, 1..=MAX_SIDE);
        Ok(Self { cols: side("cols", cols)?, rows: side("rows", rows)?, wrap })
    }

    #[inline]
    pub fn len(self) -> usize {
        (self.cols * self.rows) as usize
    }

    #[inline]
    pub fn cell(self, index: usize) -> Cell {
        Cell::new((index as u32 % self.cols) as i32, (index as u32 / self.cols) as i32)
    }

    #[inline]
    pub fn index(self, cell: Cell) -> Option<usize> {
        let (x, y) = (cell.x as u32, cell.y as u32);
        (x < self.cols && y < self.rows).then(|| (y * self.cols + x) as usize)
    }

    /// The number of a cell that has to be on the board.
    pub fn locate(self, place: &str, cell: Cell) -> Result<usize> {
        let off_board = || cause::off_board(cell.x, cell.y, self.cols, self.rows);
        self.index(cell).ok_or_else(|| ErrorKind::Input.because(place, off_board()))
    }

    /// The cell across `edge`, which on a plain board may be off it.
    #[inline]
    pub fn facing(self, cell: Cell, edge: u8) -> Cell {
        let Cell { x, y } = cell.step(Direction::ALL[edge.trailing_zeros() as usize % 4]);
        let wrapped = |at: i32, side: u32| match at {
            -1 if self.wrap => side as i32 - 1,
            _ if self.wrap && at == side as i32 => 0,
            _ => at,
        };
        Cell::new(wrapped(x, self.cols), wrapped(y, self.rows))
    }

    #[inline]
    pub fn beside(self, index: usize, edge: u8) -> Option<usize> {
        self.index(self.facing(self.cell(index), edge))
    }

    /// The numbers of the cells up, right, down and left of one.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn around(self, cell: Cell) -> [Option<usize>; 4] {
        let beside = |edge| self.index(self.facing(cell, edge));
        [beside(UP), beside(RIGHT), beside(DOWN), beside(LEFT)]
    }

    /// The steps between two cells on an open board.
    pub fn distance(self, a: usize, b: usize) -> u32 {
        let (a, b) = (self.cell(a), self.cell(b));
        let along = |gap: u32, side: u32| if self.wrap { gap.min(side - gap) } else { gap };
        along(a.x.abs_diff(b.x), self.cols) + along(a.y.abs_diff(b.y), self.rows)
    }
}
