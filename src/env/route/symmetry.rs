//! The turns and mirrors of a level, which pose the same puzzle.

use crate::check;
use crate::error::Result;
use crate::geometry::Cell;
use crate::routing::{Level, MAX_ID_CHARS};

/// How many turns and mirrors a board has, itself included.
pub const SYMMETRIES: u32 = 8;

/// Left and right change places if bit 0 is set, top and bottom if bit 1 is, and then columns
/// become rows if bit 2 is.
#[derive(Clone, Copy)]
pub(super) struct Symmetry(pub u32);

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SYMMETRIES).map(Self)
    }

    fn transposes(self) -> bool {
        self.0 & 4 != 0
    }

    /// The columns and rows of the copy.
    pub fn size(self, level: &Level) -> [usize; 2] {
        if self.transposes() { [level.rows(), level.cols()] } else { [level.cols(), level.rows()] }
    }

    /// Where a cell of `level` is in the copy.
    pub fn cell(self, level: &Level, Cell { mut x, mut y }: Cell) -> Cell {
        if self.0 & 1 != 0 {
            x = level.cols() as i32 - 1 - x;
        }
        if self.0 & 2 != 0 {
            y = level.rows() as i32 - 1 - y;
        }
        if self.transposes() { Cell::new(y, x) } else { Cell::new(x, y) }
    }

    /// The copy's glyphs, row by row.
    pub fn grid(self, level: &Level) -> Vec<String> {
        let [cols, rows] = self.size(level);
        let mut glyphs = vec![vec![' '; cols]; rows];
        let originals = level.spec().grid.iter().flat_map(|row| row.chars());
        for (cell, glyph) in level.cells().zip(originals) {
            let Cell { x, y } = self.cell(level, cell);
            glyphs[y as usize][x as usize] = glyph;
        }
        glyphs.into_iter().map(String::from_iter).collect()
    }
}

/// A turn or mirror of `level`, by a number below [`SYMMETRIES`]. 1 swaps left and right, 2 swaps
/// top and bottom, 4 then makes columns of the rows, and they add up.
pub fn symmetric_copy(level: &Level, symmetry: u32) -> Result<Level> {
    if check::whole("symmetry", symmetry, 0..=SYMMETRIES - 1)? == 0 {
        return Ok(level.clone());
    }
    let suffix = format!("_sym{symmetry}");
    let symmetry = Symmetry(symmetry);
    let mut spec = level.spec().clone();
    spec.id = spec.id.chars().take(MAX_ID_CHARS - suffix.len()).chain(suffix.chars()).collect();
    spec.grid = symmetry.grid(level);
    for system in &mut spec.systems {
        system.start = symmetry.cell(level, system.start);
        system.end = symmetry.cell(level, system.end);
    }
    Level::new(spec)
}
