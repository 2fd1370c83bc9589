//! Keeps training and test levels apart.

use rustc_hash::FxHashSet;

use crate::geometry::Cell;
use crate::routing::{Difficulty, Level, Terrain};

/// A level without its names, its looks, its par time, or the order of its systems and their ends.
#[derive(PartialEq, Eq, Hash)]
struct Puzzle {
    rules: (Difficulty, bool),
    cols: usize,
    is_open: Vec<bool>,
    systems: Vec<(Cell, Cell, Option<u32>, Option<u32>)>,
}

impl Puzzle {
    fn of(level: &Level) -> Self {
        let mut systems: Vec<_> = (level.systems().iter())
            .map(|it| (it.start.min(it.end), it.start.max(it.end), it.budget, it.priority))
            .collect();
        systems.sort_unstable();
        Self {
            rules: (level.difficulty(), level.spec().allow_crossings),
            cols: level.cols(),
            is_open: level.cells().map(|at| level.terrain(at) == Some(Terrain::Empty)).collect(),
            systems,
        }
    }
}

/// The first of `levels` to pose each puzzle, apart from the puzzles of `exclude`.
pub fn distinct_levels(levels: &[Level], exclude: &[Level]) -> Vec<Level> {
    let mut seen: FxHashSet<_> = exclude.iter().map(Puzzle::of).collect();
    levels.iter().filter(|level| seen.insert(Puzzle::of(level))).cloned().collect()
}
