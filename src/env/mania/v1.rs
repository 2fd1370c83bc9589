//! Pipe Mania as the benchmark plays it: to win as many as can be of a set number of rounds.

use serde::{Deserialize, Serialize};

use super::run::Runs;
use super::{ManiaEpisode, ManiaOptions, ManiaTask, observe};
use crate::budget::Budget;
use crate::env::seeds::Seeds;
use crate::env::task::{
    Frame, Spaces, Task, Transition, check_weight, deals_by_seed, flags, reports_only_figures,
};
use crate::error::Result;
use crate::netflow::mania::board::Mania;
use crate::netflow::{FlowGrid, PipeRunOptions, RunPhase};
use crate::storage::{Heap, Inline};

/// For winning every round.
const FULL_SCORE: i64 = 1000;
const MORE_STATUS: usize = 6;

/// The settings of [`ManiaTaskV1`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ManiaOptionsV1 {
    /// The game. Its seed is replaced in each episode.
    pub run: PipeRunOptions,
    /// The seconds that pass after each action.
    pub pace: f64,
    /// The episode ends after this many rounds, if it has lives left.
    pub rounds: u32,
    /// The step limit.
    pub max_steps: u32,
    /// What laying pipe as far as a round's target earns, piece by piece.
    pub shaping: f64,
}

impl Default for ManiaOptionsV1 {
    fn default() -> Self {
        let ManiaOptions { run, pace, max_steps, .. } = ManiaOptions::default();
        // Three near misses earn less than one win.
        Self { run, pace, rounds: 10, max_steps, shaping: 0.25 }
    }
}

impl ManiaOptionsV1 {
    fn of_game(&self) -> ManiaOptions {
        let Self { pace, rounds, max_steps, .. } = *self;
        let run = self.run.clone();
        ManiaOptions { run, pace, rounds: Some(rounds), max_steps, ..ManiaOptions::default() }
    }
}

/// The actions of [`ManiaTask`], for rounds won. Points have no ceiling, and waiting loses fewer of
/// them than trying badly, so they play no part.
pub struct ManiaTaskV1<S: Runs = Heap> {
    options: ManiaOptionsV1,
    game: ManiaTask<S>,
    seeds: Seeds,
}

/// One run.
#[derive(Clone)]
#[repr(C)]
pub struct ManiaEpisodeV1<S: Runs> {
    /// The progress in this round that has been paid for.
    progress: f64,
    game: ManiaEpisode<S>,
}

impl ManiaTaskV1 {
    /// A task on the runs of `seeds`, or else on any but those that the benchmark holds out.
    pub fn new(options: &ManiaOptionsV1, seeds: Option<&[u32]>) -> Result<Self> {
        Self::around(ManiaTask::new(options.of_game())?, options, seeds)
    }
}

impl ManiaTaskV1<Inline> {
    /// The same task as [`ManiaTaskV1::new`], and a faster one. `None` where [`ManiaTask::inline`] is.
    pub fn inline(options: &ManiaOptionsV1, seeds: Option<&[u32]>) -> Result<Option<Self>> {
        let game = ManiaTask::inline(&options.of_game())?;
        game.map(|game| Self::around(game, options, seeds)).transpose()
    }
}

impl<S: Runs> ManiaTaskV1<S> {
    fn around(game: ManiaTask<S>, options: &ManiaOptionsV1, seeds: Option<&[u32]>) -> Result<Self> {
        check_weight("shaping", options.shaping)?;
        Ok(Self { options: options.clone(), game, seeds: Seeds::new(seeds)? })
    }

    /// A copy of an episode's board, whatever its storage.
    pub fn grid(&self, episode: &ManiaEpisodeV1<S>) -> Result<FlowGrid> {
        self.game.grid(&episode.game)
    }

    #[inline(always)]
    fn steps_left(&self, episode: &ManiaEpisodeV1<S>) -> u32 {
        self.options.max_steps.saturating_sub(episode.game.steps)
    }
}

/// The share of the target that the water has filled or has pipe for. The start tile is left out,
/// since it fills by itself.
#[inline(always)]
fn progress<S: Runs>(board: &Mania<S>) -> f64 {
    let round = &board.round;
    let ahead = board.route_ahead(|_| ()).map_or(0, |route| route.ahead);
    let fills = round.filled + u32::from(round.head().is_some()) + ahead;
    f64::from(fills.min(round.target).saturating_sub(1)) / f64::from(round.target.max(2) - 1)
}

impl<S: Runs> Task for ManiaTaskV1<S> {
    type Options = ManiaOptionsV1;
    type Episode = ManiaEpisodeV1<S>;

    deals_by_seed!();
    reports_only_figures!("run_seed", "steps_left", "is_success", "score", "rounds_won", "level");

    fn options(&self) -> &ManiaOptionsV1 {
        &self.options
    }

    fn spaces(&self) -> Spaces {
        Spaces { status: observe::STATUS + MORE_STATUS, ..self.game.spaces() }
    }

    fn deal(&self, draw: u32) -> u32 {
        self.seeds.deal(draw)
    }

    fn begin(&self, seed: &u32) -> Result<ManiaEpisodeV1<S>> {
        Ok(ManiaEpisodeV1 { progress: 0.0, game: self.game.begin(seed)? })
    }

    #[inline(always)]
    fn step(&self, episode: &mut ManiaEpisodeV1<S>, action: u32) -> Result<Transition> {
        let (_, phase) = self.game.act(&mut episode.game, action)?;
        let now = progress(episode.game.board()?);
        let gained = now - std::mem::replace(&mut episode.progress, now);
        let reward = f64::from(phase == RunPhase::Won) + self.options.shaping * gained;
        let mut terminated = self.steps_left(episode) == 0;
        if phase != RunPhase::Playing {
            episode.progress = 0.0;
            terminated |= self.game.end_round(&mut episode.game, phase)?;
        }
        Ok(Transition { reward, terminated, truncated: false })
    }

    #[inline(always)]
    fn observe(&self, episode: &ManiaEpisodeV1<S>, frame: Frame<'_>) {
        let Frame { board, table, status, mask } = frame;
        let (status, more) = status.split_at_mut(observe::STATUS);
        let game = &episode.game;
        let frame = Frame { board, table, status, mask };
        observe::observe(&self.game.options, game, f64::INFINITY, frame);
        let head = S::board(&game.run).and_then(|board| board.round.head());
        let [up, right, down, left] = flags(head.map_or(0, |head| head.entry));
        let steps_left = self.steps_left(episode) as f32 / self.options.max_steps as f32;
        more.copy_from_slice(&[up, right, down, left, game.has_hurried.into(), steps_left]);
    }

    #[inline(always)]
    fn figures(&self, episode: &ManiaEpisodeV1<S>, mut report: impl FnMut(usize, i64)) {
        let (game, rounds) = (&episode.game, self.options.rounds);
        let figures = [
            game.seed.into(),
            self.steps_left(episode).into(),
            (game.rounds_won == rounds).into(),
            FULL_SCORE * i64::from(game.rounds_won) / i64::from(rounds),
            game.rounds_won.into(),
            S::standing(&game.run).level.into(),
        ];
        for (place, figure) in figures.into_iter().enumerate() {
            report(place, figure);
        }
    }

    fn expert_action(&self, episode: &mut ManiaEpisodeV1<S>, budget: &Budget<'_>) -> Result<u32> {
        self.game.expert_action(&mut episode.game, budget)
    }

    fn redraw(&self, episode: &mut ManiaEpisodeV1<S>, seed: u64) {
        self.game.redraw(&mut episode.game, seed);
    }
}
