//! Makes Netwalk boards with exactly one solution. What a seed generates must not change.

use serde::Deserialize;

use super::board::Netwalk;
use super::deduce::{Deducer, any_turn};
use super::neighbours::Neighbours;
use super::repair::repair;
use super::tree::Tree;
use crate::budget::{self, Budget, OutOfWork};
use crate::check;
use crate::error::Result;
use crate::geometry::Cell;

use crate::netflow::shape::Shape;
use crate::netflow::tile::{CROSS, turned};
use crate::netflow::{Tile, TileKind};
use crate::random::Random;

/// A tree that is still ambiguous after this many rounds of repair is grown afresh.
const MAX_REPAIRS: u32 = 64;

/// How to generate a Netwalk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct NetOptions {
    /// From 0, the default, which grows long winding lines, to 1, which branches everywhere.
    pub branching: f64,
    /// The server's cell; by default a random one.
    pub source: Option<Cell>,
    /// The generator's version. There is only 1, which will stay the default.
    pub version: Option<u32>,
}

impl NetOptions {
    pub(super) fn check(&self) -> Result<()> {
        check::within("branching", self.branching, 0.0..=1.0)?;
        check::whole("version", self.version.unwrap_or(1), 1..=1_u32).map(drop)
    }
}

impl Netwalk {
    pub(crate) fn generate(
        shape: Shape,
        options: &NetOptions,
        random: &mut Random,
        budget: &Budget<'_>,
    ) -> Result<Self> {
        options.check()?;
        let source = match options.source {
            Some(cell) => shape.locate("source", cell)?,
            None => random.index(shape.len()),
        };
        let tree = unique_tree(shape, source, options.branching, random, budget)
            .map_err(|OutOfWork| budget::stopped())?;
        let scramble = |&mask: &u8| Tile::pipe(turned(mask, random.below(4)));
        let mut tiles: Vec<Tile> = tree.masks.iter().map(scramble).collect();
        tiles[source].kind = TileKind::Source;
        let mut board = Self::new(shape, tiles, Vec::new());
        board.storage.solution = tree.masks;
        if board.is_solved()
            && let Some(turnable) = board.tiles().iter().position(|tile| tile.mask % CROSS != 0)
        {
            board.rotate(turnable, 1);
        }
        Ok(board)
    }
}

fn unique_tree(
    shape: Shape,
    root: usize,
    branching: f64,
    random: &mut Random,
    budget: &Budget<'_>,
) -> Result<Tree, OutOfWork> {
    let mut deducer = Deducer::new(Neighbours::new(shape));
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
