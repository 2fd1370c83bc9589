//! One face for a board of either game. It holds no rule of its own.

use std::borrow::Cow;

use serde::Deserialize;

use super::dealer::Dealer;
use super::mania::board::Mania;
use super::mania::options::check_queue;
use super::netwalk::board::Netwalk;
use super::shape::Shape;
use super::tile::{CROSS, hex_rows};
use super::{
    Connectivity, FlowStep, NetHint, NetOptions, NetProblems, PipeOptions, PipePlacement,
    PipeStatus, PlacementRefusal, Tile, default_seed,
};
use crate::budget::Budget;
use crate::check;
use crate::error::Result;
use crate::geometry::Cell;

/// What a grid is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct FlowConfig {
    /// From 1 to 1,024.
    pub cols: u32,
    /// From 1 to 1,024.
    pub rows: u32,
    /// The seed of its puzzles, layouts and deals: 32 bits, unsigned. By default 1.
    #[serde(default = "default_seed")]
    pub seed: u32,
    /// Whether opposite borders are joined.
    #[serde(default)]
    pub wrap: bool,
}

impl FlowConfig {
    /// A plain board with seed 1.
    pub const fn new(cols: u32, rows: u32) -> Self {
        Self { cols, rows, seed: default_seed(), wrap: false }
    }
}

/// A board for Netwalk and Pipe Mania.
#[derive(Clone, Debug, PartialEq)]
pub struct FlowGrid(pub(crate) Board);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Board {
    /// Any board without a round, and what the next puzzle or round will be dealt from.
    Netwalk(Netwalk, Dealer),
    Mania(Mania),
}

/// Tiles, which both games have.
impl FlowGrid {
    /// An empty board.
    pub fn new(config: FlowConfig) -> Result<Self> {
        let shape = Shape::new(config.cols, config.rows, config.wrap)?;
        Ok(Self(Board::Netwalk(Netwalk::empty(shape), Dealer::new(config.seed))))
    }

    #[inline]
    pub(crate) fn shape(&self) -> Shape {
        match &self.0 {
            Board::Netwalk(board, _) => board.shape,
            Board::Mania(board) => board.shape,
        }
    }

    pub(super) fn dealer(&self) -> &Dealer {
        match &self.0 {
            Board::Netwalk(_, dealer) => dealer,
            Board::Mania(board) => &board.dealer,
        }
    }

    fn dealer_mut(&mut self) -> &mut Dealer {
        match &mut self.0 {
            Board::Netwalk(_, dealer) => dealer,
            Board::Mania(board) => &mut board.dealer,
        }
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> u32 {
        self.shape().cols
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.shape().rows
    }

    /// Whether opposite borders are joined.
    pub fn wrap(&self) -> bool {
        self.shape().wrap
    }

    /// Gives the puzzles, layouts and deals that are still to come a new seed.
    pub fn reseed(&mut self, seed: u64) {
        self.dealer_mut().reseed(seed);
    }

    #[inline]
    pub(super) fn tile_at(&self, index: usize) -> Tile {
        match &self.0 {
            Board::Netwalk(board, _) => board.tiles()[index],
            Board::Mania(board) => board.squares()[index].tile(),
        }
    }

    /// The tile in a cell.
    pub fn tile(&self, cell: Cell) -> Result<Tile> {
        Ok(self.tile_at(self.shape().locate("cell", cell)?))
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> {
        (0..self.shape().len()).map(|index| self.tile_at(index))
    }

    /// The source's cell.
    pub fn server_pos(&self) -> Option<Cell> {
        let source = match &self.0 {
            Board::Netwalk(board, _) => board.source(),
            Board::Mania(board) => board.source(),
        };
        source.map(|index| self.shape().cell(index))
    }

    /// Puts a new, dry tile in a cell. A source makes the previous source a normal tile.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<()> {
        let index = self.shape().locate("cell", cell)?;
        check::whole("mask", tile.mask, 0..=CROSS)?;
        match &mut self.0 {
            Board::Netwalk(board, _) => board.set_tile(index, tile),
            Board::Mania(board) => board.set_tile(index, tile),
        }
        Ok(())
    }

    /// Turns a tile clockwise by quarter turns, or back if negative. A locked tile stays as it is.
    pub fn rotate(&mut self, cell: Cell, steps: i32) -> Result<()> {
        let index = self.shape().locate("cell", cell)?;
        match &mut self.0 {
            Board::Netwalk(board, _) => board.rotate(index, steps),
            Board::Mania(board) => board.rotate(index, steps),
        }
        Ok(())
    }

    /// Locks or unlocks a tile. A cell that you lock stays locked in the rounds to come.
    pub fn lock(&mut self, cell: Cell, on: bool) -> Result<()> {
        let index = self.shape().locate("cell", cell)?;
        match &mut self.0 {
            Board::Netwalk(board, _) => board.lock(index, on),
            Board::Mania(board) => board.lock(index, on),
        }
        Ok(())
    }

    /// A hex digit for each mask, and a line for each row.
    pub fn debug_masks(&self) -> String {
        hex_rows(self.shape(), &|index| self.tile_at(index).mask).join("\n")
    }

    /// Empties the board, and returns the grid as it was.
    pub(super) fn clear(&mut self) -> Self {
        let empty = Board::Netwalk(Netwalk::empty(self.shape()), self.dealer().without_queue());
        Self(std::mem::replace(&mut self.0, empty))
    }
}

/// Netwalk.
impl FlowGrid {
    /// The board in a descriptive game ID of Simon Tatham's Net, such as `3x3:4683fc291`, or in
    /// the web address that holds one. Its source is the tile with a stub nearest the middle.
    pub fn from_net_id(id: &str) -> Result<Self> {
        Ok(Self(Board::Netwalk(Netwalk::from_id(id)?, Dealer::new(default_seed()))))
    }

