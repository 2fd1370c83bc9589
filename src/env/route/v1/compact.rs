//! The `compact` observation: the whole position as one row of bytes. docs/environments.md lists
//! them. Numbers of more than a byte have their lowest first.

use super::RouteTaskV1;
use super::stage::Position;
use crate::env::route::draw::{Drawn, Size};
use crate::env::route::table::rank;
use crate::env::task::take_front;
use crate::env::{Frame, Slot};
use crate::geometry::Cell;
use crate::routing::storage::Ground;
use crate::routing::storage::inline::{MOST_CELLS, MOST_SYSTEMS};
use crate::routing::{Level, Terrain};
use crate::storage::Lists;

/// A system's start, end, rank and budget.
const BYTES_PER_SYSTEM: usize = 7;
/// Two rules and the step limit.
const RULE_BYTES: usize = 6;
/// The active system, and three counts.
const TURN_BYTES: usize = 13;
const MOST_SUMMARY_BYTES: usize =
    MOST_CELLS / 8 + (BYTES_PER_SYSTEM + 2) * MOST_SYSTEMS + RULE_BYTES;

#[inline(always)]
fn pipe_bytes(size: Size) -> usize {
    size.systems.div_ceil(2) * size.area()
}

#[inline(always)]
fn level_bytes(size: Size) -> usize {
    size.area().div_ceil(8) + BYTES_PER_SYSTEM * size.systems + RULE_BYTES
}

#[inline(always)]
fn summary_bytes(size: Size) -> usize {
    level_bytes(size) + 2 * size.systems
}

#[inline(always)]
pub fn length(size: Size) -> usize {
    pipe_bytes(size) + summary_bytes(size) + TURN_BYTES
}

/// The bytes about the level and those of the heads, kept ready to be copied.
#[derive(Clone)]
pub struct Summary<S: Lists>(S::List<u8, MOST_SUMMARY_BYTES>);

impl<S: Lists> Summary<S> {
    pub fn new(level: &Level, size: Size, max_steps: u32) -> Self {
        let mut bytes = pack_level(level, size, max_steps);
        bytes.resize(summary_bytes(size), 0);
        let mut summary = Self(bytes.into_iter().collect());
        for (index, system) in level.systems().iter().enumerate() {
            summary.set_head(index, system.start, size);
        }
        summary
    }

    #[inline(always)]
    pub fn set_head(&mut self, system: usize, head: Cell, size: Size) {
        let place = level_bytes(size) + 2 * system;
        self.0[place..place + 2].copy_from_slice(&[head.x as u8, head.y as u8]);
    }
}

fn pack_level(level: &Level, size: Size, max_steps: u32) -> Vec<u8> {
    let mut bytes = vec![u8::MAX; size.area().div_ceil(8)];
    for cell in level.cells().filter(|&cell| level.terrain(cell) == Some(Terrain::Empty)) {
        let place = size.place(cell);
        bytes[place / 8] &= !(1 << (place % 8));
    }
    for (index, system) in level.systems().iter().enumerate() {
        let (start, end) = (system.start, system.end);
        // No route is long enough to tell 65,535 from more.
        let budget = u16::try_from(system.budget.unwrap_or(0)).unwrap_or(u16::MAX);
        bytes.extend([start.x, start.y, end.x, end.y].map(|coordinate| coordinate as u8));
        bytes.push(rank(level, index) as u8);
        bytes.extend(budget.to_le_bytes());
    }
    bytes.resize(level_bytes(size) - RULE_BYTES, 0);
    bytes.extend([level.enforces_priority(), level.allows_crossings()].map(u8::from));
    bytes.extend(max_steps.to_le_bytes());
    bytes
}

#[inline(always)]
pub fn write<S: Drawn>(position: &Position<S>, size: Size, mut row: &mut [u8]) {
    let state = &position.state;
    S::pack_sides(state.board(), size, take_front(&mut row, pipe_bytes(size)));
    let summary = &position.summary.0[..summary_bytes(size)];
    take_front(&mut row, summary.len()).copy_from_slice(summary);
    let conduct = state.conduct(0.0);
    let turn = &mut row[..TURN_BYTES];
    turn[0] = state.active().map_or(u8::MAX, |system| system as u8);
    turn[1..5].copy_from_slice(&position.steps_left().to_le_bytes());
    turn[5..9].copy_from_slice(&conduct.reroutes.to_le_bytes());
    turn[9..].copy_from_slice(&conduct.out_of_order.to_le_bytes());
}

/// Writes the rows and masks of some slots, and meanwhile has as many of the `coming` ones fetched.
#[inline(always)]
pub fn write_slots<S: Drawn>(
    slots: &[Slot<RouteTaskV1<S>>],
    coming: &[Slot<RouteTaskV1<S>>],
    size: Size,
    frame: Frame<'_>,
) {
    let rows = frame.board.chunks_exact_mut(length(size));
    let masks = frame.mask.chunks_exact_mut(size.actions());
    for (place, ((slot, row), mask)) in slots.iter().zip(rows).zip(masks).enumerate() {
        if let Some(next) = coming.get(place) {
            next.prefetch();
            next.episode().position.prefetch(size);
        }
        let position = &slot.episode().position;
        position.allowed().write_some(mask);
        write(position, size, row);
    }
}
