//! One cell of a round, in two bytes.

use crate::netflow::tile::CROSS;
use crate::netflow::{Tile, TileKind};

/// Who put a tile there, which decides what the next round does with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The host or the player. It stays if it is locked.
    Host,
    /// The round, as its start, its drain or an obstacle. It goes.
    Round,
    /// The round's start or drain, on a cell that the host has since locked. An obstacle stays.
    Held,
}

/// A tile, and what else is known of its cell. From the lowest bit: its stubs, its water, and the
/// flags below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square(u16);

const WATER_SHIFT: u32 = 4;
const LOCKED: u16 = 1 << 8;
const SOURCE: u16 = 1 << 9;
const DRAIN: u16 = 1 << 10;
const FROM_ROUND: u16 = 1 << 11;
const HELD: u16 = 1 << 12;

impl Square {
    #[inline]
    pub fn new(tile: Tile, water: u8, origin: Origin) -> Self {
        let locked = if tile.locked { LOCKED } else { 0 };
        let kind = match tile.kind {
            TileKind::Normal => 0,
            TileKind::Source => SOURCE,
            TileKind::Drain => DRAIN,
        };
        let origin = match origin {
            Origin::Host => 0,
            Origin::Round => FROM_ROUND,
            Origin::Held => HELD,
        };
        Self(u16::from(tile.mask) | locked | kind | origin).wetted(water)
    }

    #[inline]
    pub fn dry(tile: Tile) -> Self {
        Self::new(tile, 0, Origin::Host)
    }

    /// The same with water through these edges too.
    #[inline]
    pub fn wetted(self, edges: u8) -> Self {
        Self(self.0 | u16::from(edges) << WATER_SHIFT)
    }

    #[inline]
    pub fn mask(self) -> u8 {
        self.0 as u8 & CROSS
    }

    /// The edges that water has run through.
    #[inline]
    pub fn water(self) -> u8 {
        self.0 as u8 >> WATER_SHIFT
    }

    #[inline]
    pub fn is_locked(self) -> bool {
        self.0 & LOCKED != 0
    }

    #[inline]
    pub fn is_source(self) -> bool {
        self.0 & SOURCE != 0
    }

    #[inline]
    pub fn is_drain(self) -> bool {
        self.0 & DRAIN != 0
    }

    #[inline]
    pub fn kind(self) -> TileKind {
        if self.is_source() {
            TileKind::Source
        } else if self.is_drain() {
            TileKind::Drain
        } else {
            TileKind::Normal
        }
    }

    #[inline]
    pub fn tile(self) -> Tile {
        Tile { mask: self.mask(), kind: self.kind(), locked: self.is_locked() }
    }

    pub fn origin(self) -> Origin {
        match self.0 & (FROM_ROUND | HELD) {
            0 => Origin::Host,
            FROM_ROUND => Origin::Round,
            _ => Origin::Held,
        }
    }

    /// Whether it is a player's to replace, as long as it is dry.
    #[inline]
    pub fn is_free(self) -> bool {
        self.0 & (LOCKED | SOURCE | DRAIN) == 0
    }

    /// Whether a piece can be laid on it, unless the water is just coming in.
    #[inline]
    pub fn is_open(self) -> bool {
        self.is_free() & (self.water() == 0)
    }

    /// Whether it holds a player's pipe that the water has not filled.
    #[inline]
    pub fn is_unused(self) -> bool {
        self.is_open() & (self.mask() != 0)
    }
}
