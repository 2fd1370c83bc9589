//! Netwalk as the benchmark plays it.

use serde::{Deserialize, Serialize};

use super::grid::Grids;
use super::{NetwalkEpisode, NetwalkOptions, NetwalkTask};
use crate::budget::Budget;
use crate::env::seeds::Seeds;
use crate::env::task::{
    Frame, Spaces, Task, Transition, check_weight, deals_by_seed, reports_only_figures,
};
use crate::error::Result;
use crate::netflow::FlowGrid;
use crate::storage::{Heap, Inline};

/// For solving a board in the fewest steps.
const FULL_SCORE: u64 = 1000;

/// The settings of [`NetwalkTaskV1`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[non_exhaustive]
pub struct NetwalkOptionsV1 {
    /// The board's columns.
    pub cols: u32,
    /// Its rows.
    pub rows: u32,
    /// Whether opposite borders are joined.
    pub wrap: bool,
    /// See [`NetOptions::branching`](crate::netflow::NetOptions::branching).
    pub branching: f64,
    /// By default four for each cell.
    pub max_steps: Option<u32>,
    /// The weight of the change in the share of stubs that meet another.
    pub shaping: f64,
    /// What using every step would cost.
    pub time_cost: f64,
}

impl Default for NetwalkOptionsV1 {
    fn default() -> Self {
        let NetwalkOptions { cols, rows, wrap, branching, max_steps, shaping, .. } =
            NetwalkOptions::default();
        Self { cols, rows, wrap, branching, max_steps, shaping, time_cost: 0.5 }
    }
}

impl NetwalkOptionsV1 {
    fn of_game(&self) -> NetwalkOptions {
        let Self { cols, rows, wrap, branching, max_steps, shaping, .. } = *self;
        NetwalkOptions { cols, rows, wrap, branching, max_steps, shaping, step_penalty: 0.0 }
    }
}

/// [`NetwalkTask`] with its step limit as a part of the game, and a score.
pub struct NetwalkTaskV1<S: Grids = Heap> {
    options: NetwalkOptionsV1,
    game: NetwalkTask<S>,
    seeds: Seeds,
}

/// One board.
#[derive(Clone)]
pub struct NetwalkEpisodeV1<S: Grids> {
    game: NetwalkEpisode<S>,
    /// Each tile's mask at the start.
    dealt: Vec<u8>,
    /// 0 until it is solved.
    score: u32,
    is_solved: bool,
}

impl NetwalkTaskV1 {
    /// A task on the boards of `seeds`, or else on any but those that the benchmark holds out.
    pub fn new(options: &NetwalkOptionsV1, seeds: Option<&[u32]>) -> Result<Self> {
        Self::around(NetwalkTask::new(options.of_game())?, options, seeds)
    }
}

impl NetwalkTaskV1<Inline> {
    /// The same task as [`NetwalkTaskV1::new`], and a faster one. `None` past 128 cells.
    pub fn inline(options: &NetwalkOptionsV1, seeds: Option<&[u32]>) -> Result<Option<Self>> {
        let game = NetwalkTask::inline(&options.of_game())?;
        game.map(|game| Self::around(game, options, seeds)).transpose()
    }
}

impl<S: Grids> NetwalkTaskV1<S> {
    fn around(
        game: NetwalkTask<S>,
        options: &NetwalkOptionsV1,
        seeds: Option<&[u32]>,
    ) -> Result<Self> {
        check_weight("timeCost", options.time_cost)?;
        Ok(Self { options: options.clone(), game, seeds: Seeds::new(seeds)? })
    }

    /// A copy of an episode's board, whatever its storage.
    pub fn grid(&self, episode: &NetwalkEpisodeV1<S>) -> Result<FlowGrid> {
        self.game.grid(&episode.game)
    }

    #[inline(always)]
    fn steps_left(&self, episode: &NetwalkEpisodeV1<S>) -> u32 {
        self.game.max_steps.saturating_sub(episode.game.steps)
    }
}

impl<S: Grids> NetwalkEpisodeV1<S> {
    /// A board has one solution, and a step puts any tile right. So the fewest steps are as many as
    /// the tiles that were dealt wrong, and no play can score more than the full score.
    #[cold]
    fn score_of_solution(&self) -> Result<u32> {
        let tiles = self.game.board()?.tiles().iter().zip(&self.dealt);
        let fewest = tiles.filter(|(tile, dealt)| tile.mask != **dealt).count() as u64;
        Ok((FULL_SCORE * fewest / u64::from(self.game.steps)) as u32)
    }
}

impl<S: Grids> Task for NetwalkTaskV1<S> {
    type Options = NetwalkOptionsV1;
    type Episode = NetwalkEpisodeV1<S>;

    deals_by_seed!();
    reports_only_figures!("board_seed", "steps_left", "is_success", "score", "loose_stubs");

    fn options(&self) -> &NetwalkOptionsV1 {
        &self.options
    }

    fn spaces(&self) -> Spaces {
        Spaces { status: 1, ..self.game.spaces() }
    }

    fn deal(&self, draw: u32) -> u32 {
        self.seeds.deal(draw)
    }

    fn begin(&self, seed: &u32) -> Result<NetwalkEpisodeV1<S>> {
        let game = self.game.begin(seed)?;
        let dealt = game.board()?.tiles().iter().map(|tile| tile.mask).collect();
        Ok(NetwalkEpisodeV1 { game, dealt, score: 0, is_solved: false })
    }

    #[inline(always)]
    fn step(&self, episode: &mut NetwalkEpisodeV1<S>, action: u32) -> Result<Transition> {
        let time_cost = self.options.time_cost;
        let outcome = self.game.step(&mut episode.game, action)?;
        let mut reward = outcome.reward - time_cost / f64::from(self.game.max_steps);
        if outcome.terminated {
            episode.is_solved = true;
            episode.score = episode.score_of_solution()?;
            // So that the slowest solution still pays more than stalling.
            reward += time_cost;
        }
        let terminated = outcome.terminated | outcome.truncated;
        Ok(Transition { reward, terminated, truncated: false })
    }

    #[inline(always)]
    fn observe(&self, episode: &NetwalkEpisodeV1<S>, mut frame: Frame<'_>) {
        frame.set_status([f64::from(self.steps_left(episode)) / f64::from(self.game.max_steps)]);
        self.game.observe(&episode.game, frame);
    }

    #[inline(always)]
    fn figures(&self, episode: &NetwalkEpisodeV1<S>, mut report: impl FnMut(usize, i64)) {
        let figures = [
            episode.game.seed.into(),
            self.steps_left(episode).into(),
            episode.is_solved.into(),
            episode.score.into(),
            S::board(&episode.game.grid).map_or(0, |board| board.loose_stubs().into()),
        ];
        for (place, figure) in figures.into_iter().enumerate() {
            report(place, figure);
        }
    }

    fn position(&self, episode: &NetwalkEpisodeV1<S>) -> Option<Vec<u32>> {
        self.game.position(&episode.game)
    }

    fn expert_action(&self, episode: &mut NetwalkEpisodeV1<S>, budget: &Budget<'_>) -> Result<u32> {
        self.game.expert_action(&mut episode.game, budget)
    }
}
