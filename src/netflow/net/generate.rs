//! Makes Netwalk boards with exactly one solution. What a seed generates must not change.

use serde::Deserialize;

use super::deduce::{Deducer, any_turn};
use super::repair::repair;
use super::tree::Tree;
use crate::budget::{Budget, OutOfWork};
use crate::check;
use crate::error::{ErrorKind, Result};
use crate::geometry::Cell;
use crate::netflow::grid::Square;
use crate::netflow::shape::Shape;
use crate::netflow::tile::{CROSS, turned};
use crate::netflow::{FlowGrid, Tile, TileKind};
use crate::random::Random;

/// A tree that is still ambiguous after this many rounds of repair is grown afresh.
const MAX_REPAIRS: u32 = 64;

/// How to generate a Netwalk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NetOptions {
    /// From 0, which grows long winding lines, to 1, which branches everywhere.
    pub branching: f64,
    /// The server's cell; by default a random one.
    pub source: Option<Cell>,
    /// The generator's version. There is only 1, which will stay the default.
    pub version: Option<u32>,
}

impl FlowGrid {
    /// Replaces the board with a scrambled Netwalk that has exactly one solution.
    ///
    /// A torus with a side of 2 is the exception: it is solvable, but so is its mirror image.
    pub fn generate_net(&mut self, options: &NetOptions, budget: &Budget<'_>) -> Result<()> {
        check::within("branching", options.branching, 0.0..=1.0)?;
        check::whole("version", options.version.unwrap_or(1), 1..=1_u32)?;
        let mut random = self.random.clone();
        let source = match options.source {
            Some(cell) => self.shape.locate("source", cell)?,
            None => random.index(self.shape.len()),
        };
        let tree = unique_tree(self.shape, source, options.branching, &mut random, budget)
            .map_err(|OutOfWork| ErrorKind::GaveUp.at("", "the generator was stopped"))?;
        self.refill(|index, _| {
            let kind = if index == source { TileKind::Source } else { TileKind::Normal };
            let mask = turned(tree.masks[index], random.below(4));
            Square { tile: Tile { mask, kind, locked: false }, ..Square::default() }
        });
        (self.solution, self.random) = (tree.masks, random);
        if self.is_solved() {
            let turnable = self.tiles().position(|tile| tile.mask % CROSS != 0);
            turnable.map(|index| self.rotate(self.shape.cell(index), 1)).transpose()?;
        }
        Ok(())
    }
}

fn unique_tree(
    shape: Shape,
    root: usize,
    branching: f64,
    random: &mut Random,
    budget: &Budget<'_>,
) -> Result<Tree, OutOfWork> {
    let mut deducer = Deducer::new(shape.neighbour_table());
    loop {
        let mut tree = Tree::grow(&deducer.neighbours, root, branching, random);
        if shape.wrap && (shape.cols == 2 || shape.rows == 2) {
            return Ok(tree);
        }
        for _ in 0..MAX_REPAIRS {
            budget.spend(shape.len() as u64)?;
            // The tree is a solution, so there can be no conflict.
            let _ = deducer.start(tree.masks.iter().map(|&mask| any_turn(mask)));
            let _ = deducer.deduce(Some(&tree.masks), budget)?;
            if deducer.undecided.is_empty() {
                return Ok(tree);
            }
            repair(&mut tree, shape, &deducer, random, budget)?;
        }
    }
}
