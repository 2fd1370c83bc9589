//! What an agent sees of a level in play. docs/environments.md lists each value.

use super::RouteOptions;
use super::draw::{Drawn, Size, draw, plane_limits};
use super::position::Position;
use super::table::{COLUMNS, write_table};
use crate::env::task::{Frame, Spaces};
use crate::routing::storage::Ground;

pub fn spaces(size: Size) -> Spaces {
    Spaces {
        planes: plane_limits(size.systems as u32),
        board: [size.rows, size.cols],
        table: [size.systems, COLUMNS],
        status: 7,
        actions: size.actions(),
    }
}

#[inline(always)]
pub fn observe<S: Drawn>(options: &RouteOptions, position: &Position<S>, mut frame: Frame<'_>) {
    let Position { state, clock, steps, max_steps, par_time, .. } = position;
    let level = state.board().ground();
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
    // A copy for the default size has that as a constant, which unrolls its loops.
    match options.size() {
        Size::DEFAULT => write_sized(position, Size::DEFAULT, frame),
        size => write_sized(position, size, frame),
    }
}

#[inline(always)]
fn write_sized<S: Drawn>(position: &Position<S>, size: Size, frame: Frame<'_>) {
    draw(&position.state, size, frame.board);
    write_table(position, size, &mut frame.table[..size.systems * COLUMNS]);
    position.allowed.write(&mut frame.mask[..size.actions()]);
}
