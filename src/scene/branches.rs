//! The branches that a player walked and gave up, as trails of dots.

use rustc_hash::FxHashMap;

use super::line::Port;
use super::paint::{self, SHADOW};
use super::shape::CENTRE;
use super::{CELL_SIZE, Form, Role, Shape};
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::{Cell, Direction};
use crate::routing::Level;

/// Three dots to a step are evenly spaced.
const DOT_REACH: i32 = CELL_SIZE / 3;
const DOT_SIZE: i32 = 170;
/// A dark rim shows a pale dot on a pale floor.
const RIM_SIZE: i32 = 220;

/// Where the heads have been, and no pipe is now.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Branches {
    /// Per cell, each system that was there, with a bit for each side that it went through.
    sides: FxHashMap<Cell, Vec<(usize, u8)>>,
}

impl Branches {
    /// Adds a run of neighbouring cells that a system's head went through.
    pub fn add(&mut self, level: &Level, system: usize, cells: &[Cell]) -> Result<()> {
        let id = &level.system(system)?.id;
        if let Some(&Cell { x, y }) = cells.iter().find(|&&cell| !level.layout().contains(cell)) {
            return Err(
                ErrorKind::Route.because(id, cause::off_grid(x, y, level.cols(), level.rows()))
            );
        }
        let side_of = |pair: &[Cell]| {
            let gap = || cause::route_gap(pair[1].x, pair[1].y, pair[0].x, pair[0].y);
            pair[0].direction_to(pair[1]).ok_or_else(|| ErrorKind::Route.because(id, gap()))
        };
        let sides: Vec<_> = cells.windows(2).map(side_of).collect::<Result<_>>()?;
        for (&cell, side) in cells.iter().zip(sides) {
            self.add_side(system, cell, side);
            self.add_side(system, cell.step(side), side.opposite());
        }
        Ok(())
    }

    fn add_side(&mut self, system: usize, cell: Cell, side: Direction) {
        let here = self.sides.entry(cell).or_default();
        match here.iter_mut().find(|(other, _)| *other == system) {
            Some((_, sides)) => *sides |= side.bit(),
            None => here.push((system, side.bit())),
        }
    }

    pub(super) fn shapes_in(&self, cell: Cell) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for &(system, sides) in self.sides.get(&cell).into_iter().flatten() {
            let used = Direction::ALL.into_iter().filter(|side| sides & side.bit() != 0);
            for point in used.map(|side| Port::middle(side).at(DOT_REACH)).chain([CENTRE]) {
                let dot =
                    |size, paint| Shape::around(Form::Disc, Role::Abandoned, point, size, paint);
                shapes.extend([dot(RIM_SIZE, SHADOW), dot(DOT_SIZE, paint::of_system(system))]);
            }
        }
        shapes
    }
}
