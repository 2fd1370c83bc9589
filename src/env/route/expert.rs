//! Plans the rest of an episode.
//!
//! It asks the solver for the best routes from scratch, the best that keep the finished routes,
//! and the best that keep every cell. It plays each out, and takes the one that pays most.

use std::sync::OnceLock;

use super::draw::Drawn;
use super::player::Player;
use crate::budget::{self, Budget};
use crate::error::{ErrorKind, Result, cause};
use crate::routing::{Board, Level, Routes, Scoring, State};
use crate::solver::{Goal, solve_best};

/// Some tenths of a second. A limit on work, not time, keeps the expert the same everywhere.
const WORK_PER_SEARCH: u64 = 5_000_000;

/// What the expert plans from.
pub struct Situation<'a, S: Drawn> {
    pub level: &'a Level,
    pub state: &'a State<S>,
    /// Where the best routes from scratch are kept.
    pub best: &'a OnceLock<Option<Routes>>,
    pub scoring: Scoring,
}

/// Keeps a plan for as long as the actions are its own.
#[inline(always)]
pub fn follow(plan: &mut Vec<u32>, action: u32) {
    if plan.pop() != Some(action) {
        plan.clear();
    }
}

/// The next action of `plan`, which has its last first, and is made afresh if it is empty.
/// `value` says what a finished state is worth, given the steps to it.
pub fn next_action<S: Drawn, Value: PartialOrd>(
    plan: &mut Vec<u32>,
    situation: &Situation<'_, S>,
    budget: &Budget<'_>,
    value: impl Fn(&State, u32) -> Value,
) -> Result<u32> {
    if plan.is_empty() {
        let value = |player: &Player| value(&player.state, player.actions.len() as u32);
        let better = |best, next| if value(&next) > value(&best) { next } else { best };
        if let Some(chosen) = finishes(situation, budget)?.into_iter().reduce(better) {
            plan.extend(chosen.actions.into_iter().rev());
        }
    }
    plan.last().copied().ok_or_else(|| ErrorKind::GaveUp.because("", cause::no_finish()))
}

fn finishes<S: Drawn>(situation: &Situation<'_, S>, budget: &Budget<'_>) -> Result<Vec<Player>> {
    let Situation { level, scoring, .. } = *situation;
    let state = situation.state.on_heap(level)?;
    let board = state.board();
    let systems = 0..level.systems().len();
    let solve = |kept: &Board| {
        let goal = Goal { scoring, ..Goal::default() };
        let best = budget.part(WORK_PER_SEARCH, |part| solve_best(kept, &goal, part));
        best.ok_or_else(budget::stopped)?.map(|it| it.routes)
    };
    let best = match situation.best.get() {
        Some(best) => best,
        None => solve(&Board::new(level)).map(|best| situation.best.get_or_init(|| best))?,
    };
    let mut candidates = vec![best.clone()];
    let begins = |best: &Routes| systems.clone().all(|it| best[it].starts_with(board.route(it)));
    if !best.as_ref().is_some_and(begins) {
        let finished = systems.clone().filter(|&system| board.is_finished(system));
        let kept = Board::with_routes(level, finished.map(|system| (system, board.route(system))))?;
        candidates.extend([solve(&kept)?, solve(board)?]);
    }
    Ok(candidates.iter().flatten().filter_map(|routes| play(&state, routes)).collect())
}

/// Turns the pipes into `routes`.
fn play(state: &State, routes: &Routes) -> Option<Player> {
    let mut player = Player::new(state.clone());
    let level = state.level();
    // Finishing the last open route would end the level before the wrong ones were put right. And
    // where pipes cannot cross, any wrong one may be in the way.
    for &system in level.routing_order().iter().rev() {
        let is_urgent = state.board().is_finished(system) || !level.spec().allow_crossings;
        if is_urgent && !player.state.is_locked(system) {
            player.take_back(system, &routes[system])?;
        }
    }
    // Going on with the active system, where the order allows it, saves a step.
    let ready = |&system: &usize| !player.state.board().has_unfinished_predecessor(system);
    let first = player.state.active().filter(ready);
    for system in first.into_iter().chain(level.routing_order().iter().copied()) {
        player.take_back(system, &routes[system])?;
        player.lay_rest(system, &routes[system])?;
    }
    Some(player)
}
