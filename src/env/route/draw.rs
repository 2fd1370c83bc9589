//! The board's planes, worked out from each storage straight into the observation.

use std::convert::identity;

use super::action::SELECT;
use crate::env::planes::{Block, Painter, Planes};
use crate::env::prefetch;
use crate::geometry::{Cell, Direction};
use crate::routing::storage::inline::{InlineGround, InlinePipes, own_sides, sides_shift};
use crate::routing::storage::{Ground, Pipes, Storage};
use crate::routing::{Board, Level, State};
use crate::storage::{Heap, Inline, Lists};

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

/// The largest value in each plane.
pub fn plane_limits(systems: u32) -> Vec<u8> {
    let mut limits = vec![1, 1, 1, 1, (systems as u8 - 1).max(1)];
    limits.resize(PIPES + systems as usize, 2 * IS_HEAD - 1);
    limits
}

/// The columns, rows and systems of an observation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub cols: usize,
    pub rows: usize,
    pub systems: usize,
}

impl Size {
    /// Every level of the catalogue fits it.
    pub const DEFAULT: Self = Self { cols: 12, rows: 10, systems: 5 };

    #[inline]
    pub fn actions(self) -> usize {
        SELECT as usize + self.systems
    }

    #[inline]
    pub fn area(self) -> usize {
        self.cols * self.rows
    }

    #[inline]
    pub fn place(self, cell: Cell) -> usize {
        cell.y as usize * self.cols + cell.x as usize
    }
}

/// A storage that an episode can be played in.
pub trait Drawn: Storage + Lists {
    /// A level with no pipes, for observations of this size.
    fn bare_board(level: &Level, size: Size) -> Board<Self>;

    /// Overwrites every plane. Each endpoint is left blocked, and no endpoint or head is marked.
    fn draw_cells(state: &State<Self>, size: Size, planes: &mut [u8]);

    /// Where in a plane a system's start, end and head are. With no head, the last is any place.
    fn places(board: &Board<Self>, system: usize, size: Size) -> [usize; 3];

    /// Shows `visit` each cell of a route but the head, in order, and the side that it is left by.
    fn each_link(board: &Board<Self>, system: usize, visit: impl FnMut(Cell, Direction));

    /// Overwrites a plane for each two systems with the edge mask of one, and above it the other's.
    fn pack_sides(board: &Board<Self>, size: Size, planes: &mut [u8]);

    /// Fetches what a level of this size uses of the state.
    fn prefetch(_: &State<Self>, _: Size) {}
}

#[inline(always)]
pub fn draw<S: Drawn>(state: &State<S>, size: Size, planes: &mut [u8]) {
    let planes = &mut planes[..(PIPES + size.systems) * size.area()];
    S::draw_cells(state, size, planes);
    let mut planes = Planes::new(planes, size.area());
    let board = state.board();
    for system in 0..size.systems.min(board.ground().system_count()) {
        let [start, end, head] = S::places(board, system, size);
        let plane = planes.plane(PIPES + system);
        plane[start] |= IS_ENDPOINT;
        plane[end] |= IS_ENDPOINT;
        plane[head] |= IS_HEAD * u8::from(board.length(system) > 0);
    }
    if let Some(system) = state.active() {
        let [start, end, head] = S::places(board, system, size);
        *planes.at(BLOCKED, start) = 0;
        *planes.at(BLOCKED, end) = 0;
        *planes.at(GOAL, end) = 1;
        *planes.at(HEAD, head) = 1;
    }
}

impl Drawn for Heap {
    fn bare_board(level: &Level, _: Size) -> Board {
        Board::new(level)
    }

    fn each_link(board: &Board, system: usize, mut visit: impl FnMut(Cell, Direction)) {
        for pair in board.route(system).windows(2) {
            visit(pair[0], pair[0].side_towards(pair[1]));
        }
    }

    fn pack_sides(board: &Board, size: Size, planes: &mut [u8]) {
        let mut planes = Planes::new(planes, size.area());
        planes.clear();
        for system in 0..board.ground().system_count() {
            let sides = planes.plane(system / 2);
            Self::each_link(board, system, |from, side| {
                sides[size.place(from)] |= side.bit() << sides_shift(system);
                sides[size.place(from.step(side))] |= side.opposite().bit() << sides_shift(system);
            });
        }
    }

    #[inline(always)]
    fn places(board: &Board, system: usize, size: Size) -> [usize; 3] {
        let [start, end] = board.ground().endpoints(system);
        [size.place(start), size.place(end), size.place(board.head(system).unwrap_or(start))]
    }

