//! Cuts the rows of a letter grid into cells.

use crate::routing::MAX_SIDE;

const LIMIT: usize = MAX_SIDE as usize;

/// What a spreadsheet puts between cells.
pub(super) const DELIMITERS: [char; 3] = ['\t', ',', ';'];

type Rows<'a> = Vec<Vec<&'a str>>;

/// The cells of each row; an empty one from a spreadsheet is `""`. `None` if it is past the limit.
pub(super) fn split<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    if lines.len() > LIMIT {
        return None;
    }
    let rows = DELIMITERS
        .into_iter()
        .find_map(|delimiter| from_spreadsheet(lines, delimiter))
        .or_else(|| from_numbers(lines))
        .unwrap_or_else(|| {
            lines.iter().filter(|line| !line.trim().is_empty()).map(|line| letters(line)).collect()
        });
    rows.iter().all(|row| row.len() <= LIMIT).then_some(rows)
}

/// Whether some text can be one cell: a single character, a number, or nothing.
pub(super) fn is_cell(text: &str) -> bool {
    text.chars().nth(1).is_none() || text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Each character that is not a space, up to one past the limit.
pub(super) fn letters(line: &str) -> Vec<&str> {
    line.matches(|letter: char| !letter.is_whitespace()).take(LIMIT + 1).collect()
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell)
}

fn from_spreadsheet<'a>(lines: &[&'a str], delimiter: char) -> Option<Rows<'a>> {
    let cut = |line: &&'a str| line.split(delimiter).take(LIMIT + 1).map(unquoted).collect();
    let mut rows: Rows<'a> = lines.iter().map(cut).collect();
    let delimiters: usize = rows.iter().map(|row| row.len() - 1).sum();
    // A sign that stands twice is a pair.
    let is_delimiter = delimiters > 0 && (delimiter == '\t' || delimiters != 2);
    if !is_delimiter || !rows.iter().flatten().all(|cell| is_cell(cell)) {
        return None;
    }

    let count = |mark: &str| rows.iter().flatten().filter(|&&cell| cell == mark).count();
    if count(".") > 0 || count("0") > 2 || count("-") > 2 {
        return Some(without_margins(rows));
    }
    // An editor may have taken the tabs off the end of a line.
    let cols = rows.iter().map(Vec::len).max()?;
    for row in &mut rows {
        row.resize(cols, "");
    }
    Some(rows)
}

/// Where empty cells are written out, blank ones around the grid are only indentation.
fn without_margins(mut rows: Rows<'_>) -> Rows<'_> {
    let first_used = |row: &Vec<&str>| row.iter().position(|cell| !cell.is_empty());
    let last_used = |row: &Vec<&str>| row.iter().rposition(|cell| !cell.is_empty());
    let left = rows.iter().filter_map(first_used).min().unwrap_or(0);
    let right = rows.iter().filter_map(last_used).max().unwrap_or(0);
    rows.retain(|row| first_used(row).is_some());
    for row in &mut rows {
        row.truncate(right + 1);
        row.drain(..left);
    }
    rows
}

/// Cells between spaces, if some of them are numbers of several digits.
fn from_numbers<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    let cut = |line: &&'a str| line.split_whitespace().take(LIMIT + 1).collect::<Vec<_>>();
    let rows: Rows<'a> = lines.iter().map(cut).filter(|row| !row.is_empty()).collect();
    let is_spaced = rows.iter().all(|row| row.len() > 1 && row.iter().all(|cell| is_cell(cell)));
    (is_spaced && rows.iter().flatten().any(|cell| cell.len() > 1)).then_some(rows)
}
