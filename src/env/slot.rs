//! One place in a batch: its episode, how that came about, and its random generator.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::prefetch;
use super::task::{Task, Transition};
use crate::document::{self, Json};
use crate::error::{ErrorKind, Result, cause};
use crate::random::Random;

const FORMAT: &str = "piperunner-episode";
const VERSION: u32 = 1;
const RANDOM_STREAM: u64 = 7;

/// One environment of a batch.
pub struct Slot<T: Task> {
    pub(super) episode: T::Episode,
    pub(super) is_over: bool,
    actions: Vec<u32>,
    /// Each redraw, as the number of actions before it and its seed.
    redraws: Vec<[u32; 2]>,
    deal: T::Deal,
    random: Random,
}

impl<T: Task> Clone for Slot<T> {
    fn clone(&self) -> Self {
        Self {
            episode: self.episode.clone(),
            is_over: self.is_over,
            actions: self.actions.clone(),
            redraws: self.redraws.clone(),
            deal: self.deal.clone(),
            random: self.random.clone(),
        }
    }
}

impl<T: Task> Slot<T> {
    pub(super) fn new(task: &T, deal: T::Deal) -> Result<Self> {
        Ok(Self {
            episode: task.begin(&deal)?,
            is_over: false,
            actions: Vec::new(),
            redraws: Vec::new(),
            deal,
            random: Random::new(0, RANDOM_STREAM),
        })
    }

    /// The game in play.
    pub fn episode(&self) -> &T::Episode {
        &self.episode
    }

    /// The actions of the episode so far.
    pub fn actions(&self) -> &[u32] {
        &self.actions
    }

    #[inline]
    pub(super) fn has_ended(&self, time_limit: usize) -> bool {
        self.is_over || self.actions.len() >= time_limit
    }

    /// Fetches its own fields, and the front of the episode.
    #[inline(always)]
    pub(super) fn prefetch(&self) {
        prefetch::front(&self.episode, 1);
        prefetch::front(&self.actions, 1);
        prefetch::front(&self.is_over, 1);
    }

    pub(super) fn prefetch_deal(&self, task: &T) {
        task.prefetch_deal(self.random.clone().next());
    }

    pub(super) fn seed(&mut self, seed: u64) {
        self.random = Random::new(seed, RANDOM_STREAM);
    }

    /// The slot of the next episode, on `deal` or else a random one. Without a `seed`, the generator
    /// goes on.
    pub(super) fn successor(
        &self,
        task: &T,
        seed: Option<u64>,
        deal: Option<&T::Deal>,
    ) -> Result<Self> {
        let mut random = seed.map_or(self.random.clone(), |seed| Random::new(seed, RANDOM_STREAM));
        let deal = deal.cloned().unwrap_or_else(|| task.deal(random.next()));
        Ok(Self { random, ..Self::new(task, deal)? })
    }

    /// Becomes a slot that has no actions yet, and keeps its own room for them.
    pub(super) fn replace(&mut self, mut fresh: Self) {
        self.actions.clear();
        fresh.actions = std::mem::take(&mut self.actions);
        *self = fresh;
    }

    /// Begins the next episode, on a random deal.
    pub(super) fn restart(&mut self, task: &T) -> Result<()> {
        self.deal = task.deal(self.random.next());
        self.is_over = false;
        self.actions.clear();
        self.redraws.clear();
        task.begin_again(&mut self.episode, &self.deal)
    }

    #[inline(always)]
    pub(super) fn step(&mut self, task: &T, action: u32) -> Result<Transition> {
        let transition = task.step(&mut self.episode, action)?;
        self.actions.push(action);
        self.is_over = transition.terminated || transition.truncated;
        Ok(transition)
    }

    pub(super) fn redraw(&mut self, task: &T, seed: u32) {
        let steps = self.actions.len() as u32;
        self.redraws.pop_if(|[last, _]| *last == steps);
        self.redraws.push([steps, seed]);
        task.redraw(&mut self.episode, seed.into());
    }
}

/// A copy of a [`Slot`], to go back to.
pub struct SavedState<T: Task> {
    pub(super) task: Arc<T>,
    pub(super) slot: Slot<T>,
}

impl<T: Task> Clone for SavedState<T> {
    fn clone(&self) -> Self {
        Self { task: Arc::clone(&self.task), slot: self.slot.clone() }
    }
}

/// Restoring replays it, so it cannot hold a state that play could not reach.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Snapshot {
    format: String,
    version: u32,
    options: Value,
    deal: Value,
    #[serde(default)]
    actions: Vec<u32>,
    #[serde(default)]
    redraws: Vec<[u32; 2]>,
    random: String,
}

impl<T: Task> SavedState<T> {
    /// The state as JSON text.
    pub fn snapshot(&self) -> Result<String> {
        let Self { task, slot } = self;
        Ok(document::write(&Snapshot {
            format: FORMAT.to_owned(),
            version: VERSION,
            options: Json(&document::write(task.options())).read(ErrorKind::Snapshot)?,
            deal: task.write_deal(&slot.deal),
            actions: slot.actions.clone(),
            redraws: slot.redraws.clone(),
            random: slot.random.to_text(),
        }))
    }

    /// Text that two states share if the rest of their episodes would go alike. The generator, which
    /// only deals later episodes, plays no part.
    pub fn key(&self) -> String {
        let Self { task, slot } = self;
        let setting = (task.options(), task.write_deal(&slot.deal));
        match task.position(&slot.episode) {
            Some(position) => document::write(&(setting, position)),
            None => document::write(&(setting, &slot.actions, &slot.redraws)),
        }
    }

    /// The state in a snapshot of an environment with the same options as `task`.
    pub fn restore(task: &Arc<T>, snapshot: &str) -> Result<Self> {
        const KIND: ErrorKind = ErrorKind::Snapshot;
        let mut snapshot = document::open(snapshot, KIND)?;
        snapshot.check_format(FORMAT, VERSION)?;
        let Snapshot { options, deal, actions, redraws, random, .. } =
            snapshot.whole().read(KIND)?;
        check_same_options(&**task, document::read(&options, KIND).ok().as_ref())?;
        let deal = task.read_deal(&deal).map_err(|error| error.within(KIND, "deal"))?;
        let mut slot = Slot::new(&**task, deal)?;
        slot.random = Random::from_text(&random)
            .ok_or_else(|| KIND.because("random", cause::not_a_generator()))?;
        let (mut redraws, count) = (redraws.iter().peekable(), task.spaces().actions);
        for step in 0..=actions.len() {
            if let Some(&[_, seed]) = redraws.next_if(|&&[at, _]| at as usize == step) {
                slot.redraw(task, seed);
            }
            let Some(&action) = actions.get(step) else { break };
            if slot.is_over || action as usize >= count {
                return Err(KIND.because(&format!("actions[{step}]"), cause::impossible_state()));
            }
            slot.step(task, action)?;
        }
        match redraws.next() {
            Some(_) => Err(KIND.because("redraws", cause::impossible_state())),
            None => Ok(Self { task: Arc::clone(task), slot }),
        }
    }
}

pub(super) fn check_same_options<T: Task>(task: &T, options: Option<&T::Options>) -> Result<()> {
    if options == Some(task.options()) {
        return Ok(());
    }
    Err(ErrorKind::Snapshot.because("options", cause::other_options()))
}
