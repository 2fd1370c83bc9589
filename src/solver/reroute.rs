//! Rip-up and reroute. It proves nothing, but finds good routes fast on a board of any size.

use super::priced_path::PricedPaths;
use super::problem::{Incumbent, Path, Problem};
use crate::budget::{Budget, OutOfWork};
use crate::random::Random;

/// The price of one crossing.
const CROSSING: u32 = 1024;
/// Rounds without a gain, per leg squared, after which more are pointless.
const PATIENCE: u64 = 400;

pub(super) struct Rerouter<'a> {
    problem: &'a Problem<'a>,
    paths: Vec<Path>,
    /// Per slot, the pipes there, kept ones counting as one.
    load: Vec<u32>,
    /// Per slot, a surcharge that grows while the slot is fought over.
    history: Vec<u32>,
    prices: Vec<u32>,
    table: PricedPaths,
    random: Random,
    rounds: u64,
    last_gain: u64,
    /// How many legs have left their shortest paths for the first time.
    placed: usize,
}

/// How one leg weighs its choices.
#[derive(Clone, Copy)]
struct Style {
    keep_bonus: bool,
    /// The most that chance adds to a cell's price.
    noise: u32,
    /// Avoid crossings at almost any length.
    negotiate: bool,
}

impl<'a> Rerouter<'a> {
    pub fn new(problem: &'a Problem<'a>, paths: Vec<Path>) -> Self {
        let slots = problem.layout.slots();
        let mut rerouter = Self {
            problem,
            paths,
            load: problem.tolled.iter().map(|&tolled| tolled.into()).collect(),
            history: vec![0; slots],
            prices: vec![0; slots],
            table: PricedPaths::default(),
            random: Random::new(0, 0),
            rounds: 0,
            last_gain: 0,
            placed: 0,
        };
        (0..problem.legs.len()).for_each(|leg| rerouter.lay(leg));
        rerouter
    }

    /// Improves `best` until it is as low as `bound` or the search has gone stale.
    pub fn run(
        &mut self,
        best: &mut Incumbent,
        bound: f64,
        budget: &Budget<'_>,
    ) -> Result<(), OutOfWork> {
        let legs = self.problem.legs.len();
        while !best.ends_search(bound)
            && self.rounds - self.last_gain < PATIENCE * (legs * legs) as u64
        {
            let cost_before = best.cost();
            let outcome = if self.placed < legs {
                let style = Style { keep_bonus: false, noise: 0, negotiate: false };
                self.reroute(&[self.placed], style, budget).map(|()| self.placed += 1)
            } else if best.paths().is_none() {
                self.negotiate(budget)
            } else {
                self.anneal(best, budget)
            };
            best.offer(self.problem, &self.paths);
            outcome?;
            self.rounds += 1;
            if best.cost() < cost_before {
                self.last_gain = self.rounds;
            }
        }
        Ok(())
    }

    /// With too many crossings: makes shared cells dearer until the legs give way to each other.
    fn negotiate(&mut self, budget: &Budget<'_>) -> Result<(), OutOfWork> {
        let leg = self.rounds as usize % self.paths.len();
        if leg == 0 {
            for (history, &load) in self.history.iter_mut().zip(&self.load) {
                *history = *history - *history / 64 + if load > 1 { CROSSING / 4 } else { 0 };
            }
        }
        self.reroute(
            &[leg],
            Style { keep_bonus: false, noise: CROSSING / 32, negotiate: true },
            budget,
        )
    }

    /// Reroutes a few legs that get in each other's way. Keeps the result unless it is much worse.
    fn anneal(&mut self, best: &Incumbent, budget: &Budget<'_>) -> Result<(), OutOfWork> {
        let mut cost = self.cost();
        let tolerance = self.problem.scoring.crossing_penalty;
        if let Some(paths) = best.paths().filter(|_| cost > best.cost() + 3.0 * tolerance) {
            (0..paths.len()).for_each(|leg| self.replace(leg, paths[leg].clone()));
            cost = best.cost();
        }
        let group = self.pick_group();
        let before: Vec<Path> = group.iter().map(|&leg| self.paths[leg].clone()).collect();
        let keep_bonus = self.problem.bonus_is_open() && self.random.below(2) == 0;
        let outcome = self.reroute(
            &group,
            Style { keep_bonus, noise: CROSSING / 16, negotiate: false },
            budget,
        );
        let luck = self.random.fraction();
        if self.cost() > cost + tolerance * 1.1 * luck * luck * luck {
            group.into_iter().zip(before).for_each(|(leg, path)| self.replace(leg, path));
        }
        outcome
    }

