//! The line that a pipe takes through a cell.

use super::CELL_SIZE;
use crate::geometry::{Cell, Direction};

/// From a cell's centre to its side.
pub(super) const HALF: i32 = CELL_SIZE / 2;
/// Where a pipe that changes lanes begins to, from the centre.
const SHIFT_REACH: i32 = 250;
/// The cosines of 22.5°, 45° and 67.5° in thousandths. Four chords are smooth enough for a bend.
const ARC: [i32; 3] = [924, 707, 383];

/// Where a pipe passes through a side: which one, and how far right of or below its middle.
#[derive(Clone, Copy)]
pub(super) struct Port {
    pub side: Direction,
    pub offset: i32,
}

impl Port {
    pub fn middle(side: Direction) -> Self {
        Self { side, offset: 0 }
    }

    /// The point in its lane that is `reach` out from the centre.
    pub fn at(self, reach: i32) -> Cell {
        match self.side.offset() {
            (0, dy) => Cell::new(self.offset, dy * reach),
            (dx, _) => Cell::new(dx * reach, self.offset),
        }
    }

    /// How far out towards this port's side the other's lane lies.
    fn reach_of(self, other: Self) -> i32 {
        let (dx, dy) = self.side.offset();
        (dx + dy) * other.offset
    }
}

/// From one port to another, each end `reach` out from the centre. A bend has at most `radius`.
pub(super) fn between(from: Port, to: Port, reach: i32, radius: i32) -> Vec<Cell> {
    let mut points = vec![from.at(reach)];
    if to.side != from.side.opposite() {
        add_bend(&mut points, from, to, radius);
    } else if from.offset != to.offset {
        points.extend([from.at(SHIFT_REACH), to.at(SHIFT_REACH)]);
    }
    points.push(to.at(reach));
    points.dedup();
    points
}

fn add_bend(points: &mut Vec<Cell>, from: Port, to: Port, radius: i32) {
    // The two lanes meet this far out towards each side.
    let corner_in = from.reach_of(to);
    let corner_out = to.reach_of(from);
    let radius = radius.min(HALF - corner_in).min(HALF - corner_out);
    let corner = from.at(corner_in);
    let (in_x, in_y) = from.side.offset();
    let (out_x, out_y) = to.side.offset();
    points.push(from.at(corner_in + radius));
    for (sine, cosine) in ARC.into_iter().rev().zip(ARC) {
        let back = radius - radius * sine / 1000;
        let on = radius - radius * cosine / 1000;
        points.push(Cell::new(
            corner.x + in_x * back + out_x * on,
            corner.y + in_y * back + out_y * on,
        ));
    }
    points.push(to.at(corner_out + radius));
}

/// The first `share` of a line, from 0 to 1.
pub(super) fn beginning(points: &[Cell], share: f64) -> Vec<Cell> {
    let length = |pair: &[Cell]| {
        let (dx, dy) = (pair[1].x - pair[0].x, pair[1].y - pair[0].y);
        f64::from(dx * dx + dy * dy).sqrt()
    };
    let mut left = share * points.windows(2).map(length).sum::<f64>();
    let mut kept = points[..1].to_vec();
    for pair in points.windows(2) {
        let part = (left / length(pair)).min(1.0);
        let along = |from: i32, to: i32| from + (f64::from(to - from) * part).round() as i32;
        kept.push(Cell::new(along(pair[0].x, pair[1].x), along(pair[0].y, pair[1].y)));
        left -= length(pair);
        if left <= 0.0 {
            break;
        }
    }
    kept
}
