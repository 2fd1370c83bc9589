//! Pipe Mania as an environment.

mod observe;
mod run;
mod v1;

use serde::{Deserialize, Serialize};

pub use v1::{ManiaOptionsV1, ManiaTaskV1};

use self::run::Runs;
use super::task::{
    Figure, Frame, Info, Spaces, Task, Transition, check_max_steps, check_weight, deals_by_seed,
};
use crate::budget::Budget;
use crate::check;
use crate::error::{Error, ErrorKind, Result, cause};
use crate::netflow::grid::Board;
use crate::netflow::mania::board::Mania;
use crate::netflow::mania::room::{MOST_CELLS, MOST_PIECES, MOST_PREVIEW};
use crate::netflow::tile::EDGES;
use crate::netflow::{
    AutopilotOptions, FlowGrid, Intent, PipeRun, PipeRunOptions, RunPhase, Strategy,
};
use crate::storage::{Heap, Inline};

/// The most lives, and rounds left, that an observation tells apart.
const MOST_SHOWN: f64 = 10.0;

/// The settings of [`ManiaTask`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct ManiaOptions {
    /// The game. Its seed is replaced in each episode.
    pub run: PipeRunOptions,
    /// The seconds that pass after each action.
    pub pace: f64,
    /// The episode ends after this many rounds, if it has lives left.
    pub rounds: Option<u32>,
    /// The step limit.
    pub max_steps: u32,
    /// The reward for one point.
    pub reward_scale: f64,
    /// Points that are added to the reward for winning a round.
    pub win_bonus: f64,
}

impl Default for ManiaOptions {
    fn default() -> Self {
        Self {
            run: PipeRunOptions::new(10, 7),
            pace: AutopilotOptions::default().pace,
            rounds: None,
            max_steps: 2000,
            reward_scale: 0.01,
            win_bonus: 0.0,
        }
    }
}

/// Lay the next piece in a cell, wait, or hurry the water, until no lives are left.
pub struct ManiaTask<S: Runs = Heap> {
    options: ManiaOptions,
    cells: usize,
    preview: usize,
    shared: S::Shared,
}

/// One run.
#[derive(Clone)]
#[repr(C)]
pub struct ManiaEpisode<S: Runs> {
    seed: u32,
    steps: u32,
    rounds_ended: u32,
    rounds_won: u32,
    has_hurried: bool,
    /// The run. On the heap it is a [`PipeRun`].
    pub run: S::Run,
}

impl ManiaTask {
    /// A task whose episodes are each a new run.
    pub fn new(options: ManiaOptions) -> Result<Self> {
        Self::checked(options)
    }
}

impl ManiaTask<Inline> {
    /// The same task as [`ManiaTask::new`], and a faster one. `None` past 128 cells, a preview of
    /// 16 or 8 kinds of piece.
    pub fn inline(options: &ManiaOptions) -> Result<Option<Self>> {
        let PipeRunOptions { cols, rows, preview, pieces, .. } = &options.run;
        let fits = cols.saturating_mul(*rows) as usize <= MOST_CELLS
            && preview.is_none_or(|preview| preview as usize <= MOST_PREVIEW)
            && pieces.as_ref().is_none_or(|pieces| pieces.len() <= MOST_PIECES);
        fits.then(|| Self::checked(options.clone())).transpose()
    }
}

impl<S: Runs> ManiaTask<S> {
    fn checked(options: ManiaOptions) -> Result<Self> {
        let grid = PipeRun::new(options.run.clone(), None)?.grid;
        check::positive("pace", options.pace)?;
        check::whole("rounds", options.rounds.unwrap_or(1), 1..=u32::MAX)?;
        check_max_steps(options.max_steps)?;
        check_weight("rewardScale", options.reward_scale)?;
        check_weight("winBonus", options.win_bonus)?;
        let shared = S::share(&options.run)?;
        Ok(Self { options, cells: grid.shape().len(), preview: grid.queue().len(), shared })
    }

    /// A copy of an episode's board, whatever its storage.
    pub fn grid(&self, episode: &ManiaEpisode<S>) -> Result<FlowGrid> {
        Ok(FlowGrid(Board::Mania(episode.board()?.on_heap())))
    }

    fn wait(&self) -> usize {
        self.cells
    }

    fn hurry(&self) -> usize {
        self.cells + 1
    }

