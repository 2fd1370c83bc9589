//! What the rules ask of a board's memory. A storage only keeps facts, and judges nothing.

mod heap;
#[cfg(feature = "env")]
pub(crate) mod inline;
#[cfg(all(test, feature = "env"))]
mod tests;

pub(crate) use heap::HeapPipes;

use super::allowance::Allowance;
use crate::geometry::Cell;
use crate::storage::Stored;

/// A way to keep a level and the pipes on it.
pub trait Storage: Stored {
    /// The part that no move changes.
    type Ground: Ground;
    /// The part that moves do.
    type Pipes: Pipes<Ground = Self::Ground>;
}

/// What the rules need to know of a level. A slot is a cell's place in the storage's tables.
pub trait Ground: Stored {
    fn system_count(&self) -> usize;
    fn allows_crossings(&self) -> bool;
    fn enforces_priority(&self) -> bool;
    /// See [`Level::routing_order`](super::Level::routing_order).
    fn in_routing_order(&self) -> impl Iterator<Item = usize>;
    /// A bit for each system with a lower priority number.
    fn predecessors(&self, system: usize) -> u64;
    /// The system's `start` and `end`.
    fn endpoints(&self, system: usize) -> [Cell; 2];
    fn allowance(&self, system: usize) -> Allowance;

    fn contains(&self, cell: Cell) -> bool;
    /// The slot of a cell that is on the board.
    fn slot(&self, cell: Cell) -> usize;
    /// The slots up, right, down and left of a cell. Past the border is one that no pipe in that
    /// cell can enter.
    fn neighbours(&self, cell: Cell) -> [usize; 4];
    /// Whether the building and the other systems' endpoints leave `slot` to `system`.
    fn admits(&self, system: usize, slot: usize) -> bool;
    /// The system that has an endpoint in `cell`.
    fn endpoint_owner(&self, cell: Cell) -> Option<usize>;
}

/// A route for each system.
pub trait Pipes: Stored {
    type Ground;

    /// A bit for each system whose pipe is in `slot`.
    fn occupants(&self, slot: usize) -> u64;
    fn length(&self, system: usize) -> u32;
    /// The first cell of a route and the last.
    fn ends(&self, system: usize) -> Option<[Cell; 2]>;
    fn before_head(&self, system: usize) -> Option<Cell>;
    /// Adds a cell beside the head, or a first one.
    fn push(&mut self, ground: &Self::Ground, system: usize, cell: Cell);
    /// Takes the head off a route that has one.
    fn pop(&mut self, ground: &Self::Ground, system: usize);
}
