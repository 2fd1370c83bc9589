//! Plans the rest of an episode.
//!
//! It asks the solver for the best routes from scratch, the best that keep the finished routes,
//! and the best that keep every cell. It plays each out, and takes the one that pays most.

use super::action::{self, Allowed, CLEAR, RETRACT, SELECT};
use super::draw::Drawn;
use super::{RouteEpisode, RouteOptions};
use crate::budget::{self, Budget};
use crate::error::Result;
use crate::geometry::Cell;
use crate::routing::{Board, Routes, State};
use crate::solver::{Goal, solve_best};

/// Some tenths of a second. A limit on work, not time, keeps the expert the same everywhere.
const WORK_PER_SEARCH: u64 = 5_000_000;

/// The actions to come, last first. There are none if no finish was found.
pub fn plan<S: Drawn>(
    options: &RouteOptions,
    episode: &RouteEpisode<S>,
    budget: &Budget<'_>,
) -> Result<Vec<u32>> {
    let position = &episode.position;
    let state = position.state.on_heap(&episode.stage.level)?;
    let (board, scoring) = (state.board(), options.scoring);
    let (level, systems) = (board.level(), 0..board.level().systems().len());
    let solve = |kept: &Board| {
        let goal = Goal { scoring, ..Goal::default() };
        let best = budget.part(WORK_PER_SEARCH, |part| solve_best(kept, &goal, part));
        best.ok_or_else(budget::stopped)?.map(|it| it.routes)
    };
    let best = match episode.stage.best.get() {
        Some(best) => best,
        None => solve(&Board::new(level)).map(|best| episode.stage.best.get_or_init(|| best))?,
    };
    let mut candidates = vec![best.clone()];
    let begins = |best: &Routes| systems.clone().all(|it| best[it].starts_with(board.route(it)));
    if !best.as_ref().is_some_and(begins) {
        let finished = systems.clone().filter(|&system| board.is_finished(system));
        let kept = Board::with_routes(level, finished.map(|system| (system, board.route(system))))?;
        candidates.extend([solve(&kept)?, solve(board)?]);
    }

    let value = |(state, actions): &(State, Vec<u32>)| {
        let steps = position.steps + actions.len() as u32;
        let tally = state.tally(f64::from(steps) * options.step_seconds);
        let late_by = steps.saturating_sub(position.max_steps);
        (-f64::from(late_by), tally.terms(level.spec().par_time, &scoring).total())
    };
    let played = candidates.iter().flatten().filter_map(|routes| play(&state, routes));
    let chosen = played.reduce(|best, next| if value(&next) > value(&best) { next } else { best });
    Ok(chosen.map_or_else(Vec::new, |(_, actions)| actions.into_iter().rev().collect()))
}

/// The actions that turn the pipes into `routes`, and the state after them.
fn play(state: &State, routes: &Routes) -> Option<(State, Vec<u32>)> {
    let mut player = Player { state: state.clone(), actions: Vec::new() };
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
    Some((player.state, player.actions))
}

struct Player {
    state: State,
    actions: Vec<u32>,
}

impl Player {
    fn act(&mut self, system: usize, action: u32) -> Option<()> {
        let select = (self.state.active() != Some(system)).then_some(SELECT + system as u32);
        select.into_iter().chain([action]).try_for_each(|action| {
            self.actions.push(action);
            let allowed = Allowed::of(&self.state);
            action::take(&mut self.state, allowed, action).then_some(())
        })
    }

    fn take_back(&mut self, system: usize, route: &[Cell]) -> Option<()> {
        while !route.starts_with(self.state.board().route(system)) {
            let is_finished = self.state.board().is_finished(system);
            self.act(system, if is_finished { CLEAR } else { RETRACT })?;
        }
        Some(())
    }

    fn lay_rest(&mut self, system: usize, route: &[Cell]) -> Option<()> {
        let laid = self.state.board().route(system).len().max(1);
        route[laid - 1..]
            .windows(2)
            .try_for_each(|pair| self.act(system, pair[0].direction_to(pair[1])? as u32))
    }
}
