//! The observation's table, with a row for each system.

use super::draw::{Drawn, Size};
use super::position::Position;
use crate::env::task::flags;
use crate::routing::{Level, State};

pub const COLUMNS: usize = 8;

/// The second half of a row, as it is with no pipe: the length, the shortest length, the budget
/// and the rank.
pub type Measures = [f32; COLUMNS / 2];

#[inline(always)]
fn share(cells: u32, size: Size) -> f32 {
    cells as f32 / size.area() as f32
}

/// A system's place by priority, from 1; or 0 if it has none.
pub fn rank(level: &Level, index: usize) -> u32 {
    level.systems()[index].priority.map_or(0, |_| level.predecessors(index).count_ones() + 1)
}

pub fn measures(level: &Level, index: usize, size: Size) -> Measures {
    let system = &level.systems()[index];
    [
        0.0,
        share(level.shortest_length(index), size),
        share(system.budget.unwrap_or(0), size).min(1.0),
        rank(level, index) as f32 / size.systems as f32,
    ]
}

#[inline(always)]
pub fn write_table<S: Drawn>(position: &Position<S>, size: Size, table: &mut [f32]) {
    let (rows, _) = table.as_chunks_mut::<COLUMNS>();
    for (system, row) in rows.iter_mut().enumerate() {
        match position.measures.get(system) {
            Some(measures) => write_row(&position.state, system, measures, size, row),
            None => *row = [0.0; COLUMNS],
        }
    }
}

#[inline(always)]
pub fn write_row<S: Drawn>(
    state: &State<S>,
    system: usize,
    measures: &Measures,
    size: Size,
    row: &mut [f32],
) {
    let board = state.board();
    let is_active = u8::from(system == state.active().unwrap_or(usize::MAX));
    let is_finished = u8::from(board.is_finished(system));
    let is_early = u8::from(board.has_unfinished_predecessor(system));
    let (first, second) = row.split_at_mut(COLUMNS / 2);
    first.copy_from_slice(&flags(1 | is_active << 1 | is_finished << 2 | is_early << 3));
    second.copy_from_slice(measures);
    second[0] = share(board.length(system), size);
}
