//! Finds the puzzles in a text, among its comments, sizes and blank lines.

use super::cells::{DELIMITERS, is_cell, letters};
use crate::error::{ErrorKind, Result, cause};

/// Far more than any collection has. Each line takes memory, however short it is.
const MAX_LINES: usize = 500_000;

/// The rows of one grid, and the size that a line before them gives.
#[derive(Default)]
pub(super) struct Puzzle<'a> {
    pub size: Option<[usize; 2]>,
    pub rows: Vec<&'a str>,
}

impl<'a> Puzzle<'a> {
    pub fn of_every_line(lines: &[&'a str]) -> Self {
        Self { size: None, rows: lines.iter().copied().filter(|line| !is_blank(line)).collect() }
    }

    /// One puzzle that blank lines or comments had cut into parts.
    pub fn joined(parts: &[Self]) -> Self {
        let rows = parts.iter().flat_map(|part| &part.rows).copied().collect();
        Self { size: parts.first().and_then(|part| part.size), rows }
    }
}

/// The lines, with one blank line for each run of them.
pub(super) fn lines_of(text: &str) -> Result<Vec<&str>> {
    let mut lines: Vec<&str> = Vec::new();
    for line in text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')) {
        if !is_blank(line) || lines.last().is_some_and(|last| !is_blank(last)) {
            lines.push(line);
        }
        if lines.len() > MAX_LINES {
            return Err(ErrorKind::Level.because("lines", cause::too_many_items(MAX_LINES)));
        }
    }
    Ok(lines)
}

/// A line of tabs is not blank: it is a spreadsheet's row of empty cells.
fn is_blank(line: &str) -> bool {
    line.chars().all(|letter| letter.is_whitespace() && letter != '\t')
}

/// The runs of rows between blank lines, comments and sizes.
pub(super) fn split<'a>(lines: &[&'a str]) -> Vec<Puzzle<'a>> {
    let mut puzzles = Vec::new();
    let mut current = Puzzle::default();
    let is_unspaced = is_unspaced(lines);
    let is_break =
        |line: &&str| is_blank(line) || is_prose(line) || (is_unspaced && is_spaced_note(line));
    for block in lines.split(is_break) {
        for (index, &line) in block.iter().enumerate() {
            let size = size_in(line, block.get(index + 1).copied(), current.rows.last().copied());
            if size.is_none() && !is_note(line, block, index) {
                current.rows.push(line);
                continue;
            }
            close(&mut current, &mut puzzles);
            current.size = size.or(current.size);
        }
        close(&mut current, &mut puzzles);
    }
    puzzles
}

fn close<'a>(current: &mut Puzzle<'a>, puzzles: &mut Vec<Puzzle<'a>>) {
    if !current.rows.is_empty() {
        puzzles.push(std::mem::take(current));
    }
}

/// Whether it is `#` and then words, or a spreadsheet's `sep=,`.
/// A row has either no spaces, or no words between them.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| {
        let longest_run = word.split(|letter: char| !letter.is_alphabetic()).map(str::len).max();
        // `A.B` is more likely a row with a stray space in it.
        !is_cell(word) && longest_run >= Some(if word.contains('.') { 3 } else { 1 })
    };
    let line = line.trim();
    let is_comment =
        line.starts_with('#') && line.contains(' ') && line.split_whitespace().any(is_word);
    is_comment || matches!(line, "sep=," | "sep=;")
}

/// Whether some line is a comment, even if it could pass for a row.
pub(super) fn has_plain_comment(lines: &[&str]) -> bool {
    is_unspaced(lines) && lines.iter().any(|line| is_spaced_note(line))
}

/// Whether the rows are written with no spaces between their cells.
fn is_unspaced(lines: &[&str]) -> bool {
    let is_other = |line: &str| {
        is_blank(line) || is_prose(line) || is_spaced_note(line) || two_numbers(line).is_some()
    };
    let mut rows = lines.iter().filter(|line| !is_other(line)).peekable();
    rows.peek().is_some() && rows.all(|row| !row.trim().contains(char::is_whitespace))
}

/// Whether it is `#`, a space, and something other than walls and empty cells.
fn is_spaced_note(line: &str) -> bool {
    let note = line.trim().strip_prefix("# ");
    note.is_some_and(|note| !note.contains('.') && note.contains(|sign| !matches!(sign, '#' | ' ')))
}

/// Whether it is a comment such as `#`, `# 2` or `#easy`: it has no empty cell, is not a row of
/// walls, and is as wide as neither row beside it.
fn is_note(line: &str, block: &[&str], index: usize) -> bool {
    let line = line.trim();
    if !line.starts_with('#') || line.contains(['.', '\t', ',', ';']) {
        return false;
    }
    let width = letters(line).len();
    let is_walls = width > 1 && letters(line).iter().all(|&letter| letter == "#");
    let words = line.split_whitespace().count();
    let is_alike = |other: &&str| {
        letters(other).len() == width || (words > 1 && other.split_whitespace().count() == words)
    };
    let before = index.checked_sub(1).and_then(|at| block.get(at));
    let is_row = |next: &&&str| size_in(next, block.get(index + 2).copied(), Some(line)).is_none();
    let after = block.get(index + 1).filter(is_row);
    !is_walls && !before.into_iter().chain(after).any(is_alike)
}

/// The size in a line such as `7 6` or `7x6`, unless it is a row like those beside it.
fn size_in(line: &str, next: Option<&str>, previous: Option<&str>) -> Option<[usize; 2]> {
    let size = two_numbers(line)?;
    if let Some(delimiter) = line.matches(DELIMITERS).next() {
        let fits = |row: &str| size.contains(&row.split(delimiter).count());
        return (previous.is_none() && next.is_some_and(fits)).then_some(size);
    }
    let is_like = |other: &str| line.trim().contains(' ') && other.split_whitespace().count() == 2;
    let is_row = next.or(previous).is_some_and(is_like);
    (!is_row).then_some(size)
}

fn two_numbers(line: &str) -> Option<[usize; 2]> {
    let line = line.trim().trim_end_matches(DELIMITERS);
    let (first, second) =
        line.split_once(['x', '×']).or_else(|| line.split_once([' ', '\t', ',', ';']))?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}
