//! Flow Free and Numberlink puzzles written as a grid of letters or numbers.

mod cells;
mod puzzles;

use super::findings::Findings;
use super::{Level, LevelSpec, MAX_SIDE, MAX_SYSTEMS, validate::validate};
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::Cell;
use crate::routing::{Difficulty, System, SystemType};
use crate::{check, document};
use puzzles::Puzzle;

impl Level {
    /// Reads a grid in which each letter, number or sign marks the two ends of a pair, `.` is empty
    /// and `#` is a wall. Crossings are forbidden. docs/formats.md lists the forms that it takes.
    pub fn from_letters(text: &str, id: &str) -> Result<Self> {
        Self::pick_from_letters(text, id, None)
    }

    /// [`Self::from_letters`] for a text that may hold several puzzles, which count from 1.
    pub fn pick_from_letters(text: &str, id: &str, puzzle: Option<u32>) -> Result<Self> {
        let lines = puzzles::lines_of(document::admit(text, ErrorKind::Level)?)?;
        let apart = puzzles::split(&lines);
        let is_several = apart.len() > 1
            && (apart.iter().all(|it| it.size.is_some())
                || apart.iter().take(2).any(|it| read(it, id).is_ok()));
        if let Some(number) = puzzle {
            let count = if is_several { apart.len() as u32 } else { 1 };
            check::whole("puzzle", number, 1..=count)?;
            if is_several {
                return read(&apart[number as usize - 1], id);
            }
        }
        let joined = read(&Puzzle::joined(&apart), id);
        // Lines that make a puzzle as they stand are one, whatever else they look like.
        let may_all_be_rows =
            !puzzles::has_plain_comment(&lines) || (joined.is_err() && !is_several);
        if may_all_be_rows && let Ok(level) = read(&Puzzle::of_every_line(&lines), id) {
            return Ok(level);
        }
        if is_several && (joined.is_err() || apart.iter().all(|it| read(it, id).is_ok())) {
            return Err(ErrorKind::Level.because("", cause::several_puzzles(apart.len())));
        }
        joined
    }

    /// Reads a level file of either kind: JSON, or a letter grid, which is given the id `name`.
    pub fn from_text(text: &str, name: &str) -> Result<Self> {
        Self::pick_from_text(text, name, None)
    }

    /// [`Self::from_text`] for a file that may hold several puzzles, which count from 1.
    pub fn pick_from_text(text: &str, name: &str, puzzle: Option<u32>) -> Result<Self> {
        let start = document::admit(text, ErrorKind::Level)?.trim_start();
        let second_sign = start.chars().skip(1).find(|sign| !sign.is_whitespace());
        let opens_like_json = start.starts_with(['{', '['])
            && second_sign.is_none_or(|sign| "\"'{}[]".contains(sign));
        let from_json = || {
            check::whole("puzzle", puzzle.unwrap_or(1), 1..=1_u32)?;
            Self::from_json(text)
        };
        if start.is_empty() {
            return from_json();
        }
        // A grid may use brackets and quotes for pairs, so JSON is what opens like JSON and is no grid.
        let is_json = opens_like_json || (start.contains('{') && start.contains("\":"));
        if is_json && let Ok(level) = from_json() {
            return Ok(level);
        }
        match Self::pick_from_letters(text, name, puzzle) {
            Err(_) if is_json => from_json(),
            grid => grid,
        }
    }
}

fn read(puzzle: &Puzzle<'_>, id: &str) -> Result<Level> {
    let too_large = || ErrorKind::Level.because("grid", cause::grid_too_large(MAX_SIDE));
    let rows = cells::split(&puzzle.rows).ok_or_else(too_large)?;
    let mut findings = Findings::default();
    let cols = rows.first().map_or(0, Vec::len);
    // Collections disagree on which of the two comes first.
    if let Some([first, second]) = puzzle.size
        && ![[first, second], [second, first]].contains(&[cols, rows.len()])
    {
        findings.report("grid", cause::wrong_size(first, second, cols, rows.len()));
    }

    let mut systems = Vec::new();
    let marks = find_marks(&rows, &mut findings);
    for ((mark, cells), &kind) in marks.iter().zip(SystemType::ALL.iter().cycle()) {
        let Cell { x, y } = cells[0];
        if let [start, end] = cells[..] {
            let id = (*mark).to_owned();
            systems.push(System { id, kind, start, end, budget: None, priority: None });
        } else if mark.starts_with(|sign: char| sign.is_ascii_punctuation()) {
            findings.report("grid", cause::unpaired_sign(*mark, cells.len(), x, y));
        } else {
            findings.report("grid", cause::unpaired(*mark, cells.len(), x, y));
        }
    }
    if systems.is_empty() && !findings.faults.is_empty() {
        return Err(findings.into_error());
    }
    let glyph = |&cell: &&str| if cell == "#" { '#' } else { '.' };
    let grid = rows.iter().map(|row| row.iter().map(glyph).collect()).collect();
    let spec = LevelSpec::new(id, Difficulty::Easy, grid, systems);
    validate(LevelSpec { allow_crossings: false, ..spec }, findings)
}

/// What marks a pair, in the order met, each with its cells.
fn find_marks<'a>(rows: &[Vec<&'a str>], findings: &mut Findings) -> Vec<(&'a str, Vec<Cell>)> {
    let count = |mark: &str| rows.iter().flatten().filter(|&&cell| cell == mark).count();
    let is_zero_empty = count("0") != 2;
    let is_dash_empty = count("-") != 2 || count(".") + count("") == 0;
    let mut marks: Vec<(&str, Vec<Cell>)> = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let is_known = |cell: &str| cell.bytes().all(|byte| byte.is_ascii_graphic());
        if let Some(strange) = row.iter().find(|cell| !is_known(cell)) {
            findings.report(&format!("grid[{y}]"), cause::unknown_letter(*strange));
        }
        for (x, &mark) in row.iter().enumerate() {
            let is_end = match mark {
                "" | "." | "#" => false,
                "0" => !is_zero_empty,
                "-" => !is_dash_empty,
                _ => is_known(mark),
            };
            if !is_end {
                continue;
            }
            let cell = Cell::new(x as i32, y as i32);
            if let Some((_, cells)) = marks.iter_mut().find(|(known, _)| *known == mark) {
                cells.push(cell);
            } else if marks.len() <= 2 * MAX_SYSTEMS as usize {
                // Past this many, it is refused whatever the rest are.
                marks.push((mark, vec![cell]));
            }
        }
    }
    marks
}
