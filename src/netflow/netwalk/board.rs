//! The tiles of a Netwalk, with its links and a running count of its loose stubs.

use super::storage::{HeapTiles, Joint, Tiles};
use crate::geometry::Cell;
use crate::netflow::shape::Shape;
use crate::netflow::tile::{DOWN, RIGHT, opposite, turned};
use crate::netflow::{Tile, TileKind};

#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub struct Netwalk<T = HeapTiles> {
    pub(crate) shape: Shape,
    loose_stubs: u32,
    source: Option<usize>,
    pub(crate) storage: T,
}

impl Netwalk {
    pub(crate) fn empty(shape: Shape) -> Self {
        let storage = HeapTiles::new(vec![Tile::default(); shape.len()], Vec::new());
        Self { shape, loose_stubs: 0, source: None, storage }
    }

    /// At most one tile may be a source, and each barrier must be on both of its cells.
    pub(crate) fn new(shape: Shape, tiles: Vec<Tile>, barriers: Vec<u8>) -> Self {
        Self::linking(shape, HeapTiles::new(tiles, barriers))
    }
}

impl<T: Tiles> Netwalk<T> {
    /// Finds the links of tiles that have none yet.
    pub(crate) fn linking(shape: Shape, storage: T) -> Self {
        let tiles = storage.tiles();
        let source = tiles.iter().position(|tile| tile.kind == TileKind::Source);
        let loose_stubs = tiles.iter().map(|tile| tile.mask.count_ones()).sum();
        let mut board = Self { shape, loose_stubs, source, storage };
        let mut index = 0;
        for y in 0..shape.rows as i32 {
            for x in 0..shape.cols as i32 {
                let [_, right, below, _] = shape.around(Cell::new(x, y));
                board.relink(Some(index), RIGHT, right);
                board.relink(Some(index), DOWN, below);
                index += 1;
            }
        }
        board
    }

    #[inline]
    pub(crate) fn tiles(&self) -> &[Tile] {
        self.storage.tiles()
    }

    #[inline]
    pub(crate) fn source(&self) -> Option<usize> {
        self.source
    }

    #[inline]
    pub(crate) fn barriers(&self, index: usize) -> u8 {
        self.storage.barriers(index)
    }

    /// How many stubs meet no other.
    #[inline]
    pub(crate) fn loose_stubs(&self) -> u32 {
        self.loose_stubs
    }

    /// Two cells are linked if each has a stub towards the other, and no barrier is between them.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn relink(&mut self, from: Option<usize>, edge: u8, to: Option<usize>) {
        let (Some(from), Some(to)) = (from, to) else { return };
        let offered = self.tiles()[from].mask & !self.barriers(from);
        let is_linked = offered & opposite(self.tiles()[to].mask) & edge != 0;
        let was_linked = self.storage.replace_link(Joint { from, edge, to }, is_linked);
        // It may dip below zero while a tile's other links are still those of its old mask.
        let loosened = 2 * (i32::from(was_linked) - i32::from(is_linked));
        self.loose_stubs = self.loose_stubs.wrapping_add_signed(loosened);
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn set_mask(&mut self, index: usize, mask: u8) {
        let before = std::mem::replace(&mut self.storage.tiles_mut()[index].mask, mask);
        let added = mask.count_ones() as i32 - before.count_ones() as i32;
        self.loose_stubs = self.loose_stubs.wrapping_add_signed(added);
        let [above, right, below, left] = self.shape.around(self.shape.cell(index));
        self.relink(Some(index), RIGHT, right);
        self.relink(Some(index), DOWN, below);
        self.relink(left, RIGHT, Some(index));
        self.relink(above, DOWN, Some(index));
    }

    pub(crate) fn set_tile(&mut self, index: usize, tile: Tile) {
        if tile.kind == TileKind::Source {
            if let Some(previous) = self.source.replace(index) {
                self.storage.tiles_mut()[previous].kind = TileKind::Normal;
            }
        } else if self.source == Some(index) {
            self.source = None;
        }
        self.set_mask(index, tile.mask);
        self.storage.tiles_mut()[index] = tile;
    }

    /// A locked tile stays as it is.
    #[inline(always)]
    pub(crate) fn rotate(&mut self, index: usize, steps: i32) {
        let tile = self.tiles()[index];
        if !tile.locked {
            self.set_mask(index, turned(tile.mask, steps as u32));
        }
    }

    pub(crate) fn lock(&mut self, index: usize, on: bool) {
        self.storage.tiles_mut()[index].locked = on;
    }

    /// Whether there is a source, every tile with a stub is lit, and no stub is loose.
    #[inline]
    pub(crate) fn is_solved(&self) -> bool {
        self.loose_stubs == 0 && self.source.is_some_and(|source| self.is_all_lit(source))
    }

    fn is_all_lit(&self, source: usize) -> bool {
        let lit = self.storage.reach(self.shape, source);
        self.tiles().iter().zip(lit).all(|(tile, is_lit)| is_lit || tile.mask == 0)
    }
}
