//! Pipe Mania as an environment.

use serde::{Deserialize, Serialize};

use super::task::{
    Figure, Frame, Info, Spaces, Task, Transition, check_max_steps, check_weight, deals_by_seed,
};
use crate::budget::Budget;
use crate::check;
use crate::error::Result;
use crate::netflow::mania::board::Square;
use crate::netflow::tile::EDGES;
use crate::netflow::{
    AutopilotOptions, Intent, PipeRun, PipeRunOptions, RunPhase, Strategy, TileKind,
};

// The planes after the four of stubs and the four of water.
const LOCKED: usize = 8;
const START: usize = 9;
const DRAIN: usize = 10;
const HEAD: usize = 11;
const AHEAD: usize = 12;
const OPEN_END: usize = 13;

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
pub struct ManiaTask {
    options: ManiaOptions,
    cells: usize,
    preview: usize,
}

/// One run.
#[derive(Clone)]
pub struct ManiaEpisode {
    /// The run.
    pub run: PipeRun,
    steps: u32,
    rounds_ended: u32,
    rounds_won: u32,
    has_hurried: bool,
}

impl ManiaTask {
    /// A task whose episodes are each a new run.
    pub fn new(options: ManiaOptions) -> Result<Self> {
        let grid = PipeRun::new(options.run.clone(), None)?.grid;
        check::positive("pace", options.pace)?;
        check::whole("rounds", options.rounds.unwrap_or(1), 1..=u32::MAX)?;
        check_max_steps(options.max_steps)?;
        check_weight("rewardScale", options.reward_scale)?;
        check_weight("winBonus", options.win_bonus)?;
        Ok(Self { options, cells: grid.shape().len(), preview: grid.queue().len() })
    }

    fn wait(&self) -> usize {
        self.cells
    }

    fn hurry(&self) -> usize {
        self.cells + 1
    }
}

#[inline]
fn fill(planes: &mut [u8], plane: usize, squares: &[Square], flag: impl Fn(&Square) -> bool) {
    for (value, square) in planes[plane * squares.len()..].iter_mut().zip(squares) {
        *value = flag(square).into();
    }
}

impl Task for ManiaTask {
    type Options = ManiaOptions;

    type Episode = ManiaEpisode;

    fn options(&self) -> &ManiaOptions {
        &self.options
    }

    fn spaces(&self) -> Spaces {
        Spaces {
            planes: vec![1; OPEN_END + 1],
            board: [self.options.run.rows as usize, self.options.run.cols as usize],
            table: [self.preview, EDGES.len()],
            status: 14,
            actions: self.hurry() + 1,
        }
    }

    deals_by_seed!();

    fn begin(&self, &seed: &u32) -> Result<ManiaEpisode> {
        let run = PipeRun::new(PipeRunOptions { seed, ..self.options.run.clone() }, None)?;
        Ok(ManiaEpisode { run, steps: 0, rounds_ended: 0, rounds_won: 0, has_hurried: false })
    }

    fn step(&self, episode: &mut ManiaEpisode, action: u32) -> Result<Transition> {
        let (run, action) = (&mut episode.run, action as usize);
        let before = run.score();
        if action < self.cells {
            run.place(run.grid.shape().cell(action));
        } else if action == self.hurry() && !episode.has_hurried {
            episode.has_hurried = true;
            run.hurry()?;
        }
        if let Some(board) = run.grid.mania_mut() {
            board.advance(self.options.pace, drop);
        }
        let phase = run.phase();
        let points =
            run.score() - before + f64::from(phase == RunPhase::Won) * self.options.win_bonus;
        episode.steps += 1;
        let mut terminated = false;
        if phase != RunPhase::Playing {
            episode.rounds_ended += 1;
            episode.rounds_won += u32::from(phase == RunPhase::Won);
            episode.has_hurried = false;
            terminated = self.options.rounds == Some(episode.rounds_ended) || !run.next_round()?;
        }
        let truncated = !terminated && episode.steps >= self.options.max_steps;
        Ok(Transition { reward: points * self.options.reward_scale, terminated, truncated })
    }