    #[inline(always)]
    fn draw_cells(state: &State, size: Size, planes: &mut [u8]) {
        let mut planes = Planes::new(planes, size.area());
        let level = state.level();
        planes.clear();
        planes.plane(BLOCKED).fill(1);
        for (y, row) in planes.plane(BLOCKED).chunks_mut(size.cols).take(level.rows()).enumerate() {
            for (is_blocked, is_open) in row.iter_mut().zip(level.open_in_row(y)) {
                *is_blocked = u8::from(!is_open);
            }
        }
        for system in 0..level.system_count() {
            let route = state.board().route(system);
            let count = if state.active() == Some(system) { OWN } else { OTHERS };
            for &cell in route {
                *planes.at(count, size.place(cell)) += 1;
            }
            let sides = planes.plane(PIPES + system);
            for pair in route.windows(2) {
                sides[size.place(pair[0])] |= pair[0].side_towards(pair[1]).bit();
                sides[size.place(pair[1])] |= pair[1].side_towards(pair[0]).bit();
            }
        }
    }
}

impl Drawn for Inline {
    fn bare_board(level: &Level, size: Size) -> Board<Self> {
        Board::bare(InlineGround::new(level, size.cols), InlinePipes::default())
    }

    #[inline(always)]
    fn each_link(board: &Board<Self>, system: usize, mut visit: impl FnMut(Cell, Direction)) {
        let Some([mut cell, _]) = board.pipes().ends(system) else { return };
        let table = &board.pipes().sides_by_pair()[system / 2];
        let mut way_back = 0;
        for _ in 1..board.length(system) {
            let way_on = own_sides(table[board.ground().slot(cell)], system) & !way_back;
            let side = Direction::ALL[way_on.trailing_zeros() as usize % 4];
            visit(cell, side);
            cell = cell.step(side);
            way_back = side.opposite().bit();
        }
    }

    #[inline(always)]
    fn prefetch(state: &State<Self>, size: Size) {
        let pipes = state.board().pipes();
        let (occupants, sides) = (pipes.occupants_by_slot(), pipes.sides_by_pair());
        // The tables come last.
        prefetch::front(state, size_of_val(state) - size_of_val(occupants) - size_of_val(sides));
        prefetch::front(occupants, size.area());
        for table in sides.iter().take(size.systems.div_ceil(2)) {
            prefetch::front(table, size.area());
        }
    }

    #[inline(always)]
    fn pack_sides(board: &Board<Self>, size: Size, planes: &mut [u8]) {
        let tables = board.pipes().sides_by_pair();
        for (plane, table) in planes.chunks_exact_mut(size.area()).zip(tables) {
            plane.copy_from_slice(&table[..size.area()]);
        }
    }

    #[inline(always)]
    fn places(board: &Board<Self>, system: usize, _: Size) -> [usize; 3] {
        let [start, end] = board.ground().endpoint_slots(system);
        [start, end, board.pipes().head_slot(system)]
    }

    #[inline(always)]
    fn draw_cells(state: &State<Self>, size: Size, planes: &mut [u8]) {
        let mut planes = Planes::new(planes, size.area());
        let board = state.board();
        planes.spread(BLOCKED, board.ground().closed());
        planes.paint(&PipePainter {
            pipes: board.pipes(),
            active: state.active().map_or(0, |system| 1 << system),
            systems: size.systems,
        });
    }
}

struct PipePainter<'a> {
    pipes: &'a InlinePipes,
    /// The active system's bit, if there is one.
    active: u8,
    systems: usize,
}

impl Painter for PipePainter<'_> {
    #[inline(always)]
    fn paint<const WIDTH: usize>(&self, mut block: Block<'_, WIDTH>) {
        let occupants = block.read(self.pipes.occupants_by_slot(), identity);
        block.write(HEAD, |_| 0);
        block.write(GOAL, |_| 0);
        block.write(OWN, |cell| (occupants[cell] & self.active).min(1));
        block.write(OTHERS, |cell| (occupants[cell] & !self.active).count_ones() as u8);
        for (pair, table) in self.pipes.sides_by_pair().iter().enumerate() {
            for system in [2 * pair, 2 * pair + 1] {
                if system == self.systems {
                    return;
                }
                let sides = block.read(table, |both| own_sides(both, system));
                block.write(PIPES + system, |cell| sides[cell]);
            }
        }
    }
}
