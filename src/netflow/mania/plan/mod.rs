//! The planning player. For each piece it searches for the whole route that is likeliest to be
//! laid in time, and lays the piece on the first cell of that route that wants it.
//!
//! It reads the board, the preview and the odds of the pieces, and never the random generator.

mod odds;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use odds::{KINDS, Odds, UNSEEN_COST};

use super::board::Mania;
use super::layout::UNREACHABLE;
use super::round::Inlet;
use super::route::Route;
use crate::geometry::Cell;

use crate::netflow::tile::{CROSS, EDGES, opposite, way_out};

/// The most pipes that are planned ahead.
const HORIZON: usize = 40;
/// The routes kept at each length. Three times as many win no more rounds.
const BEAM_WIDTH: usize = 96;
// The weights below and in `odds` were tuned on level 8, on other seeds than the benchmark's.
/// What each step towards a drain is expected to cost, beyond the target length.
const STEP_COST: f32 = 0.4;
/// A gap between pipes that are in place needs just the right pieces, where an open end can bend
/// to whatever comes. So closing one costs this much of its mean risk again.
const GAP_RISK: f32 = 0.9;
/// For a piece yet to be seen, the cost of each blocked side, since that leaves fewer ways round.
const HEMMED_IN_COST: f32 = 0.12;

/// One pipe of a route, which is also the route up to there.
#[derive(Clone, Copy)]
struct Pipe {
    parent: u32,
    index: u32,
    mask: u8,
    /// Whether it has yet to be laid.
    is_wanted: bool,
    /// Where the water goes from here.
    next: Inlet,
    /// A byte for each kind of piece: how many of them the route wants.
    wants: u64,
    /// A bit for each cell on the route. On a large board cells share bits.
    cells: u128,
    cost: f32,
    /// The pipes at the end of the route that the preview does not hold, and their risk.
    gap: u8,
    gap_risk: f32,
}

struct Search<'a> {
    grid: &'a Mania,
    odds: Odds,
    /// The cells that a piece may be laid in.
    is_open: Vec<bool>,
    /// The fewest pipes that the route may have.
    length: usize,
    /// Per cell, the steps to a drain, if the route has to end in one.
    to_drain: Option<Vec<u32>>,
    pipes: Vec<Pipe>,
}

impl Mania {
    /// Where to lay the piece in hand, while the round is not yet safe.
    pub(super) fn plan_win(&self, pace: f64) -> Option<Cell> {
        let (round, head) = self.live_round()?;
        let first = self.inlet_beyond(head.index, self.exit_from(head)?)?;
        let length = round.target.saturating_sub(round.filled).saturating_sub(1) as usize;
        let mut search = Search::new(self, length, Odds::new(self, round, 0, pace));
        if round.require_drain {
            search.to_drain = self.steps_to_drain(|index| search.is_open[index]);
        }
        let (route, _) = search.run(head, first);
        search.cell_for_piece(&route).or_else(|| search.spare_cell(&route))
    }

    /// Where to lay the piece in hand to add `extra` fills to a route that wins already.
    /// `None` once that is not worth waiting for.
    pub(super) fn plan_extension(&self, laid: Route, extra: f64, pace: f64) -> Option<Cell> {
        let (round, head) = self.live_round()?;
        let mut search =
            Search::new(self, extra.ceil() as usize, Odds::new(self, round, laid.ahead, pace));
        self.route_ahead(|inlet| search.is_open[inlet.index] = false);
        let (route, is_likely) = search.run(head, laid.beyond?);
        search.cell_for_piece(&route).or_else(|| search.spare_cell(&route).filter(|_| is_likely))
    }
}

impl<'a> Search<'a> {
    fn new(grid: &'a Mania, length: usize, odds: Odds) -> Self {
        let is_open = (0..grid.shape.len()).map(|index| grid.refusal_at(index).is_none()).collect();
        Self { grid, odds, is_open, length, to_drain: None, pipes: Vec::new() }
    }

    /// The best route on from `first`, and whether the preview holds all that it wants.
    fn run(&mut self, head: Inlet, first: Inlet) -> (Vec<Pipe>, bool) {
        let root = Pipe {
            parent: 0,
            index: head.index as u32,
            mask: self.grid.squares()[head.index].mask(),
            is_wanted: false,
            next: first,
            wants: 0,
            cells: 0,
            cost: 0.0,
            gap: 0,
            gap_risk: 0.0,
        };
        self.pipes.push(root);
        let (mut children, mut ranked) = (Vec::new(), Vec::new());
        let mut layer = 0..1;
        let mut drained: Option<(f32, usize)> = None;
        for depth in 0..HORIZON {
            if self.to_drain.is_none() && depth >= self.length {
                break;
            }
            children.clear();
            for at in layer.clone() {
                let pipe = self.pipes[at];
                if drained.is_some_and(|(cost, _)| cost <= pipe.cost) {
                    continue;
                }
                if self.grid.exit_from(pipe.next) != Some(0) {
                    self.extend(at, depth, &mut children);
                } else if depth + 1 >= self.length {
                    drained = Some((pipe.cost, at));
                }
            }
            ranked.clear();
            for (position, child) in children.iter().enumerate() {
                let steps = self.to_drain.as_ref().map_or(0, |steps| steps[child.next.index]);
                if steps != UNREACHABLE {
                    let beyond =
                        (steps as usize + depth + 2).saturating_sub(self.length.max(depth + 2));
                    let rank = child.cost + STEP_COST * beyond as f32;
                    // The bits of a positive float sort as it does.
                    ranked.push(Reverse(u64::from(rank.to_bits()) << 32 | position as u64));
                }
            }
            if ranked.is_empty() {
                break;
            }
            layer = self.pipes.len()..self.pipes.len() + ranked.len().min(BEAM_WIDTH);
            let mut heap = BinaryHeap::from(ranked);
            let best = std::iter::from_fn(|| heap.pop()).take(BEAM_WIDTH);
            self.pipes.extend(best.map(|Reverse(rank)| children[rank as u32 as usize]));
            ranked = heap.into_vec();
        }
        let is_full = self.to_drain.is_none() && self.back_from(layer.start).count() >= self.length;
        let last = match drained {
            Some((cost, at)) if !is_full || cost <= self.pipes[layer.start].cost => at,
            _ => layer.start,
        };
        let mut route: Vec<Pipe> = self.back_from(last).collect();
        route.reverse();
        (route, last != 0 && self.pipes[last].cost < UNSEEN_COST)
    }

