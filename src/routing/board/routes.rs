//! A board on the heap, which knows its level, each route as a list, and the order of laying.

use serde::Serialize;

use super::{Board, vacancy};
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::Cell;
use crate::order::sort_by_key;
use crate::routing::route::{reaches_far_endpoint, walk_route};
use crate::routing::storage::{Ground, HeapPipes};
use crate::routing::{Level, Refusal, Routes};

/// A cell that two or more pipes share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Crossing<'a> {
    /// Where it is.
    pub cell: Cell,
    /// The ids of the systems there, from the bottom pipe to the top one.
    pub systems: Vec<&'a str>,
}

impl Board {
    /// The level with no pipes.
    pub fn new(level: &Level) -> Self {
        let mut pipes = HeapPipes::default();
        pipes.reset(level);
        Self::bare(level.clone(), pipes)
    }

    /// The level with `routes` on it, each a system's index and its cells, later ones on top.
    /// A route may be unfinished or empty; a broken one is an error.
    pub fn with_routes<C: AsRef<[Cell]>>(
        level: &Level,
        routes: impl IntoIterator<Item = (usize, C)>,
    ) -> Result<Self> {
        let mut board = Self::new(level);
        for (system, cells) in routes {
            board.lay(system, cells.as_ref())?;
        }
        Ok(board)
    }

    /// Becomes `level` with no pipes, and keeps its memory.
    pub fn reset(&mut self, level: &Level) {
        self.pipes.reset(level);
        self.ground.clone_from(level);
        self.counts = Default::default();
    }

    /// Lays the route, finished or not, of a system that has none.
    pub fn lay(&mut self, system: usize, cells: &[Cell]) -> Result<()> {
        let Self { ground: level, pipes, counts } = self;
        let HeapPipes { by_system, occupants, cells_laid } = pipes;
        let has_route = by_system.get(system).is_some_and(|pipe| !pipe.cells.is_empty());
        let crossings = occupy(level, occupants, system, has_route, cells)?;
        let pipe = &mut by_system[system];
        pipe.cells.extend_from_slice(cells);
        pipe.laid_at.extend(*cells_laid..*cells_laid + cells.len() as u64);
        *cells_laid += cells.len() as u64;
        counts.finished |= u64::from(reaches_far_endpoint(level, system, cells)) << system;
        counts.crossings += crossings;
        counts.overrun.resize(level.allowance(system), 0, cells.len() as u32);
        Ok(())
    }

    /// The level under the pipes.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.ground
    }

    /// The system's cells, from the endpoint it was begun at to its head.
    #[inline]
    pub fn route(&self, system: usize) -> &[Cell] {
        self.pipes.route(system)
    }

    /// A copy of every route.
    pub fn routes(&self) -> Routes {
        let cells = self.pipes.by_system.iter().map(|pipe| pipe.cells.clone());
        Routes::new(self.level(), cells.collect())
    }

    /// How many cells have ever been laid, those since removed included.
    pub fn cells_laid(&self) -> u64 {
        self.pipes.cells_laid
    }

    /// How many of the system's cells were laid after [`Self::cells_laid`] gave `count`.
    pub fn laid_since(&self, system: usize, count: u64) -> usize {
        let Some(pipe) = self.pipes.by_system.get(system) else { return 0 };
        pipe.laid_at.iter().rev().take_while(|&&laid_at| laid_at >= count).count()
    }

    /// Orders heads by when they were laid.
    pub(in crate::routing) fn head_laid_at(&self, system: usize) -> Option<u64> {
        self.pipes.by_system[system].laid_at.last().copied()
    }

    /// Every cell of every pipe as `(system, position in its route)`, in the order laid.
    /// Drawing them in this order puts the right pipe on top.
    pub fn laying_order(&self) -> Vec<(usize, usize)> {
        let pipes = &self.pipes.by_system;
        let mut order: Vec<_> = (pipes.iter().enumerate())
            .flat_map(|(system, pipe)| (0..pipe.cells.len()).map(move |at| (system, at)))
            .collect();
        sort_by_key(&mut order, |&(system, at)| pipes[system].laid_at[at]);
        order
    }

    /// The shared cells, row by row, each with its pipes from bottom to top.
    pub fn crossing_cells(&self) -> Vec<Crossing<'_>> {
        let mut shared = self.laying_order();
        shared.retain(|&(system, at)| self.occupants(self.route(system)[at]).count_ones() > 1);
        let cell = |&(system, at): &(usize, usize)| self.route(system)[at];
        sort_by_key(&mut shared, |part| self.level().slot(cell(part)) as u64);
        let id = |&(system, _): &(usize, usize)| self.level().systems()[system].id.as_str();
        let stacks = shared.chunk_by(|a, b| cell(a) == cell(b));
        stacks
            .map(|stack| Crossing {
                cell: cell(&stack[0]),
                systems: stack.iter().map(id).collect(),
            })
            .collect()
    }

    /// Whether `system` may use `cell`. With no system: whether one with no endpoint there may.
    pub fn is_cell_available(&self, cell: Cell, system: Option<usize>) -> bool {
        let level = self.level();
        match system {
            Some(system) => system < level.system_count() && self.check_cell(system, cell).is_ok(),
            None => {
                let is_open = level.contains(cell) && level.is_open_to_all(level.slot(cell));
                is_open && (level.allows_crossings() || self.occupants(cell) == 0)
            }
        }
    }

    /// Whether another pipe is in `slot` on a level where that shuts it.
    pub(in crate::routing) fn is_closed_to(&self, system: usize, slot: usize) -> bool {
        self.check_vacancy(system, slot) == Err(Refusal::Occupied)
    }

    /// Per slot, a bit for each system whose pipe is there.
    #[inline]
    pub(crate) fn occupants_by_slot(&self) -> &[u64] {
        &self.pipes.occupants
    }
}

/// Checks a route of `system`, adds it to each slot's occupants, and returns its crossings.
#[inline(always)]
pub(in crate::routing) fn occupy(
    level: &Level,
    occupants: &mut [u64],
    system: usize,
    has_route: bool,
    cells: &[Cell],
) -> Result<u32> {
    let id = &level.system(system)?.id;
    if has_route {
        return Err(ErrorKind::Route.because(id, cause::two_routes()));
    }
    let (bit, allow_crossings) = (1 << system, level.allows_crossings());
    let mut crossings = 0;
    let walked = walk_route(level, system, cells, |slot| {
        let occupants = &mut occupants[slot];
        vacancy(*occupants, bit, allow_crossings)?;
        crossings += u32::from(*occupants != 0);
        *occupants |= bit;
        Ok(())
    });
    if walked.is_err() {
        for occupants in occupants {
            *occupants &= !bit;
        }
    }
    walked.map(|()| crossings)
}
