//! A buffer of cells that JavaScript writes and reads in place, as pairs of 32-bit integers.
//!
//! A call that takes cells is given only how many pairs are in it, and one that returns
//! cells says how many it has left there. Passing an array costs more than a small search.

use std::cell::RefCell;

use piperunner::Cell;
use wasm_bindgen::prelude::*;

/// The longest route, so that an answer never moves the buffer.
const LEAST_PAIRS: usize = piperunner::routing::MAX_SIDE.pow(2) as usize;

thread_local! {
    static BUFFER: RefCell<Vec<Cell>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for at least `pairs`, and returns the buffer's address.
#[wasm_bindgen(js_name = cellBufferAddress)]
pub fn address(pairs: usize) -> *mut Cell {
    BUFFER.with_borrow_mut(|buffer| {
        make_room(buffer, pairs);
        buffer.as_mut_ptr()
    })
}

#[inline]
fn make_room(buffer: &mut Vec<Cell>, pairs: usize) {
    if buffer.len() < pairs.max(LEAST_PAIRS) {
        buffer.resize(pairs.max(LEAST_PAIRS), Cell::default());
    }
}

pub fn read<T>(pairs: usize, use_pairs: impl FnOnce(&[Cell]) -> T) -> T {
    BUFFER.with_borrow(|buffer| use_pairs(&buffer[..pairs.min(buffer.len())]))
}

pub fn write(cells: &[Cell]) -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        make_room(buffer, cells.len());
        buffer[..cells.len()].copy_from_slice(cells);
    });
    cells.len()
}
