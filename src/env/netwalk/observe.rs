//! What an agent sees of a Netwalk. docs/environments.md lists each value.

use super::TURNS;
use super::grid::Grids;
use crate::env::planes::{Block, Painter, Planes};
use crate::env::task::Frame;
use crate::netflow::Tile;
use crate::netflow::netwalk::board::Netwalk;
use crate::netflow::tile::{CROSS, EDGES, turned};

// The planes after the four of stubs.
const SOURCE: usize = 4;
const LIT: usize = 5;
pub const PLANES: usize = LIT + 1;

/// For each mask, whether one, two and three quarter turns change it.
static TURNS_THAT_COUNT: [[i8; TURNS]; CROSS as usize + 1] = {
    let mut table = [[0; TURNS]; CROSS as usize + 1];
    let mut at = 0;
    while at < table.len() * TURNS {
        let (mask, turn) = (at / TURNS, at % TURNS);
        table[mask][turn] = (turned(mask as u8, turn as u32 + 1) != mask as u8) as i8;
        at += 1;
    }
    table
};

#[inline(always)]
pub fn observe<S: Grids>(board: &Netwalk<S::Tiles>, frame: Frame<'_>) {
    let mut planes = Planes::new(frame.board, board.tiles().len());
    planes.paint(&StubPainter(board.tiles()));
    match board.source() {
        Some(source) => {
            *planes.at(SOURCE, source) = 1;
            S::draw_lit(board, source, planes, LIT);
        }
        None => planes.plane(LIT).fill(0),
    }
    let (masks, _) = frame.mask.as_chunks_mut::<TURNS>();
    for (allowed, tile) in masks.iter_mut().zip(board.tiles()) {
        *allowed = TURNS_THAT_COUNT[usize::from(tile.mask & CROSS)];
    }
}

struct StubPainter<'a>(&'a [Tile]);

impl Painter for StubPainter<'_> {
    #[inline(always)]
    fn paint<const WIDTH: usize>(&self, mut block: Block<'_, WIDTH>) {
        let masks = block.read(self.0, |tile| tile.mask);
        for (plane, edge) in EDGES.into_iter().enumerate() {
            block.write(plane, |cell| (masks[cell] & edge).min(1));
        }
        block.write(SOURCE, |_| 0);
    }
}
