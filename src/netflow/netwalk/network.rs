//! What is connected to the source, and what keeps a board from being solved.

use serde::Serialize;

use super::board::Netwalk;
use crate::geometry::Cell;
use crate::netflow::tile::edges_of;

/// The lit network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Connectivity {
    /// A flag for each cell, row by row.
    pub lit: Vec<bool>,
    /// How many are set.
    pub lit_count: u32,
}

/// A stub that no stub meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LooseStub {
    /// Its cell.
    pub at: Cell,
    /// Its edge.
    pub edge: u8,
}

/// Every reason why a board is not solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NetProblems {
    /// Whether the board lacks a source, so that nothing can be lit.
    pub no_source: bool,
    /// Row by row, and clockwise from up in each cell.
    pub loose_stubs: Vec<LooseStub>,
    /// The groups of joined tiles that the source does not reach.
    pub islands: Vec<Vec<Cell>>,
}

impl Netwalk {
    /// The cells that matching stubs join to the source.
    pub fn connectivity(&self) -> Connectivity {
        let mut lit = vec![false; self.shape.len()];
        let mut group = Vec::with_capacity(32);
        if let Some(source) = self.source() {
            self.storage.flood(self.shape, source, &mut lit, &mut group);
        }
        Connectivity { lit, lit_count: group.len() as u32 }
    }

    /// How many tiles with a stub are lit, and how many there are.
    pub fn lit_share(&self) -> (u32, u32) {
        let tiles = self.tiles().iter().filter(|tile| tile.mask != 0).count() as u32;
        (self.connectivity().lit_count.min(tiles), tiles)
    }

    /// The stubs of one cell that no stub meets.
    #[inline]
    pub fn loose_edges(&self, index: usize) -> u8 {
        self.tiles()[index].mask & !self.storage.links(index)
    }

    /// Why the board is not solved. A board can be all lit and still have loose stubs.
    pub fn problems(&self) -> NetProblems {
        let mut marked = self.connectivity().lit;
        let mut group = Vec::new();
        let mut loose_stubs = Vec::new();
        let mut islands = Vec::new();
        for (index, tile) in self.tiles().iter().enumerate() {
            let at = self.shape.cell(index);
            loose_stubs
                .extend(edges_of(self.loose_edges(index)).map(|edge| LooseStub { at, edge }));
            if tile.mask != 0 && !marked[index] {
                self.storage.flood(self.shape, index, &mut marked, &mut group);
                islands.push(group.iter().map(|&index| self.shape.cell(index as usize)).collect());
            }
        }
        NetProblems { no_source: self.source().is_none(), loose_stubs, islands }
    }
}
