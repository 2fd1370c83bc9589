//! A lower bound on the crossings still to come, from the legs taken two at a time.
//!
//! Two legs are *charged* 2 for a cell that they share, less 1 for each of its edges that they
//! share. A plain crossing and a whole shared run both come to 2. The least charge of each pair
//! is cheap to find, and the real routing's charges add up to at least their sum.
//!
//! A cell with m legs costs m - 1 crossings. Its 2m edge ends fall on four edges, so its charge is
//! largest when they are spread evenly; [`max_charge`] gives it. For m up to 3 that is 2(m - 1):
//! no more than 2 per crossing. A cell with four or more legs can be charged more, but it is dear:
//! at least 2m - 4 of its edge ends double up on an edge, and each of those is a crossing in the
//! neighbour across that edge, a different one for each edge. So such a cell needs 3m - 5 crossings
//! in itself and its neighbours, where a neighbour already read shows as a doubled frontier edge.
//! That limits m, and with it the charge that a number of crossings can account for.
//!
//! A cell with a kept pipe in it is charged nothing: the search counts those leg by leg.

use super::automaton::{Automata, DONE, Step};
use super::memo::Memo;
use crate::budget::{Budget, OutOfWork};

/// Charges are worked out exactly below this. Higher ones cost more to prove than they save.
const CAP: u32 = 4;
const EXACT: u32 = 1 << 8;

/// The most that one cell with `legs` in it can be charged.
fn max_charge(legs: u32) -> u32 {
    let pairs = |count: u32| count * count.saturating_sub(1) / 2;
    2 * pairs(legs) - 2 * (pairs(legs / 2) + pairs(legs.div_ceil(2)))
}

/// The most charge that `crossings` can account for, with `doubled` surplus legs on frontier edges.
pub(super) fn affordable_charge(crossings: u32, doubled: u32, legs: u32) -> u32 {
    let fullest = legs.min(crossings + 1).min((crossings + doubled + 5) / 3);
    if fullest <= 3 {
        return 2 * crossings;
    }
    // The charge per crossing rises with the number of legs in the cell.
    crossings * max_charge(fullest) / (fullest - 1)
}

pub(super) struct PairBound {
    /// A pair of states' least charge if `EXACT` is set, and else a lower bound on it.
    memo: Memo,
    unsure: Vec<([u32; 2], u32)>,
}

/// What the pair search reads.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub automata: &'a Automata,
    /// Per position.
    pub tolled: &'a [bool],
    pub budget: &'a Budget<'a>,
}

impl Ground<'_> {
    #[inline]
    fn charge(&self, a: Step, b: Step, position: usize) -> u32 {
        let is_shared = a.edges() != 0 && b.edges() != 0 && !self.tolled[position];
        if is_shared { 2 - (a.edges() & b.edges()).count_ones() } else { 0 }
    }
}

impl PairBound {
    pub fn new() -> Self {
        Self { memo: Memo::new(2), unsure: Vec::new() }
    }

    /// Whether legs in these states must be charged more than `affordable` from `position` on.
    pub fn exceeds(
        &mut self,
        ground: &Ground<'_>,
        states: &[u32],
        position: usize,
        affordable: u32,
    ) -> Result<bool, OutOfWork> {
        // What is known already often settles it, and narrows the searches if not.
        let mut total = 0;
        self.unsure.clear();
        for (index, &ours) in states.iter().enumerate().filter(|&(_, &state)| state != DONE) {
            for &theirs in states[..index].iter().filter(|&&state| state != DONE) {
                let known = self.memo.get(&[ours, theirs]);
                total += known & !EXACT;
                if known < CAP {
                    self.unsure.push(([ours, theirs], known));
                }
            }
            if total > affordable {
                return Ok(true);
            }
        }
        while let Some((pair, known)) = self.unsure.pop() {
            total -= known;
            total += self.search(ground, pair, position, known, CAP.min(affordable - total + 1))?;
            if total > affordable {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The least charge if it is below `limit`; otherwise a lower bound of at least `limit`.
    #[inline]
    fn charge_below(
        &mut self,
        ground: &Ground<'_>,
        pair: [u32; 2],
        position: usize,
        limit: u32,
    ) -> Result<u32, OutOfWork> {
        if pair.contains(&DONE) {
            return Ok(0);
        }
        // Where neither leg has a choice, walking on is quicker than a look-up.
        if let [[a, Step::NONE], [b, Step::NONE]] =
            pair.map(|state| ground.automata.steps[state as usize])
        {
            let charge = ground.charge(a, b, position);
            if charge >= limit {
                return Ok(charge);
            }
            return Ok(charge
                + self.charge_below(
                    ground,
                    [a.state(), b.state()],
                    position + 1,
                    limit - charge,
                )?);
        }
        match self.memo.get(&pair) {
            known if known >= limit => Ok(known & !EXACT),
            at_least => self.search(ground, pair, position, at_least, limit),
        }
    }

    fn search(
        &mut self,
        ground: &Ground<'_>,
        pair: [u32; 2],
        position: usize,
        at_least: u32,
        limit: u32,
    ) -> Result<u32, OutOfWork> {
        ground.budget.spend(1)?;
        let [ours, theirs] = pair.map(|state| ground.automata.steps[state as usize]);
        let mut least = limit;
        for (a, b) in
            [(ours[0], theirs[0]), (ours[0], theirs[1]), (ours[1], theirs[0]), (ours[1], theirs[1])]
        {
            if a == Step::NONE || b == Step::NONE {
                continue;
            }
            let charge = ground.charge(a, b, position);
            if charge < least {
                let rest = self.charge_below(
                    ground,
                    [a.state(), b.state()],
                    position + 1,
                    least - charge,
                )?;
                least = least.min(charge + rest);
                if least <= at_least {
                    break;
                }
            }
        }
        self.memo.set(&pair, if least < limit { least | EXACT } else { limit });
        Ok(least)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHAPES: [u32; 6] = [0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100];

    #[test]
    fn max_charge_matches_trying_every_mix_of_pipe_shapes() {
        for legs in 2..=7 {
            let charge = |mix: usize| {
                let shape = |leg: u32| SHAPES[mix / 6usize.pow(leg) % 6];
                (0..legs)
                    .flat_map(|a| (0..a).map(move |b| 2 - (shape(a) & shape(b)).count_ones()))
                    .sum()
            };
            assert_eq!(Some(max_charge(legs)), (0..6usize.pow(legs)).map(charge).max());
        }
    }

    #[test]
    fn charge_per_crossing_rises_with_the_legs_in_a_cell() {
        for legs in 2..64 {
            assert!(max_charge(legs + 1) * (legs - 1) >= max_charge(legs) * legs);
        }
    }
}
