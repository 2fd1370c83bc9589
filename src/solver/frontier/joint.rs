//! Runs every leg's automaton together: is there a routing within these detours and crossings?

use super::Halt;
use super::automaton::{
    Automata, FROM_LAST_CELL, FROM_LAST_LINE, Step, Sweep, TO_NEXT_CELL, TO_NEXT_LINE,
};
use super::memo::Memo;
use super::pair_bound::{Ground, PairBound, affordable_charge};
use super::price_bound::{PriceTable, fit_prices, toll_prices};
use crate::budget::Budget;
use crate::solver::problem::{Path, Problem};

/// Fitting prices pays only for a question that has already taken this many nodes.
const NODES_BEFORE_PRICING: u64 = 1_000;

pub(super) enum Answer {
    Routing(Vec<Path>),
    /// More crossings than were allowed are needed: at least this many.
    Needs(u32),
}

pub(super) struct JointSearch<'a> {
    problem: &'a Problem<'a>,
    sweep: Sweep,
    automata: Automata,
    /// Per position.
    tolled: Vec<bool>,
    /// The least crossings that a set of states is known to need.
    failures: Memo,
    pairs: Option<PairBound>,
    tolls: Option<PriceTable>,
    prices: Vec<u32>,
    priced: Option<PriceTable>,
    /// Legs that begin in the same kept cell can leave by one edge at no cost there. Each counts
    /// as a doubled edge throughout.
    shared_heads: u32,
    nodes_left: u64,
    /// Per position and leg, the state on the way in and the step taken.
    states: Vec<u32>,
    taken: Vec<Step>,
}

/// Why a descent ended without a number.
enum Exit {
    Found,
    WantsPrices,
    Halted(Halt),
}

impl<T: Into<Halt>> From<T> for Exit {
    fn from(halt: T) -> Self {
        Self::Halted(halt.into())
    }
}

impl<'a> JointSearch<'a> {
    /// A search for questions with at most these `detours`. Tests turn `bounds` off to check them.
    pub fn new(
        problem: &'a Problem<'a>,
        detours: &[u32],
        bounds: bool,
        budget: &Budget<'_>,
    ) -> Result<Self, Halt> {
        let sweep = Sweep::new(problem.layout);
        let automata = Automata::new(problem, &sweep, detours, budget)?;
        let tolled: Vec<bool> = sweep.slots.iter().map(|&slot| problem.tolled[slot]).collect();
        let prices = toll_prices(problem);
        let tolls = (bounds && tolled.contains(&true))
            .then(|| PriceTable::new(problem, &sweep, &automata, &prices));
        let legs = &problem.legs;
        let entries = (sweep.slots.len() + 1) * detours.len();
        Ok(Self {
            problem,
            sweep,
            automata,
            tolled,
            failures: Memo::new(detours.len()),
            pairs: bounds.then(PairBound::new),
            tolls,
            prices,
            priced: None,
            shared_heads: (1..legs.len())
                .filter(|&leg| legs[..leg].iter().any(|other| other.source == legs[leg].source))
                .count() as u32,
            nodes_left: 0,
            states: vec![0; entries],
            taken: vec![Step::NONE; entries],
        })
    }

    pub fn ask(
        &mut self,
        detours: &[u32],
        crossings: u32,
        budget: &Budget<'_>,
    ) -> Result<Answer, Halt> {
        for (leg, &detour) in detours.iter().enumerate() {
            self.states[leg] = self.automata.start(leg, detour);
        }
        self.nodes_left = if self.pairs.is_some() { NODES_BEFORE_PRICING } else { u64::MAX };
        loop {
            match self.descend(0, crossings, self.shared_heads, budget) {
                Ok(needed) => return Ok(Answer::Needs(needed)),
                Err(Exit::Found) => return Ok(Answer::Routing(self.paths())),
                Err(Exit::Halted(halt)) => return Err(halt),
                Err(Exit::WantsPrices) => {
                    fit_prices(self.problem, detours, crossings + 1, &mut self.prices, budget)?;
                    self.priced = Some(PriceTable::new(
                        self.problem,
                        &self.sweep,
                        &self.automata,
                        &self.prices,
                    ));
                    budget.spend(self.automata.steps.len() as u64 / 32)?;
                    self.nodes_left = u64::MAX;
                }
            }
        }
    }

    fn paths(&self) -> Vec<Path> {
        let legs = &self.problem.legs;
        let edges =
            |leg: usize| self.taken[leg..].iter().step_by(legs.len()).map(|step| step.edges());
        legs.iter().enumerate().map(|(index, leg)| self.sweep.path(leg, edges(index))).collect()
    }

