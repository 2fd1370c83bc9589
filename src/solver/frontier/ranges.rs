//! The exact search for a board whose best finish is far dearer than its shortest paths.
//!
//! There the sets of detours that cost less than the best run into thousands, and most fail for
//! one reason, such as a system that is shut in. So this asks about a whole range of detours at
//! once. A no raises the crossings of all of the range. A yes gives a routing, and only the part of
//! the range with some shorter detour can beat that.

use super::joint::{Answer, JointSearch};
use super::{Halt, MAX_QUESTIONS, Prover, check_size, longest_at_same_cost, max_detour};
use crate::budget::Budget;
use crate::routing::Tally;
use crate::solver::problem::{Incumbent, Problem};

/// A question about a wider range, summed over the legs, takes longer than one about each half.
const WIDEST: u32 = 10;

/// The routings whose detours lie between these.
#[derive(Clone)]
struct Range {
    shortest: Vec<u32>,
    longest: Vec<u32>,
    /// None of them has fewer.
    crossings: u32,
    /// Whether they are held to the detours that earn the bonus. If not, their cost has no bonus.
    with_bonus: bool,
}

impl Range {
    fn width(&self, leg: usize) -> u32 {
        self.longest[leg] - self.shortest[leg]
    }

    /// The longer half, and then the shorter.
    fn halves(self, leg: usize) -> [Self; 2] {
        let middle = self.shortest[leg] + self.width(leg) / 2;
        let mut halves = [self.clone(), self];
        halves[0].shortest[leg] = middle + 1;
        halves[1].longest[leg] = middle;
        halves
    }
}

pub(in crate::solver) struct RangeSearch<'a> {
    problem: &'a Problem<'a>,
    /// The last is asked about next.
    ranges: Vec<Range>,
    /// The joint search, and the detours that it covers.
    joint: Option<(JointSearch<'a>, Vec<u32>)>,
    /// It is known that no routing costs less.
    floor: f64,
}

impl Prover for RangeSearch<'_> {
    fn bound(&self) -> f64 {
        let costs = self.ranges.iter().map(|range| self.cost(range, &range.shortest));
        costs.fold(f64::INFINITY, f64::min).max(self.floor)
    }

    fn run(&mut self, best: &mut Incumbent, budget: &Budget<'_>) -> Result<(), Halt> {
        check_size(self.problem)?;
        while !best.ends_search(self.floor)
            && let Some(range) = self.ranges.last().cloned()
        {
            if self.ranges.len() > MAX_QUESTIONS {
                return Err(Halt::TooLarge);
            }
            budget.spend(range.longest.len() as u64)?;
            let Some(range) = self.narrowed(range, best.cost()) else {
                self.ranges.pop();
                continue;
            };
            if let Some(leg) = self.leg_to_halve(&range, best.cost()) {
                // The halves then share one joint search, and what it learns.
                self.cover(&range, budget)?;
                self.ranges.pop();
                self.ranges.extend(range.halves(leg));
                continue;
            }
            let answer = self.ask(&range, budget)?;
            self.ranges.pop();
            match answer {
                Answer::Needs(crossings) => self.ranges.push(Range { crossings, ..range }),
                Answer::Routing(paths) => {
                    best.offer(self.problem, &paths);
                    let legs = self.problem.legs.iter().zip(&paths);
                    self.split(
                        range,
                        &legs.map(|(leg, path)| leg.detour_of(path)).collect::<Vec<_>>(),
                    );
                }
            }
        }
        Ok(())
    }
}

impl<'a> RangeSearch<'a> {
    pub fn new(problem: &'a Problem<'a>, floor: f64) -> Self {
        let whole = |with_bonus| Range {
            shortest: vec![0; problem.legs.len()],
            longest: problem.legs.iter().map(|leg| max_detour(leg, with_bonus)).collect(),
            crossings: 0,
            with_bonus,
        };
        let mut ranges = vec![whole(false)];
        ranges.extend(problem.bonus_is_open().then(|| whole(true)));
        Self { problem, ranges, joint: None, floor }
    }

    fn cost(&self, range: &Range, detours: &[u32]) -> f64 {
        let tally = self.problem.tally(detours.iter().copied(), range.crossings);
        self.problem.cost(&Tally { all_optimal: range.with_bonus, ..tally })
    }

    /// The part of `range` that could cost less than `ceiling`, if any.
    fn narrowed(&self, mut range: Range, ceiling: f64) -> Option<Range> {
        let mut detours = range.shortest.clone();
        if range.crossings > self.problem.max_crossings || self.cost(&range, &detours) >= ceiling {
            return None;
        }
        for (leg, own) in self.problem.legs.iter().enumerate() {
            // Detours that cost the same need not be told apart.
            let same = longest_at_same_cost(self.problem, own, detours[leg], range.with_bonus);
            range.shortest[leg] = same.min(range.longest[leg]);
            let affordable = (range.shortest[leg] + 1..=range.longest[leg]).take_while(|&detour| {
                detours[leg] = detour;
                self.cost(&range, &detours) < ceiling
            });
            range.longest[leg] = affordable.last().unwrap_or(range.shortest[leg]);
            detours[leg] = range.shortest[leg];
        }
        Some(range)
    }

    /// Queues the parts of `range` in which some leg is shorter than in `found`, each once.
    fn split(&mut self, mut range: Range, found: &[u32]) {
        for (leg, &detour) in found.iter().enumerate() {
            if detour > range.shortest[leg] {
                let mut part = range.clone();
                part.longest[leg] = detour - 1;
                self.ranges.push(part);
                range.shortest[leg] = detour;
            }
        }
    }

    /// The widest leg of a range that is too wide, and whose legs cannot all be long at once.
    fn leg_to_halve(&self, range: &Range, ceiling: f64) -> Option<usize> {
        let legs = 0..range.longest.len();
        let is_wide = legs.clone().map(|leg| range.width(leg)).sum::<u32>() > WIDEST;
        let widest = legs.max_by_key(|&leg| range.width(leg));
        widest.filter(|_| is_wide && self.cost(range, &range.longest) >= ceiling)
    }

    fn ask(&mut self, range: &Range, budget: &Budget<'_>) -> Result<Answer, Halt> {
        if self.cost(range, &range.longest) < self.floor {
            return Ok(Answer::Needs(range.crossings + 1));
        }
        self.cover(range, budget)?.ask(&range.longest, range.crossings, budget)
    }

    fn cover(&mut self, range: &Range, budget: &Budget<'_>) -> Result<&mut JointSearch<'a>, Halt> {
        let covers =
            |(_, covered): &(_, Vec<u32>)| range.longest.iter().zip(covered).all(|(a, b)| a <= b);
        let joint = match self.joint.take().filter(covers) {
            Some(joint) => joint,
            None => (
                JointSearch::new(self.problem, &range.longest, true, budget)?,
                range.longest.clone(),
            ),
        };
        Ok(&mut self.joint.insert(joint).0)
    }
}
