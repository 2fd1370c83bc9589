//! A small Netwalk with no pointers and no barriers. Its links are bitboards, so that light
//! spreads along all of them at once.

use arrayvec::ArrayVec;

use super::{Joint, Tiles};
use crate::netflow::shape::Shape;
use crate::netflow::{DOWN, Tile};

/// A bit for each cell.
type Bitboard = u128;
const MOST_CELLS: usize = Bitboard::BITS as usize;

#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub struct InlineTiles {
    /// The links inside the board, then those that wrap round it; of each, those along a row, then
    /// those along a column. A link's bit is that of its earlier cell.
    links: [[Bitboard; 2]; 2],
    tiles: ArrayVec<Tile, MOST_CELLS>,
}

impl InlineTiles {
    pub fn fits(shape: Shape) -> bool {
        shape.len() <= MOST_CELLS
    }

    /// With no links yet. There must be no more tiles than [fit](Self::fits).
    pub fn new(tiles: &[Tile]) -> Self {
        Self { links: Default::default(), tiles: tiles.iter().copied().collect() }
    }

    /// The cells that links lead to from `origin`.
    #[inline(always)]
    pub fn reach_bits(&self, shape: Shape, origin: usize) -> Bitboard {
        let [[along_rows, along_columns], [round_rows, round_columns]] = self.links;
        let mut reached: Bitboard = 1 << origin;
        loop {
            // A gap of the whole board comes only with no links, so it may wrap.
            let across = |links: Bitboard, gap: u32| {
                (reached & links).wrapping_shl(gap) | (reached.wrapping_shr(gap) & links)
            };
            let mut wider = reached | across(along_rows, 1) | across(along_columns, shape.cols);
            if shape.wrap {
                wider |= across(round_rows, shape.cols - 1);
                wider |= across(round_columns, shape.cols * (shape.rows - 1));
            }
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }
}

impl Tiles for InlineTiles {
    #[inline]
    fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline]
    fn tiles_mut(&mut self) -> &mut [Tile] {
        &mut self.tiles
    }

    #[inline]
    fn barriers(&self, _index: usize) -> u8 {
        0
    }

    #[inline]
    fn replace_link(&mut self, Joint { from, edge, to }: Joint, is_linked: bool) -> bool {
        let links = &mut self.links[usize::from(to <= from)][usize::from(edge == DOWN)];
        let place = from.min(to);
        let was_linked = *links >> place & 1 == 1;
        *links ^= Bitboard::from(was_linked != is_linked) << place;
        was_linked
    }

    fn reach(&self, shape: Shape, origin: usize) -> Vec<bool> {
        let reached = self.reach_bits(shape, origin);
        (0..self.tiles.len()).map(|index| reached >> index & 1 == 1).collect()
    }
}