    /// Tries every way on from the states at `position`. If none keeps within `allowance`, returns
    /// a higher number of crossings that they need at least. `doubled` counts the legs beyond the
    /// first on each frontier edge.
    fn descend(
        &mut self,
        position: usize,
        allowance: u32,
        doubled: u32,
        budget: &Budget<'_>,
    ) -> Result<u32, Exit> {
        if position == self.tolled.len() {
            return Err(Exit::Found);
        }
        let legs = self.problem.legs.len();
        let here = position * legs..(position + 1) * legs;
        let mut choosers = 0u64;
        for (leg, entry) in here.clone().enumerate() {
            let [first, second] = self.automata.steps[self.states[entry] as usize];
            choosers |= u64::from(second != Step::NONE) << leg;
            self.taken[entry] = first;
        }
        if choosers == 0 && position > 0 {
            return self.advance(position, allowance, doubled, budget);
        }
        budget.spend(1 + (legs * legs / 64) as u64)?;
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Exit::WantsPrices)?;
        let bound = self.lower_bound(position, allowance, doubled, budget)?;
        if bound > allowance {
            return Ok(bound);
        }
        let mut needed = u32::MAX;
        // The legs that take their second step; every subset of the choosers gets a turn.
        let mut seconds = 0u64;
        loop {
            needed = needed.min(self.advance(position, allowance, doubled, budget)?);
            let next = seconds.wrapping_sub(choosers) & choosers;
            if next == 0 {
                break;
            }
            let mut changed = next ^ seconds;
            while changed != 0 {
                let leg = changed.trailing_zeros() as usize;
                let entry = here.start + leg;
                self.taken[entry] =
                    self.automata.steps[self.states[entry] as usize][(next >> leg & 1) as usize];
                changed &= changed - 1;
            }
            seconds = next;
            budget.spend((legs / 8) as u64)?;
        }
        self.failures.set(&self.states[here], needed);
        Ok(needed)
    }

    /// Pays for the steps taken at `position`, and descends.
    #[inline]
    fn advance(
        &mut self,
        position: usize,
        allowance: u32,
        doubled: u32,
        budget: &Budget<'_>,
    ) -> Result<u32, Exit> {
        let legs = self.problem.legs.len();
        let (mut passing, mut present, mut entering, mut leaving, mut used) = (0, 0, 0, 0, 0);
        for entry in position * legs..(position + 1) * legs {
            let edges = self.taken[entry].edges();
            self.states[entry + legs] = self.taken[entry].state();
            present += u32::from(edges != 0);
            passing += u32::from(edges & edges.wrapping_sub(1) != 0);
            entering += (edges & FROM_LAST_LINE) + (edges & FROM_LAST_CELL) / FROM_LAST_CELL;
            leaving +=
                (edges & TO_NEXT_LINE) / TO_NEXT_LINE + (edges & TO_NEXT_CELL) / TO_NEXT_CELL;
            used |= edges;
        }
        // A leg that only begins in a kept cell has paid for it already.
        let cost = if self.tolled[position] { passing } else { present.saturating_sub(1) };
        if cost > allowance {
            return Ok(cost);
        }
        let edges_in = (used & (FROM_LAST_LINE | FROM_LAST_CELL)).count_ones();
        let doubled = doubled + (leaving + edges_in) - (entering + used.count_ones() - edges_in);
        Ok(cost + self.descend(position + 1, allowance - cost, doubled, budget)?)
    }

    /// The least crossings from here on. It stops at the first bound that exceeds `allowance`.
    fn lower_bound(
        &mut self,
        position: usize,
        allowance: u32,
        doubled: u32,
        budget: &Budget<'_>,
    ) -> Result<u32, Halt> {
        let legs = self.problem.legs.len();
        let states = &self.states[position * legs..][..legs];
        let by_price = |table: &Option<PriceTable>| {
            table.as_ref().map_or(0, |table| table.least_crossings(states, position))
        };
        let tolls = by_price(&self.tolls);
        let priced = by_price(&self.priced).max(tolls);
        let known = if priced > allowance { priced } else { self.failures.get(states) };
        let Some(pairs) = self.pairs.as_mut().filter(|_| known <= allowance) else {
            return Ok(known);
        };

        // The pair bound leaves out the tolled cells, so the two add up. Those cells' crossings
        // may still be what lets a neighbour be crowded.
        let affordable = affordable_charge(allowance - tolls, doubled + tolls, legs as u32);
        let ground = Ground { automata: &self.automata, tolled: &self.tolled, budget };
        Ok(if pairs.exceeds(&ground, states, position, affordable)? {
            allowance + 1
        } else {
            known
        })
    }
}
