//! The best finish that was still open after each move.
//!
//! Laying a cell can only make the best finish worse. So the boards of an attempt form a chain,
//! each within the next, and what is proved of one is a floor for those that follow it.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::walk::History;
use crate::budget::{Budget, stopped};
use crate::error::Result;
use crate::geometry::Cell;
use crate::routing::{Board, Routes, Scoring};
use crate::solver::{BestSolution, Goal, Lead, solve_with_lead};

/// The most cells of solved boards that are remembered.
const MOST_REMEMBERED: usize = 4_000_000;

/// What is known of the best way to finish a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    /// The best routes found that keep every cell laid.
    pub routes: Option<Routes>,
    /// Their route cost; infinite if there are none.
    pub cost: f64,
    /// No finish costs less than this. It is the cost if that is proved.
    pub bound: f64,
}

impl From<BestSolution> for Finish {
    fn from(best: BestSolution) -> Self {
        Self {
            routes: best.routes,
            cost: best.cost.unwrap_or(f64::INFINITY),
            bound: best.bound.unwrap_or(f64::INFINITY),
        }
    }
}

impl Finish {
    fn keeps(&self, board: &Board, system: usize) -> bool {
        let laid = board.route(system);
        let Some(route) = self.routes.as_ref().and_then(|it| it.get(system)) else { return false };
        route.starts_with(laid) || route.iter().rev().take(laid.len()).eq(laid)
    }
}

/// A board that the present one grew from, by the lengths of its routes.
struct Ancestor {
    lengths: Vec<u32>,
    finish: Arc<Finish>,
}

/// Where the review of one attempt has got to.
#[derive(Default)]
pub(super) struct Chain {
    ancestors: Vec<Ancestor>,
    last: Option<Arc<Finish>>,
}

/// Reviews attempts at one level under one scoring, and solves no board twice.
pub struct Reviewer {
    goal: Goal,
    best: Arc<Finish>,
    work_limit: u64,
    solved: FxHashMap<Vec<Vec<Cell>>, Arc<Finish>>,
    remembered: usize,
}

impl Reviewer {
    /// `best` is the finish of the empty board, and `work_limit` what one board may take.
    pub fn new(scoring: Scoring, best: Arc<Finish>, work_limit: u64) -> Self {
        Self {
            goal: Goal { scoring, ..Goal::default() },
            best,
            work_limit,
            solved: FxHashMap::default(),
            remembered: 0,
        }
    }

    /// The finish after each change. `budget` can only interrupt it.
    pub fn review(
        &mut self,
        history: &History<'_>,
        budget: &Budget<'_>,
    ) -> Result<Vec<Arc<Finish>>> {
        let mut board = Board::new(history.level);
        let mut chain = Chain::default();
        let mut finishes = Vec::new();
        let mut cells = Vec::new();
        for change in history.changes {
            let system = change.system;
            change.apply(&mut board, &mut cells, |_, _| {})?;
            let kept = board.route(system).len().saturating_sub(change.laid.len());
            finishes.push(self.follow(&mut chain, &board, system, kept, budget)?);
        }
        Ok(finishes)
    }

    /// The finish of `board`, on which `system` has changed after its first `kept` cells.
    pub(super) fn follow(
        &mut self,
        chain: &mut Chain,
        board: &Board,
        system: usize,
        kept: usize,
        budget: &Budget<'_>,
    ) -> Result<Arc<Finish>> {
        budget.spend_or_stop(1 + board.route(system).len() as u64 / 64)?;
        let Chain { ancestors, last } = chain;
        while ancestors.pop_if(|ancestor| ancestor.lengths[system] as usize > kept).is_some() {}

        let lengths: Vec<u32> = board.lengths().collect();
        let finish = match ancestors.last() {
            Some(ancestor) if ancestor.lengths == lengths => ancestor.finish.clone(),
            nearest => {
                let earlier = nearest.map_or(&self.best, |it| &it.finish).clone();
                let finish = self.finish(board, earlier, last.as_ref(), budget)?;
                ancestors.push(Ancestor { lengths, finish: finish.clone() });
                finish
            }
        };
        *last = Some(finish.clone());
        Ok(finish)
    }

    /// `earlier` is the finish of a board within this one, and `last` that of the board before.
    fn finish(
        &mut self,
        board: &Board,
        earlier: Arc<Finish>,
        last: Option<&Arc<Finish>>,
        budget: &Budget<'_>,
    ) -> Result<Arc<Finish>> {
        let systems = 0..board.level().systems().len();
        let fits = |finish: &Finish| systems.clone().all(|system| finish.keeps(board, system));
        if earlier.bound == f64::INFINITY || fits(&earlier) {
            return Ok(earlier);
        }
        let key = board.routes().to_vec();
        if let Some(known) = self.solved.get(&key) {
            return Ok(known.clone());
        }
        let like = last.filter(|last| fits(last)).unwrap_or(&earlier);
        let lead = Lead { floor: earlier.bound, like: like.routes.as_ref() };
        let solve = |budget: &Budget<'_>| solve_with_lead(board, &self.goal, lead, budget);
        let best = budget.part(self.work_limit, solve).ok_or_else(stopped)??;
        let finish = Arc::new(Finish::from(best));
        self.remembered += key.iter().map(Vec::len).sum::<usize>();
        if self.remembered <= MOST_REMEMBERED {
            self.solved.insert(key, finish.clone());
        }
        Ok(finish)
    }
}
