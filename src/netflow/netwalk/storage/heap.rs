//! A Netwalk of any size.

use super::{Joint, Tiles};
use crate::netflow::Tile;
use crate::netflow::shape::Shape;
use crate::netflow::tile::{edges_of, opposite};

#[derive(Clone, Debug, PartialEq)]
pub struct HeapTiles {
    tiles: Vec<Tile>,
    /// Per cell, the edges that have a link.
    links: Vec<u8>,
    /// It is empty if there are none.
    barriers: Vec<u8>,
    /// The masks that a generated board was scrambled from; otherwise empty.
    pub solution: Vec<u8>,
}

impl HeapTiles {
    /// With no links yet.
    pub fn new(tiles: Vec<Tile>, mut barriers: Vec<u8>) -> Self {
        if barriers.iter().all(|&edges| edges == 0) {
            barriers = Vec::new();
        }
        Self { links: vec![0; tiles.len()], tiles, barriers, solution: Vec::new() }
    }

    #[inline]
    pub fn links(&self, index: usize) -> u8 {
        self.links[index]
    }

    /// Marks the tiles that links lead to from `origin`, and leaves them in `group`.
    pub fn flood(&self, shape: Shape, origin: usize, marked: &mut [bool], group: &mut Vec<u32>) {
        group.clear();
        group.push(origin as u32);
        marked[origin] = true;
        let mut visited = 0;
        while let Some(index) = group.get(visited).map(|&index| index as usize) {
            visited += 1;
            let cell = shape.cell(index);
            for edge in edges_of(self.links[index]) {
                if let Some(next) = shape.index(shape.facing(cell, edge))
                    && !std::mem::replace(&mut marked[next], true)
                {
                    group.push(next as u32);
                }
            }
        }
    }
}

impl Tiles for HeapTiles {
    #[inline]
    fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline]
    fn tiles_mut(&mut self) -> &mut [Tile] {
        &mut self.tiles
    }

    #[inline]
    fn barriers(&self, index: usize) -> u8 {
        self.barriers.get(index).copied().unwrap_or(0)
    }

    #[inline]
    fn replace_link(&mut self, Joint { from, edge, to }: Joint, is_linked: bool) -> bool {
        let was_linked = self.links[from] & edge != 0;
        let changed = edge * u8::from(was_linked != is_linked);
        self.links[from] ^= changed;
        self.links[to] ^= opposite(changed);
        was_linked
    }

    fn reach(&self, shape: Shape, origin: usize) -> Vec<bool> {
        let mut is_reached = vec![false; self.tiles.len()];
        self.flood(shape, origin, &mut is_reached, &mut Vec::with_capacity(32));
        is_reached
    }
}
