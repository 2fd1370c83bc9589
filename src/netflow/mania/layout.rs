//! Starts a round: the start, the drain and the obstacles. What a seed lays out must not change.

use super::board::{Mania, Origin, Square};
use super::options::{
    DrainChoice, PipeOptions, check_edge, check_pieces, check_preview, check_queue,
};
use super::pace::Pace;
use super::round::{Inlet, Round, Water};
use crate::check;
use crate::error::{ErrorKind, Result, cause};
use crate::netflow::dealer::Dealer;
use crate::netflow::shape::Shape;
use crate::netflow::tile::{CROSS, EDGES, edges_of, opposite};
use crate::netflow::{Tile, TileKind};
use crate::random::Random;

pub(super) const UNREACHABLE: u32 = u32::MAX;
/// How many random starts are tried for one that leaves room for a drain.
const START_TRIES: usize = 32;

/// A cell and one of its edges: the start and its exit, or a drain and its entry.
type Stub = (usize, u8);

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

/// A board being laid out.
struct Plot {
    shape: Shape,
    squares: Vec<Square>,
    random: Random,
}

impl Mania {
    /// A new round, on which the locked ones of the host's `tiles` stay.
    pub fn lay_out(
        shape: Shape,
        tiles: &[Tile],
        dealer: Dealer,
        options: &PipeOptions,
    ) -> Result<Self> {
        let delay = check::non_negative("delay", options.delay.unwrap_or(15.0))?;
        let interval = check::positive("secondsPerPipe", options.seconds_per_pipe.unwrap_or(2.0))?;
        let mut backlog = check_queue(&options.queue)?;
        backlog.reverse();
        let scoring = options.scoring.resolve()?;
        let pieces = check_pieces(options.pieces.as_deref())?;
        let preview = check_preview(options.preview)?;
        let target = check::whole("target", options.target.unwrap_or(10), 1..=u32::MAX)?;

        let mut plot = Plot::new(shape, tiles, dealer.random);
        let start = plot.place_ends(options)?;
        plot.scatter(start, options.obstacles.unwrap_or(0) as usize);
        let has_drain = plot.squares.iter().any(|square| square.tile.kind == TileKind::Drain);
        let round = Round {
            scoring,
            pieces,
            preview,
            target,
            require_drain: has_drain && options.require_drain == Some(true),
            backlog,
            pace: Pace::new(delay, interval),
            water: Water::Filling(Inlet { index: start, entry: 0 }),
            drained: false,
            filled: 0,
            crossings: 0,
            replacements: 0,
            score: 0.0,
        };
        let dealer = Dealer { random: plot.random, queue: Vec::new() };
        let mut board = Self::new(shape, plot.squares, dealer, round);
        board.top_up_queue();
        Ok(board)
    }
}

impl Plot {
    fn new(shape: Shape, tiles: &[Tile], random: Random) -> Self {
        let keep = |&tile: &Tile| match tile.kind {
            _ if !tile.locked => Square::default(),
            TileKind::Source => Square::dry(Tile { kind: TileKind::Normal, ..tile }),
            _ => Square::dry(tile),
        };
        Self { shape, squares: tiles.iter().map(keep).collect(), random }
    }

    fn is_free(&self, index: usize) -> bool {
        !self.squares[index].tile.locked
    }

    fn fix(&mut self, (index, mask): Stub, kind: TileKind) {
        self.squares[index] =
            Square { tile: Tile::fixed(mask, kind), water: 0, origin: Origin::Round };
    }

    /// Puts an obstacle on the first `count` of `cells`.
    fn block(&mut self, cells: &[usize], count: usize) {
        for &index in cells.iter().take(count) {
            self.fix((index, 0), TileKind::Normal);
        }
    }

    fn vacate(&mut self, index: usize) {
        self.squares[index] = Square::default();
    }

    fn sides(&self, index: usize) -> u8 {
        if self.is_free(index) { CROSS } else { self.squares[index].tile.mask }
    }

    fn steps_from(&self, start: usize) -> Vec<u32> {
        spread(self.shape, &[start], |index| self.sides(index))
    }