    /// The board's game ID. An ID has no room for locks, or for where the source is.
    pub fn to_net_id(&self) -> String {
        self.netwalk().to_id()
    }

    /// The tiles as a Netwalk, which can be asked about the pipes of a round too.
    #[inline]
    pub(crate) fn netwalk(&self) -> Cow<'_, Netwalk> {
        match &self.0 {
            Board::Netwalk(board, _) => Cow::Borrowed(board),
            Board::Mania(board) => {
                Cow::Owned(Netwalk::new(board.shape, self.tiles().collect(), Vec::new()))
            }
        }
    }

    /// Replaces the board with a scrambled Netwalk that has exactly one solution.
    ///
    /// A torus with a side of 2 is the exception: it is solvable, but so is its mirror image.
    pub fn generate_net(&mut self, options: &NetOptions, budget: &Budget<'_>) -> Result<()> {
        let mut dealer = self.dealer().without_queue();
        let board = Netwalk::generate(self.shape(), options, &mut dealer.random, budget)?;
        self.0 = Board::Netwalk(board, dealer);
        Ok(())
    }

    /// The edges of a cell that have a barrier. Only a board read from a Net ID has any.
    pub fn barriers(&self, cell: Cell) -> Result<u8> {
        let index = self.shape().locate("cell", cell)?;
        Ok(match &self.0 {
            Board::Netwalk(board, _) => board.barriers(index),
            Board::Mania(_) => 0,
        })
    }

    /// The cells that matching stubs join to the source.
    pub fn connectivity(&self) -> Connectivity {
        self.netwalk().connectivity()
    }

    /// Whether there is a source, every tile with a stub is lit, and no stub is loose.
    pub fn is_solved(&self) -> bool {
        self.netwalk().is_solved()
    }

    /// Why the board is not solved. A board can be all lit and still have loose stubs.
    pub fn problems(&self) -> NetProblems {
        self.netwalk().problems()
    }

    /// The fewest clockwise turns of each tile, row by row, back to the solution that the board
    /// was generated from. `None` if it was not generated, or a tile has changed shape since.
    pub fn solve_net(&self) -> Option<Vec<u8>> {
        self.netwalk().turns_to_generated()
    }

    /// The fewest clockwise turns of each tile, row by row, that solve the board with its locked
    /// tiles as they are. `None` means that there is no solution; giving up is an error.
    pub fn solve(&self, budget: &Budget<'_>) -> Result<Option<Vec<u8>>> {
        self.netwalk().solve(budget)
    }

    /// How many solutions there are, up to `limit`. Turns that look the same count once.
    pub fn count_solutions(&self, limit: u32, budget: &Budget<'_>) -> Result<u32> {
        self.netwalk().count_solutions(limit, budget)
    }

