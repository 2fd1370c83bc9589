//! Cells and the four directions.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{IgnoredAny, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::check;
use crate::document::{Forms, raise};
use crate::error::{Cause, Result, cause};

/// A grid position, counted from the top left. It may lie off the board.
///
/// It reads from `{"x": 1, "y": 2}` or `[1, 2]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[repr(C)]
pub struct Cell {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell at coordinates from a language whose numbers may be fractions or NaN.
    pub fn from_numbers(x: f64, y: f64) -> Result<Self> {
        let any = i32::MIN..=i32::MAX;
        Ok(Self::new(check::whole("x", x, any.clone())?, check::whole("y", y, any)?))
    }

    /// The neighbour in `direction`.
    #[inline]
    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }

    /// The number of steps to `other` on an open board.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// Whether the two cells share a side.
    #[inline]
    pub fn is_adjacent(self, other: Self) -> bool {
        let gap = |a: i32, b: i32| (i64::from(a) - i64::from(b)).abs();
        gap(self.x, other.x) + gap(self.y, other.y) == 1
    }

    /// [`Self::direction_to`] for a cell that is known to be adjacent.
    #[cfg(feature = "env")]
    #[inline]
    pub(crate) fn side_towards(self, neighbour: Self) -> Direction {
        let vertical = if neighbour.y < self.y { Direction::Up } else { Direction::Down };
        let horizontal = if neighbour.x < self.x { Direction::Left } else { Direction::Right };
        std::hint::select_unpredictable(neighbour.x == self.x, vertical, horizontal)
    }

    /// The side that `neighbour` lies on, or `None` if it is not adjacent.
    pub fn direction_to(self, neighbour: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&side| self != neighbour && self.step(side) == neighbour)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read(deserializer)
    }
}

impl<'de> Forms<'de> for Cell {
    fn from_scalar(value: Value) -> Result<Self, Cause> {
        Err(cause::not_a_cell(value))
    }

    fn from_list<A: SeqAccess<'de>>(mut items: A) -> Result<Self, A::Error> {
        let x = items.next_element()?;
        let y = items.next_element()?;
        let mut length = usize::from(x.is_some()) + usize::from(y.is_some());
        while items.next_element::<IgnoredAny>()?.is_some() {
            length += 1;
        }
        match (x, y) {
            (Some(x), Some(y)) if length == 2 => Ok(Self::new(x, y)),
            _ => Err(raise(cause::wrong_length(length, 2))),
        }
    }

    fn from_object<A: MapAccess<'de>>(entries: A) -> Result<Cell, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Object {
            x: i32,
            y: i32,
        }
        Object::deserialize(MapAccessDeserializer::new(entries)).map(|at| Cell::new(at.x, at.y))
    }
}

impl From<(i32, i32)> for Cell {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// Clockwise from up, which is the order in which every search tries them.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The change in `(x, y)`.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        // As a plain array it would be written out afresh at each call.
        static OFFSETS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        OFFSETS[self as usize]
    }

    /// The side across from this one.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// This side's bit in an edge mask: up 1, right 2, down 4, left 8.
    #[inline]
    pub const fn bit(self) -> u8 {
        1 << self as u8
    }
}
