//! The exact search.
//!
//! A routing's cost depends only on each leg's detour and on the number of crossings. So this asks
//! "is there a routing within these detours and crossings?" in order of rising cost. The first
//! yes is the best routing, and until then the cost being asked about is a lower bound.

mod automaton;
mod joint;
mod memo;
mod pair_bound;
mod price_bound;
#[cfg(feature = "analysis")]
mod ranges;

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use joint::{Answer, JointSearch};
#[cfg(feature = "analysis")]
pub(super) use ranges::RangeSearch;

use super::problem::{Incumbent, Leg, Problem};
use crate::budget::{Budget, OutOfWork};
use crate::routing::Tally;

/// A frontier has to fit in 64 bits, and the search recurses once per cell on a 1 MiB wasm stack.
const MAX_WIDTH: usize = 62;
const MAX_CELLS: usize = 1_600;
const MAX_QUESTIONS: usize = 400_000;

/// Why the search stopped short.
pub(super) enum Halt {
    /// It can go on from where it was.
    OutOfWork,
    /// It would need too much memory.
    TooLarge,
}

impl From<OutOfWork> for Halt {
    fn from(_: OutOfWork) -> Self {
        Self::OutOfWork
    }
}

/// A search that ends in a proof.
pub(super) trait Prover {
    /// No routing that is still to be found costs less than this.
    fn bound(&self) -> f64;

    /// Goes on until [`Self::bound`] has reached the cost of `best`.
    fn run(&mut self, best: &mut Incumbent, budget: &Budget<'_>) -> Result<(), Halt>;
}

struct Question {
    cost: f64,
    detours: Box<[u32]>,
    crossings: u32,
    /// Whether the detours are held to those that earn the bonus. If not, the cost has no bonus.
    with_bonus: bool,
    /// The first leg whose detour its successors raise, so that each set of detours comes up once.
    /// Past the last leg once they are queued.
    first_to_raise: usize,
    /// Breaks ties, so that the order does not depend on the heap's inner workings.
    serial: u64,
}

impl Ord for Question {
    fn cmp(&self, other: &Self) -> Ordering {
        other.cost.total_cmp(&self.cost).then(other.serial.cmp(&self.serial))
    }
}

impl PartialOrd for Question {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Question {}

pub(super) struct FrontierSearch<'a> {
    problem: &'a Problem<'a>,
    questions: BinaryHeap<Question>,
    serial: u64,
    /// The joint search, and the detours that it covers.
    joint: Option<(JointSearch<'a>, Vec<u32>)>,
    use_bounds: bool,
}

impl Prover for FrontierSearch<'_> {
    fn bound(&self) -> f64 {
        self.questions.peek().map_or(f64::INFINITY, |question| question.cost)
    }

    fn run(&mut self, best: &mut Incumbent, budget: &Budget<'_>) -> Result<(), Halt> {
        check_size(self.problem)?;
        if best.paths().is_none() {
            self.find_any(best, budget)?;
        }
        while let Some(question) =
            self.questions.peek().filter(|question| !best.ends_search(question.cost))
        {
            if self.questions.len() > MAX_QUESTIONS {
                return Err(Halt::TooLarge);
            }
            budget.spend(question.detours.len() as u64)?;
            let (detours, crossings) = (question.detours.clone(), question.crossings);
            match self.ask(&detours, crossings, best.cost(), budget)? {
                Answer::Routing(paths) => best.offer(self.problem, &paths),
                Answer::Needs(needed) => self.follow_up(needed, best.cost()),
            }
        }
        Ok(())
    }
}

impl<'a> FrontierSearch<'a> {
    pub fn new(problem: &'a Problem<'a>, use_bounds: bool) -> Self {
        let mut search =
            Self { problem, questions: BinaryHeap::new(), serial: 0, joint: None, use_bounds };
        for with_bonus in [true, false] {
            if !with_bonus || problem.bonus_is_open() {
                let detours = problem
                    .legs
                    .iter()
                    .map(|leg| longest_at_same_cost(problem, leg, 0, with_bonus));
                search.queue(detours.collect(), 0, with_bonus, 0, f64::INFINITY);
            }
        }
        search
    }