    fn cost(&self) -> f64 {
        let crossings = self.problem.crossings(&self.paths);
        if crossings > self.problem.max_crossings {
            return f64::INFINITY;
        }
        self.problem.cost(&self.problem.tally_of(&self.paths, crossings))
    }

    /// One leg, and up to three more that touch it, in random order.
    fn pick_group(&mut self) -> Vec<usize> {
        let first = self.random.index(self.paths.len());
        let mut is_near = vec![false; self.load.len()];
        for &slot in &self.paths[first] {
            self.problem.layout.neighbours(slot).into_iter().for_each(|next| is_near[next] = true);
        }
        let touches =
            |&leg: &usize| leg != first && self.paths[leg].iter().any(|&slot| is_near[slot]);
        let mut group: Vec<usize> = (0..self.paths.len()).filter(touches).collect();
        self.random.shuffle(&mut group);
        group.truncate(self.random.index(4));
        group.push(first);
        self.random.shuffle(&mut group);
        group
    }

    /// Takes up every leg of `group`, then lays each where it is cheapest. A leg that the budget
    /// does not reach goes back where it was.
    fn reroute(
        &mut self,
        group: &[usize],
        style: Style,
        budget: &Budget<'_>,
    ) -> Result<(), OutOfWork> {
        group.iter().for_each(|&leg| self.lift(leg));
        let mut outcome = budget.spend(4 + self.load.len() as u64 / 64);
        for &leg in group {
            outcome = outcome.and_then(|()| self.find_path(leg, style, budget));
            self.lay(leg);
        }
        outcome
    }

    fn find_path(
        &mut self,
        index: usize,
        style: Style,
        budget: &Budget<'_>,
    ) -> Result<(), OutOfWork> {
        let (problem, layout) = (self.problem, self.problem.layout);
        let leg = &problem.legs[index];
        for slot in leg.nearest_first.iter().map(|&slot| slot as usize) {
            let history = if style.negotiate { self.history[slot] } else { 0 };
            let crossing = if self.load[slot] > 0 { CROSSING + history } else { 0 };
            self.prices[slot] = crossing + history + self.random.below(style.noise);
        }
        let cost_per_price = match problem.max_crossings {
            // Forbidden crossings have no price of their own, so they outweigh any detour.
            0 => 1.0 + problem.length_cost(leg, leg.max_detour),
            _ => problem.scoring.crossing_penalty,
        } / f64::from(CROSSING);
        let bonus_limit = leg.bonus_detour.filter(|_| style.keep_bonus).unwrap_or(u32::MAX);
        let (mut best_cost, mut best_detour) = (f64::INFINITY, 0);
        for detour in 0..=leg.max_detour.min(bonus_limit).min(PricedPaths::max_detour(layout)) {
            let length_cost = if style.negotiate { 0.0 } else { problem.length_cost(leg, detour) };
            if length_cost >= best_cost {
                break;
            }
            budget.spend(PricedPaths::layer_work(leg))?;
            let price = f64::from(self.table.add_layer(layout, leg, &self.prices, detour));
            let cost = if style.negotiate { price } else { length_cost + price * cost_per_price };
            if cost < best_cost {
                (best_cost, best_detour) = (cost, detour);
            } else if self.table.has_settled(layout, detour) {
                break;
            }
        }
        self.table.trace(layout, leg, best_detour, &mut self.paths[index]);
        Ok(())
    }

    fn replace(&mut self, leg: usize, path: Path) {
        self.lift(leg);
        self.paths[leg] = path;
        self.lay(leg);
    }

    fn lay(&mut self, leg: usize) {
        self.paths[leg][1..].iter().for_each(|&slot| self.load[slot] += 1);
    }

    fn lift(&mut self, leg: usize) {
        self.paths[leg][1..].iter().for_each(|&slot| self.load[slot] -= 1);
    }
}
