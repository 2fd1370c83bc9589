//! A random spanning tree of the board, and small changes that keep it one.

use super::neighbours::Neighbours;
use crate::netflow::tile::opposite;
use crate::random::Random;

/// Each cell's edge mask.
pub(super) struct Tree {
    pub masks: Vec<u8>,
}

/// An edge, as a cell and one of its sides.
type Edge = (u32, usize);

impl Tree {
    /// Each step extends a random growing tip with chance `branching`, and otherwise the newest.
    pub fn grow(neighbours: &Neighbours, root: usize, branching: f64, random: &mut Random) -> Self {
        let cells = neighbours.outside() as usize;
        let mut tree = Self { masks: vec![0; cells] };
        let mut is_taken = vec![false; cells + 1];
        (is_taken[root], is_taken[cells]) = (true, true);
        let mut tips = Vec::with_capacity(cells);
        tips.push(root as u32);
        let (mut oldest, mut missing) = (0, cells - 1);
        while missing > 0 {
            let at = match random.fraction() < branching {
                true => oldest + random.index(tips.len() - oldest),
                false => tips.len() - 1,
            };
            let beside = |side| neighbours.beside(tips[at], side);
            let around = [beside(0), beside(1), beside(2), beside(3)];
            let (mut open_sides, mut count) = ([0; 4], 0);
            for (side, next) in around.into_iter().enumerate() {
                open_sides[count % 4] = side;
                count += usize::from(!is_taken[next as usize]);
            }
            if count > 0 {
                let side = open_sides[random.index(count) % 4];
                tree.toggle(neighbours, (tips[at], side));
                is_taken[around[side] as usize] = true;
                tips.push(around[side]);
                missing -= 1;
            } else if at == tips.len() - 1 {
                tips.pop();
            } else {
                // The oldest tip fills the gap, so that the newest ones keep their order.
                tips[at] = tips[oldest];
                oldest += 1;
            }
        }
        tree
    }

    #[inline]
    fn toggle(&mut self, neighbours: &Neighbours, (index, side): Edge) {
        self.masks[index as usize] ^= 1 << side;
        self.masks[neighbours.beside(index, side) as usize] ^= opposite(1 << side);
    }

    fn has(&self, (index, side): Edge) -> bool {
        self.masks[index as usize] >> side & 1 == 1
    }

    /// Changes the tree at `index`, if it can: a dead end moves to another neighbour, or a square
    /// with three sides linked has its gap moved.
    pub fn nudge(&mut self, neighbours: &Neighbours, index: u32, random: &mut Random) -> bool {
        let outside = neighbours.outside();
        let mask = self.masks[index as usize];
        let mut swaps: Vec<(Edge, Edge)> = Vec::new();
        for side in 0..4 {
            if mask.is_power_of_two() && mask != 1 << side {
                let next = neighbours.beside(index, side);
                if next != outside && next != index {
                    swaps.push(((index, side), (index, mask.trailing_zeros() as usize)));
                }
            }
            let mut corner = index;
            let square = [0, 1, 2, 3].map(|turn| {
                let edge = (corner, (side + turn) % 4);
                if corner != outside {
                    corner = neighbours.beside(corner, edge.1);
                }
                edge
            });
            if corner != index {
                continue;
            }
            let mut gaps = square.into_iter().filter(|&edge| !self.has(edge));
            if let (Some(gap), None) = (gaps.next(), gaps.next()) {
                swaps
                    .extend(square.into_iter().filter(|&edge| edge != gap).map(|edge| (gap, edge)));
            }
        }
        let Some(&(added, removed)) = swaps.get(random.index(swaps.len())) else { return false };
        self.toggle(neighbours, added);
        self.toggle(neighbours, removed);
        true
    }
}
