//! Tiles and their edge masks.

use serde::{Deserialize, Serialize};

use super::shape::Shape;
use crate::geometry::Direction;
use crate::names::named_enum;

/// The edge bit towards row 0.
pub const UP: u8 = Direction::Up.bit();
/// The edge bit away from column 0.
pub const RIGHT: u8 = Direction::Right.bit();
/// The edge bit away from row 0.
pub const DOWN: u8 = Direction::Down.bit();
/// The edge bit towards column 0.
pub const LEFT: u8 = Direction::Left.bit();
pub(crate) const EDGES: [u8; 4] = [UP, RIGHT, DOWN, LEFT];
pub(crate) const CROSS: u8 = 15;

named_enum! {
    /// A tile's role.
    #[derive(Default)]
    pub enum TileKind {
        /// A plain pipe, or nothing.
        #[default]
        Normal = "normal",
        /// Netwalk's server, or Pipe Mania's start.
        Source = "source",
        /// Water that reaches it ends the round.
        Drain = "drain",
    }
}

/// What is in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Tile {
    /// The sum of the edges that it has a stub on; 0 is an empty cell.
    pub mask: u8,
    /// Its role.
    #[serde(default)]
    pub kind: TileKind,
    /// A locked tile cannot be turned or replaced.
    #[serde(default)]
    pub locked: bool,
}

impl Tile {
    /// A plain, unlocked tile.
    pub const fn pipe(mask: u8) -> Self {
        Self { mask, kind: TileKind::Normal, locked: false }
    }

    pub(crate) const fn fixed(mask: u8, kind: TileKind) -> Self {
        Self { mask, kind, locked: true }
    }
}

pub(super) fn hex_digit(nibble: u8) -> char {
    b"0123456789abcdef"[usize::from(nibble & 15)].into()
}

/// A hex digit for each cell, and a string for each row.
pub(super) fn hex_rows(shape: Shape, nibble: &dyn Fn(usize) -> u8) -> Vec<String> {
    let cols = shape.cols as usize;
    let row = |y: usize| (y * cols..(y + 1) * cols).map(|at| hex_digit(nibble(at))).collect();
    (0..shape.rows as usize).map(row).collect()
}

/// `mask` after clockwise quarter turns.
#[inline]
pub(crate) const fn turned(mask: u8, turns: u32) -> u8 {
    (mask << (turns % 4) | mask >> (4 - turns % 4)) & CROSS
}

#[inline]
pub(crate) const fn opposite(edge: u8) -> u8 {
    turned(edge, 2)
}

/// The fewest clockwise quarter turns that make one mask the other.
pub(crate) fn turns_between(from: u8, to: u8) -> Option<u8> {
    (0..4).find(|&turns| turned(from, turns.into()) == to)
}

/// Each edge of `mask`, clockwise from up.
#[inline]
pub(crate) fn edges_of(mask: u8) -> impl Iterator<Item = u8> {
    EDGES.into_iter().filter(move |edge| mask & edge != 0)
}

/// Whether water can run through a plain tile of this shape: a straight, a corner or the cross.
#[inline]
pub(crate) const fn is_piece(mask: u8) -> bool {
    mask == CROSS || (mask < CROSS && mask.count_ones() == 2)
}

/// The edge by which water that comes in by `entry` leaves a plain tile.
#[inline]
pub(crate) const fn way_out(mask: u8, entry: u8) -> Option<u8> {
    if mask & entry == 0 || !is_piece(mask) {
        return None;
    }
    Some(if mask == CROSS { opposite(entry) } else { mask ^ entry })
}
