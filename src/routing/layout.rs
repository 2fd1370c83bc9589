//! How cells are numbered in per-cell tables.

use crate::geometry::Cell;

/// The distance to a cell that cannot be reached.
pub(crate) const UNREACHABLE: u16 = u16::MAX;

/// Numbers the cells of a board with a spare row above and below and a spare column between
/// rows, so that every cell has four neighbouring slots and searches need no edge cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub cols: usize,
    pub rows: usize,
}

impl Layout {
    #[inline]
    pub fn stride(self) -> usize {
        self.cols + 1
    }

    pub fn slots(self) -> usize {
        (self.rows + 2) * self.stride()
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        (cell.x as u32 as usize) < self.cols && (cell.y as u32 as usize) < self.rows
    }

    /// The slot of a cell that is on the board.
    #[inline]
    pub fn slot(self, cell: Cell) -> usize {
        (cell.y as usize + 1) * self.stride() + cell.x as usize
    }

    #[inline]
    pub fn cell(self, slot: usize) -> Cell {
        Cell::new((slot % self.stride()) as i32, (slot / self.stride()) as i32 - 1)
    }

    /// The slots up, right, down and left of a cell's slot.
    #[inline]
    pub fn neighbours(self, slot: usize) -> [usize; 4] {
        [slot - self.stride(), slot + 1, slot + self.stride(), slot - 1]
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.rows as i32).flat_map(move |y| (0..self.cols as i32).map(move |x| Cell::new(x, y)))
    }

    /// The steps from `origin` to each slot through `open` ones. The spare slots must be closed.
    pub fn distances(self, origin: usize, open: impl Fn(usize) -> bool) -> Vec<u16> {
        self.flood(origin, open).0
    }

    /// [`Self::distances`], and the slots reached, nearest first.
    pub fn flood(self, origin: usize, open: impl Fn(usize) -> bool) -> (Vec<u16>, Vec<u32>) {
        let mut steps = vec![UNREACHABLE; self.slots()];
        let mut queue = Vec::with_capacity(self.slots());
        steps[origin] = 0;
        queue.push(origin as u32);
        let mut visited = 0;
        while let Some(slot) = queue.get(visited).map(|&slot| slot as usize) {
            visited += 1;
            for next in self.neighbours(slot) {
                if steps[next] == UNREACHABLE && open(next) {
                    steps[next] = steps[slot] + 1;
                    queue.push(next as u32);
                }
            }
        }
        (steps, queue)
    }

    /// The shortest way down a table from [`Self::distances`], as slots from `from` to its origin.
    ///
    /// It takes the first of up, right, down and left that gets closer. A breadth-first search
    /// from `from` that tries them in that order and keeps first parents finds the same way:
    /// both give the shortest one whose list of directions sorts first.
    pub fn descend(self, steps: &[u16], from: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), move |&slot| {
            self.neighbours(slot).into_iter().find(|&next| steps[next] < steps[slot])
        })
    }
}
