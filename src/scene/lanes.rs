//! Gives the pipes that run together a lane each.
//!
//! The routes are taken in turn. Each keeps to one side of all the earlier ones, as seen along its
//! own way, for as long as it runs with any. So no two weave, even round a bend.

use super::Lane;
use crate::geometry::{Cell, Direction};
use crate::routing::layout::Layout;

/// The side that two cells share.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// The pipes that have joined it above or on the left, and below or on the right.
    low: u8,
    high: u8,
    /// The last route to join, and the step of it that passes here.
    last: (u8, u16),
}

pub(super) struct Lanes<'a> {
    layout: Layout,
    routes: Vec<&'a [Cell]>,
    edges: Vec<Edge>,
    /// Per route and step, its place in its edge, counted from the first pipe there.
    places: Vec<Vec<i8>>,
}

/// 1 if `neighbour` is on the right of someone going from `cell` to `next`, -1 if on the left.
fn bearing(cell: Cell, next: Cell, neighbour: Option<&Cell>) -> i32 {
    let Some(neighbour) = neighbour else { return 0 };
    (next.x - cell.x) * (neighbour.y - cell.y) - (next.y - cell.y) * (neighbour.x - cell.x)
}

impl<'a> Lanes<'a> {
    pub fn new(layout: Layout, routes: Vec<&'a [Cell]>) -> Self {
        let edges = vec![Edge::default(); 2 * layout.slots()];
        let mut lanes = Self { layout, routes, edges, places: Vec::new() };
        for system in 0..lanes.routes.len() {
            lanes.add(system);
        }
        lanes
    }

    fn edge_index(&self, a: Cell, b: Cell) -> usize {
        2 * self.layout.slot(a.min(b)) + usize::from(a.x == b.x)
    }

    fn add(&mut self, system: usize) {
        let route = self.routes[system];
        let mut places = Vec::with_capacity(route.len());
        let mut keeps_right = None;
        for (step, pair) in route.windows(2).enumerate() {
            let (cell, next) = (pair[0], pair[1]);
            let index = self.edge_index(cell, next);
            let edge = self.edges[index];
            keeps_right = match keeps_right {
                _ if edge.high == 0 => None,
                None => Some(self.joins_from_right(route, step, edge)),
                kept => kept,
            };
            // Going right or up, the right hand is on the high side.
            let right_is_high = next.x > cell.x || next.y < cell.y;
            let edge = &mut self.edges[index];
            if keeps_right.is_none_or(|right| right == right_is_high) {
                places.push(edge.high as i8);
                edge.high += 1;
            } else {
                edge.low += 1;
                places.push(-(edge.low as i8));
            }
            edge.last = (system as u8, step as u16);
        }
        self.places.push(places);
    }

    /// Whether a route comes into an edge from further right than the last pipe there does.
    fn joins_from_right(&self, route: &[Cell], step: usize, edge: Edge) -> bool {
        let (cell, next) = (route[step], route[step + 1]);
        let other = self.routes[usize::from(edge.last.0)];
        let other_step = usize::from(edge.last.1);
        let other_before = if other[other_step] == cell {
            other[..other_step].last()
        } else {
            other.get(other_step + 2)
        };
        bearing(cell, next, route[..step].last()) > bearing(cell, next, other_before)
    }

    /// The lanes by which a route comes into its cell number `at`, and leaves it.
    pub fn through(&self, system: usize, at: usize) -> Vec<(Direction, Lane)> {
        let route = self.routes[system];
        let mut lanes = Vec::with_capacity(2);
        for neighbour in [at.wrapping_sub(1), at + 1] {
            if let Some(&other) = route.get(neighbour)
                && let Some(side) = route[at].direction_to(other)
            {
                let edge = self.edges[self.edge_index(route[at], other)];
                let index = edge.low.wrapping_add_signed(self.places[system][at.min(neighbour)]);
                lanes.push((side, Lane { side: side.bit(), index, count: edge.low + edge.high }));
            }
        }
        lanes
    }
}
