//! A lower bound on the crossings still to come, from cell prices. It sees the bottlenecks that
//! the pair bound misses.
//!
//! For any price p from 0 to 1, a cell with m legs costs at least p(m - 1) crossings. Summed over
//! cells, the crossings are at least what each leg pays on its own cheapest path, less the sum of
//! the prices. A cell with a kept pipe costs exactly 1 per leg, with nothing taken off.

use super::automaton::{Automata, Step, Sweep};
use crate::budget::{Budget, OutOfWork};
use crate::solver::priced_path::PricedPaths;
use crate::solver::problem::{Path, Problem};

/// The price of one crossing.
pub(super) const UNIT: u32 = 1024;
const FITTING_STEPS: u32 = 30;

/// What each state has to pay at least, under one set of prices.
pub(super) struct PriceTable {
    /// Per state.
    least_to_pay: Vec<u32>,
    /// Per position, the sum of the prices from there on.
    rebate: Vec<u32>,
}

impl PriceTable {
    /// `prices` is per slot.
    pub fn new(problem: &Problem<'_>, sweep: &Sweep, automata: &Automata, prices: &[u32]) -> Self {
        let mut least_to_pay = vec![0; automata.steps.len()];
        for (leg, layers) in problem.legs.iter().zip(&automata.layers) {
            for (&slot, states) in sweep.slots.iter().rev().zip(layers) {
                let price = if slot == leg.source { 0 } else { prices[slot] };
                for state in states.clone() {
                    let pay = |step: Step| match step {
                        Step::NONE => u32::MAX,
                        _ => {
                            least_to_pay[step.state() as usize]
                                + if step.edges() == 0 { 0 } else { price }
                        }
                    };
                    let [first, second] = automata.steps[state as usize].map(pay);
                    least_to_pay[state as usize] = first.min(second);
                }
            }
        }
        let mut rebate = vec![0; sweep.slots.len() + 1];
        for (position, &slot) in sweep.slots.iter().enumerate().rev() {
            rebate[position] =
                rebate[position + 1] + if problem.tolled[slot] { 0 } else { prices[slot] };
        }
        Self { least_to_pay, rebate }
    }

    #[inline]
    pub fn least_crossings(&self, states: &[u32], position: usize) -> u32 {
        let paid: u32 = states.iter().map(|&state| self.least_to_pay[state as usize]).sum();
        paid.saturating_sub(self.rebate[position]).div_ceil(UNIT)
    }
}

/// Prices per slot that charge only for the kept pipes.
pub(super) fn toll_prices(problem: &Problem<'_>) -> Vec<u32> {
    problem.tolled.iter().map(|&tolled| if tolled { UNIT } else { 0 }).collect()
}

/// Moves `prices` towards the ones that give the highest bound for legs with these `detours`, by
/// subgradient steps that aim at a bound of `target` crossings.
pub(super) fn fit_prices(
    problem: &Problem<'_>,
    detours: &[u32],
    target: u32,
    prices: &mut Vec<u32>,
    budget: &Budget<'_>,
) -> Result<(), OutOfWork> {
    let layout = problem.layout;
    let (mut table, mut path) = (PricedPaths::default(), Path::new());
    let mut trial = prices.clone();
    let mut best_bound = i64::MIN;
    let mut damping = 1;
    for step in 0..FITTING_STEPS {
        let mut demand = vec![-1i64; layout.slots()];
        let mut bound = 0;
        for (leg, &detour) in problem.legs.iter().zip(detours) {
            budget.spend(PricedPaths::layer_work(leg) * u64::from(detour + 1))?;
            let paid = (0..=detour).map(|layer| table.add_layer(layout, leg, &trial, layer)).last();
            bound += i64::from(paid.unwrap_or(0));
            table.trace(layout, leg, detour, &mut path);
            path[1..].iter().for_each(|&slot| demand[slot] += 1);
        }
        for (slot, demand) in demand.iter_mut().enumerate() {
            let is_pinned = trial[slot] == if *demand < 0 { 0 } else { UNIT };
            bound -= if problem.tolled[slot] { 0 } else { i64::from(trial[slot]) };
            if problem.tolled[slot] || is_pinned {
                *demand = 0;
            }
        }
        if bound > best_bound {
            best_bound = bound;
            prices.clone_from(&trial);
        } else if step % 4 == 3 {
            damping += 1;
        }
        let gap = i64::from(target * UNIT) - bound;
        let steepness: i64 = demand.iter().map(|demand| demand * demand).sum();
        if gap < i64::from(UNIT) || steepness == 0 {
            break;
        }
        for (price, demand) in trial.iter_mut().zip(demand) {
            *price = (i64::from(*price) + demand * gap / (steepness * damping))
                .clamp(0, UNIT.into()) as u32;
        }
    }
    Ok(())
}
