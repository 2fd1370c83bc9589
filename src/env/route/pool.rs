//! Keeps training and test levels apart.

use rustc_hash::FxHashSet;

use super::symmetry::Symmetry;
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

/// Only the walls and the pairs of endpoints.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Plan {
    cols: usize,
    is_open: Vec<bool>,
    pairs: Vec<[Cell; 2]>,
}

impl Plan {
    fn of(level: &Level, symmetry: Symmetry) -> Self {
        let [cols, rows] = symmetry.size(level);
        let mut is_open = vec![false; cols * rows];
        for cell in level.cells() {
            let Cell { x, y } = symmetry.cell(level, cell);
            is_open[y as usize * cols + x as usize] = level.terrain(cell) == Some(Terrain::Empty);
        }
        let mut pairs = Vec::new();
        for system in level.systems() {
            let mut pair = [system.start, system.end].map(|cell| symmetry.cell(level, cell));
            pair.sort_unstable();
            pairs.push(pair);
        }
        pairs.sort_unstable();
        Self { cols, is_open, pairs }
    }
}

/// The levels met so far. Two are alike if some turn or mirror gives one the walls and the pairs of
/// endpoints of the other, whatever their names, budgets and priorities.
#[derive(Default)]
pub struct SeenLevels(FxHashSet<Option<Plan>>);

impl SeenLevels {
    fn key(level: &Level) -> Option<Plan> {
        Symmetry::all().map(|symmetry| Plan::of(level, symmetry)).min()
    }

    /// Adds a level, and says whether it is the first of its kind.
    pub fn insert(&mut self, level: &Level) -> bool {
        self.0.insert(Self::key(level))
    }

    /// Whether one like it has been added.
    pub fn contains(&self, level: &Level) -> bool {
        !self.0.is_empty() && self.0.contains(&Self::key(level))
    }
}
