//! Turns a player's attempt into the actions that lay and lift the same cells in the same order.

use super::action::CLEAR;
use super::player::Player;
use crate::attempt::{Log, Logged};
use crate::budget::Budget;
use crate::document;
use crate::error::{ErrorKind, Result};
use crate::routing::{Level, RunnerRules, State};

/// An attempt as an episode of Route.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FollowedRoutes {
    /// The attempt's level. An environment begins each route at its `start`, so a system has its
    /// endpoints swapped if the player last began it at its `end`.
    pub level: Level,
    /// The actions.
    pub actions: Vec<u32>,
    /// False if the player did what no action can: took the hint, began one route from both ends in
    /// turn, or cleared a locked one. The actions then catch up with the pipes as soon as they can.
    pub is_exact: bool,
}

/// The actions that follow a Pipe Runner log. `budget` can only interrupt it.
pub fn follow_routes(log: &str, budget: &Budget<'_>) -> Result<FollowedRoutes> {
    let log = Log::<RunnerRules>::read(document::open(log, ErrorKind::Log)?)?;
    let rules = RunnerRules::begin_logged(&log.header, budget)?;

    let mut spec = rules.state.level().spec().clone();
    log.replay_on(rules.clone(), None, budget, &mut |replayed| {
        for (index, system) in spec.systems.iter_mut().enumerate() {
            if matches!(replayed.rules.state.board().route(index), [first, _, ..] if *first == system.end) {
                std::mem::swap(&mut system.start, &mut system.end);
            }
        }
    })?;
    let level = Level::new(spec)?;

    let mut state = State::new(&level);
    state.begin_active_route();
    let mut follower = Follower { player: Player::new(state), reroutes: 0, is_exact: true };
    log.replay_on(rules, None, budget, &mut |replayed| follower.catch_up(&replayed.rules.state))?;
    Ok(FollowedRoutes { level, actions: follower.player.actions, is_exact: follower.is_exact })
}

struct Follower {
    player: Player,
    /// The attempt's, before its latest move.
    reroutes: u32,
    is_exact: bool,
}

impl Follower {
    fn catch_up(&mut self, attempt: &State) {
        let conduct = attempt.conduct(0.0);
        let has_cleared =
            conduct.reroutes > std::mem::replace(&mut self.reroutes, conduct.reroutes);
        for &system in attempt.level().routing_order() {
            self.is_exact &= self.match_route(attempt, system, has_cleared).is_some();
        }
        self.is_exact &= self.player.state.conduct(0.0) == conduct;
    }

    fn match_route(&mut self, attempt: &State, system: usize, has_cleared: bool) -> Option<()> {
        let start = [self.player.state.level().systems()[system].start];
        let theirs = attempt.board().route(system);
        let can_follow = theirs.starts_with(&start);
        let route = if can_follow { theirs } else { &start };
        if has_cleared && !route.starts_with(self.player.state.board().route(system)) {
            self.player.act(system, CLEAR)?;
        }
        self.player.take_back(system, route)?;
        self.player.lay_rest(system, route)?;
        (can_follow || theirs.len() < 2).then_some(())
    }
}