    /// Asks the widest question first, since a no to it settles all the others.
    fn find_any(&mut self, best: &mut Incumbent, budget: &Budget<'_>) -> Result<(), Halt> {
        let detours: Vec<u32> = self.problem.legs.iter().map(|leg| leg.max_detour).collect();
        match self.ask(&detours, self.problem.max_crossings, f64::INFINITY, budget)? {
            Answer::Routing(paths) => best.offer(self.problem, &paths),
            Answer::Needs(_) => self.questions.clear(),
        }
        Ok(())
    }

    fn ask(
        &mut self,
        detours: &[u32],
        crossings: u32,
        ceiling: f64,
        budget: &Budget<'_>,
    ) -> Result<Answer, Halt> {
        if let Some((joint, covered)) = &mut self.joint
            && detours.iter().zip(covered).all(|(detour, covered)| detour <= covered)
        {
            return joint.ask(detours, crossings, budget);
        }
        // Building again loses what was learnt, so leave room to grow.
        let room = 2 * detours.iter().max().unwrap_or(&0) + 1;
        let worthwhile = |index: usize, detour: u32| {
            let alone = (0..detours.len()).map(|other| if other == index { detour } else { 0 });
            detour <= self.problem.legs[index].max_detour
                && self.problem.cost(&self.problem.tally(alone, 0)) < ceiling
        };
        let cover = |(index, &detour): (usize, &u32)| {
            (detour..=room).rev().find(|&more| worthwhile(index, more)).unwrap_or(detour)
        };
        let covered: Vec<u32> = detours.iter().enumerate().map(cover).collect();
        self.joint = None;
        let joint = JointSearch::new(self.problem, &covered, self.use_bounds, budget)?;
        self.joint.insert((joint, covered)).0.ask(detours, crossings, budget)
    }

    /// Replaces the first question, whose answer was no, with those that come after it.
    fn follow_up(&mut self, needed: u32, ceiling: f64) {
        let Some(Question { detours, crossings, with_bonus, first_to_raise, .. }) =
            self.questions.pop()
        else {
            return;
        };
        for (index, leg) in self.problem.legs.iter().enumerate().skip(first_to_raise) {
            if detours[index] < max_detour(leg, with_bonus) {
                let mut longer = detours.clone();
                longer[index] =
                    longest_at_same_cost(self.problem, leg, detours[index] + 1, with_bonus);
                self.queue(longer, crossings, with_bonus, index, ceiling);
            }
        }
        if needed <= self.problem.max_crossings {
            self.queue(detours, needed, with_bonus, usize::MAX, ceiling);
        }
    }

