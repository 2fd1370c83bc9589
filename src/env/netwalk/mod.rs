//! Netwalk as an environment.

mod follow;
mod grid;
mod observe;
mod v1;

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

pub use follow::follow_turns;
pub use v1::{NetwalkOptionsV1, NetwalkTaskV1};

use self::grid::Grids;
use super::task::{
    Figure, Frame, Info, Spaces, Task, Transition, check_max_steps, check_weight, deals_by_seed,
};
use crate::budget::Budget;
use crate::check;
use crate::error::{Error, ErrorKind, Result, cause};
use crate::netflow::netwalk::board::Netwalk;
use crate::netflow::netwalk::storage::InlineTiles;
use crate::netflow::shape::Shape;
use crate::netflow::{FlowConfig, FlowGrid, NetOptions};
use crate::storage::{Heap, Inline};

/// A tile can be given one, two or three clockwise quarter turns.
const TURNS: usize = 3;
const STEPS_PER_CELL: u32 = 4;

/// The settings of [`NetwalkTask`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct NetwalkOptions {
    /// The board's columns.
    pub cols: u32,
    /// Its rows.
    pub rows: u32,
    /// Whether opposite borders are joined.
    pub wrap: bool,
    /// See [`NetOptions::branching`].
    pub branching: f64,
    /// By default four for each cell.
    pub max_steps: Option<u32>,
    /// Taken off the reward at every step.
    pub step_penalty: f64,
    /// The weight of the change in the share of stubs that meet another.
    pub shaping: f64,
}

impl Default for NetwalkOptions {
    fn default() -> Self {
        Self {
            cols: 5,
            rows: 5,
            wrap: false,
            branching: 0.5,
            max_steps: None,
            step_penalty: 0.01,
            shaping: 1.0,
        }
    }
}

/// Turn tiles until the board is solved.
pub struct NetwalkTask<S: Grids = Heap> {
    options: NetwalkOptions,
    max_steps: u32,
    storage: PhantomData<S>,
}

/// One board.
#[derive(Clone)]
#[repr(C)]
pub struct NetwalkEpisode<S: Grids> {
    seed: u32,
    steps: u32,
    /// The board. On the heap it is a [`FlowGrid`].
    pub grid: S::Grid,
}

impl NetwalkTask {
    /// A task whose episodes are each on a new board.
    pub fn new(options: NetwalkOptions) -> Result<Self> {
        Self::checked(options)
    }
}

impl NetwalkTask<Inline> {
    /// The same task as [`NetwalkTask::new`], and a faster one. `None` past 128 cells.
    pub fn inline(options: &NetwalkOptions) -> Result<Option<Self>> {
        let fits = InlineTiles::fits(Shape::new(options.cols, options.rows, options.wrap)?);
        fits.then(|| Self::checked(options.clone())).transpose()
    }
}

impl<S: Grids> NetwalkTask<S> {
    fn checked(options: NetwalkOptions) -> Result<Self> {
        let cells = Shape::new(options.cols, options.rows, options.wrap)?.len() as u32;
        if cells == 1 {
            return Err(ErrorKind::Input.because("cols", cause::one_cell()));
        }
        check::within("branching", options.branching, 0.0..=1.0)?;
        check_weight("stepPenalty", options.step_penalty)?;
        check_weight("shaping", options.shaping)?;
        let max_steps = check_max_steps(options.max_steps.unwrap_or(STEPS_PER_CELL * cells))?;
        Ok(Self { options, max_steps, storage: PhantomData })
    }

    fn generate(&self, seed: u32) -> Result<FlowGrid> {
        let NetwalkOptions { cols, rows, wrap, branching, .. } = self.options;
        let mut grid = FlowGrid::new(FlowConfig { cols, rows, seed, wrap })?;
        let options = NetOptions { branching, ..NetOptions::default() };
        grid.generate_net(&options, &Budget::unlimited())?;
        Ok(grid)
    }

