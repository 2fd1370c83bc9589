//! What is left to route once the kept cells are down, and what a routing of it costs.

use super::Goal;
use crate::geometry::Cell;
use crate::routing::layout::{Layout, UNREACHABLE};
use crate::routing::{Board, Level, OPTIMAL_MARGIN, Routes, Scoring, Tally};

/// A path as slots, from a leg's source to its target.
pub(super) type Path = Vec<usize>;

/// The unlaid part of one system's route.
///
/// On a grid all paths between two cells have the same parity, so a path is measured by its
/// *detour*: half the cells by which it is longer than the shortest.
pub(super) struct Leg {
    pub system: usize,
    /// The head of the kept cells, or the system's `start` if there are none.
    pub source: usize,
    pub target: usize,
    /// Steps to the target; `UNREACHABLE` where this leg may not go.
    pub steps: Vec<u16>,
    /// The slots that it can use, nearest to the target first.
    pub nearest_first: Vec<u32>,
    /// The whole route's length with no detour.
    pub least_length: u32,
    /// The longest detour that still earns the bonus.
    pub bonus_detour: Option<u32>,
    pub max_detour: u32,
}

impl Leg {
    pub fn detour_of(&self, path: &[usize]) -> u32 {
        (path.len() as u32 - 1 - u32::from(self.steps[self.source])) / 2
    }

    pub fn may_use(&self, slot: usize) -> bool {
        self.steps[slot] != UNREACHABLE
    }
}

pub(super) struct Problem<'a> {
    kept: &'a Board,
    pub layout: Layout,
    pub scoring: Scoring,
    pub legs: Vec<Leg>,
    /// Per slot, whether a kept cell is there. Every leg that enters one pays a crossing.
    pub tolled: Vec<bool>,
    /// The most crossings that the legs may add.
    pub max_crossings: u32,
    /// The tally of the finished routes, and the crossings among the kept cells.
    settled: Tally,
}

impl<'a> Problem<'a> {
    /// `None` if it is plain that the goal cannot be met.
    pub fn new(kept: &'a Board, goal: &Goal) -> Option<Self> {
        let level = kept.level();
        let layout = level.layout();
        let mut settled =
            Tally { crossings: kept.crossings(), all_optimal: true, ..Tally::default() };
        let mut legs = Vec::new();
        let mut tolled = vec![false; layout.slots()];
        for system in 0..level.systems().len() {
            kept.route(system).iter().for_each(|&cell| tolled[layout.slot(cell)] = true);
            if kept.is_finished(system) {
                settled.add_route(level, system, kept.route(system).len() as u32);
            } else {
                legs.push(open_leg(kept, system, goal.all_optimal)?);
            }
        }
        let allowed =
            if level.spec().allow_crossings { goal.max_crossings.unwrap_or(u32::MAX) } else { 0 };
        let max_crossings = allowed.checked_sub(kept.crossings())?;
        let is_possible = settled.all_optimal || !goal.all_optimal;
        is_possible.then_some(Self {
            kept,
            layout,
            scoring: goal.scoring,
            legs,
            tolled,
            max_crossings,
            settled,
        })
    }

    fn level(&self) -> &Level {
        self.kept.level()
    }

    /// The whole board's tally when the legs take these detours and add these crossings.
    pub fn tally(&self, detours: impl IntoIterator<Item = u32>, crossings: u32) -> Tally {
        let mut tally =
            Tally { crossings: self.settled.crossings.saturating_add(crossings), ..self.settled };
        for (leg, detour) in self.legs.iter().zip(detours) {
            tally.add_route(self.level(), leg.system, leg.least_length + 2 * detour);
        }
        tally
    }

    pub fn cost(&self, tally: &Tally) -> f64 {
        tally.terms(self.level().spec().par_time, &self.scoring).route_cost()
    }

    /// The budget or excess penalty of one leg. It never falls as the detour grows.
    pub fn length_cost(&self, leg: &Leg, detour: u32) -> f64 {
        let mut tally = Tally::default();
        tally.add_route(self.level(), leg.system, leg.least_length + 2 * detour);
        self.cost(&tally)
    }

    /// Whether some choice of detours earns the bonus.
    pub fn bonus_is_open(&self) -> bool {
        self.settled.all_optimal && self.legs.iter().all(|leg| leg.bonus_detour.is_some())
    }

    /// Whether `leg` pays for being in `slot` whatever the other legs do.
    pub fn pays_toll(&self, leg: &Leg, slot: usize) -> bool {
        self.tolled[slot] && slot != leg.source
    }

