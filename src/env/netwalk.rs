//! Netwalk as an environment.

use serde::{Deserialize, Serialize};

use super::task::{
    Figure, Frame, Info, Spaces, Task, Transition, check_max_steps, check_weight, deals_by_seed,
};
use crate::budget::Budget;
use crate::check;
use crate::error::{ErrorKind, Result, cause};
use crate::netflow::tile::{EDGES, turned};
use crate::netflow::{FlowConfig, FlowGrid, NetOptions};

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
pub struct NetwalkTask {
    options: NetwalkOptions,
    max_steps: u32,
}

/// One board.
#[derive(Clone)]
pub struct NetwalkEpisode {
    /// The board.
    pub grid: FlowGrid,
    seed: u32,
    steps: u32,
}

impl NetwalkTask {
    /// A task whose episodes are each on a new board.
    pub fn new(options: NetwalkOptions) -> Result<Self> {
        let cells =
            FlowGrid::new(FlowConfig::new(options.cols, options.rows))?.shape().len() as u32;
        if cells == 1 {
            return Err(ErrorKind::Input.because("cols", cause::one_cell()));
        }
        check::within("branching", options.branching, 0.0..=1.0)?;
        check_weight("stepPenalty", options.step_penalty)?;
        check_weight("shaping", options.shaping)?;
        let max_steps = check_max_steps(options.max_steps.unwrap_or(STEPS_PER_CELL * cells))?;
        Ok(Self { options, max_steps })
    }
}

impl Task for NetwalkTask {
    type Options = NetwalkOptions;

    type Episode = NetwalkEpisode;

    fn options(&self) -> &NetwalkOptions {
        &self.options
    }

    fn spaces(&self) -> Spaces {
        let (rows, cols) = (self.options.rows as usize, self.options.cols as usize);
        let actions = rows * cols * TURNS;
        Spaces { planes: vec![1; 6], board: [rows, cols], table: [0, 0], status: 0, actions }
    }

    deals_by_seed!();

    fn begin(&self, &seed: &u32) -> Result<NetwalkEpisode> {
        let NetwalkOptions { cols, rows, wrap, branching, .. } = self.options;
        let mut grid = FlowGrid::new(FlowConfig { cols, rows, seed, wrap })?;
        grid.generate_net(
            &NetOptions { branching, ..NetOptions::default() },
            &Budget::unlimited(),
        )?;
        Ok(NetwalkEpisode { grid, seed, steps: 0 })
    }

    fn step(&self, episode: &mut NetwalkEpisode, action: u32) -> Result<Transition> {
        let NetwalkEpisode { grid, steps, .. } = episode;
        let index = action as usize / TURNS;
        let turns = action as usize % TURNS + 1;
        let before = grid.netwalk().loose_stubs();
        grid.rotate(grid.shape().cell(index), turns as i32)?;
        let after = grid.netwalk().loose_stubs();
        *steps += 1;
        let terminated = grid.is_solved();
        // A tree has one link fewer than it has cells, and a link is two stubs.
        let met = (f64::from(before) - f64::from(after)) / (2 * (grid.shape().len() - 1)) as f64;
        Ok(Transition {
            reward: f64::from(terminated) + self.options.shaping * met - self.options.step_penalty,
            terminated,
            truncated: !terminated && *steps >= self.max_steps,
        })
    }

    fn observe(&self, NetwalkEpisode { grid, .. }: &NetwalkEpisode, frame: Frame<'_>) {
        let board = grid.netwalk();
        let area = board.shape.len();
        let lit = board.connectivity().lit;
        let (masks, _) = frame.mask.as_chunks_mut::<TURNS>();
        for (index, (tile, allowed)) in board.tiles().iter().zip(masks).enumerate() {
            let [up, right, down, left] = EDGES.map(|edge| tile.mask & edge != 0);
            let flags = [up, right, down, left, board.source() == Some(index), lit[index]];
            for (plane, flag) in flags.into_iter().enumerate() {
                frame.board[plane * area + index] = flag.into();
            }
            *allowed = [1, 2, 3].map(|turns| (turned(tile.mask, turns) != tile.mask).into());
        }
    }

    fn opening_info(&self, episode: &NetwalkEpisode) -> Info {
        vec![("board_seed", Figure::Count(episode.seed.into()))]
    }

    fn final_info(&self, episode: &NetwalkEpisode, _: &[u32]) -> Result<Info> {
        let mut info = self.opening_info(episode);
        info.push(("is_success", Figure::Flag(episode.grid.is_solved())));
        info.push(("loose_stubs", Figure::Count(episode.grid.netwalk().loose_stubs().into())));
        Ok(info)
    }

    fn expert_action(&self, episode: &mut NetwalkEpisode, budget: &Budget<'_>) -> Result<u32> {
        let hint = episode.grid.hint(budget)?;
        let turn = hint.and_then(|hint| Some((episode.grid.shape().index(hint.at)?, hint.turns)));
        Ok(turn.map_or(0, |(index, turns)| (index * TURNS) as u32 + u32::from(turns) - 1))
    }
}