    /// Every stub that could stand on a free cell and face another.
    fn free_stubs(&self, edges: &[u8]) -> Vec<Stub> {
        let mut stubs = Vec::with_capacity(self.shape.len() * edges.len());
        for index in (0..self.shape.len()).filter(|&index| self.is_free(index)) {
            let is_open = |faced: usize| faced != index && self.is_free(faced);
            let open =
                edges.iter().filter(|&&edge| self.shape.beside(index, edge).is_some_and(is_open));
            stubs.extend(open.map(|&edge| (index, edge)));
        }
        stubs
    }

    /// Removes and returns a random one of the stubs that `rank` puts highest.
    fn draw_best(&mut self, stubs: &mut Vec<Stub>, rank: impl Fn(Stub) -> u32) -> Option<Stub> {
        let ranks: Vec<u32> = stubs.iter().map(|&stub| rank(stub)).collect();
        let highest = ranks.iter().max()?;
        let mut best = (0..ranks.len()).filter(|&at| ranks[at] == *highest);
        let chosen = best.nth(self.random.index(best.clone().count()))?;
        Some(stubs.swap_remove(chosen))
    }

    /// Places the start and any drain, and returns the start.
    fn place_ends(&mut self, options: &PipeOptions) -> Result<usize> {
        let refuse = |place, cause| Err(ErrorKind::Input.because(place, cause));
        let shape = self.shape;
        let exit = options.exit.map(|exit| check_edge("exit", exit)).transpose()?;
        let start = options.start.map(|cell| shape.locate("start", cell)).transpose()?;
        let mut starts = match (start, exit) {
            (Some(_), None) => return refuse("exit", cause::exit_required()),
            (Some(start), _) if !self.is_free(start) => {
                return refuse("start", cause::cell_locked());
            }
            (Some(start), Some(exit)) => vec![(start, exit)],
            (None, _) => Vec::new(),
        };
        let mut drain_front = None;
        if let Some(DrainChoice::At(drain)) = options.drain {
            let index = shape.locate("drain.at", drain.at)?;
            let entry = check_edge("drain.entry", drain.entry.into())?;
            drain_front = shape.beside(index, entry);
            if start == Some(index) {
                return refuse("drain.at", cause::drain_on_start());
            } else if drain_front.is_none() {
                return refuse("drain.entry", cause::drain_faces_out());
            } else if !self.is_free(index) {
                return refuse("drain.at", cause::cell_locked());
            }
            self.fix((index, entry), TileKind::Drain);
        }
        if start.is_none() {
            starts = self.free_stubs(exit.as_ref().map_or(&EDGES, std::slice::from_ref));
        }
        let is_inside =
            |index: usize| EDGES.iter().all(|&edge| shape.beside(index, edge).is_some());
        let rank = |(index, exit): Stub| {
            4 * u32::from(drain_front != Some(index))
                + 2 * u32::from(is_inside(index))
                + u32::from(shape.beside(index, exit).is_some_and(is_inside))
        };
        if starts.is_empty() {
            return refuse("start", cause::no_room_for_start());
        }
        for _ in 0..START_TRIES {
            let Some(start) = self.draw_best(&mut starts, rank) else { break };
            self.fix(start, TileKind::Source);
            if options.drain != Some(DrainChoice::Random) || self.place_random_drain(start.0) {
                return Ok(start.0);
            }
            self.vacate(start.0);
        }
        refuse("drain", cause::no_room_for_drain())
    }

    /// Far enough from the start, or else as far as it can be; and within its reach if any cell is.
    fn place_random_drain(&mut self, start: usize) -> bool {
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
        while let Some(drain) = self.draw_best(&mut drains, rank) {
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
    fn scatter(&mut self, start: usize, count: usize) {
        if count == 0 {
            return;
        }
        let shape = self.shape;
        let is_drain = |&index: &usize| self.squares[index].tile.kind == TileKind::Drain;
        let drains: Vec<usize> = (0..shape.len()).filter(is_drain).collect();
        let mut is_spared: Vec<bool> = (0..shape.len()).map(|index| !self.is_free(index)).collect();
        for &end in drains.iter().chain([&start]) {
            for faced in edges_of(self.sides(end)).filter_map(|edge| shape.beside(end, edge)) {
                is_spared[faced] = true;
            }
        }
        let mut cells: Vec<usize> = (0..shape.len()).filter(|&index| !is_spared[index]).collect();
        self.random.shuffle(&mut cells);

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
