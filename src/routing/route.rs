//! Routes as values: checking one, and naming a set of them by system id.

use serde::ser::{Serialize, Serializer};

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
#[cfg_attr(target_family = "wasm", inline)]
#[cfg_attr(not(target_family = "wasm"), inline(always))]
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
#[inline(always)]
pub(super) fn walk_route(
    level: &Level,
    system: usize,
    cells: &[Cell],
    mut visit: impl FnMut(usize) -> Result<(), Refusal>,
) -> Result<()> {
    let definition = level.system(system)?;
    let Some(&origin) = cells.first() else { return Ok(()) };
    if !definition.has_endpoint(origin) {
        return Err(broken(level, system, &cells[..1], Refusal::NotStarted));
    }
    let layout = level.layout();
    let admits = level.admission(system);
    let goal = layout.slot(definition.far_endpoint(origin));
    let mut is_finished = false;
    // As though it came from the left.
    let mut head = Cell::new(origin.x - 1, origin.y);
    let mut rest = cells;
    // The loop only finds the fault, since making the error in it would crowd its registers.
    let why = loop {
        let [cell, after @ ..] = rest else { return Ok(()) };
        rest = after;
        if is_finished || !layout.contains(*cell) {
            break Refusal::Finished;
        }
        let slot = layout.slot(*cell);
        // Squares take no branch on which way the route goes, and on the board they are small.
        let (dx, dy) = (cell.x - head.x, cell.y - head.y);
        if dx * dx + dy * dy != 1 || !admits(slot) {
            break Refusal::NotAdjacent;
        }
        if let Err(why) = visit(slot) {
            break why;
        }
        head = *cell;
        is_finished = slot == goal;
    };
    Err(broken(level, system, &cells[..cells.len() - rest.len()], why))
}

/// The error for a route that goes wrong at the last of `cells`. What the level itself has against
/// that cell comes before `why`.
#[cold]
#[inline(never)]
fn broken(level: &Level, system: usize, cells: &[Cell], why: Refusal) -> crate::Error {
    let index = cells.len() - 1;
    let (head, cell) = (cells[index.saturating_sub(1)], cells[index]);
    let why = usable_slot(level, system, cell).err().unwrap_or(why);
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
