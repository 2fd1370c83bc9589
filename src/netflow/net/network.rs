//! What is connected to the source, and what keeps a board from being solved.

use serde::Serialize;

use crate::geometry::Cell;
use crate::netflow::FlowGrid;
use crate::netflow::tile::{edges_of, opposite};

/// The lit network.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Connectivity {
    /// A flag for each cell, row by row.
    pub lit: Vec<bool>,
    /// How many are set.
    pub lit_count: u32,
}

/// A stub that no stub meets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LooseStub {
    /// Its cell.
    pub at: Cell,
    /// Its edge.
    pub edge: u8,
}

/// Every reason why a board is not solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NetProblems {
    /// Whether the board lacks a source, so that nothing can be lit.
    pub no_source: bool,
    /// Row by row, and clockwise from up in each cell.
    pub loose_stubs: Vec<LooseStub>,
    /// The groups of joined tiles that the source does not reach.
    pub islands: Vec<Vec<Cell>>,
}

impl FlowGrid {
    /// The neighbour whose stub meets the stub on `edge`.
    #[inline]
    pub(crate) fn joined(&self, index: usize, edge: u8) -> Option<usize> {
        let meets = |&next: &usize| self.squares()[next].tile.mask & opposite(edge) != 0;
        self.across(index, edge).filter(meets)
    }

    /// Marks the tiles joined to `origin`, and leaves them in `group`.
    pub(crate) fn flood(&self, origin: usize, marked: &mut [bool], group: &mut Vec<u32>) {
        group.clear();
        group.push(origin as u32);
        marked[origin] = true;
        let mut visited = 0;
        while let Some(index) = group.get(visited).map(|&index| index as usize) {
            visited += 1;
            for edge in edges_of(self.squares()[index].tile.mask) {
                if let Some(next) = self.joined(index, edge).filter(|&next| !marked[next]) {
                    marked[next] = true;
                    group.push(next as u32);
                }
            }
        }
    }

    /// The cells that matching stubs join to the source.
    pub fn connectivity(&self) -> Connectivity {
        let (mut lit, mut group) = (vec![false; self.shape.len()], Vec::with_capacity(32));
        if let Some(source) = self.source() {
            self.flood(source, &mut lit, &mut group);
        }
        Connectivity { lit, lit_count: group.len() as u32 }
    }

    /// The stubs of one cell that no stub meets.
    #[inline]
    pub(crate) fn loose_edges(&self, index: usize) -> u8 {
        let stubs = edges_of(self.squares()[index].tile.mask);
        stubs.filter(|&edge| self.joined(index, edge).is_none()).sum()
    }

    /// Whether there is a source, every tile with a stub is lit, and no stub is loose.
    pub fn is_solved(&self) -> bool {
        self.source().is_some()
            && (0..self.shape.len()).all(|index| self.loose_edges(index) == 0)
            && self.tiles().zip(self.connectivity().lit).all(|(tile, lit)| lit || tile.mask == 0)
    }

    /// Why the board is not solved. A board can be all lit and still have loose stubs.
    pub fn problems(&self) -> NetProblems {
        let (mut marked, mut group) = (self.connectivity().lit, Vec::new());
        let (mut loose_stubs, mut islands) = (Vec::new(), Vec::new());
        for (index, tile) in self.tiles().enumerate() {
            let at = self.shape.cell(index);
            loose_stubs
                .extend(edges_of(self.loose_edges(index)).map(|edge| LooseStub { at, edge }));
            if tile.mask != 0 && !marked[index] {
                self.flood(index, &mut marked, &mut group);
                islands.push(group.iter().map(|&index| self.shape.cell(index as usize)).collect());
            }
        }
        NetProblems { no_source: self.source().is_none(), loose_stubs, islands }
    }
}
