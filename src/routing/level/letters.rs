//! Flow Free and Numberlink puzzles written as a grid of letters.

use super::{Level, LevelSpec, MAX_SIDE, validate::validate};
use crate::document::{self, Findings};
use crate::error::{Error, ErrorKind, Result};
use crate::geometry::Cell;
use crate::routing::{Difficulty, System, SystemType};

impl Level {
    /// Reads a grid in which each letter or digit marks the two ends of a pair, `.` is empty and
    /// `#` is a wall. Letter case matters; spaces and blank lines do not. Crossings are forbidden.
    pub fn from_letters(text: &str, id: &str) -> Result<Self> {
        let limit = MAX_SIDE as usize;
        let lines = document::admit(text, ErrorKind::Level)?
            .split(['\n', '\r'])
            .filter(|line| !line.trim().is_empty());
        let mut findings = Findings::default();
        let mut pairs: Vec<(char, Vec<Cell>)> = Vec::new();
        let mut grid = Vec::new();
        for (y, line) in lines.enumerate() {
            let glyphs: Vec<char> =
                line.chars().filter(|glyph| !glyph.is_whitespace()).take(limit + 1).collect();
            if y == limit || glyphs.len() > limit {
                return Err(ErrorKind::Level
                    .at("grid", format!("it is larger than the limit of {limit}×{limit}")));
            }
            if let Some(strange) = glyphs
                .iter()
                .find(|glyph| !glyph.is_ascii_alphanumeric() && !".#".contains(**glyph))
            {
                findings.report(
                    &format!("grid[{y}]"),
                    format!("got {strange:?}, expected a letter, a digit, '.' or '#'"),
                );
            }
            for (x, &letter) in
                glyphs.iter().enumerate().filter(|(_, glyph)| glyph.is_ascii_alphanumeric())
            {
                let cell = Cell::new(x as i32, y as i32);
                match pairs.iter_mut().find(|(known, _)| *known == letter) {
                    Some((_, cells)) => cells.push(cell),
                    None => pairs.push((letter, vec![cell])),
                }
            }
            grid.push(glyphs.iter().map(|&glyph| if glyph == '#' { '#' } else { '.' }).collect());
        }
        let mut systems = Vec::new();
        for ((letter, cells), &kind) in pairs.iter().zip(SystemType::ALL.iter().cycle()) {
            if let [start, end] = cells[..] {
                systems.push(System {
                    id: letter.to_string(),
                    kind,
                    start,
                    end,
                    budget: None,
                    priority: None,
                });
            } else {
                let message = format!(
                    "{letter:?} appears {} time(s), first at {}, expected twice",
                    cells.len(),
                    cells[0]
                );
                findings.report("grid", message);
            }
        }
        if systems.is_empty() && !findings.faults.is_empty() {
            return Err(Error { kind: ErrorKind::Level, faults: findings.faults });
        }
        validate(
            LevelSpec {
                allow_crossings: false,
                ..LevelSpec::new(id, Difficulty::Easy, grid, systems)
            },
            findings,
        )
    }

    /// Reads a level file of either kind: JSON, or a letter grid, which is given the id `name`.
    pub fn from_text(text: &str, name: &str) -> Result<Self> {
        let is_json = text.trim().is_empty() || text.contains(['{', '[', '"']);
        if is_json { Self::from_json(text) } else { Self::from_letters(text, name) }
    }
}
