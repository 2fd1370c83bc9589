//! What an agent sees of a level in play. docs/environments.md lists each value.

use super::RouteOptions;
use super::draw::{Drawn, Size, draw, plane_limits};
use super::position::Position;
use crate::env::task::{Frame, Spaces};
use crate::routing::has_bit;
use crate::routing::storage::Ground;

/// The columns of the table.
const COLUMNS: usize = 8;

pub fn spaces(size: Size, actions: usize) -> Spaces {
    Spaces {
        planes: plane_limits(size.systems as u32),
        board: [size.rows, size.cols],
        table: [size.systems, COLUMNS],
        status: 7,
        actions,
    }
}

#[inline(always)]
pub fn observe<S: Drawn>(options: &RouteOptions, position: &Position<S>, mut frame: Frame<'_>) {
    let Position { state, allowed, clock, steps, max_steps, par_time, .. } = position;
    let level = state.board().ground();
    draw(state, options.size(), frame.board);
    write_table(position, options.size(), frame.table);
    let conduct = state.conduct(clock.seconds).terms(*par_time, &options.scoring);
    frame.set_status([
        f64::from(*steps) / f64::from(*max_steps),
        f64::from(*max_steps) * 1e-3,
        clock.seconds / par_time,
        options.step_seconds / par_time,
        (conduct.rework_penalty + conduct.out_of_order_penalty) * 1e-3,
        level.enforces_priority().into(),
        level.allows_crossings().into(),
    ]);
    allowed.write(frame.mask);
}

#[inline(always)]
fn write_table<S: Drawn>(position: &Position<S>, size: Size, table: &mut [f32]) {
    let board = position.state.board();
    let level = board.ground();
    let area = size.area() as u32;
    let cells = area as f32;
    let wholes = [1.0, 1.0, 1.0, 1.0, cells, cells, cells, size.systems as f32];
    let (rows, _) = table.as_chunks_mut::<COLUMNS>();
    let (present, absent) = rows.split_at_mut(level.system_count());
    for (system, row) in present.iter_mut().enumerate() {
        let allowance = level.allowance(system);
        let rank = level.predecessors(system).count_ones() + 1;
        let parts = [
            1,
            (position.state.active() == Some(system)).into(),
            board.is_finished(system).into(),
            board.has_unfinished_predecessor(system).into(),
            board.length(system),
            allowance.shortest,
            allowance.budget.unwrap_or(0).min(area),
            rank * u32::from(has_bit(position.prioritised, system)),
        ];
        for column in 0..COLUMNS {
            // Only signed numbers have a vector instruction for this.
            row[column] = parts[column] as i32 as f32 / wholes[column];
        }
    }
    for row in absent {
        *row = [0.0; COLUMNS];
    }
}
