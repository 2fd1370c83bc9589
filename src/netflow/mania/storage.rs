//! What the lists of a round are kept in.

use std::ops::DerefMut;

use crate::storage::{Heap, Stored};

// How long each list may be in inline storage.
pub(crate) const MOST_CELLS: usize = 128;
pub(crate) const MOST_PREVIEW: usize = 16;
pub(crate) const MOST_PIECES: usize = 8;
/// Only a host gives pieces, and an inline round has none.
pub(crate) const MOST_GIVEN: usize = 0;

pub trait Storage: Stored {
    /// A list that inline storage has room in for `MOST` items.
    type List<T: Stored, const MOST: usize>: List<T>;
}

pub trait List<T>: Stored + Default + DerefMut<Target = [T]> + FromIterator<T> {
    fn push(&mut self, item: T);
    fn pop(&mut self) -> Option<T>;
}

impl Storage for Heap {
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

    use super::{List, Storage};
    use crate::storage::{Inline, Stored};

    impl Storage for Inline {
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
