//! Routes as values: checking one, and naming a set of them by system id.

use serde::ser::{Serialize, Serializer};

use super::layout::UNREACHABLE;
use super::storage::Ground;
use super::system::far_endpoint;
use super::{Level, Refusal, System};
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::Cell;

/// One route per system of a level, in file order. It serialises as `{id: cells}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Routes {
    level: Level,
    cells: Vec<Vec<Cell>>,
}

impl Routes {
    pub(crate) fn new(level: &Level, cells: Vec<Vec<Cell>>) -> Self {
        Self { level: level.clone(), cells }
    }
}

impl std::ops::Deref for Routes {
    type Target = [Vec<Cell>];

    fn deref(&self) -> &Self::Target {
        &self.cells
    }
}

impl Serialize for Routes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ids = self.level.systems().iter().map(|system| &system.id);
        serializer.collect_map(ids.zip(&self.cells))
    }
}

/// The slot of `cell`, if the level itself lets `system` use it.
#[inline]
pub(super) fn usable_slot(
    level: &impl Ground,
    system: usize,
    cell: Cell,
) -> Result<usize, Refusal> {
    if !level.contains(cell) {
        return Err(Refusal::Outside);
    }
    let slot = level.slot(cell);
    if level.admits(system, slot) {
        Ok(slot)
    } else if level.endpoint_owner(cell).is_some() {
        Err(Refusal::OtherEndpoint)
    } else {
        Err(Refusal::Obstacle)
    }
}

/// Checks that `cells` is a route of `system`, or the beginning of one, whatever else is laid.
///
/// `visit` is told each slot in turn, and refuses one that is taken.
#[inline]
pub(super) fn walk_route(
    level: &Level,
    system: usize,
    cells: &[Cell],
    mut visit: impl FnMut(usize) -> Result<(), Refusal>,
) -> Result<()> {
    let definition = level.system(system)?;
    let Some(&origin) = cells.first() else { return Ok(()) };
    let goal = definition.far_endpoint(origin);
    let mut head = origin;
    let (layout, steps_to_end) = (level.layout(), level.steps_to_end(system));
    for (index, &cell) in cells.iter().enumerate() {
        let follows = if index == 0 {
            definition.has_endpoint(cell)
        } else {
            head != goal && head.is_adjacent(cell)
        };
        // A route that follows on can reach the end, so only a closed cell has no distance.
        let step =
            if follows && layout.contains(cell) && steps_to_end[layout.slot(cell)] != UNREACHABLE {
                visit(layout.slot(cell))
            } else {
                usable_slot(level, system, cell).and(Err(match index {
                    0 => Refusal::NotStarted,
                    _ if head == goal => Refusal::Finished,
                    _ => Refusal::NotAdjacent,
                }))
            };
        if let Err(refusal) = step {
            return Err(broken(level, system, index, [head, cell], refusal));
        }
        head = cell;
    }
    Ok(())
}

#[cold]
fn broken(
    level: &Level,
    system: usize,
    index: usize,
    [head, cell]: [Cell; 2],
    why: Refusal,
) -> crate::Error {
    let System { id, start, end, .. } = &level.systems()[system];
    let Cell { x, y } = cell;
    let cause = match why {
        Refusal::Outside => cause::off_grid(x, y, level.cols(), level.rows()),
        Refusal::Obstacle => cause::route_blocked(x, y),
        Refusal::OtherEndpoint => cause::route_on_endpoint(x, y),
        Refusal::NotStarted => cause::route_start(x, y, start.x, start.y, end.x, end.y),
        Refusal::Finished => cause::route_overrun(x, y, head.x, head.y),
        Refusal::NotAdjacent => cause::route_gap(x, y, head.x, head.y),
        Refusal::Occupied => cause::route_crosses(x, y),
        _ => cause::route_repeats(x, y),
    };
    ErrorKind::Route.because(&format!("{id}[{index}]"), cause)
}

/// Checks that `cells` is a route of `system` or the beginning of one. Other pipes play no part.
pub fn check_route(level: &Level, system: usize, cells: &[Cell]) -> Result<()> {
    let mut seen = vec![false; level.layout().slots()];
    walk_route(level, system, cells, |slot| match std::mem::replace(&mut seen[slot], true) {
        true => Err(Refusal::OwnPipe),
        false => Ok(()),
    })
}

/// Whether `cells` is an unbroken route between the system's endpoints, in either direction.
pub fn is_path_complete(level: &Level, system: usize, cells: &[Cell]) -> bool {
    check_route(level, system, cells).is_ok() && reaches_far_endpoint(level, system, cells)
}

#[inline]
pub(super) fn reaches_far_endpoint(level: &Level, system: usize, cells: &[Cell]) -> bool {
    matches!(*cells, [origin, .., head] if is_far_endpoint(level, system, origin, head))
}

/// Whether `cell` finishes a route that was begun at `origin`.
#[inline]
pub(super) fn is_far_endpoint(
    level: &impl Ground,
    system: usize,
    origin: Cell,
    cell: Cell,
) -> bool {
    cell == far_endpoint(level.endpoints(system), origin)
}
