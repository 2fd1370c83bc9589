//! Steps many episodes of one task.

use std::sync::Arc;

use rayon::prelude::*;

use super::share::{self, Share, Transitions};
use super::slot::{SavedState, Slot, check_same_options};
use super::task::{Frame, Info, Spaces, Task, take_front};
use crate::budget::Budget;
use crate::check;
use crate::error::{ErrorKind, Result, cause};
use crate::workers::Workers;

const MAX_ENVS: u32 = 1 << 20;
/// The most bytes in the boards of one batch.
const MAX_BOARD_BYTES: usize = 1 << 30;

/// How to restart one environment.
pub struct Restart<D> {
    /// Its place in the batch.
    pub index: usize,
    /// A new seed for its generator, which otherwise goes on.
    pub seed: Option<u64>,
    /// What to play, in place of a random deal.
    pub deal: Option<D>,
}

/// Environments that are stepped together. Each has its own generator, so neither the number of
/// threads nor the size of the batch changes what one of them does.
pub struct Batch<T: Task> {
    task: Arc<T>,
    spaces: Spaces,
    slots: Vec<Slot<T>>,
    workers: Workers,
    time_limit: usize,
}

impl<T: Task> Clone for Batch<T> {
    fn clone(&self) -> Self {
        let Self { task, spaces, slots, workers, time_limit } = self;
        let (task, spaces, slots) = (Arc::clone(task), spaces.clone(), slots.clone());
        Self { task, spaces, slots, workers: workers.clone(), time_limit: *time_limit }
    }
}

/// How a batch is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BatchOptions {
    /// How many environments it has.
    pub num_envs: u32,
    /// How many threads step them.
    pub threads: u32,
    /// The seed of the first environment; each next one has 1 more.
    pub seed: u64,
    /// A limit from outside the task, which sets `truncated` and nothing else.
    pub max_episode_steps: Option<u32>,
}

impl<T: Task> Batch<T> {
    /// A batch whose environments all have the same deal until [`Self::reset`].
    pub fn new(task: T, options: BatchOptions) -> Result<Self> {
        let spaces = task.spaces();
        let most = (MAX_BOARD_BYTES / spaces.lengths()[0]).clamp(1, MAX_ENVS as usize) as u32;
        let count = check::whole("numEnvs", options.num_envs, 1..=most)?;
        let time_limit = options.max_episode_steps.unwrap_or(u32::MAX);
        let time_limit = check::whole("maxEpisodeSteps", time_limit, 1..=u32::MAX)? as usize;
        let workers = Workers::new(options.threads)?;
        let mut slots = vec![Slot::new(&task, task.deal(0))?; count as usize];
        (0..).zip(&mut slots).for_each(|(at, slot)| slot.seed(options.seed.wrapping_add(at)));
        Ok(Self { task: Arc::new(task), spaces, slots, workers, time_limit })
    }

    /// The game and its settings.
    pub fn task(&self) -> &Arc<T> {
        &self.task
    }

    /// The sizes of one environment's observation and actions.
    pub fn spaces(&self) -> &Spaces {
        &self.spaces
    }

    /// The environment at `index`.
    pub fn slot(&self, index: usize) -> Result<&Slot<T>> {
        self.slots.get(index).ok_or_else(|| {
            let count = self.slots.len();
            ErrorKind::Input.because("index", cause::environment_index(index, count))
        })
    }

    /// Begins new episodes, and returns their opening infos. `budget` can only interrupt it.
    pub fn reset(
        &mut self,
        restarts: &[Restart<T::Deal>],
        budget: &Budget<'_>,
    ) -> Result<Vec<(usize, Info)>> {
        let mut fresh = Vec::with_capacity(restarts.len());
        for Restart { index, seed, deal } in restarts {
            budget.spend_or_stop(self.spaces.actions as u64)?;
            fresh.push(self.slot(*index)?.successor(&self.task, *seed, deal.as_ref())?);
        }
        let mut infos = Vec::with_capacity(restarts.len());
        for (&Restart { index, .. }, slot) in restarts.iter().zip(fresh) {
            self.slots[index].replace(slot);
            infos.push((index, self.task.opening_info(&self.slots[index].episode)));
        }
        Ok(infos)
    }

    fn check_buffers(&self, frame: &Frame<'_>, columns: &[usize]) -> Result<()> {
        let count = self.slots.len();
        let fits = frame.lengths() == self.spaces.lengths().map(|length| length * count);
        if fits && columns.iter().all(|&length| length == count) {
            return Ok(());
        }
        Err(ErrorKind::Input.because("buffers", cause::buffer_sizes()))
    }

    /// Writes the observations and masks of the environments at `indexes`, or else of all.
    pub fn observe(&self, mut frame: Frame<'_>, indexes: Option<&[usize]>) -> Result<()> {
        self.check_buffers(&frame, &[])?;
        let mut is_wanted = vec![indexes.is_none(); self.slots.len()];
        for &index in indexes.unwrap_or_default() {
            self.slot(index).map(|_| is_wanted[index] = true)?;
        }
        let lengths = self.spaces.lengths();
        for (slot, is_wanted) in self.slots.chunks(1).zip(is_wanted) {
            let mut own = frame.take(lengths);
            if is_wanted {
                share::observe(slot, &[], &*self.task, lengths, &mut own);
            }
        }
        Ok(())
    }

