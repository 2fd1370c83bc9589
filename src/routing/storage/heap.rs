//! A board of any size: the shared level, and each route as a list of cells.

use super::{Ground, Pipes, Storage};
use crate::geometry::Cell;
use crate::routing::Level;
use crate::routing::allowance::Allowance;
use crate::storage::Heap;

impl Storage for Heap {
    type Ground = Level;
    type Pipes = HeapPipes;
}

impl Ground for Level {
    #[inline]
    fn system_count(&self) -> usize {
        self.systems().len()
    }

    #[inline]
    fn allows_crossings(&self) -> bool {
        self.spec().allow_crossings
    }

    #[inline]
    fn enforces_priority(&self) -> bool {
        self.difficulty().is_priority_enforced()
    }

    #[inline]
    fn in_routing_order(&self) -> impl Iterator<Item = usize> {
        self.routing_order().iter().copied()
    }

    #[inline]
    fn predecessors(&self, system: usize) -> u64 {
        Level::predecessors(self, system)
    }

    #[inline]
    fn endpoints(&self, system: usize) -> [Cell; 2] {
        let system = &self.systems()[system];
        [system.start, system.end]
    }

    #[inline]
    fn allowance(&self, system: usize) -> Allowance {
        Allowance { shortest: self.shortest_length(system), budget: self.systems()[system].budget }
    }

    #[inline]
    fn contains(&self, cell: Cell) -> bool {
        self.layout().contains(cell)
    }

    #[inline]
    fn slot(&self, cell: Cell) -> usize {
        self.layout().slot(cell)
    }

    #[inline]
    fn neighbours(&self, cell: Cell) -> [usize; 4] {
        self.layout().neighbours(self.slot(cell))
    }

    #[inline]
    fn admits(&self, system: usize, slot: usize) -> bool {
        Level::admits(self, system, slot)
    }

    #[inline]
    fn endpoint_owner(&self, cell: Cell) -> Option<usize> {
        Level::endpoint_owner(self, cell)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pipe {
    pub cells: Vec<Cell>,
    /// When each cell was laid, which decides what lies on top.
    pub laid_at: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeapPipes {
    pub by_system: Vec<Pipe>,
    /// Per slot, a bit for each system whose pipe is there.
    pub occupants: Vec<u64>,
    pub cells_laid: u64,
}

impl HeapPipes {
    /// Becomes no pipes on `level`, and keeps its memory.
    pub fn reset(&mut self, level: &Level) {
        for Pipe { cells, laid_at } in &mut self.by_system {
            cells.clear();
            laid_at.clear();
        }
        self.by_system.resize_with(level.systems().len(), Pipe::default);
        self.occupants.resize(level.layout().slots(), 0);
        self.occupants.fill(0);
        self.cells_laid = 0;
    }

    #[inline]
    pub fn route(&self, system: usize) -> &[Cell] {
        self.by_system.get(system).map_or(&[], |pipe| &pipe.cells)
    }
}

impl Pipes for HeapPipes {
    type Ground = Level;

    #[inline]
    fn occupants(&self, slot: usize) -> u64 {
        self.occupants[slot]
    }

    #[inline]
    fn length(&self, system: usize) -> u32 {
        self.route(system).len() as u32
    }

    #[inline]
    fn ends(&self, system: usize) -> Option<[Cell; 2]> {
        let route = self.route(system);
        Some([*route.first()?, *route.last()?])
    }

    #[inline]
    fn before_head(&self, system: usize) -> Option<Cell> {
        self.route(system).last_chunk().map(|&[before_head, _]| before_head)
    }

    #[inline]
    fn push(&mut self, level: &Level, system: usize, cell: Cell) {
        let pipe = &mut self.by_system[system];
        pipe.cells.push(cell);
        pipe.laid_at.push(self.cells_laid);
        self.occupants[level.slot(cell)] |= 1 << system;
        self.cells_laid += 1;
    }

    #[inline]
    fn pop(&mut self, level: &Level, system: usize) {
        let pipe = &mut self.by_system[system];
        pipe.laid_at.pop();
        if let Some(head) = pipe.cells.pop() {
            self.occupants[level.slot(head)] &= !(1 << system);
        }
    }
}
