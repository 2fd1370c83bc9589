//! The pipes as planes of bytes. A step changes a cell or two, so they are kept and patched.

use crate::geometry::{Cell, Direction};
use crate::routing::{Board, Level};

// In a system's plane, these are added to the mask of the sides that its pipe runs through.
const IS_ENDPOINT: u8 = 16;
const IS_HEAD: u8 = 32;
pub const MAX_VALUE: u8 = 2 * IS_HEAD - 1;

#[derive(Clone, Default)]
pub struct Drawing {
    /// The number of pipes in each cell, then a plane for each system.
    planes: Vec<u8>,
    /// Per system, how many cells are drawn and the place of the last.
    ends: Vec<[u32; 2]>,
    cols: u32,
    area: usize,
}

/// Where a cell is in a plane.
#[inline]
pub fn place(cell: Cell, cols: u32) -> usize {
    cell.y as usize * cols as usize + cell.x as usize
}

/// Whether a value in a system's plane has its pipe in it.
#[inline]
pub fn has_pipe(value: u8) -> bool {
    value & !IS_ENDPOINT != 0
}

/// The edge bit of the side that a neighbour lies on.
#[inline]
fn side(from: Cell, to: Cell) -> u8 {
    use Direction::{Down, Left, Right, Up};
    const SIDES: [u8; 8] = [Up.bit(), Left.bit(), 0, Right.bit(), Down.bit(), 0, 0, 0];
    SIDES[(2 + to.x - from.x + 2 * (to.y - from.y)) as usize % 8]
}

impl Drawing {
    /// Becomes the level's endpoints with no pipes.
    pub fn reset(&mut self, level: &Level, [cols, rows]: [u32; 2]) {
        let (area, systems) = ((cols * rows) as usize, level.systems());
        (self.cols, self.area) = (cols, area);
        self.planes.clear();
        self.planes.resize((1 + systems.len()) * area, 0);
        self.ends.clear();
        self.ends.resize(systems.len(), [0; 2]);
        for (plane, system) in self.planes.chunks_mut(area).skip(1).zip(systems) {
            plane[place(system.start, cols)] = IS_ENDPOINT;
            plane[place(system.end, cols)] = IS_ENDPOINT;
        }
    }

    /// The number of pipes in each cell, and the planes of the systems.
    #[inline]
    pub fn planes(&self) -> (&[u8], &[u8]) {
        self.planes.split_at(self.area)
    }

    /// Catches up with a route that has either grown or shrunk since the last call.
    #[inline]
    pub fn follow(&mut self, board: &Board, system: usize) {
        let ([drawn, head], route) = (&mut self.ends[system], board.route(system));
        let (counts, planes) = self.planes.split_at_mut(self.area);
        let plane = &mut planes[system * self.area..];
        let mut at = *head as usize;
        plane[at] &= !IS_HEAD;
        for _ in route.len()..*drawn as usize {
            // The head has one side at most, which leads back along the pipe.
            let back = Direction::ALL[plane[at].trailing_zeros() as usize % 4];
            let has_side = has_pipe(plane[at]);
            plane[at] &= IS_ENDPOINT;
            counts[at] -= 1;
            if has_side {
                let (dx, dy) = back.offset();
                at = at.wrapping_add_signed((dy * self.cols as i32 + dx) as isize);
                plane[at] &= !back.opposite().bit();
            }
        }
        for index in *drawn as usize..route.len() {
            let (last, cell) = (route[index.saturating_sub(1)], route[index]);
            plane[at] |= side(last, cell);
            at = place(cell, self.cols);
            plane[at] |= side(cell, last);
            counts[at] += 1;
        }
        plane[at] |= IS_HEAD * u8::from(!route.is_empty());
        (*drawn, *head) = (route.len() as u32, at as u32);
    }
}