    /// Writes a row for each of [`Task::figure_names`], with a value for each environment.
    pub fn figures(&self, rows: &mut [i64]) -> Result<()> {
        let count = self.slots.len();
        let width = self.task.figure_names().len();
        if rows.len() != width * count {
            return Err(ErrorKind::Input.because("buffers", cause::buffer_sizes()));
        }
        // The last to be stepped are the ones that are still in the cache.
        for (index, slot) in self.slots.iter().enumerate().rev() {
            self.task.figures(&slot.episode, |row, figure| rows[row * count + index] = figure);
        }
        Ok(())
    }

    fn check_actions(&self, actions: &[i64], restart_ended: bool) -> Result<()> {
        let (count, choices) = (self.slots.len(), self.spaces.actions);
        if actions.len() != count {
            return Err(
                ErrorKind::Input.because("actions", cause::action_count(actions.len(), count))
            );
        }
        let place = |index| if count == 1 { "action".into() } else { format!("actions[{index}]") };
        if let Some(index) = actions.iter().position(|&action| action as u64 >= choices as u64) {
            let cause = cause::unknown_action(actions[index], choices - 1);
            return Err(ErrorKind::Input.because(&place(index), cause));
        }
        let is_over = |slot: &Slot<T>| slot.has_ended(self.time_limit);
        match (!restart_ended).then(|| self.slots.iter().position(is_over)).flatten() {
            Some(index) => Err(ErrorKind::Input.because(&place(index), cause::episode_over())),
            None => Ok(()),
        }
    }

    /// Takes one action in each environment, and returns the infos of those that began or ended.
    ///
    /// With `restart_ended`, one whose episode is over ignores its action and begins the next.
    /// Without it that is an error. After an error no environment has changed.
    pub fn step(
        &mut self,
        actions: &[i64],
        restart_ended: bool,
        mut frame: Frame<'_>,
        mut outcomes: Transitions<'_>,
    ) -> Result<Vec<(usize, Info)>> {
        self.check_actions(actions, restart_ended)?;
        let Transitions { rewards, terminated, truncated } = &mut outcomes;
        self.check_buffers(&frame, &[rewards.len(), terminated.len(), truncated.len()])?;
        let (task, lengths, time_limit) = (&*self.task, self.spaces.lengths(), self.time_limit);
        let size = actions.len().div_ceil(self.workers.count());
        let chunks = self.slots.chunks_mut(size).zip(actions.chunks(size)).enumerate();
        let shares = chunks.map(|(chunk, (slots, actions))| Share {
            first: chunk * size,
            slots,
            actions,
            frame: frame.take(lengths.map(|length| length * actions.len())),
            outcomes: Transitions {
                rewards: take_front(rewards, actions.len()),
                terminated: take_front(terminated, actions.len()),
                truncated: take_front(truncated, actions.len()),
            },
        });
        let run = |share: Share<'_, T>| share.run(task, lengths, time_limit);
        let infos: Result<Vec<_>> = match self.workers.pool() {
            Some(pool) => {
                let shares: Vec<_> = shares.collect();
                pool.install(|| shares.into_par_iter().map(run).collect())
            }
            None => shares.map(run).collect(),
        };
        Ok(infos?.into_iter().flatten().collect())
    }

    /// The expert's action in each environment; 0 where the episode is over.
    pub fn expert_actions(&mut self, budget: &Budget<'_>) -> Result<Vec<i64>> {
        let action = |slot: &mut Slot<T>| match slot.is_over {
            true => Ok(0),
            false => self.task.expert_action(&mut slot.episode, budget).map(i64::from),
        };
        self.slots.iter_mut().map(action).collect()
    }

    /// A copy of the environment at `index`, with its generator.
    pub fn get_state(&self, index: usize) -> Result<SavedState<T>> {
        Ok(SavedState { task: Arc::clone(&self.task), slot: self.slot(index)?.clone() })
    }

    /// Puts back a state for each environment. With `redraw`, what their players had not seen is
    /// dealt again: for the first by that seed, and for each next one by 1 more.
    pub fn set_states(&mut self, states: Vec<SavedState<T>>, redraw: Option<u32>) -> Result<()> {
        if states.len() != self.slots.len() {
            let cause = cause::state_count(states.len(), self.slots.len());
            return Err(ErrorKind::Input.because("states", cause));
        }
        for state in &states {
            check_same_options(&*self.task, Some(state.task.options()))?;
        }
        for ((at, slot), state) in (0..).zip(&mut self.slots).zip(states) {
            *slot = state.slot;
            redraw.iter().for_each(|seed| slot.redraw(&self.task, seed.wrapping_add(at)));
        }
        Ok(())
    }
}
