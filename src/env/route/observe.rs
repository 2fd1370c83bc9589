//! What an agent sees of a level in play. docs/environments.md lists each value.

use super::drawing::plane_limits;
use super::{RouteEpisode, RouteOptions};
use crate::env::task::{Frame, Spaces};
use crate::routing::Level;

// The columns of the table.
const PRESENT: usize = 0;
const ACTIVE: usize = 1;
const FINISHED: usize = 2;
const EARLY: usize = 3;
const LENGTH: usize = 4;
const SHORTEST: usize = 5;
const BUDGET: usize = 6;
const PRIORITY: usize = 7;
const COLUMNS: usize = 8;

pub fn spaces(options: &RouteOptions, actions: usize) -> Spaces {
    let ([cols, rows], systems) = (options.max_size, options.max_systems);
    let (board, table) = ([rows as usize, cols as usize], [systems as usize, COLUMNS]);
    Spaces { planes: plane_limits(systems), board, table, status: 7, actions }
}

fn area(options: &RouteOptions) -> f32 {
    (options.max_size[0] * options.max_size[1]) as f32
}

/// The table, with the columns filled in that no move changes.
pub fn blank_table(level: &Level, options: &RouteOptions) -> Vec<f32> {
    let share = |cells: u32| (cells as f32 / area(options)).min(1.0);
    let mut table = vec![0.0; options.max_systems as usize * COLUMNS];
    for ((index, system), row) in level.systems().iter().enumerate().zip(table.chunks_mut(COLUMNS))
    {
        let rank = system.priority.map_or(0, |_| level.predecessors(index).count_ones() + 1);
        row[PRESENT] = 1.0;
        row[SHORTEST] = share(level.shortest_length(index));
        row[BUDGET] = share(system.budget.unwrap_or(0));
        row[PRIORITY] = rank as f32 / options.max_systems as f32;
    }
    table
}

#[inline]
pub fn observe(options: &RouteOptions, episode: &RouteEpisode, mut frame: Frame<'_>) {
    let RouteEpisode { state, drawing, allowed, stage, clock, steps, .. } = episode;
    let board = state.board();
    frame.table.copy_from_slice(&stage.table);
    let (rows, _) = frame.table.as_chunks_mut::<COLUMNS>();
    for ((system, length), row) in board.lengths().enumerate().zip(&mut *rows) {
        row[FINISHED] = board.is_finished(system).into();
        row[EARLY] = board.has_unfinished_predecessor(system).into();
        row[LENGTH] = length as f32 / area(options);
    }
    if let Some(system) = state.active() {
        rows[system][ACTIVE] = 1.0;
    }

    let spec = stage.level.spec();
    let conduct = state.conduct(clock.seconds).terms(spec.par_time, &options.scoring);
    frame.set_status([
        f64::from(*steps) / f64::from(stage.max_steps),
        f64::from(stage.max_steps) * 1e-3,
        clock.seconds / spec.par_time,
        options.step_seconds / spec.par_time,
        (conduct.rework_penalty + conduct.out_of_order_penalty) * 1e-3,
        spec.difficulty.is_priority_enforced().into(),
        spec.allow_crossings.into(),
    ]);
    allowed.write(frame.mask);
    let (used, spare) = frame.board.split_at_mut(drawing.planes().len());
    used.copy_from_slice(drawing.planes());
    if !spare.is_empty() {
        spare.fill(0);
    }
}
