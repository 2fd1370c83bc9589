//! Each cell's neighbours, for work that visits every cell many times.
//!
//! It takes a byte a cell. A list of the four would take sixteen, and on a large board the time
//! would go into fetching them.

use crate::geometry::Direction;
use crate::netflow::shape::Shape;

// What lies across one side of a cell.
const NEXT_CELL: u8 = 0;
const FAR_SIDE: u8 = 1;
const NOTHING: u8 = 3;

pub(super) struct Neighbours {
    /// Per cell, two bits for each side.
    across: Vec<u8>,
    /// By the side and what lies across it, what to add to a cell's number.
    steps: [[i32; 4]; 4],
}

impl Neighbours {
    pub fn new(shape: Shape) -> Self {
        let (cols, rows) = (shape.cols as usize, shape.rows as usize);
        let border = if shape.wrap { FAR_SIDE } else { NOTHING };
        let mut across = vec![NEXT_CELL; shape.len()];
        for x in 0..cols {
            across[x] |= border;
            across[(rows - 1) * cols + x] |= border << 4;
        }
        for row in across.chunks_mut(cols) {
            row[cols - 1] |= border << 2;
            row[0] |= border << 6;
        }
        let steps = Direction::ALL.map(|side| {
            let (dx, dy) = side.offset();
            let next = dx + dy * cols as i32;
            let length = if dx == 0 { rows } else { cols };
            // The last two lead past every cell.
            [next, next * (1 - length as i32), i32::MIN, i32::MIN]
        });
        Self { across, steps }
    }

    /// The number of cells, which also stands for a neighbour that is not there.
    #[inline]
    pub fn outside(&self) -> u32 {
        self.across.len() as u32
    }

    /// Leaves a cell with no neighbour on one side.
    pub fn cut(&mut self, index: usize, side: usize) {
        self.across[index] |= NOTHING << (2 * side);
    }

    /// The sides count clockwise from up.
    #[inline]
    pub fn beside(&self, index: u32, side: usize) -> u32 {
        let across = self.across[index as usize] >> (2 * side) & 3;
        index.wrapping_add_signed(self.steps[side][usize::from(across)]).min(self.outside())
    }

    /// The edges of a cell that have no neighbour.
    #[inline]
    pub fn missing(&self, index: u32) -> u8 {
        let across = self.across[index as usize];
        let is_missing = |side: u8| u8::from(across >> (2 * side) & 3 == NOTHING) << side;
        is_missing(0) | is_missing(1) | is_missing(2) | is_missing(3)
    }
}
