//! The board of a round: its tiles, its water and its pieces to come.

use super::room::{MOST_CELLS, MOST_PREVIEW};
use super::round::Round;
use super::square::{Origin, Square};
use crate::netflow::dealer::Dealer;
use crate::netflow::shape::Shape;
use crate::netflow::tile::turned;
use crate::netflow::{Tile, TileKind};
use crate::storage::{Heap, Lists};

#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub struct Mania<S: Lists = Heap> {
    pub(crate) shape: Shape,
    unused: u32,
    pub(crate) dealer: Dealer<S::List<u8, MOST_PREVIEW>>,
    pub(crate) round: Round<S>,
    /// Written only through [`Self::put`], which keeps `unused` true.
    squares: S::List<Square, MOST_CELLS>,
}

impl<S: Lists> Mania<S> {
    pub(crate) fn new(
        shape: Shape,
        squares: Vec<Square>,
        dealer: Dealer<S::List<u8, MOST_PREVIEW>>,
        round: Round<S>,
    ) -> Self {
        let unused = squares.iter().map(|square| u32::from(square.is_unused())).sum();
        Self { shape, squares: squares.into_iter().collect(), unused, dealer, round }
    }

    #[cfg(feature = "env")]
    pub(crate) fn on_heap(&self) -> Mania {
        let dealer = Dealer { random: self.dealer.random.clone(), queue: self.queue().to_vec() };
        Mania::new(self.shape, self.squares.to_vec(), dealer, self.round.on_heap())
    }

    #[inline]
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    #[inline]
    pub(crate) fn queue(&self) -> &[u8] {
        &self.dealer.queue
    }

    /// How many squares are [unused](Square::is_unused).
    #[inline]
    pub(crate) fn unused(&self) -> u32 {
        self.unused
    }

    #[inline]
    pub(super) fn put(&mut self, index: usize, square: Square) {
        self.unused -= u32::from(self.squares[index].is_unused());
        self.unused += u32::from(square.is_unused());
        self.squares[index] = square;
    }
}

/// What a host can do to the tiles.
impl Mania {
    pub(crate) fn source(&self) -> Option<usize> {
        self.squares.iter().position(|square| square.is_source())
    }

    pub(crate) fn set_tile(&mut self, index: usize, tile: Tile) {
        if tile.kind == TileKind::Source
            && let Some(previous) = self.source()
        {
            let square = self.squares[previous];
            let demoted = Tile { kind: TileKind::Normal, ..square.tile() };
            self.put(previous, Square::new(demoted, square.water(), square.origin()));
        }
        self.put(index, Square::dry(tile));
    }

    /// A locked tile stays as it is.
    pub(crate) fn rotate(&mut self, index: usize, steps: i32) {
        let square = self.squares[index];
        if !square.is_locked() {
            let tile = Tile { mask: turned(square.mask(), steps as u32), ..square.tile() };
            let water = turned(square.water(), steps as u32);
            self.put(index, Square::new(tile, water, square.origin()));
        }
    }

    pub(crate) fn lock(&mut self, index: usize, on: bool) {
        let square = self.squares[index];
        let tile = Tile { locked: on, ..square.tile() };
        let origin = match square.origin() {
            Origin::Host => Origin::Host,
            // Locked or unlocked, an obstacle is now a cell like any other of the host's.
            _ if tile.mask == 0 || Square::dry(tile).is_free() => Origin::Host,
            _ if on => Origin::Held,
            _ => Origin::Round,
        };
        self.put(index, Square::new(tile, square.water(), origin));
    }

    /// The tiles without what the round put there.
    pub(crate) fn hosts_tiles(&self) -> Vec<Tile> {
        let tile = |square: &Square| match square.origin() {
            Origin::Host => square.tile(),
            Origin::Round => Tile::default(),
            Origin::Held => Tile::fixed(0, TileKind::Normal),
        };
        self.squares.iter().map(tile).collect()
    }
}