    fn queue(
        &mut self,
        detours: Box<[u32]>,
        crossings: u32,
        with_bonus: bool,
        first_to_raise: usize,
        ceiling: f64,
    ) {
        let tally = Tally {
            all_optimal: with_bonus,
            ..self.problem.tally(detours.iter().copied(), crossings)
        };
        let cost = self.problem.cost(&tally);
        if cost < ceiling {
            self.serial += 1;
            self.questions.push(Question {
                cost,
                detours,
                crossings,
                with_bonus,
                first_to_raise,
                serial: self.serial,
            });
        }
    }
}

fn longest_at_same_cost(problem: &Problem<'_>, leg: &Leg, detour: u32, with_bonus: bool) -> u32 {
    let cost = problem.length_cost(leg, detour);
    let longer = detour..=max_detour(leg, with_bonus);
    longer.take_while(|&longer| problem.length_cost(leg, longer) == cost).last().unwrap_or(detour)
}

fn check_size(problem: &Problem<'_>) -> Result<(), Halt> {
    let layout = problem.layout;
    if layout.cols.min(layout.rows) > MAX_WIDTH || layout.cols * layout.rows > MAX_CELLS {
        return Err(Halt::TooLarge);
    }
    Ok(())
}

fn max_detour(leg: &Leg, with_bonus: bool) -> u32 {
    leg.bonus_detour
        .filter(|_| with_bonus)
        .map_or(leg.max_detour, |detour| detour.min(leg.max_detour))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Cell;
    use crate::random::Random;
    use crate::routing::{
        Board, Difficulty, Level, LevelSpec, System, SystemType, find_optimal_path,
    };
    use crate::solver::Goal;

    /// Up to eight systems that all have to pass one gap in a wall, so that cells fill up.
    fn crowded_board(random: &mut Random) -> Option<Board> {
        let (cols, rows) = (5 + random.below(3) as i32, 4 + random.below(3) as i32);
        let gaps = [random.below(rows as u32) as i32, random.below(2 * rows as u32) as i32];
        let glyph = |x, y| if x == cols / 2 && !gaps.contains(&y) { '#' } else { '.' };
        let grid = (0..rows).map(|y| (0..cols).map(|x| glyph(x, y)).collect()).collect();
        let mut cells: Vec<Cell> =
            (0..cols * rows).map(|at| Cell::new(at % cols, at / cols)).collect();
        cells.retain(|cell| cell.x != cols / 2);
        random.shuffle(&mut cells);
        let system = |ends: &[Cell]| System {
            id: ends[0].to_string(),
            kind: SystemType::Electrical,
            start: ends[0],
            end: ends[1],
            budget: None,
            priority: None,
        };
        let systems = cells.chunks(2).take(3 + random.index(6)).map(system).collect();
        let level =
            Level::new(LevelSpec::new("crowded", Difficulty::Expert, grid, systems)).ok()?;
        let most_kept = [1, 5][random.index(2)];
        let kept = |system| {
            (
                system,
                find_optimal_path(&level, system)
                    .into_iter()
                    .take(random.index(most_kept))
                    .collect::<Vec<_>>(),
            )
        };
        Board::with_routes(&level, (0..level.systems().len()).map(kept)).ok()
    }

    #[test]
    #[cfg(feature = "analysis")]
    fn asking_about_ranges_gives_the_same_answers() {
        let mut random = Random::new(2, 1);
        let mut compared = 0;
        while compared < 300 {
            let Some(board) = crowded_board(&mut random) else { continue };
            let mut goal = Goal::default();
            goal.scoring.excess_pipe_penalty_per_cell = [0.0, 3.0, 10.0][random.index(3)];
            let problem = Problem::new(&board, &goal).unwrap();
            let least = |search: &mut dyn Prover, work| {
                let mut best = Incumbent::new(false);
                best.offer(&problem, &problem.paths_like(None));
                search.run(&mut best, &Budget::work(work)).ok().map(|()| best.cost())
            };
            let Some(cost) = least(&mut FrontierSearch::new(&problem, true), 300_000) else {
                continue;
            };
            let floor = cost - [0.0, 50.0, f64::INFINITY][random.index(3)];
            let found = least(&mut RangeSearch::new(&problem, floor), u64::MAX);
            assert_eq!(found, Some(cost), "{}", board.level().to_json());
            compared += 1;
        }
    }

    #[test]
    fn the_bounds_never_change_an_answer() {
        let mut random = Random::new(1, 1);
        // It takes seven crossings to put four pipes in one cell.
        let mut crowded = 0;
        while crowded < 300 {
            let Some(board) = crowded_board(&mut random) else { continue };
            let problem = Problem::new(&board, &Goal::default()).unwrap();
            let search = |use_bounds, work| {
                let mut best = Incumbent::new(false);
                best.offer(&problem, &problem.paths_like(None));
                let outcome =
                    FrontierSearch::new(&problem, use_bounds).run(&mut best, &Budget::work(work));
                best.tally().filter(|_| outcome.is_ok()).map(|tally| (best.cost(), tally.crossings))
            };
            let Some((cost, crossings)) = search(false, 2_000_000) else { continue };
            assert_eq!(
                search(true, u64::MAX).map(|(cost, _)| cost),
                Some(cost),
                "{}",
                board.level().to_json()
            );
            crowded += u32::from(crossings >= 7);
        }
    }
}
