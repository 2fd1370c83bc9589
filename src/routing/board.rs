//! The pipes on a level, and which cell may be added to which.

use serde::Serialize;

use super::route::{reaches_far_endpoint, usable_slot, walk_route};
use super::{Level, Refusal, Routes, Terrain, has_bit};
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::Cell;
use crate::order::sort_by_key;

#[derive(Clone, Debug, Default, PartialEq)]
struct Pipe {
    cells: Vec<Cell>,
    /// When each cell was laid, which decides what lies on top.
    laid_at: Vec<u64>,
}

/// A level with pipes on it, every one of them legal. It knows nothing of turns or time.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    level: Level,
    pipes: Vec<Pipe>,
    /// Per slot, a bit for each system whose pipe is there.
    occupants: Vec<u64>,
    finished: u64,
    crossings: u32,
    cells_laid: u64,
}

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
        Self {
            level: level.clone(),
            pipes: vec![Pipe::default(); level.systems().len()],
            occupants: vec![0; level.layout().slots()],
            finished: 0,
            crossings: 0,
            cells_laid: 0,
        }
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
        for Pipe { cells, laid_at } in &mut self.pipes {
            cells.clear();
            laid_at.clear();
        }
        self.pipes.resize_with(level.systems().len(), Pipe::default);
        self.occupants.clear();
        self.occupants.resize(level.layout().slots(), 0);
        self.level.clone_from(level);
        self.finished = 0;
        self.crossings = 0;
        self.cells_laid = 0;
    }

    /// Lays the route, finished or not, of a system that has none.
    pub fn lay(&mut self, system: usize, cells: &[Cell]) -> Result<()> {
        let Self { level, pipes, occupants, .. } = self;
        let id = &level.system(system)?.id;
        if !pipes[system].cells.is_empty() {
            return Err(ErrorKind::Route.because(id, cause::two_routes()));
        }
        let (bit, allow_crossings) = (1 << system, level.spec().allow_crossings);
        let mut crossings = 0;
        let walked = walk_route(level, system, cells, |slot| {
            vacancy(occupants[slot], bit, allow_crossings)?;
            crossings += u32::from(occupants[slot] != 0);
            occupants[slot] |= bit;
            Ok(())
        });
        walked.inspect_err(|_| occupants.iter_mut().for_each(|occupants| *occupants &= !bit))?;
        pipes[system].cells.extend_from_slice(cells);
        pipes[system].laid_at.extend(self.cells_laid..self.cells_laid + cells.len() as u64);
        self.finished |= u64::from(reaches_far_endpoint(level, system, cells)) << system;
        self.crossings += crossings;
        self.cells_laid += cells.len() as u64;
        Ok(())
    }

    /// The level under the pipes.
    #[inline]
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The system's cells, from the endpoint it was begun at to its head.
    #[inline]
    pub fn route(&self, system: usize) -> &[Cell] {
        self.pipes.get(system).map_or(&[], |pipe| &pipe.cells)
    }

    /// The number of cells in each system's route.
    #[inline]
    pub fn lengths(&self) -> impl Iterator<Item = u32> {
        self.pipes.iter().map(|pipe| pipe.cells.len() as u32)
    }

    /// A copy of every route.
    pub fn routes(&self) -> Routes {
        Routes::new(&self.level, self.pipes.iter().map(|pipe| pipe.cells.clone()).collect())
    }

    /// The last cell of the system's route.
    #[inline]
    pub fn head(&self, system: usize) -> Option<Cell> {
        self.route(system).last().copied()
    }

    /// How many cells have ever been laid, those since removed included.
    pub fn cells_laid(&self) -> u64 {
        self.cells_laid
    }

    /// How many of the system's cells were laid after [`Self::cells_laid`] gave `count`.
    pub fn laid_since(&self, system: usize, count: u64) -> usize {
        let Some(pipe) = self.pipes.get(system) else { return 0 };
        pipe.laid_at.iter().rev().take_while(|&&laid_at| laid_at >= count).count()
    }

    /// Orders heads by when they were laid.
    pub(super) fn head_laid_at(&self, system: usize) -> Option<u64> {
        self.pipes[system].laid_at.last().copied()
    }

    /// Whether the system's route joins its endpoints.
    #[inline]
    pub fn is_finished(&self, system: usize) -> bool {
        has_bit(self.finished, system)
    }

    /// Whether every system is finished.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.finished.count_ones() as usize == self.pipes.len()
    }

    /// Whether a system with a lower priority number than this one's is unfinished.
    #[inline]
    pub fn has_unfinished_predecessor(&self, system: usize) -> bool {
        self.level.predecessors(system) & !self.finished != 0
    }

    /// The sum, over cells, of the pipes there beyond the first.
    #[inline]
    pub fn crossings(&self) -> u32 {
        self.crossings
    }

    /// A bit for each system whose pipe is in `cell`.
    #[inline]
    pub fn occupants(&self, cell: Cell) -> u64 {
        let layout = self.level.layout();
        if layout.contains(cell) { self.occupants[layout.slot(cell)] } else { 0 }
    }

    /// Every cell of every pipe as `(system, position in its route)`, in the order laid.
    /// Drawing them in this order puts the right pipe on top.
    pub fn laying_order(&self) -> Vec<(usize, usize)> {
        let pipes = self.pipes.iter().enumerate();
        let mut order: Vec<_> = pipes
            .flat_map(|(system, pipe)| (0..pipe.cells.len()).map(move |at| (system, at)))
            .collect();
        sort_by_key(&mut order, |&(system, at)| self.pipes[system].laid_at[at]);
        order
    }

    /// The shared cells, row by row, each with its pipes from bottom to top.
    pub fn crossing_cells(&self) -> Vec<Crossing<'_>> {
        let mut shared = self.laying_order();
        shared.retain(|&(system, at)| self.occupants(self.route(system)[at]).count_ones() > 1);
        let cell = |&(system, at): &(usize, usize)| self.route(system)[at];
        sort_by_key(&mut shared, |part| self.level.layout().slot(cell(part)) as u64);
        let id = |&(system, _): &(usize, usize)| self.level.systems()[system].id.as_str();
        let stacks = shared.chunk_by(|a, b| cell(a) == cell(b));
        stacks
            .map(|stack| Crossing {
                cell: cell(&stack[0]),
                systems: stack.iter().map(id).collect(),
            })
            .collect()
    }

    /// Whether the system's pipe could enter `cell`, were its head beside it.
    #[inline]
    fn check_cell(&self, system: usize, cell: Cell) -> Result<(), Refusal> {
        self.check_vacancy(system, usable_slot(&self.level, system, cell)?)
    }

    /// Whether `system` may use `cell`. With no system: whether one with no endpoint there may.
    pub fn is_cell_available(&self, cell: Cell, system: Option<usize>) -> bool {
        let is_free = self.level.spec().allow_crossings || self.occupants(cell) == 0;
        let is_open = self.level.terrain(cell) == Some(Terrain::Empty)
            && self.level.endpoint_owner(cell).is_none();
        match system {
            Some(system) => system < self.pipes.len() && self.check_cell(system, cell).is_ok(),
            None => is_open && is_free,
        }
    }

    /// Whether the system's route can be extended into `cell`.
    #[inline]
    pub fn check_step(&self, system: usize, cell: Cell) -> Result<(), Refusal> {
        let slot = usable_slot(&self.level, system, cell)?;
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
        let layout = self.level.layout();
        let blockers = blockers(1 << system, self.level.spec().allow_crossings);
        let is_open =
            |slot| self.level.admits(system, slot) & (self.occupants[slot] & blockers == 0);

        let [up, right, down, left] = layout.neighbours(layout.slot(head));
        [is_open(up), is_open(right), is_open(down), is_open(left)]
    }

    #[inline]
    pub(crate) fn check_vacancy(&self, system: usize, slot: usize) -> Result<(), Refusal> {
        vacancy(self.occupants[slot], 1 << system, self.level.spec().allow_crossings)
    }

    /// Whether another pipe is in `slot` on a level where that shuts it.
    pub(super) fn is_closed_to(&self, system: usize, slot: usize) -> bool {
        self.check_vacancy(system, slot) == Err(Refusal::Occupied)
    }

    /// Per slot, a bit for each system whose pipe is there.
    #[inline]
    pub(crate) fn occupants_by_slot(&self) -> &[u64] {
        &self.occupants
    }

    /// Adds a cell that has passed its check.
    #[inline]
    pub(crate) fn push(&mut self, system: usize, cell: Cell) {
        let pipe = &mut self.pipes[system];
        pipe.cells.push(cell);
        pipe.laid_at.push(self.cells_laid);
        self.finished |=
            u64::from(reaches_far_endpoint(&self.level, system, &pipe.cells)) << system;
        let occupants = &mut self.occupants[self.level.layout().slot(cell)];
        self.crossings += u32::from(*occupants != 0);
        *occupants |= 1 << system;
        self.cells_laid += 1;
    }

    /// Shortens the route to `length` cells. It keeps its memory, so play does not allocate.
    #[inline]
    pub(crate) fn truncate(&mut self, system: usize, length: usize) {
        let pipe = &mut self.pipes[system];
        pipe.laid_at.truncate(length);
        for cell in pipe.cells.drain(length..) {
            let occupants = &mut self.occupants[self.level.layout().slot(cell)];
            *occupants &= !(1 << system);
            self.crossings -= u32::from(*occupants != 0);
            self.finished &= !(1 << system);
        }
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
