//! The tiles of a Netwalk, with a running count of its loose stubs.

use crate::netflow::shape::Shape;
use crate::netflow::tile::{DOWN, LEFT, RIGHT, UP, edges_of, opposite, turned};
use crate::netflow::{Tile, TileKind};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Netwalk {
    pub shape: Shape,
    tiles: Vec<Tile>,
    /// Per cell, the edges that nothing connects through. It is empty if there are none.
    barriers: Vec<u8>,
    source: Option<usize>,
    loose_stubs: u32,
    /// The masks that a generated board was scrambled from; otherwise empty.
    pub solution: Vec<u8>,
}

impl Netwalk {
    pub fn empty(shape: Shape) -> Self {
        Self {
            shape,
            tiles: vec![Tile::default(); shape.len()],
            barriers: Vec::new(),
            source: None,
            loose_stubs: 0,
            solution: Vec::new(),
        }
    }

    /// At most one tile may be a source, and each barrier must be on both of its cells.
    pub fn new(shape: Shape, tiles: Vec<Tile>, mut barriers: Vec<u8>) -> Self {
        if barriers.iter().all(|&edges| edges == 0) {
            barriers = Vec::new();
        }
        let source = tiles.iter().position(|tile| tile.kind == TileKind::Source);
        let mut board =
            Self { shape, tiles, barriers, source, loose_stubs: 0, solution: Vec::new() };
        board.loose_stubs = board.count_loose_stubs();
        board
    }

    /// Goes row by row, since finding each cell's neighbours would slow the generator down.
    fn count_loose_stubs(&self) -> u32 {
        let cols = self.shape.cols as usize;
        let mut stubs = 0;
        let mut links = 0;
        for start in (0..self.tiles.len()).step_by(cols) {
            let wrapped_row = self.shape.wrap.then_some(0);
            let below = Some(start + cols).filter(|&next| next < self.tiles.len()).or(wrapped_row);
            for x in 0..cols {
                let index = start + x;
                let right =
                    if x + 1 < cols { Some(index + 1) } else { self.shape.wrap.then_some(start) };
                let mask = self.tiles[index].mask;
                let open = mask & !self.barriers(index);
                let has = |cell: Option<usize>, edge| {
                    cell.is_some_and(|at| self.tiles[at].mask & edge != 0)
                };
                stubs += mask.count_ones();
                links += u32::from((open & RIGHT != 0) & has(right, LEFT));
                links += u32::from((open & DOWN != 0) & has(below.map(|row| row + x), UP));
            }
        }
        stubs - 2 * links
    }

    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline]
    pub fn source(&self) -> Option<usize> {
        self.source
    }

    #[inline]
    pub fn barriers(&self, index: usize) -> u8 {
        self.barriers.get(index).copied().unwrap_or(0)
    }

    /// How many stubs meet no other.
    #[inline]
    pub fn loose_stubs(&self) -> u32 {
        self.loose_stubs
    }

    /// The neighbour whose stub would meet a stub on `edge`.
    #[inline]
    pub fn joined(&self, index: usize, edge: u8) -> Option<usize> {
        let next = self.shape.beside(index, edge)?;
        let meets = self.tiles[next].mask & opposite(edge) != 0;
        (meets && self.barriers(index) & edge == 0).then_some(next)
    }

    /// What one cell adds to the loose stubs: its own, less those on its links.
    fn looseness(&self, index: usize) -> i32 {
        let per_stub = |edge| match self.joined(index, edge) {
            None => 1,
            // On a torus one cell wide, both ends of a link are here.
            Some(next) if next == index => 0,
            Some(_) => -1,
        };
        edges_of(self.tiles[index].mask).map(per_stub).sum()
    }

    fn set_mask(&mut self, index: usize, mask: u8) {
        let before = self.looseness(index);
        self.tiles[index].mask = mask;
        self.loose_stubs = self.loose_stubs.wrapping_add_signed(self.looseness(index) - before);
    }

    pub fn set_tile(&mut self, index: usize, tile: Tile) {
        if tile.kind == TileKind::Source {
            if let Some(previous) = self.source.replace(index) {
                self.tiles[previous].kind = TileKind::Normal;
            }
        } else if self.source == Some(index) {
            self.source = None;
        }
        self.set_mask(index, tile.mask);
        self.tiles[index] = tile;
    }

    /// A locked tile stays as it is.
    #[inline]
    pub fn rotate(&mut self, index: usize, steps: i32) {
        let tile = self.tiles[index];
        if !tile.locked {
            self.set_mask(index, turned(tile.mask, steps as u32));
        }
    }

    pub fn lock(&mut self, index: usize, on: bool) {
        self.tiles[index].locked = on;
    }
}
