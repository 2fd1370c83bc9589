//! The board of a round: its tiles, its water and its pieces to come.

use super::round::Round;
use crate::netflow::dealer::Dealer;
use crate::netflow::shape::Shape;
use crate::netflow::tile::turned;
use crate::netflow::{Tile, TileKind};

/// Who put a tile there, which decides what the next round does with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The host or the player. It stays if it is locked.
    #[default]
    Host,
    /// The round, as its start, its drain or an obstacle. It goes.
    Round,
    /// The round's start or drain, on a cell that the host has since locked. An obstacle stays.
    Held,
}

/// A tile, and what else is known of its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    pub tile: Tile,
    /// The edges that water has run through.
    pub water: u8,
    pub origin: Origin,
}

impl Square {
    pub fn dry(tile: Tile) -> Self {
        Self { tile, ..Self::default() }
    }

    /// Whether it holds a player's pipe that the water has not filled.
    #[inline]
    pub fn is_unused(self) -> bool {
        self.tile.mask != 0 && self.tile.is_free() && self.water == 0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mania {
    pub shape: Shape,
    /// Written only through [`Self::put`], which keeps `unused` true.
    squares: Vec<Square>,
    unused: u32,
    pub dealer: Dealer,
    pub round: Round,
}

impl Mania {
    pub fn new(shape: Shape, squares: Vec<Square>, dealer: Dealer, round: Round) -> Self {
        let unused = squares.iter().filter(|square| square.is_unused()).count() as u32;
        Self { shape, squares, unused, dealer, round }
    }

    #[inline]
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    #[inline]
    pub fn queue(&self) -> &[u8] {
        &self.dealer.queue
    }

    /// How many squares are [unused](Square::is_unused).
    #[inline]
    pub fn unused(&self) -> u32 {
        self.unused
    }

    pub fn source(&self) -> Option<usize> {
        self.squares.iter().position(|square| square.tile.kind == TileKind::Source)
    }

    #[inline]
    pub fn put(&mut self, index: usize, square: Square) {
        self.unused -= u32::from(self.squares[index].is_unused());
        self.unused += u32::from(square.is_unused());
        self.squares[index] = square;
    }

    pub fn set_tile(&mut self, index: usize, tile: Tile) {
        if tile.kind == TileKind::Source
            && let Some(previous) = self.source()
        {
            let mut demoted = self.squares[previous];
            demoted.tile.kind = TileKind::Normal;
            self.put(previous, demoted);
        }
        self.put(index, Square::dry(tile));
    }

    /// A locked tile stays as it is.
    pub fn rotate(&mut self, index: usize, steps: i32) {
        let mut square = self.squares[index];
        if !square.tile.locked {
            square.tile.mask = turned(square.tile.mask, steps as u32);
            square.water = turned(square.water, steps as u32);
            self.put(index, square);
        }
    }

    pub fn lock(&mut self, index: usize, on: bool) {
        let mut square = self.squares[index];
        square.tile.locked = on;
        square.origin = match square.origin {
            Origin::Host => Origin::Host,
            // Locked or unlocked, an obstacle is now a cell like any other of the host's.
            _ if square.tile.mask == 0 || square.tile.is_free() => Origin::Host,
            _ if on => Origin::Held,
            _ => Origin::Round,
        };
        self.put(index, square);
    }

    /// The tiles without what the round put there.
    pub fn hosts_tiles(&self) -> Vec<Tile> {
        let tile = |square: &Square| match square.origin {
            Origin::Host => square.tile,
            Origin::Round => Tile::default(),
            Origin::Held => Tile::fixed(0, TileKind::Normal),
        };
        self.squares.iter().map(tile).collect()
    }
}