    /// The first wrong tile in the order that the board can be worked out. `None` if the board is
    /// solved, or cannot be solved even with every tile unlocked.
    pub fn hint(&self, budget: &Budget<'_>) -> Result<Option<NetHint>> {
        self.netwalk().hint(budget)
    }
}

/// Pipe Mania.
impl FlowGrid {
    /// The round, if one has been started.
    #[inline]
    pub(crate) fn mania(&self) -> Option<&Mania> {
        match &self.0 {
            Board::Netwalk(..) => None,
            Board::Mania(board) => Some(board),
        }
    }

    #[inline]
    pub(crate) fn mania_mut(&mut self) -> Option<&mut Mania> {
        match &mut self.0 {
            Board::Netwalk(..) => None,
            Board::Mania(board) => Some(board),
        }
    }

    /// Starts a round. It empties the board, apart from the tiles that the host has locked.
    pub fn start_pipes(&mut self, options: &PipeOptions) -> Result<()> {
        let shape = self.shape();
        let random = self.dealer().random.clone();
        self.0 = Board::Mania(match &self.0 {
            Board::Netwalk(board, _) => Mania::lay_out(shape, board.tiles(), random, options)?,
            Board::Mania(board) => Mania::lay_out(shape, &board.hosts_tiles(), random, options)?,
        });
        Ok(())
    }

    /// The pieces to come, as masks.
    #[inline]
    pub fn queue(&self) -> &[u8] {
        &self.dealer().queue
    }

    /// Replaces the pieces to come. A short queue is topped up when a piece is next laid.
    pub fn set_queue<T: Copy + Into<f64>>(&mut self, masks: &[T]) -> Result<()> {
        self.dealer_mut().queue = check_queue(masks)?;
        Ok(())
    }

    /// The fills so far in this round, the start included.
    pub fn filled_dist(&self) -> u32 {
        self.mania().map_or(0, |board| board.round.filled)
    }

    /// The edges of a cell that the water has run through. Off the board, where it may spill,
    /// there are none.
    pub fn filled_edges(&self, cell: Cell) -> Result<u8> {
        let water = |board: &Mania| Some(board.squares()[board.shape.index(cell)?].water());
        Ok(self.mania().and_then(water).unwrap_or(0))
    }

    /// Whether the water has filled the pipe in a cell.
    pub fn is_filled(&self, cell: Cell) -> Result<bool> {
        Ok(self.filled_edges(cell)? != 0)
    }

    /// Lays the first piece of the queue in an empty cell, or over a dry pipe.
    pub fn place_pipe(&mut self, cell: Cell) -> PipePlacement {
        match &mut self.0 {
            Board::Mania(board) => board.place(cell),
            Board::Netwalk(board, _) if board.shape.index(cell).is_none() => {
                PlacementRefusal::Outside.into()
            }
            Board::Netwalk(..) => PlacementRefusal::Ended.into(),
        }
    }

    /// Fills the head now, whatever the clock says, and moves it on.
    pub fn advance_flow(&mut self) -> FlowStep {
        self.mania_mut().map(Mania::advance_flow).unwrap_or_default()
    }

    /// Lets `dt` seconds pass, and returns the steps that fell due.
    pub fn advance(&mut self, dt: f64) -> Result<Vec<FlowStep>> {
        let dt = check::non_negative("dt", dt)?;
        let mut steps = Vec::new();
        if let Some(board) = self.mania_mut() {
            board.advance(dt, |step| steps.push(step));
        }
        Ok(steps)
    }

    /// Ends the delay, and sets the water's speed for the rest of the round.
    pub fn hurry(&mut self, seconds_per_pipe: f64) -> Result<()> {
        let interval = check::positive("secondsPerPipe", seconds_per_pipe)?;
        if let Some(board) = self.mania_mut() {
            board.hurry(interval);
        }
        Ok(())
    }

    /// Where the round stands; `None` before one is started.
    pub fn pipe_status(&self) -> Option<PipeStatus> {
        self.mania().map(Mania::status)
    }

    /// Where to lay the first piece of the queue: at the open end of the route if it fits there,
    /// and otherwise where it does least harm. `None` if there is nothing worth doing.
    pub fn suggest_pipe(&self) -> Option<Cell> {
        self.mania()?.suggest()
    }
}