    fn observe(&self, episode: &ManiaEpisode, mut frame: Frame<'_>) {
        let run = &episode.run;
        let Some(grid) = run.grid.mania() else { return };
        let area = self.cells;
        let planes = &mut *frame.board;
        let squares = grid.squares();
        for (plane, edge) in EDGES.into_iter().enumerate() {
            fill(planes, plane, squares, |square| square.tile.mask & edge != 0);
            fill(planes, EDGES.len() + plane, squares, |square| square.water & edge != 0);
        }
        fill(planes, LOCKED, squares, |square| square.tile.locked);
        fill(planes, START, squares, |square| square.tile.kind == TileKind::Source);
        fill(planes, DRAIN, squares, |square| square.tile.kind == TileKind::Drain);
        planes[HEAD * area..].fill(0);
        let route = grid.route_ahead(|inlet| planes[AHEAD * area + inlet.index] = 1);
        let head = grid.round.head();
        if let Some(head) = head {
            planes[HEAD * area + head.index] = 1;
        }
        let end = route.and_then(|route| route.beyond);
        if let Some(end) = end {
            planes[OPEN_END * area + end.index] = 1;
        }

        for (row, &piece) in frame.table.chunks_mut(EDGES.len()).zip(grid.queue()) {
            row.copy_from_slice(&EDGES.map(|edge| (piece & edge != 0).into()));
        }
        let round = &grid.round;
        let entry = EDGES.map(|edge| f64::from(end.is_some_and(|end| end.entry == edge)));
        let rounds_left = self.options.rounds.map_or(0, |most| most - episode.rounds_ended);
        frame.set_status([
            round.pace.countdown() / 10.0,
            round.pace.interval,
            round.pace.progress(),
            f64::from(round.filled) / 10.0,
            f64::from(round.target) / 10.0,
            f64::from(route.map_or(0, |route| route.ahead)) / 10.0,
            f64::from(run.state.level()) / 10.0,
            run.lives().min(10.0) / 10.0,
            f64::from(rounds_left.min(10)) / 10.0,
            round.require_drain.into(),
            entry[0],
            entry[1],
            entry[2],
            entry[3],
        ]);
        for (index, allowed) in frame.mask[..area].iter_mut().enumerate() {
            *allowed = grid.refusal_at(index).is_none().into();
        }
        frame.mask[self.wait()] = 1;
        frame.mask[self.hurry()] = (head.is_some() && !episode.has_hurried).into();
    }

    fn opening_info(&self, ManiaEpisode { run, .. }: &ManiaEpisode) -> Info {
        vec![
            ("run_seed", Figure::Count(run.state.options().seed.into())),
            ("level", Figure::Count(run.state.level().into())),
        ]
    }

    fn final_info(&self, episode: &ManiaEpisode, _: &[u32]) -> Result<Info> {
        let mut info = self.opening_info(episode);
        info.push(("score", Figure::Number(episode.run.score())));
        info.push(("rounds_won", Figure::Count(episode.rounds_won.into())));
        Ok(info)
    }

    fn expert_action(&self, episode: &mut ManiaEpisode, budget: &Budget<'_>) -> Result<u32> {
        budget.spend_or_stop(2000)?;
        let Some(grid) = episode.run.grid.mania() else { return Ok(self.wait() as u32) };
        let pace = self.options.pace;
        let planner = AutopilotOptions { pace, strategy: Strategy::Plan, ..Default::default() };
        let action = match planner.decide(grid) {
            _ if episode.has_hurried => None,
            Intent::Place(cell) => grid.shape.index(cell),
            Intent::Hurry => Some(self.hurry()),
            Intent::Wait => None,
        };
        Ok(action.unwrap_or(self.wait()) as u32)
    }

    fn redraw(&self, episode: &mut ManiaEpisode, seed: u64) {
        episode.run.grid.reseed(seed);
    }
}