    /// Takes an action and lets its time pass. Returns the points gained and where the run stands.
    #[inline(always)]
    fn act(&self, episode: &mut ManiaEpisode<S>, action: u32) -> Result<(f64, RunPhase)> {
        let options = &self.options;
        let action = action as usize;
        let standing = S::standing(&episode.run);
        let board = S::board_mut(&mut episode.run).ok_or_else(no_round)?;
        let before = standing.score(Some(&board.round));
        if action < self.cells {
            board.place(board.shape.cell(action));
        } else if action == self.hurry() && !episode.has_hurried {
            episode.has_hurried = true;
            board.hurry(options.run.hurry);
        }
        board.advance(options.pace, drop);
        episode.steps += 1;
        let phase = standing.settled(Some(&board.round)).phase(&options.run);
        Ok((standing.score(Some(&board.round)) - before, phase))
    }

    /// Counts a round that is over, and opens the next. True if there is none.
    #[inline(always)]
    fn end_round(&self, episode: &mut ManiaEpisode<S>, phase: RunPhase) -> Result<bool> {
        episode.rounds_ended += 1;
        episode.rounds_won += u32::from(phase == RunPhase::Won);
        episode.has_hurried = false;
        Ok(self.options.rounds == Some(episode.rounds_ended)
            || !S::next_round(&mut episode.run, &self.shared, &self.options.run)?)
    }
}

#[cold]
fn no_round() -> Error {
    ErrorKind::Input.because("round", cause::no_round())
}

impl<S: Runs> ManiaEpisode<S> {
    #[inline]
    fn board(&self) -> Result<&Mania<S>> {
        S::board(&self.run).ok_or_else(no_round)
    }
}

impl<S: Runs> Task for ManiaTask<S> {
    type Options = ManiaOptions;

    type Episode = ManiaEpisode<S>;

    fn options(&self) -> &ManiaOptions {
        &self.options
    }

    fn spaces(&self) -> Spaces {
        Spaces {
            planes: vec![1; observe::PLANES],
            board: [self.options.run.rows as usize, self.options.run.cols as usize],
            table: [self.preview, EDGES.len()],
            status: observe::STATUS,
            actions: self.hurry() + 1,
        }
    }

    deals_by_seed!();

    fn deal(&self, draw: u32) -> u32 {
        draw
    }

    fn begin(&self, &seed: &u32) -> Result<ManiaEpisode<S>> {
        let run = S::begin(&self.shared, &self.options.run, seed)?;
        Ok(ManiaEpisode { run, seed, steps: 0, rounds_ended: 0, rounds_won: 0, has_hurried: false })
    }

    #[inline(always)]
    fn step(&self, episode: &mut ManiaEpisode<S>, action: u32) -> Result<Transition> {
        let options = &self.options;
        let (points, phase) = self.act(episode, action)?;
        let points = points + f64::from(phase == RunPhase::Won) * options.win_bonus;
        let terminated = phase != RunPhase::Playing && self.end_round(episode, phase)?;
        let truncated = !terminated && episode.steps >= options.max_steps;
        Ok(Transition { reward: points * options.reward_scale, terminated, truncated })
    }

    #[inline(always)]
    fn observe(&self, episode: &ManiaEpisode<S>, frame: Frame<'_>) {
        observe::observe(&self.options, episode, MOST_SHOWN, frame);
    }

    fn opening_info(&self, episode: &ManiaEpisode<S>) -> Info {
        vec![
            ("run_seed", Figure::Count(episode.seed.into())),
            ("level", Figure::Count(S::standing(&episode.run).level.into())),
        ]
    }

    fn final_info(&self, episode: &ManiaEpisode<S>, _: &[u32]) -> Result<Info> {
        let score = S::standing(&episode.run).score(Some(&episode.board()?.round));
        let mut info = self.opening_info(episode);
        info.push(("score", Figure::Number(score)));
        info.push(("rounds_won", Figure::Count(episode.rounds_won.into())));
        Ok(info)
    }

    fn expert_action(&self, episode: &mut ManiaEpisode<S>, budget: &Budget<'_>) -> Result<u32> {
        budget.spend_or_stop(2000)?;
        let Some(board) = S::board(&episode.run) else { return Ok(self.wait() as u32) };
        let pace = self.options.pace;
        let planner = AutopilotOptions { pace, strategy: Strategy::Plan, ..Default::default() };
        let action = match planner.decide(&board.on_heap()) {
            _ if episode.has_hurried => None,
            Intent::Place(cell) => board.shape.index(cell),
            Intent::Hurry => Some(self.hurry()),
            Intent::Wait => None,
        };
        Ok(action.unwrap_or(self.wait()) as u32)
    }

    fn redraw(&self, episode: &mut ManiaEpisode<S>, seed: u64) {
        if let Some(board) = S::board_mut(&mut episode.run) {
            board.dealer.reseed(seed);
        }
    }
}
