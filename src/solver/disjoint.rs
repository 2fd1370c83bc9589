//! Routes that share no cell, by SAT. It cracks the Flow Free puzzles on which rerouting stalls.
//!
//! A variable says that a leg uses a cell. A used cell has exactly two used neighbours, and an end
//! has one. That admits every path that does not touch itself, and any path that does can be cut
//! short into one that does not. It also admits loose loops, which are ignored.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::problem::{Incumbent, Path, Problem};
use crate::budget::{Budget, OutOfWork};

const MAX_VARIABLES: usize = 60_000;
/// Every routing found is ruled out by a clause, so their number bounds the memory.
const MAX_ROUTINGS: u32 = 2_000;
const WORK_PER_CONFLICT: u64 = 400;

struct Meter<'a> {
    budget: &'a Budget<'a>,
    is_out: bool,
}

impl Callbacks for Meter<'_> {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        if matches!(kind, ClauseKind::Learnt) {
            self.is_out = self.budget.spend(WORK_PER_CONFLICT).is_err();
        }
    }

    fn stop(&self) -> bool {
        self.is_out
    }
}

pub(super) struct DisjointPaths<'a> {
    problem: &'a Problem<'a>,
    budget: &'a Budget<'a>,
    solver: Solver<Meter<'a>>,
    /// Per leg and slot.
    uses: Vec<Vec<Option<Lit>>>,
    /// When assumed, every cell is used. Published puzzles are made that way, and it narrows the
    /// search a great deal, so it is tried first.
    fill_board: Option<Lit>,
    routings: u32,
}

impl<'a> DisjointPaths<'a> {
    /// `None` for a problem that allows crossings or is too large.
    pub fn new(problem: &'a Problem<'a>, budget: &'a Budget<'a>) -> Option<Self> {
        let variables: usize = problem.legs.iter().map(|leg| leg.nearest_first.len()).sum();
        if problem.max_crossings > 0 || variables > MAX_VARIABLES {
            return None;
        }
        let mut solver = Solver::new(SolverOpts::default(), Meter { budget, is_out: false });
        let mut variable = || Lit::new(solver.new_var_default(), true);
        let fill_board = variable();
        let slots = 0..problem.layout.slots();
        let uses = problem.legs.iter().map(|leg| {
            let is_free = |slot| leg.may_use(slot) && !problem.pays_toll(leg, slot);
            slots.clone().map(|slot| is_free(slot).then(&mut variable)).collect()
        });
        let uses = uses.collect();
        let mut search =
            Self { problem, budget, solver, uses, fill_board: Some(fill_board), routings: 0 };
        slots.for_each(|slot| search.constrain(slot, fill_board));
        Some(search)
    }

    fn constrain(&mut self, slot: usize, fill_board: Lit) {
        let users: Vec<Lit> = self.uses.iter().filter_map(|uses| uses[slot]).collect();
        for (index, &user) in users.iter().enumerate() {
            users[..index].iter().for_each(|&other| self.add(vec![!user, !other]));
        }
        if !users.is_empty() {
            self.add([users.as_slice(), &[!fill_board]].concat());
        }
        for (index, leg) in self.problem.legs.iter().enumerate() {
            let Some(used) = self.uses[index][slot] else { continue };
            let around = self.problem.layout.neighbours(slot);
            let around: Vec<Lit> =
                around.into_iter().filter_map(|next| self.uses[index][next]).collect();
            let is_end = slot == leg.source || slot == leg.target;
            let degree = if is_end { 1 } else { 2 };
            if is_end {
                self.add(vec![used]);
            }
            for subset in 0..1u32 << around.len() {
                let chosen =
                    (0..around.len()).filter(|bit| subset >> bit & 1 == 1).map(|bit| around[bit]);
                let size = subset.count_ones() as usize;
                if size == degree + 1 {
                    self.add(chosen.clone().map(|lit| !lit).chain([!used]).collect());
                }
                if size == (around.len() + 1).saturating_sub(degree) {
                    self.add(chosen.chain([!used]).collect());
                }
            }
        }
    }

    fn add(&mut self, mut clause: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut clause);
    }

    /// Offers routings to `best`. True once it has offered every one, which proves `best`.
    pub fn run(&mut self, best: &mut Incumbent) -> Result<bool, OutOfWork> {
        while self.routings < MAX_ROUTINGS && !best.ends_search(f64::NEG_INFINITY) {
            self.budget.spend(self.solver.num_vars().into())?;
            self.solver.cb_mut().is_out = false;
            let answer = self.solver.solve_limited(self.fill_board.as_slice());
            if answer == lbool::UNDEF {
                return Err(OutOfWork);
            } else if answer == lbool::TRUE {
                self.take_routing(best);
            } else if self.fill_board.is_none() {
                return Ok(true);
            }
            self.fill_board = None;
        }
        Ok(false)
    }

    fn take_routing(&mut self, best: &mut Incumbent) {
        let paths: Vec<Path> = (0..self.uses.len()).map(|leg| self.read_path(leg)).collect();
        if self
            .problem
            .legs
            .iter()
            .zip(&paths)
            .all(|(leg, path)| leg.detour_of(path) <= leg.max_detour)
        {
            best.offer(self.problem, &paths);
        }
        let cells = self
            .uses
            .iter()
            .zip(&paths)
            .flat_map(|(uses, path)| path.iter().filter_map(|&slot| uses[slot]));
        self.add(cells.map(|used| !used).collect());
        self.routings += 1;
    }

    fn read_path(&self, leg: usize) -> Path {
        let is_used = |slot: usize| {
            self.uses[leg][slot].is_some_and(|lit| self.solver.value_lit(lit) == lbool::TRUE)
        };
        let source = self.problem.legs[leg].source;
        let onward = |&(before, slot): &(usize, usize)| {
            let next = self
                .problem
                .layout
                .neighbours(slot)
                .into_iter()
                .find(|&next| next != before && is_used(next));
            Some((slot, next?))
        };
        std::iter::successors(Some((source, source)), onward).map(|(_, slot)| slot).collect()
    }
}