    /// The route that ends with pipe `at`, last pipe first.
    fn back_from(&self, at: usize) -> impl Iterator<Item = Pipe> {
        let places = std::iter::successors(Some(at), |&at| Some(self.pipes[at].parent as usize));
        places.take_while(|&at| at != 0).map(|at| self.pipes[at])
    }

    /// Adds each way to go on from pipe `at`, which has `depth` pipes before it.
    #[inline]
    fn extend(&self, at: usize, depth: usize, children: &mut Vec<Pipe>) {
        let parent = self.pipes[at];
        let Inlet { index, entry } = parent.next;
        let bit = 1 << (index % 128);
        let cell = self.grid.shape.cell(index);
        let around = EDGES.map(|edge| self.grid.shape.index(self.grid.shape.facing(cell, edge)));
        let is_clear = |next: usize| self.is_open[next] && parent.cells >> (next % 128) & 1 == 0;
        let blocked_sides = around.iter().filter(|next| !next.is_some_and(is_clear)).count();
        let is_last = self.to_drain.is_none() && depth + 1 >= self.length;
        let mut add = |mask: u8, wanted: Option<usize>| {
            let Some(exit) = way_out(mask, entry) else { return };
            let next = around[exit.trailing_zeros() as usize % 4]
                .map(|index| Inlet { index, entry: opposite(exit) })
                .filter(|&next| self.is_open[next.index] || self.grid.takes(next));
            // The last pipe counts even if it leads nowhere.
            let Some(next) = next.or(is_last.then_some(parent.next)) else { return };
            let mut child = Pipe { parent: at as u32, index: index as u32, mask, next, ..parent };
            child.is_wanted = wanted.is_some();
            child.cells |= bit;
            let cost = wanted.map_or(0.0, |kind| {
                child.wants += 1 << (8 * kind);
                self.odds.cost(depth, kind, (parent.wants >> (8 * kind)) as u8)
            });
            child.cost += cost;
            if cost >= UNSEEN_COST {
                child.cost += HEMMED_IN_COST * blocked_sides.saturating_sub(1) as f32;
                child.gap = parent.gap + 1;
                child.gap_risk = parent.gap_risk + cost - UNSEEN_COST;
            } else if parent.gap > 0 {
                child.cost += GAP_RISK * parent.gap_risk.max(0.0) / f32::from(parent.gap);
                child.gap = 0;
                child.gap_risk = 0.0;
            }
            children.push(child);
        };
        let earlier = (parent.cells & bit != 0)
            .then(|| self.back_from(at).find(|pipe| pipe.index as usize == index))
            .flatten();
        let laid = self.grid.squares()[index].mask();
        match earlier {
            // The water can come back to a cross only on its other axis.
            Some(pipe) if pipe.mask == CROSS => add(CROSS, None),
            Some(_) => {}
            None => {
                if self.grid.takes(parent.next) {
                    add(laid, None);
                }
                for kind in (0..KINDS.len()).filter(|_| self.is_open[index]) {
                    if KINDS[kind] & entry != 0 && KINDS[kind] != laid && self.odds.may_come(kind) {
                        add(KINDS[kind], Some(kind));
                    }
                }
            }
        }
    }

    fn cell_for_piece(&self, route: &[Pipe]) -> Option<Cell> {
        let piece = *self.grid.queue().first()?;
        let pipe = route.iter().find(|pipe| pipe.is_wanted && pipe.mask == piece)?;
        Some(self.grid.shape.cell(pipe.index as usize))
    }

    /// Somewhere off the route for a piece that it does not want: near its far end, where a later
    /// plan may find a use for it.
    fn spare_cell(&mut self, route: &[Pipe]) -> Option<Cell> {
        for pipe in route {
            self.is_open[pipe.index as usize] = false;
        }
        let shape = self.grid.shape;
        let end = route.last().map_or(self.pipes[0].next.index, |pipe| pipe.index as usize);
        let has_pipe = |index: usize| self.grid.squares()[index].mask() != 0;
        let cells = (0..shape.len()).filter(|&index| self.is_open[index]);
        cells
            .min_by_key(|&index| (has_pipe(index), shape.distance(index, end)))
            .map(|at| shape.cell(at))
    }
}
