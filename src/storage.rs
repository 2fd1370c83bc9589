//! Where a board is kept. Each game's rules are written once, and run over either storage.

use std::fmt::Debug;

/// For a board of any size up to the limits. Every game that keeps a history is on the heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Heap;

/// For a small board, in one piece of memory with no pointers. A batch of them lies end to end,
/// and copying one allocates nothing.
#[cfg(feature = "env")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inline;

/// What a storage, and each part of a board in it, can do.
pub trait Stored: Clone + Debug + PartialEq + Send + Sync + 'static {}

impl<T: Clone + Debug + PartialEq + Send + Sync + 'static> Stored for T {}
