//! A buffer of cells that JavaScript writes and reads in place, as pairs of 32-bit integers.
//!
//! A call that takes cells is given only how many pairs are on the tray, and one that returns
//! cells says how many it has left there. Passing an array costs more than a small search.

use std::cell::RefCell;

use piperunner::Cell;
use wasm_bindgen::prelude::*;

/// The longest route, so that an answer never moves the tray.
const LEAST_PAIRS: usize = piperunner::routing::MAX_SIDE.pow(2) as usize;

thread_local! {
    static TRAY: RefCell<Vec<Cell>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for at least `pairs`, and returns the tray's address.
#[wasm_bindgen(js_name = trayAddress)]
pub fn tray_address(pairs: usize) -> *mut Cell {
    TRAY.with_borrow_mut(|tray| {
        tray.resize(tray.len().max(pairs).max(LEAST_PAIRS), Cell::default());
        tray.as_mut_ptr()
    })
}

pub fn read<T>(pairs: usize, use_pairs: impl FnOnce(&[Cell]) -> T) -> T {
    TRAY.with_borrow(|tray| use_pairs(&tray[..pairs.min(tray.len())]))
}

pub fn write(cells: &[Cell]) -> usize {
    tray_address(cells.len());
    TRAY.with_borrow_mut(|tray| tray[..cells.len()].copy_from_slice(cells));
    cells.len()
}
