//! Changes a tree where deduction leaves it undecided.

use super::deduce::Deducer;
use super::neighbours::Neighbours;
use super::tree::Tree;
use crate::budget::{Budget, OutOfWork};
use crate::netflow::shape::Shape;
use crate::netflow::tile::edges_of;
use crate::random::Random;

/// An undecided region gets one change for about this many of its tiles.
const TILES_PER_CHANGE: usize = 24;
/// On a board with this many cells, a change is checked in a window around it.
const LARGE_BOARD: usize = 400;
const WINDOW_SIDE: u32 = 10;
const TRIES_PER_WINDOW: u32 = 12;

/// Changes the tree in or near each region that `deducer` has left undecided.
pub(super) fn repair(
    tree: &mut Tree,
    shape: Shape,
    deducer: &Deducer,
    random: &mut Random,
    budget: &Budget<'_>,
) -> Result<(), OutOfWork> {
    let neighbours = &deducer.neighbours;
    let mut window = (shape.len() >= LARGE_BOARD).then(|| Window::new(shape));
    let (mut is_seen, mut region) = (vec![false; shape.len()], Vec::new());
    for &first in &deducer.undecided {
        find_region(deducer, first, &mut is_seen, &mut region);
        for _ in 0..region.len().div_ceil(TILES_PER_CHANGE) {
            let mut changed = change_near(tree, neighbours, &region, random);
            // About half of the changes leave an ambiguity. Finding that out here saves solving
            // the whole board again for each halving.
            let Some(window) = &mut window else { continue };
            for _ in 0..TRIES_PER_WINDOW {
                match window.undecided_around(changed, tree, budget)? {
                    [] => break,
                    tiles => changed = change_near(tree, neighbours, tiles, random),
                }
            }
        }
    }
    Ok(())
}

/// The tiles that undecided edges join to `first`, or none if it has been seen.
fn find_region(deducer: &Deducer, first: u32, is_seen: &mut [bool], region: &mut Vec<u32>) {
    region.clear();
    let mut is_new = |index: &u32| !std::mem::replace(&mut is_seen[*index as usize], true);
    region.extend(Some(first).filter(&mut is_new));
    let mut visited = 0;
    while let Some(&index) = region.get(visited) {
        visited += 1;
        let across = |edge: u8| deducer.neighbours.beside(index, edge.trailing_zeros() as usize);
        region.extend(edges_of(deducer.unsettled(index)).map(across).filter(&mut is_new));
    }
}

/// Changes the tree at one of `tiles`, or failing that close by, and returns where it tried last.
fn change_near(
    tree: &mut Tree,
    neighbours: &Neighbours,
    tiles: &[u32],
    random: &mut Random,
) -> u32 {
    let (before, after) = tiles.split_at(random.index(tiles.len()));
    let mut candidates = after.iter().chain(before).take(TILES_PER_CHANGE);
    if let Some(&index) = candidates.find(|&&index| tree.nudge(neighbours, index, random)) {
        return index;
    }
    let mut index = after[0];
    for _ in 0..TILES_PER_CHANGE {
        let next = neighbours.beside(index, random.index(4));
        index = if next < neighbours.outside() { next } else { index };
        if tree.nudge(neighbours, index, random) {
            break;
        }
    }
    index
}

/// A small part of the board, solved as though the rest were known.
struct Window {
    board: Shape,
    shape: Shape,
    deducer: Deducer,
    undecided: Vec<u32>,
}

impl Window {
    fn new(board: Shape) -> Self {
        let shape = Shape {
            cols: board.cols.min(WINDOW_SIDE),
            rows: board.rows.min(WINDOW_SIDE),
            wrap: false,
        };
        Self { board, shape, deducer: Deducer::new(Neighbours::new(shape)), undecided: Vec::new() }
    }

    fn undecided_around(
        &mut self,
        centre: u32,
        tree: &Tree,
        budget: &Budget<'_>,
    ) -> Result<&[u32], OutOfWork> {
        let Self { board, shape, .. } = *self;
        let origin = |at: u32, side: u32, full: u32| match board.wrap {
            true => at + full - side / 2,
            false => at.saturating_sub(side / 2).min(full - side),
        };
        let left = origin(centre % board.cols, shape.cols, board.cols);
        let top = origin(centre / board.cols, shape.rows, board.rows);
        let on_board = |index: u32| {
            (top + index / shape.cols) % board.rows * board.cols
                + (left + index % shape.cols) % board.cols
        };
        let masks: Vec<u8> =
            (0..shape.len() as u32).map(|at| tree.masks[on_board(at) as usize]).collect();
        // The tree is a solution, so there can be no conflict.
        let _ = self.deducer.start_on_part(&masks);
        let _ = self.deducer.deduce(Some(&masks), budget)?;
        self.undecided.clear();
        self.undecided.extend(self.deducer.undecided.iter().map(|&index| on_board(index)));
        Ok(&self.undecided)
    }
}
