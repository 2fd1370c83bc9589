//! What an agent sees of a level in play. docs/environments.md lists each value.

use super::action;
use super::drawing::{MAX_VALUE, has_pipe, place};
use super::{RouteEpisode, RouteOptions};
use crate::env::task::{Frame, Spaces};
use crate::routing::Level;

// The planes, of which all but the first `PIPES` are each one system's.
const BLOCKED: usize = 0;
const HEAD: usize = 1;
const GOAL: usize = 2;
const OWN: usize = 3;
const OTHERS: usize = 4;
const PIPES: usize = 5;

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
    let ([cols, rows], systems) = (options.max_size, options.max_systems as usize);
    let mut planes = vec![1, 1, 1, 1, (systems as u8 - 1).max(1)];
    planes.resize(PIPES + systems, MAX_VALUE);
    let board = [rows as usize, cols as usize];
    Spaces { planes, board, table: [systems, COLUMNS], status: 7, actions }
}

/// The parts of the observation that no move changes.
pub struct Backdrop {
    /// Obstacles, endpoints and the cells past the level's edge.
    blocked: Vec<u8>,
    table: Vec<f32>,
    /// Per system, the places of its start and end in a plane.
    endpoints: Vec<[usize; 2]>,
}

impl Backdrop {
    pub fn new(level: &Level, options: &RouteOptions) -> Self {
        let ([cols, rows], systems) = (options.max_size, level.systems());
        let mut blocked = vec![1; (cols * rows) as usize];
        for cell in level.cells() {
            let is_open = level.admits(0, level.layout().slot(cell));
            blocked[place(cell, cols)] = u8::from(!is_open || level.endpoint_owner(cell).is_some());
        }
        let share = |cells: u32| (cells as f32 / blocked.len() as f32).min(1.0);
        let mut table = vec![0.0; options.max_systems as usize * COLUMNS];
        for ((index, system), row) in systems.iter().enumerate().zip(table.chunks_mut(COLUMNS)) {
            let rank = system.priority.map_or(0, |_| level.predecessors(index).count_ones() + 1);
            row[PRESENT] = 1.0;
            row[SHORTEST] = share(level.shortest_length(index));
            row[BUDGET] = share(system.budget.unwrap_or(0));
            row[PRIORITY] = rank as f32 / options.max_systems as f32;
        }
        let ends = systems.iter().map(|it| [it.start, it.end].map(|cell| place(cell, cols)));
        Self { blocked, table, endpoints: ends.collect() }
    }
}

#[inline]
pub fn observe(options: &RouteOptions, episode: &RouteEpisode, mut frame: Frame<'_>) {
    let RouteEpisode { state, drawing, stage, clock, steps, .. } = episode;
    let (board, backdrop, cols) = (state.board(), &stage.backdrop, options.max_size[0]);
    let (area, (counts, pipes)) = (backdrop.blocked.len(), drawing.planes());
    let planes = &mut *frame.board;
    planes[BLOCKED * area..][..area].copy_from_slice(&backdrop.blocked);
    planes[HEAD * area..OTHERS * area].fill(0);
    planes[OTHERS * area..][..area].copy_from_slice(counts);
    let (used, spare) = planes[PIPES * area..].split_at_mut(pipes.len());
    used.copy_from_slice(pipes);
    if !spare.is_empty() {
        spare.fill(0);
    }

    frame.table.copy_from_slice(&backdrop.table);
    let (rows, _) = frame.table.as_chunks_mut::<COLUMNS>();
    for (system, row) in rows[..backdrop.endpoints.len()].iter_mut().enumerate() {
        row[FINISHED] = board.is_finished(system).into();
        row[EARLY] = board.has_unfinished_predecessor(system).into();
        row[LENGTH] = board.route(system).len() as u32 as f32 / area as f32;
    }
    if let Some((system, head)) = state.active().and_then(|it| Some((it, board.head(it)?))) {
        let [start, end] = backdrop.endpoints[system];
        (planes[BLOCKED * area + start], planes[BLOCKED * area + end]) = (0, 0);
        (planes[HEAD * area + place(head, cols)], planes[GOAL * area + end]) = (1, 1);
        let (own, others) = planes[OWN * area..PIPES * area].split_at_mut(area);
        for ((own, others), &value) in own.iter_mut().zip(others).zip(&pipes[system * area..]) {
            *own = has_pipe(value).into();
            *others -= *own;
        }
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
    action::write_mask(state, frame.mask);
}
