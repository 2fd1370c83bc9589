//! What the rules ask of a Netwalk's memory: its tiles, and the links that they have found.

mod heap;
#[cfg(feature = "env")]
mod inline;

pub use heap::HeapTiles;
#[cfg(feature = "env")]
pub use inline::InlineTiles;

use crate::netflow::Tile;
use crate::netflow::shape::Shape;
use crate::storage::Stored;

/// Where a link can be: across the right or the lower edge of one cell, to the next.
#[derive(Clone, Copy)]
pub struct Joint {
    pub from: usize,
    pub edge: u8,
    pub to: usize,
}

pub trait Tiles: Stored {
    fn tiles(&self) -> &[Tile];
    fn tiles_mut(&mut self) -> &mut [Tile];
    /// The edges of a cell that nothing connects through.
    fn barriers(&self, index: usize) -> u8;
    /// Notes whether there is a link, and returns whether there was one.
    fn replace_link(&mut self, joint: Joint, is_linked: bool) -> bool;
    /// A flag for each cell that links lead to from `origin`.
    fn reach(&self, shape: Shape, origin: usize) -> Vec<bool>;
}
