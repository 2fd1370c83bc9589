//! Where a board is kept. Each game's rules are written once, and run over either storage.

use std::fmt::Debug;
use std::ops::DerefMut;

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

/// The lists of a storage.
pub trait Lists: Stored {
    /// A list that inline storage has room in for `MOST` items.
    type List<T: Stored, const MOST: usize>: List<T>;
}

pub trait List<T>: Stored + Default + DerefMut<Target = [T]> + FromIterator<T> {
    fn push(&mut self, item: T);
    fn pop(&mut self) -> Option<T>;
}

impl Lists for Heap {
    type List<T: Stored, const MOST: usize> = Vec<T>;
}

impl<T: Stored> List<T> for Vec<T> {
    #[inline]
    fn push(&mut self, item: T) {
        Vec::push(self, item);
    }

    #[inline]
    fn pop(&mut self) -> Option<T> {
        Vec::pop(self)
    }
}

#[cfg(feature = "env")]
mod inline {
    use arrayvec::ArrayVec;

    use super::{Inline, List, Lists, Stored};

    impl Lists for Inline {
        type List<T: Stored, const MOST: usize> = ArrayVec<T, MOST>;
    }

    impl<T: Stored, const MOST: usize> List<T> for ArrayVec<T, MOST> {
        #[inline]
        fn push(&mut self, item: T) {
            ArrayVec::push(self, item);
        }

        #[inline]
        fn pop(&mut self) -> Option<T> {
            ArrayVec::pop(self)
        }
    }
}
