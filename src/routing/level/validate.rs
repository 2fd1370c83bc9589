//! Turns a [`LevelSpec`] into a [`Level`], or lists everything that is wrong with it.

use std::sync::Arc;

use super::findings::Findings;
use super::{ANYONE, Level, LevelSpec, MAX_SIDE, MAX_SYSTEMS, NOBODY, Validated, admits};
use crate::check;
use crate::error::{Cause, Result, cause};
use crate::routing::layout::{Layout, UNREACHABLE};
use crate::routing::{System, Terrain};

pub(crate) const MAX_ID_CHARS: usize = 200;

/// `findings` holds whatever reading a file has already found.
pub(super) fn validate(spec: LevelSpec, mut findings: Findings) -> Result<Level> {
    if let Some(cause) = id_fault(&spec.id) {
        findings.report("id", cause);
    }
    if let Err(error) = check::positive("parTime", spec.par_time) {
        findings.faults.extend(error.faults);
    }
    let board = read_grid(&spec.grid, &mut findings);
    let count = spec.systems.len();
    if count == 0 {
        findings.report("systems", cause::no_systems(MAX_SYSTEMS));
    } else if count > MAX_SYSTEMS as usize {
        findings.report("systems", cause::too_many_systems(MAX_SYSTEMS));
    } else {
        check_systems(&spec.systems, &mut findings);
        if let Some((layout, mut access)) = board {
            let steps_to_end = place_systems(&spec.systems, layout, &mut access, &mut findings);
            if findings.faults.is_empty() {
                return Ok(Level(Arc::new(Validated::new(spec, layout, access, steps_to_end))));
            }
        }
    }
    Err(findings.into_error())
}

fn id_fault(id: &str) -> Option<Cause> {
    if id.trim().is_empty() || id.chars().count() > MAX_ID_CHARS {
        Some(cause::id_length(id, MAX_ID_CHARS))
    } else if id.chars().any(char::is_control) {
        Some(cause::id_control(id))
    } else if id == "__proto__" {
        Some(cause::id_reserved(id))
    } else {
        None
    }
}

/// The layout and who may use each slot. What a faulty row leaves unclear counts as open, so
/// that the systems can still be checked without blaming them for it.
fn read_grid(grid: &[String], findings: &mut Findings) -> Option<(Layout, Vec<u8>)> {
    let limit = MAX_SIDE as usize;
    if !(1..=limit).contains(&grid.len()) {
        findings.report("grid", cause::row_count(grid.len(), limit));
        return None;
    }
    let widths: Vec<usize> = grid.iter().map(|row| row.chars().count()).collect();
    // The commonest width is the intended one; of two as common, the one that comes first.
    let cols = *widths.iter().rev().max_by_key(|&a| widths.iter().filter(|&b| a == b).count())?;
    if !(1..=limit).contains(&cols) {
        findings.report("grid", cause::column_count(cols, limit));
        return None;
    }
    let layout = Layout { cols, rows: grid.len() };
    let mut access = vec![NOBODY; layout.slots()];
    for (y, (row, &width)) in grid.iter().zip(&widths).enumerate() {
        let slots = &mut access[(y + 1) * layout.stride()..][..cols];
        slots.fill(ANYONE);
        if width != cols {
            findings.report(&format!("grid[{y}]"), cause::ragged(width, cols));
        }
        let mut strange = Vec::new();
        for (x, (glyph, slot)) in row.chars().zip(slots).enumerate() {
            match Terrain::from_glyph(glyph) {
                Some(Terrain::Empty) => {}
                Some(_) => *slot = NOBODY,
                None => strange.push((glyph, x)),
            }
        }
        if let Some(&(glyph, x)) = strange.first() {
            findings
                .report(&format!("grid[{y}]"), cause::unknown_terrain(glyph, x, y, strange.len()));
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
        let duplicate = |twin| cause::id_repeated(&system.id, twin);
        if let Some(cause) = id_fault(&system.id).or_else(|| twin.map(duplicate)) {
            findings.report(&place(index, "id"), cause);
        }
        for (key, value) in [("budget", system.budget), ("priority", system.priority)] {
            if value == Some(0) {
                findings.report(&place(index, key), cause::not_a_count(0));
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
            let cause = match layout.contains(cell).then(|| access[layout.slot(cell)]) {
                Some(ANYONE) => {
                    access[layout.slot(cell)] = index as u8;
                    continue;
                }
                None => cause::off_grid(cell.x, cell.y, layout.cols, layout.rows),
                Some(NOBODY) => cause::endpoint_blocked(cell.x, cell.y),
                Some(owner) => cause::endpoint_taken(cell.x, cell.y, owner),
            };
            findings.report(&place(index, key), cause);
            placed[index] = false;
        }
    }
    let measure = |(index, system): (usize, &System)| {
        let steps = layout.distances(layout.slot(system.end), |slot| admits(access[slot], index));
        if steps[layout.slot(system.start)] == UNREACHABLE {
            let System { id, start, end, .. } = system;
            let cause = cause::unreachable(end.x, end.y, start.x, start.y, id);
            findings.report(&place(index, "end"), cause);
        }
        steps
    };
    systems.iter().enumerate().filter(|&(index, _)| placed[index]).map(measure).collect()
}
