//! The pipes on a level, and which cell may be added to which.

mod routes;

pub use routes::Crossing;
pub(super) use routes::occupy;

use super::allowance::Overrun;
use super::route::{is_far_endpoint, usable_slot};
use super::storage::{Ground, Pipes, Storage};
use super::{Refusal, has_bit};
use crate::geometry::Cell;
use crate::storage::Heap;

/// A level with pipes on it, every one of them legal. It knows nothing of turns or time.
#[derive(Clone, Debug, PartialEq)]
#[repr(C)]
pub struct Board<S: Storage = Heap> {
    counts: Counts,
    ground: S::Ground,
    pipes: S::Pipes,
}

/// What the score needs, kept up to date so that nothing has to go through the pipes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Counts {
    /// A bit for each system.
    finished: u64,
    crossings: u32,
    overrun: Overrun,
}

impl<S: Storage> Board<S> {
    /// `pipes` must have no cells yet.
    pub(crate) fn bare(ground: S::Ground, pipes: S::Pipes) -> Self {
        Self { counts: Counts::default(), ground, pipes }
    }

    #[inline]
    pub(crate) fn ground(&self) -> &S::Ground {
        &self.ground
    }

    #[inline]
    pub(crate) fn pipes(&self) -> &S::Pipes {
        &self.pipes
    }

    #[inline]
    pub(crate) fn length(&self, system: usize) -> u32 {
        self.pipes.length(system)
    }

    /// The number of cells in each system's route.
    #[inline]
    pub fn lengths(&self) -> impl Iterator<Item = u32> {
        (0..self.ground.system_count()).map(|system| self.length(system))
    }

    /// The last cell of the system's route.
    #[inline]
    pub fn head(&self, system: usize) -> Option<Cell> {
        self.pipes.ends(system).map(|[_, head]| head)
    }

    /// Whether the system's route joins its endpoints.
    #[inline]
    pub fn is_finished(&self, system: usize) -> bool {
        has_bit(self.counts.finished, system)
    }

    /// A bit for each of the level's systems.
    #[inline]
    pub(super) fn all_systems(&self) -> u64 {
        u64::MAX >> (u64::BITS as usize - self.ground.system_count())
    }

    /// Whether every system is finished.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.counts.finished == self.all_systems()
    }

    /// Whether a system with a lower priority number than this one's is unfinished.
    #[inline]
    pub fn has_unfinished_predecessor(&self, system: usize) -> bool {
        self.ground.predecessors(system) & !self.counts.finished != 0
    }

    /// The sum, over cells, of the pipes there beyond the first.
    #[inline]
    pub fn crossings(&self) -> u32 {
        self.counts.crossings
    }

    #[inline]
    pub(super) fn overrun(&self) -> Overrun {
        self.counts.overrun
    }

    /// A bit for each system whose pipe is in `cell`.
    #[inline]
    pub fn occupants(&self, cell: Cell) -> u64 {
        if self.ground.contains(cell) { self.pipes.occupants(self.ground.slot(cell)) } else { 0 }
    }

    /// Whether the system's pipe could enter `cell`, were its head beside it.
    #[inline]
    fn check_cell(&self, system: usize, cell: Cell) -> Result<(), Refusal> {
        self.check_vacancy(system, usable_slot(&self.ground, system, cell)?)
    }

    /// Whether the system's route can be extended into `cell`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn check_step(&self, system: usize, cell: Cell) -> Result<(), Refusal> {
        let slot = usable_slot(&self.ground, system, cell)?;
        match self.head(system) {
            None => Err(Refusal::NotStarted),
            Some(_) if self.is_finished(system) => Err(Refusal::Finished),
            Some(head) if !head.is_adjacent(cell) => Err(Refusal::NotAdjacent),
            Some(_) => self.check_vacancy(system, slot),
        }
    }

    /// [`Self::check_step`] for the cells up, right, down and left of the head, with no reasons.
    #[inline(always)]
    pub fn open_sides(&self, system: usize) -> [bool; 4] {
        let head = self.head(system).filter(|_| !self.is_finished(system));
        let Some(head) = head else { return [false; 4] };
        let blockers = blockers(1 << system, self.ground.allows_crossings());
        let is_open =
            |slot| self.ground.admits(system, slot) & (self.pipes.occupants(slot) & blockers == 0);

        let [up, right, down, left] = self.ground.neighbours(head);
        [is_open(up), is_open(right), is_open(down), is_open(left)]
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn check_vacancy(&self, system: usize, slot: usize) -> Result<(), Refusal> {
        vacancy(self.pipes.occupants(slot), 1 << system, self.ground.allows_crossings())
    }

    /// Adds a cell that has passed its check.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn push(&mut self, system: usize, cell: Cell) {
        let Self { counts, ground, pipes } = self;
        let slot = ground.slot(cell);
        let length = pipes.length(system);
        let origin = pipes.ends(system).map_or(cell, |[origin, _]| origin);
        counts.finished |= u64::from(is_far_endpoint(ground, system, origin, cell)) << system;
        counts.crossings += u32::from(pipes.occupants(slot) != 0);
        counts.overrun.resize(ground.allowance(system), length, length + 1);
        pipes.push(ground, system, cell);
    }

    /// Shortens the route to `length` cells. It keeps its memory, so play does not allocate.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn truncate(&mut self, system: usize, length: usize) {
        let Self { counts, ground, pipes } = self;
        let before = pipes.length(system);
        while pipes.length(system) as usize > length
            && let Some([_, head]) = pipes.ends(system)
        {
            pipes.pop(ground, system);
            counts.crossings -= u32::from(pipes.occupants(ground.slot(head)) != 0);
            counts.finished &= !(1 << system);
        }
        counts.overrun.resize(ground.allowance(system), before, pipes.length(system));
    }

    /// A copy of the system's cells, whatever the storage.
    #[cfg(feature = "env")]
    pub(super) fn trace(&self, system: usize) -> Vec<Cell> {
        let mut pipes = self.pipes.clone();
        let mut cells = Vec::new();
        while let Some([_, head]) = pipes.ends(system) {
            cells.push(head);
            pipes.pop(&self.ground, system);
        }
        cells.reverse();
        cells
    }
}

/// The systems whose pipes shut a cell to the system with `bit`.
#[inline]
fn blockers(bit: u64, allow_crossings: bool) -> u64 {
    if allow_crossings { bit } else { u64::MAX }
}

/// Whether the system with `bit` may join the `occupants` of a cell.
#[inline]
fn vacancy(occupants: u64, bit: u64, allow_crossings: bool) -> Result<(), Refusal> {
    if occupants & blockers(bit, allow_crossings) != 0 {
        Err(if occupants & bit != 0 { Refusal::OwnPipe } else { Refusal::Occupied })
    } else {
        Ok(())
    }
}
