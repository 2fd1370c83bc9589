//! The search on a board with a bit for each cell, where every way takes its next step at once.

use super::Costs;
use crate::geometry::Cell;
use crate::routing::Board;

pub(super) type Bitboard = u128;

pub(super) struct Bitboards {
    cols: u32,
    /// The cells that have a neighbour on their right.
    inner_columns: Bitboard,
    /// Those that are neither a part of the building nor an endpoint.
    open: Bitboard,
    /// Those with one pipe or more, and those with two or more.
    taken: Bitboard,
    shared: Bitboard,
}

impl Bitboards {
    /// `None` if the board has too many cells, or a row does not fit in a word.
    pub fn of(board: &Board) -> Option<Self> {
        let level = board.level();
        let cols = level.cols() as u32;
        if level.cols() * level.rows() > Bitboard::BITS as usize || cols >= u64::BITS {
            return None;
        }
        let mut bitboards = Self { cols, inner_columns: 0, open: 0, taken: 0, shared: 0 };
        for y in (0..level.rows()).rev() {
            let open = level.open_in_row(y).rev().fold(0, |row, it| row << 1 | u64::from(it));
            bitboards.open = bitboards.open << cols | Bitboard::from(open);
            bitboards.inner_columns = bitboards.inner_columns << cols | ((1 << (cols - 1)) - 1);
        }
        for system in 0..level.systems().len() {
            let route = bitboards.cells(board.route(system));
            bitboards.shared |= bitboards.taken & route;
            bitboards.taken |= route;
        }
        Some(bitboards)
    }

    fn cells(&self, cells: &[Cell]) -> Bitboard {
        let bit = |cell: &Cell| 1 << (cell.y as u32 * self.cols + cell.x as u32);
        cells.iter().fold(0, |all, cell| all | bit(cell))
    }

    #[inline]
    fn neighbours(&self, cells: Bitboard) -> Bitboard {
        // The remainder changes nothing, and spares the code for a shift by a whole word.
        let row = self.cols % u64::BITS;
        (cells & self.inner_columns) << 1
            | (cells >> 1 & self.inner_columns)
            | cells << row
            | cells >> row
    }

    /// The least cost of a route, given one that costs `best`.
    ///
    /// Layer `k` is the cells that can be reached at the present length, with at most `k` crossings.
    pub fn cheapest(
        &self,
        board: &Board,
        costs: &mut Costs<'_>,
        mut best: f64,
        layers: &mut Vec<Bitboard>,
    ) -> f64 {
        let (level, system) = (board.level(), costs.system);
        let definition = &level.systems()[system];
        let start = self.cells(&[definition.start]);
        let end = self.cells(&[definition.end]);
        let others = self.shared | (self.taken & !self.cells(board.route(system)));
        let free = (self.open & !others) | end;
        let tolled = self.open & others;

        let shortest = level.shortest_length(system);
        let most = if level.spec().allow_crossings { tolled.count_ones() } else { 0 };
        layers.clear();
        layers.extend((0..=most).take_while(|&k| costs.of(shortest, k) < best).map(|_| start));
        let mut length = 1;
        while !layers.is_empty() {
            let mut has_grown = false;
            let mut with_fewer = 0;
            for layer in layers.iter_mut() {
                let beside = self.neighbours(*layer);
                let wider = *layer | (beside & free) | (with_fewer & tolled);
                has_grown |= wider != *layer;
                *layer = wider;
                with_fewer = beside;
            }
            length += 1;
            if length < shortest {
                continue;
            }
            while let Some(&last) = layers.last() {
                let cost = costs.of(length, layers.len() as u32 - 1);
                if last & end != 0 {
                    best = best.min(cost);
                } else if cost < best && has_grown {
                    break;
                }
                layers.pop();
            }
        }
        best
    }
}
