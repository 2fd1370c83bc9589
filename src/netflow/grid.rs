//! The grid of tiles that both games are played on.

use serde::Deserialize;

use super::mania::round::Round;
use super::shape::Shape;
use super::tile::{CROSS, Tile, TileKind, turned};
use crate::check;
use crate::error::Result;
use crate::geometry::Cell;
use crate::random::Random;

const RANDOM_STREAM: u64 = 2;

/// What a grid is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FlowConfig {
    /// From 1 to 1,024.
    pub cols: u32,
    /// From 1 to 1,024.
    pub rows: u32,
    /// The seed of its puzzles, layouts and deals.
    #[serde(default = "default_seed")]
    pub seed: u32,
    /// Whether opposite borders are joined.
    #[serde(default)]
    pub wrap: bool,
}

pub(super) const fn default_seed() -> u32 {
    1
}

impl FlowConfig {
    /// A plain board with seed 1.
    pub const fn new(cols: u32, rows: u32) -> Self {
        Self { cols, rows, seed: default_seed(), wrap: false }
    }
}

/// A tile, and what else is known of its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Square {
    pub tile: Tile,
    /// The edges that water has run through.
    pub water: u8,
    /// The edges that nothing connects through.
    pub barriers: u8,
    /// Whether a round put it there, so that the next round takes it away.
    pub temporary: bool,
}

impl Square {
    /// Whether it holds a player's pipe that the water has not filled.
    #[inline]
    pub fn is_unused(self) -> bool {
        self.tile.mask != 0 && self.tile.is_free() && self.water == 0
    }
}

/// A board for Netwalk and Pipe Mania.
#[derive(Clone, Debug, PartialEq)]
pub struct FlowGrid {
    pub(crate) shape: Shape,
    /// Written only through [`Self::put`] and [`Self::refill`], which keep the next two true.
    squares: Vec<Square>,
    source: Option<usize>,
    unused: u32,
    /// The masks that a generated Netwalk was scrambled from; otherwise empty.
    pub(super) solution: Vec<u8>,
    pub(crate) random: Random,
    pub(super) queue: Vec<u8>,
    pub(crate) round: Option<Round>,
}

impl FlowGrid {
    /// An empty board.
    pub fn new(config: FlowConfig) -> Result<Self> {
        let shape = Shape::new(config.cols, config.rows, config.wrap)?;
        Ok(Self {
            shape,
            squares: vec![Square::default(); shape.len()],
            source: None,
            unused: 0,
            solution: Vec::new(),
            random: Random::new(config.seed.into(), RANDOM_STREAM),
            queue: Vec::new(),
            round: None,
        })
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> u32 {
        self.shape.cols
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.shape.rows
    }

    /// Whether opposite borders are joined.
    pub fn wrap(&self) -> bool {
        self.shape.wrap
    }

    /// Gives the puzzles, layouts and deals that are still to come a new seed.
    pub fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed, RANDOM_STREAM);
    }

    fn square_at(&self, cell: Cell) -> Result<Square> {
        Ok(self.squares[self.shape.locate("cell", cell)?])
    }

    /// The tile in a cell.
    pub fn tile(&self, cell: Cell) -> Result<Tile> {
        Ok(self.square_at(cell)?.tile)
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> {
        self.squares.iter().map(|square| square.tile)
    }

    /// The edges of a cell that the water has run through.
    pub fn filled_edges(&self, cell: Cell) -> Result<u8> {
        Ok(self.square_at(cell)?.water)
    }

    /// Whether the water has filled the pipe in a cell.
    pub fn is_filled(&self, cell: Cell) -> Result<bool> {
        Ok(self.filled_edges(cell)? != 0)
    }

    /// The edges of a cell that have a barrier. Only a board read from a Net ID has any.
    pub fn barriers(&self, cell: Cell) -> Result<u8> {
        Ok(self.square_at(cell)?.barriers)
    }

    /// The source's cell.
    pub fn server_pos(&self) -> Option<Cell> {
        self.source.map(|index| self.shape.cell(index))
    }

    /// Puts a new, dry tile in a cell. A source makes the previous source a normal tile.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<()> {
        let index = self.shape.locate("cell", cell)?;
        check::whole("mask", tile.mask, 0..=CROSS)?;
        let barriers = self.squares[index].barriers;
        self.put(index, Square { tile, barriers, ..Square::default() });
        Ok(())
    }

    /// Turns a tile clockwise by quarter turns, or back if negative. A locked tile stays as it is.
    pub fn rotate(&mut self, cell: Cell, steps: i32) -> Result<()> {
        let index = self.shape.locate("cell", cell)?;
        let Square { tile, water, .. } = &mut self.squares[index];
        if !tile.locked {
            (tile.mask, *water) = (turned(tile.mask, steps as u32), turned(*water, steps as u32));
        }
        Ok(())
    }

    /// Locks or unlocks a tile.
    pub fn lock(&mut self, cell: Cell, on: bool) -> Result<()> {
        let index = self.shape.locate("cell", cell)?;
        let mut square = self.squares[index];
        square.tile.locked = on;
        // An obstacle that has been unlocked is a cell like any other.
        square.temporary &= !square.tile.is_free();
        self.put(index, square);
        Ok(())
    }

    /// A hex digit for each mask, and a line for each row.
    pub fn debug_masks(&self) -> String {
        self.hex_rows(|index| self.squares[index].tile.mask).join("\n")
    }

    pub(super) fn hex_rows(&self, nibble: impl Fn(usize) -> u8) -> Vec<String> {
        let cols = self.cols() as usize;
        let row = |y: usize| (y * cols..(y + 1) * cols).map(|at| hex_digit(nibble(at))).collect();
        (0..self.rows() as usize).map(row).collect()
    }

    #[inline]
    pub(crate) fn squares(&self) -> &[Square] {
        &self.squares
    }

    #[inline]
    pub(crate) fn source(&self) -> Option<usize> {
        self.source
    }

    /// How many squares are [unused](Square::is_unused).
    #[inline]
    pub(super) fn unused(&self) -> u32 {
        self.unused
    }

    /// The neighbour that `edge` of a cell can connect to.
    #[inline]
    pub(crate) fn across(&self, index: usize, edge: u8) -> Option<usize> {
        self.shape.beside(index, edge).filter(|_| self.squares[index].barriers & edge == 0)
    }

    #[inline]
    pub(super) fn put(&mut self, index: usize, square: Square) {
        if square.tile.kind == TileKind::Source {
            if let Some(previous) = self.source.replace(index) {
                let demoted = &mut self.squares[previous];
                demoted.tile.kind = TileKind::Normal;
                self.unused += u32::from(demoted.is_unused());
            }
        } else if self.source == Some(index) {
            self.source = None;
        }
        let replaced = std::mem::replace(&mut self.squares[index], square);
        self.unused = self.unused + u32::from(square.is_unused()) - u32::from(replaced.is_unused());
    }

    /// Replaces every square, which ends any puzzle or round. At most one may be a source.
    pub(super) fn refill(&mut self, mut square: impl FnMut(usize, Square) -> Square) {
        (self.source, self.unused, self.round) = (None, 0, None);
        self.solution.clear();
        self.queue.clear();
        for (index, slot) in self.squares.iter_mut().enumerate() {
            *slot = square(index, *slot);
            self.unused += u32::from(slot.is_unused());
            if slot.tile.kind == TileKind::Source {
                self.source = Some(index);
            }
        }
    }
}

pub(super) fn hex_digit(nibble: u8) -> char {
    b"0123456789abcdef"[usize::from(nibble & 15)].into()
}
