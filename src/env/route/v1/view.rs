//! The `planes` and `centred` observations. docs/environments.md lists each value.

use super::stage::{Position, StageV1};
use super::{ObservationKind, RouteOptionsV1};
use crate::env::route::draw::{Drawn, Size};
use crate::env::route::table::{self, write_row};
use crate::env::task::{Frame, Spaces};
use crate::geometry::{Cell, Direction};
use crate::routing::Level;
use crate::routing::storage::Ground;

// The planes that are about the active system.
const BLOCKED: usize = 0;
const HEAD: usize = 1;
const GOAL: usize = 2;
const OWN: usize = 3;
const OTHERS: usize = 4;
const SHARED_PLANES: usize = 5;

// Then each system has these.
const START: usize = 0;
const END: usize = 1;
const RUNS_RIGHT: usize = 2;
const RUNS_DOWN: usize = 3;
const PLANES_PER_SYSTEM: usize = 4;

/// A row of the table ends with the way from the head to each endpoint.
const COLUMNS: usize = table::COLUMNS + 4;
const STATUS: usize = 10;

/// The columns and rows of a plane.
fn plane_size(options: &RouteOptionsV1, size: Size) -> [usize; 2] {
    match (options.observation, options.radius) {
        (ObservationKind::Centred, Some(radius)) => [2 * radius as usize + 1; 2],
        (ObservationKind::Centred, None) => [2 * size.cols - 1, 2 * size.rows - 1],
        _ => [size.cols, size.rows],
    }
}

pub fn spaces(options: &RouteOptionsV1, size: Size) -> Spaces {
    let [cols, rows] = plane_size(options, size);
    Spaces {
        planes: vec![1; SHARED_PLANES + PLANES_PER_SYSTEM * size.systems],
        board: [rows, cols],
        table: [size.systems, COLUMNS],
        status: STATUS,
        actions: size.actions(),
    }
}

/// Planes that show some of a level's cells.
struct Window<'a> {
    bytes: &'a mut [u8],
    cols: usize,
    rows: usize,
    /// Where in a plane the level's top left cell is, which may be outside it.
    corner: Cell,
}

impl Window<'_> {
    #[inline(always)]
    fn set(&mut self, plane: usize, cell: Cell, value: u8) {
        let x = (cell.x + self.corner.x) as usize;
        let y = (cell.y + self.corner.y) as usize;
        if x < self.cols && y < self.rows {
            self.bytes[(plane * self.rows + y) * self.cols + x] = value;
        }
    }

    /// Empties every plane, and blocks each cell that is not open to all.
    fn draw_building(&mut self, level: &Level) {
        self.bytes.fill(0);
        let blocked = &mut self.bytes[..self.cols * self.rows];
        blocked.fill(1);
        let unseen = |offset: i32| offset.min(0).unsigned_abs() as usize;
        let rows = blocked.chunks_mut(self.cols).skip(self.corner.y.max(0) as usize);
        for (y, row) in (unseen(self.corner.y)..level.rows()).zip(rows) {
            let open = level.open_in_row(y).skip(unseen(self.corner.x));
            for (is_blocked, is_open) in row[self.corner.x.max(0) as usize..].iter_mut().zip(open) {
                *is_blocked = u8::from(!is_open);
            }
        }
    }

    fn draw_system<S: Drawn>(&mut self, position: &Position<S>, system: usize) {
        let board = position.state.board();
        let is_active = position.state.active() == Some(system);
        let first = SHARED_PLANES + PLANES_PER_SYSTEM * system;
        let pipe = if is_active { OWN } else { OTHERS };
        let [start, end] = board.ground().endpoints(system);
        self.set(first + START, start, 1);
        self.set(first + END, end, 1);
        S::each_link(board, system, |from, side| {
            let to = from.step(side);
            self.set(pipe, from, 1);
            self.set(pipe, to, 1);
            match side {
                Direction::Up => self.set(first + RUNS_DOWN, to, 1),
                Direction::Right => self.set(first + RUNS_RIGHT, from, 1),
                Direction::Down => self.set(first + RUNS_DOWN, from, 1),
                Direction::Left => self.set(first + RUNS_RIGHT, to, 1),
            }
        });
        if is_active {
            self.set(BLOCKED, start, 0);
            self.set(BLOCKED, end, 0);
            self.set(OWN, start, 1);
            self.set(GOAL, end, 1);
            self.set(HEAD, position.head(system), 1);
        }
    }
}

/// Writes all but the mask.
pub fn write<S: Drawn>(
    options: &RouteOptionsV1,
    size: Size,
    stage: &StageV1<S>,
    position: &Position<S>,
    mut frame: Frame<'_>,
) {
    let (level, state) = (&stage.level, &position.state);
    // Once the level is finished, the last system's head stands in.
    let focus = state.active().unwrap_or(level.system_count() - 1);
    let head = position.head(focus);
    let [cols, rows] = plane_size(options, size);
    let corner = match options.observation {
        ObservationKind::Centred => Cell::new(cols as i32 / 2 - head.x, rows as i32 / 2 - head.y),
        _ => Cell::default(),
    };
    let mut window = Window { bytes: frame.board, cols, rows, corner };
    window.draw_building(level);

    let side = size.cols.max(size.rows) as f32;
    frame.table.fill(0.0);
    let (table, _) = frame.table.as_chunks_mut::<COLUMNS>();
    for (system, (row, measures)) in table.iter_mut().zip(&stage.measures).enumerate() {
        window.draw_system(position, system);
        let (counts, ways) = row.split_at_mut(table::COLUMNS);
        write_row(state, system, measures, size, counts);
        let [start, end] = level.endpoints(system);
        let offsets = [start.x - head.x, start.y - head.y, end.x - head.x, end.y - head.y];
        ways.copy_from_slice(&offsets.map(|offset| offset as f32 / side));
    }

    let [_, _, _, _, length, shortest, budget, _, _, _, goal_x, goal_y] = table[focus];
    let conduct = state.conduct(0.0).terms(1.0, &options.scoring);
    frame.set_status::<STATUS>([
        f64::from(position.steps_left()) / f64::from(position.max_steps),
        f64::from(position.max_steps) * 1e-3,
        (conduct.rework_penalty + conduct.out_of_order_penalty) * 1e-3,
        level.enforces_priority().into(),
        level.allows_crossings().into(),
        goal_x.into(),
        goal_y.into(),
        length.into(),
        shortest.into(),
        budget.into(),
    ]);
}
