//! Sorting, for lists that are short or sorted seldom.

use std::collections::BinaryHeap;

/// A stable sort. Each use of the standard one adds some 10 kB to the wasm module.
pub(crate) fn sort_by_key<T: Clone>(items: &mut [T], key: impl Fn(&T) -> u64) {
    let before = items.to_vec();
    let sorted = sorted(before.iter().map(key).zip(0..).collect());
    for (item, (_, from)) in items.iter_mut().zip(sorted) {
        item.clone_from(&before[from]);
    }
}

#[inline(never)]
fn sorted(keys: Vec<(u64, usize)>) -> Vec<(u64, usize)> {
    BinaryHeap::from(keys).into_sorted_vec()
}
