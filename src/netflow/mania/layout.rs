//! Where the drain and the obstacles of a round go. What a seed lays out must not change.

use super::square::{Origin, Square};
use crate::netflow::shape::Shape;
use crate::netflow::tile::{CROSS, EDGES, edges_of, opposite};
use crate::netflow::{Tile, TileKind};
use crate::random::Random;

pub(super) const UNREACHABLE: u32 = u32::MAX;

/// A cell and one of its edges: the start and its exit, or a drain and its entry.
pub(super) type Stub = (usize, u8);

/// Per cell, the steps from the nearest of `origins`, where a cell is crossed by its `sides` alone.
pub(super) fn spread(shape: Shape, origins: &[usize], sides: impl Fn(usize) -> u8) -> Vec<u32> {
    let mut steps = vec![UNREACHABLE; shape.len()];
    let mut queue = Vec::with_capacity(shape.len());
    for &origin in origins {
        steps[origin] = 0;
        queue.push(origin);
    }
    let mut visited = 0;
    while let Some(&index) = queue.get(visited) {
        visited += 1;
        for edge in edges_of(sides(index)) {
            let is_new =
                |&next: &usize| steps[next] == UNREACHABLE && sides(next) & opposite(edge) != 0;
            if let Some(next) = shape.beside(index, edge).filter(is_new) {
                steps[next] = steps[index] + 1;
                queue.push(next);
            }
        }
    }
    steps
}

/// Where in `stubs` those are that `rank` puts highest.
pub(super) fn best_places(stubs: &[Stub], rank: &dyn Fn(Stub) -> u32) -> Vec<u32> {
    let mut highest = 0;
    let mut places = Vec::new();
    for (place, &stub) in (0..).zip(stubs) {
        let own = rank(stub);
        if own > highest {
            highest = own;
            places.clear();
        }
        if own == highest {
            places.push(place);
        }
    }
    places
}

/// Removes and returns a random one of the stubs that `rank` puts highest.
pub(super) fn draw_best(
    stubs: &mut Vec<Stub>,
    rank: &dyn Fn(Stub) -> u32,
    random: &mut Random,
) -> Option<Stub> {
    let best = best_places(stubs, rank);
    if best.is_empty() {
        return None;
    }
    Some(stubs.swap_remove(best[random.index(best.len())] as usize))
}

/// A board being laid out.
#[derive(Clone)]
pub(super) struct Plot {
    pub shape: Shape,
    pub squares: Vec<Square>,
}

impl Plot {
    pub fn new(shape: Shape, tiles: &[Tile]) -> Self {
        let keep = |&tile: &Tile| match tile.kind {
            _ if !tile.locked => Square::default(),
            TileKind::Source => Square::dry(Tile { kind: TileKind::Normal, ..tile }),
            _ => Square::dry(tile),
        };
        Self { shape, squares: tiles.iter().map(keep).collect() }
    }

    pub fn is_free(&self, index: usize) -> bool {
        !self.squares[index].is_locked()
    }

    pub fn fix(&mut self, (index, mask): Stub, kind: TileKind) {
        self.squares[index] = Square::new(Tile::fixed(mask, kind), 0, Origin::Round);
    }

    /// Puts an obstacle on the first `count` of `cells`.
    fn block(&mut self, cells: &[usize], count: usize) {
        for &index in cells.iter().take(count) {
            self.fix((index, 0), TileKind::Normal);
        }
    }

    pub fn vacate(&mut self, index: usize) {
        self.squares[index] = Square::default();
    }

    fn sides(&self, index: usize) -> u8 {
        if self.is_free(index) { CROSS } else { self.squares[index].mask() }
    }

    fn steps_from(&self, start: usize) -> Vec<u32> {
        spread(self.shape, &[start], |index| self.sides(index))
    }

    /// Every stub that could stand on a free cell and face another.
    pub fn free_stubs(&self, edges: &[u8]) -> Vec<Stub> {
        let mut stubs = Vec::with_capacity(self.shape.len() * edges.len());
        for index in (0..self.shape.len()).filter(|&index| self.is_free(index)) {
            let is_open = |faced: usize| faced != index && self.is_free(faced);
            let open =
                edges.iter().filter(|&&edge| self.shape.beside(index, edge).is_some_and(is_open));
            stubs.extend(open.map(|&edge| (index, edge)));
        }
        stubs
    }

    /// Far enough from the start, or else as far as it can be; and within its reach if any cell is.
    pub fn place_random_drain(&mut self, start: usize, random: &mut Random) -> bool {
        let shape = self.shape;
        let far_enough = (shape.cols + shape.rows).div_ceil(3);
        let steps = self.steps_from(start);
        let mut drains = self.free_stubs(&EDGES);
        // A stub faces a cell nearer the start, or else it has to be tried.
        let is_reachable = |&(index, _): &Stub| steps[index] != UNREACHABLE;
        let faces_nearer = |&(index, entry): &Stub| {
            shape.beside(index, entry).is_some_and(|faced| steps[faced] < steps[index])
        };
        let must_reach = drains.iter().any(faces_nearer);
        drains.retain(|drain| !must_reach || is_reachable(drain));
        let rank = |(index, _): Stub| shape.distance(start, index).min(far_enough);
        while let Some(drain) = draw_best(&mut drains, &rank, random) {
            self.fix(drain, TileKind::Drain);
            if !must_reach || faces_nearer(&drain) || self.steps_from(start)[drain.0] != UNREACHABLE
            {
                return true;
            }
            self.vacate(drain.0);
        }
        false
    }

    /// Scatters as many of `count` obstacles as fit.
    pub fn scatter(&mut self, start: usize, count: usize, random: &mut Random) {
        if count == 0 {
            return;
        }
        let shape = self.shape;
        let is_drain = |&index: &usize| self.squares[index].is_drain();
        let drains: Vec<usize> = (0..shape.len()).filter(is_drain).collect();
        let mut is_spared: Vec<bool> = (0..shape.len()).map(|index| !self.is_free(index)).collect();
        for &end in drains.iter().chain([&start]) {
            for faced in edges_of(self.sides(end)).filter_map(|edge| shape.beside(end, edge)) {
                is_spared[faced] = true;
            }
        }
        let mut cells: Vec<usize> = (0..shape.len()).filter(|&index| !is_spared[index]).collect();
        random.shuffle(&mut cells);

        let before = if drains.is_empty() { Vec::new() } else { self.steps_from(start) };
        self.block(&cells, count);
        let after = if drains.is_empty() { Vec::new() } else { self.steps_from(start) };
        if drains
            .iter()
            .all(|&drain| (before[drain] == UNREACHABLE) == (after[drain] == UNREACHABLE))
        {
            return;
        }
        // They have cut a drain off. Keeping a shortest way clear leaves room for the most.
        for &index in cells.iter().take(count) {
            self.vacate(index);
        }
        for &drain in &drains {
            let nearer = |&index: &usize| {
                let leads_back = |edge| {
                    let next = shape.beside(index, edge)?;
                    (before[next] < before[index] && self.sides(next) & opposite(edge) != 0)
                        .then_some(next)
                };
                edges_of(self.sides(index)).find_map(leads_back)
            };
            for index in std::iter::successors(Some(drain), nearer) {
                is_spared[index] = true;
            }
        }
        cells.retain(|&index| !is_spared[index]);
        self.block(&cells, count);
    }
}