    /// The crossings that the legs' `paths` add.
    pub fn crossings(&self, paths: &[Path]) -> u32 {
        let mut used = self.tolled.clone();
        let entered = paths.iter().flat_map(|path| &path[1..]);
        entered.filter(|&&slot| std::mem::replace(&mut used[slot], true)).count() as u32
    }

    pub fn tally_of(&self, paths: &[Path], crossings: u32) -> Tally {
        self.tally(self.legs.iter().zip(paths).map(|(leg, path)| leg.detour_of(path)), crossings)
    }

    /// For each leg the rest of its route in `routes`, if that is open to it, or else its shortest.
    pub fn paths_like(&self, routes: Option<&Routes>) -> Vec<Path> {
        let rest_of = |leg: &Leg| {
            let slots = routes?.get(leg.system)?.iter().map(|&cell| self.layout.slot(cell));
            let mut path: Path = slots.collect();
            if path.first() == Some(&leg.target) {
                path.reverse();
            }
            path.drain(..path.iter().position(|&slot| slot == leg.source)?);
            let is_open = path.iter().all(|&slot| leg.may_use(slot));
            (is_open && leg.detour_of(&path) <= leg.max_detour).then_some(path)
        };
        let shortest = |leg: &Leg| self.layout.descend(&leg.steps, leg.source).collect();
        self.legs.iter().map(|leg| rest_of(leg).unwrap_or_else(|| shortest(leg))).collect()
    }

    /// The kept cells, continued by `paths`.
    pub fn routes(&self, paths: &[Path]) -> Routes {
        let mut routes: Vec<Vec<Cell>> = self.kept.routes().to_vec();
        for (leg, path) in self.legs.iter().zip(paths) {
            routes[leg.system].pop();
            routes[leg.system].extend(path.iter().map(|&slot| self.layout.cell(slot)));
        }
        Routes::new(self.level(), routes)
    }
}

fn open_leg(kept: &Board, system: usize, must_be_optimal: bool) -> Option<Leg> {
    let level = kept.level();
    let (layout, definition, laid) = (level.layout(), &level.systems()[system], kept.route(system));
    let origin = laid.first().copied().unwrap_or(definition.start);
    let source = layout.slot(kept.head(system).unwrap_or(origin));
    let target = layout.slot(definition.far_endpoint(origin));
    let is_open = |slot| {
        slot == source || (level.admits(system, slot) && kept.check_vacancy(system, slot).is_ok())
    };
    let (steps, nearest_first) = layout.flood(target, is_open);
    if steps[source] == UNREACHABLE {
        return None;
    }
    let least_length = laid.len().max(1) as u32 + u32::from(steps[source]);
    let spare = (level.shortest_length(system) + OPTIMAL_MARGIN).checked_sub(least_length);
    let bonus_detour = spare.map(|cells| cells / 2);
    let room = (nearest_first.len() as u32 - 1 - u32::from(steps[source])) / 2;
    let max_detour = if must_be_optimal { bonus_detour?.min(room) } else { room };
    Some(Leg {
        system,
        source,
        target,
        steps,
        nearest_first,
        least_length,
        bonus_detour,
        max_detour,
    })
}

/// The best routing found so far, which every search reads and improves.
pub(super) struct Incumbent {
    found: Option<(Vec<Path>, Tally, f64)>,
    any_will_do: bool,
}

impl Incumbent {
    pub fn new(any_will_do: bool) -> Self {
        Self { found: None, any_will_do }
    }

    /// Whether there is nothing left to look for, if no other routing costs less than `bound`.
    pub fn ends_search(&self, bound: f64) -> bool {
        bound >= self.cost() || (self.any_will_do && self.found.is_some())
    }

    /// Keeps `paths` if they meet the goal and beat what is here.
    pub fn offer(&mut self, problem: &Problem<'_>, paths: &[Path]) {
        let crossings = problem.crossings(paths);
        let tally = problem.tally_of(paths, crossings);
        let cost = problem.cost(&tally);
        if crossings <= problem.max_crossings && cost < self.cost() {
            self.found = Some((paths.to_vec(), tally, cost));
        }
    }

    pub fn paths(&self) -> Option<&[Path]> {
        self.found.as_ref().map(|(paths, ..)| paths.as_slice())
    }

    pub fn tally(&self) -> Option<Tally> {
        self.found.as_ref().map(|&(_, tally, _)| tally)
    }

    /// Infinite until there is a routing.
    pub fn cost(&self) -> f64 {
        self.found.as_ref().map_or(f64::INFINITY, |&(.., cost)| cost)
    }
}