    /// A copy of an episode's board, whatever its storage.
    pub fn grid(&self, episode: &NetwalkEpisode<S>) -> Result<FlowGrid> {
        S::copy(&episode.grid, || self.generate(episode.seed))
    }
}

#[cold]
fn not_a_netwalk() -> Error {
    ErrorKind::Input.because("grid", cause::other_game())
}

impl<S: Grids> NetwalkEpisode<S> {
    #[inline]
    fn board(&self) -> Result<&Netwalk<S::Tiles>> {
        S::board(&self.grid).ok_or_else(not_a_netwalk)
    }
}

impl<S: Grids> Task for NetwalkTask<S> {
    type Options = NetwalkOptions;

    type Episode = NetwalkEpisode<S>;

    fn options(&self) -> &NetwalkOptions {
        &self.options
    }

    fn spaces(&self) -> Spaces {
        let (rows, cols) = (self.options.rows as usize, self.options.cols as usize);
        let actions = rows * cols * TURNS;
        let planes = vec![1; observe::PLANES];
        Spaces { planes, board: [rows, cols], table: [0, 0], status: 0, actions }
    }

    deals_by_seed!();

    fn deal(&self, draw: u32) -> u32 {
        draw
    }

    fn begin(&self, &seed: &u32) -> Result<NetwalkEpisode<S>> {
        Ok(NetwalkEpisode { grid: S::keep(self.generate(seed)?), seed, steps: 0 })
    }

    #[inline(always)]
    fn step(&self, episode: &mut NetwalkEpisode<S>, action: u32) -> Result<Transition> {
        let board = S::board_mut(&mut episode.grid).ok_or_else(not_a_netwalk)?;
        let index = action as usize / TURNS;
        let turns = action as usize % TURNS + 1;
        let before = board.loose_stubs();
        board.rotate(index, turns as i32);
        let after = board.loose_stubs();
        episode.steps += 1;
        let terminated = board.is_solved();
        // A tree has one link fewer than it has cells, and a link is two stubs.
        let met = (f64::from(before) - f64::from(after)) / (2 * (board.shape.len() - 1)) as f64;
        Ok(Transition {
            reward: f64::from(terminated) + self.options.shaping * met - self.options.step_penalty,
            terminated,
            truncated: !terminated && episode.steps >= self.max_steps,
        })
    }

    #[inline(always)]
    fn observe(&self, episode: &NetwalkEpisode<S>, frame: Frame<'_>) {
        if let Some(board) = S::board(&episode.grid) {
            observe::observe::<S>(board, frame);
        }
    }

    fn opening_info(&self, episode: &NetwalkEpisode<S>) -> Info {
        vec![("board_seed", Figure::Count(episode.seed.into()))]
    }

    fn final_info(&self, episode: &NetwalkEpisode<S>, _: &[u32]) -> Result<Info> {
        let board = episode.board()?;
        let mut info = self.opening_info(episode);
        info.push(("is_success", Figure::Flag(board.is_solved())));
        info.push(("loose_stubs", Figure::Count(board.loose_stubs().into())));
        Ok(info)
    }

    fn position(&self, episode: &NetwalkEpisode<S>) -> Option<Vec<u32>> {
        let masks = S::board(&episode.grid)?.tiles().iter().map(|tile| tile.mask.into());
        Some(masks.chain([episode.steps]).collect())
    }

    fn expert_action(&self, episode: &mut NetwalkEpisode<S>, budget: &Budget<'_>) -> Result<u32> {
        let board = episode.board()?;
        let hint = Netwalk::new(board.shape, board.tiles().to_vec(), Vec::new()).hint(budget)?;
        let turn = hint.and_then(|hint| Some((board.shape.index(hint.at)?, hint.turns)));
        Ok(turn.map_or(0, |(index, turns)| (index * TURNS) as u32 + u32::from(turns) - 1))
    }
}
