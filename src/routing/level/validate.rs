//! Turns a [`LevelSpec`] into a [`Level`], or lists everything that is wrong with it.

use std::sync::Arc;

use super::{ANYONE, Level, LevelSpec, MAX_SIDE, MAX_SYSTEMS, NOBODY, Validated, admits};
use crate::check;
use crate::document::Findings;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::routing::layout::{Layout, UNREACHABLE};
use crate::routing::{System, Terrain};

const MAX_ID_CHARS: usize = 200;

/// `findings` holds whatever reading a file has already found.
pub(super) fn validate(spec: LevelSpec, mut findings: Findings) -> Result<Level> {
    if let Some(message) = id_fault(&spec.id) {
        findings.report("id", message);
    }
    if let Err(error) = check::positive("parTime", spec.par_time) {
        findings.faults.extend(error.faults);
    }
    let board = read_grid(&spec.grid, &mut findings);
    let count = spec.systems.len();
    if count == 0 {
        findings.report("systems", format!("got none, expected 1 to {MAX_SYSTEMS}"));
    } else if count > MAX_SYSTEMS as usize {
        findings.report("systems", format!("got more than the limit of {MAX_SYSTEMS}"));
    } else {
        check_systems(&spec.systems, &mut findings);
        if let Some((layout, mut access)) = board {
            let steps_to_end = place_systems(&spec.systems, layout, &mut access, &mut findings);
            if findings.faults.is_empty() {
                return Ok(Level(Arc::new(Validated::new(spec, layout, access, steps_to_end))));
            }
        }
    }
    Err(Error { kind: ErrorKind::Level, faults: findings.faults })
}

fn id_fault(id: &str) -> Option<String> {
    let allowed = if id.trim().is_empty() || id.chars().count() > MAX_ID_CHARS {
        format!("a name of 1 to {MAX_ID_CHARS} characters")
    } else if id.chars().any(char::is_control) {
        "a name without control characters".to_owned()
    } else if id == "__proto__" {
        "another name, since JavaScript cannot use this one as a key".to_owned()
    } else {
        return None;
    };
    Some(format!("got {}, expected {allowed}", quoted(id)))
}

/// The layout and who may use each slot. What a faulty row leaves unclear counts as open, so
/// that the systems can still be checked without blaming them for it.
fn read_grid(grid: &[String], findings: &mut Findings) -> Option<(Layout, Vec<u8>)> {
    let limit = MAX_SIDE as usize;
    if !(1..=limit).contains(&grid.len()) {
        findings.report("grid", format!("got {} rows, expected 1 to {limit}", grid.len()));
        return None;
    }
    let widths: Vec<usize> = grid.iter().map(|row| row.chars().count()).collect();
    // The commonest width is the intended one; of two as common, the one that comes first.
    let cols = *widths.iter().rev().max_by_key(|&a| widths.iter().filter(|&b| a == b).count())?;
    if !(1..=limit).contains(&cols) {
        findings.report("grid", format!("got {cols} columns, expected 1 to {limit}"));
        return None;
    }
    let layout = Layout { cols, rows: grid.len() };
    let mut access = vec![NOBODY; layout.slots()];
    for (y, (row, &width)) in grid.iter().zip(&widths).enumerate() {
        let slots = &mut access[(y + 1) * layout.stride()..][..cols];
        slots.fill(ANYONE);
        if width != cols {
            let message =
                format!("the grid is ragged: this row has {width} cells, expected {cols}");
            findings.report(&format!("grid[{y}]"), message);
        }
        let mut strange = Vec::new();
        for (x, (glyph, slot)) in row.chars().zip(slots).enumerate() {
            match Terrain::from_glyph(glyph) {
                Some(Terrain::Empty) => {}
                Some(_) => *slot = NOBODY,
                None => strange.push(format!("{glyph:?} at ({x}, {y})")),
            }
        }
        if !strange.is_empty() {
            let message = format!("got {}, expected only . # W J M C", strange.join(", "));
            findings.report(&format!("grid[{y}]"), message);
        }
    }
    Some((layout, access))
}

fn place(index: usize, key: &str) -> String {
    format!("systems[{index}].{key}")
}

fn check_systems(systems: &[System], findings: &mut Findings) {
    for (index, system) in systems.iter().enumerate() {
        let twin = systems[..index].iter().position(|earlier| earlier.id == system.id);
        let duplicate =
            |twin| format!("duplicate id {}, already used by systems[{twin}]", quoted(&system.id));
        if let Some(message) = id_fault(&system.id).or_else(|| twin.map(duplicate)) {
            findings.report(&place(index, "id"), message);
        }
        for (key, value) in [("budget", system.budget), ("priority", system.priority)] {
            if value == Some(0) {
                findings.report(&place(index, key), "got 0, expected a whole number of at least 1");
            }
        }
    }
}

/// Marks the endpoints in `access`, and measures each system's distances to its end.
fn place_systems(
    systems: &[System],
    layout: Layout,
    access: &mut [u8],
    findings: &mut Findings,
) -> Vec<Vec<u16>> {
    let mut placed = vec![true; systems.len()];
    for (index, system) in systems.iter().enumerate() {
        for (key, cell) in [("start", system.start), ("end", system.end)] {
            let message = match layout.contains(cell).then(|| access[layout.slot(cell)]) {
                Some(ANYONE) => {
                    access[layout.slot(cell)] = index as u8;
                    continue;
                }
                None => format!("{cell} is off the {}×{} grid", layout.cols, layout.rows),
                Some(NOBODY) => {
                    format!("{cell} is inside a wall or structure, expected a '.' cell")
                }
                Some(owner) => format!("{cell} is already an endpoint of systems[{owner}]"),
            };
            findings.report(&place(index, key), message);
            placed[index] = false;
        }
    }
    let measure = |(index, system): (usize, &System)| {
        let steps = layout.distances(layout.slot(system.end), |slot| admits(access[slot], index));
        if steps[layout.slot(system.start)] == UNREACHABLE {
            let message = format!(
                "{} is unreachable from {}: walls, structure or other endpoints cut {} off",
                system.end,
                system.start,
                quoted(&system.id)
            );
            findings.report(&place(index, "end"), message);
        }
        steps
    };
    systems.iter().enumerate().filter(|&(index, _)| placed[index]).map(measure).collect()
}
