//! What an agent sees of a level in play. docs/environments.md lists each value.

use super::action::move_for;
use super::{RouteEpisode, RouteOptions};
use crate::env::task::{Frame, Spaces};
use crate::geometry::{Cell, Direction};
use crate::routing::Level;

// The planes, of which all but the first `PIPES` are each one system's.
const BLOCKED: usize = 0;
const HEAD: usize = 1;
const GOAL: usize = 2;
const OWN: usize = 3;
const OTHERS: usize = 4;
const PIPES: usize = 5;

// In a system's plane, these are added to the mask of the sides that its pipe runs through.
const IS_ENDPOINT: u8 = 16;
const IS_HEAD: u8 = 32;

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
    planes.resize(PIPES + systems, 2 * IS_HEAD - 1);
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

#[inline]
fn place(cell: Cell, cols: u32) -> usize {
    cell.y as usize * cols as usize + cell.x as usize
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

/// The edge bit of the side that a neighbour lies on.
#[inline]
fn side(from: Cell, to: Cell) -> u8 {
    use Direction::{Down, Left, Right, Up};
    const SIDES: [u8; 8] = [Up.bit(), Left.bit(), 0, Right.bit(), Down.bit(), 0, 0, 0];
    SIDES[(2 + to.x - from.x + 2 * (to.y - from.y)) as usize % 8]
}

#[inline]
pub fn observe(options: &RouteOptions, episode: &RouteEpisode, mut frame: Frame<'_>) {
    let RouteEpisode { state, stage, clock, steps, .. } = episode;
    let (board, backdrop, cols) = (state.board(), &stage.backdrop, options.max_size[0]);
    let area = backdrop.blocked.len();
    let planes = &mut *frame.board;
    planes[BLOCKED * area..][..area].copy_from_slice(&backdrop.blocked);
    planes[HEAD * area..].fill(0);
    frame.table.copy_from_slice(&backdrop.table);

    let (rows, _) = frame.table.as_chunks_mut::<COLUMNS>();
    for ((system, &[start, end]), row) in backdrop.endpoints.iter().enumerate().zip(rows) {
        let (route, is_active) = (board.route(system), state.active() == Some(system));
        let (own, counted) = ((PIPES + system) * area, if is_active { OWN } else { OTHERS } * area);
        planes[own + start] = IS_ENDPOINT;
        planes[own + end] = IS_ENDPOINT;
        if let [first, rest @ ..] = route {
            let (mut head, mut at, mut bits) = (*first, start, IS_ENDPOINT);
            for &next in rest {
                planes[own + at] = bits | side(head, next);
                planes[counted + at] += 1;
                (head, at, bits) = (next, place(next, cols), side(next, head));
            }
            planes[own + at] |= bits | IS_HEAD;
            planes[counted + at] += 1;
        }
        row[FINISHED] = board.is_finished(system).into();
        row[EARLY] = board.has_unfinished_predecessor(system).into();
        row[LENGTH] = route.len() as f32 / area as f32;
    }
    if let Some((system, head)) = state.active().and_then(|it| Some((it, board.head(it)?))) {
        let [start, end] = backdrop.endpoints[system];
        (planes[BLOCKED * area + start], planes[BLOCKED * area + end]) = (0, 0);
        (planes[HEAD * area + place(head, cols)], planes[GOAL * area + end]) = (1, 1);
        frame.table[system * COLUMNS + ACTIVE] = 1.0;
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
    for (action, allowed) in (0..).zip(frame.mask) {
        *allowed = move_for(state, action).is_some().into();
    }
}
