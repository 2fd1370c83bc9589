//! All that a step reads and changes.

use super::action::{self, Allowed};
use super::draw::{Drawn, Size};
use super::table::{Measures, measures};
use crate::clock::Clock;
use crate::routing::storage::inline::MOST_SYSTEMS;
use crate::routing::{Level, State};

/// An episode at one moment. With inline storage it has no pointers.
#[derive(Clone)]
#[repr(C)]
pub struct Position<S: Drawn> {
    pub clock: Clock,
    /// The points that have been paid out as rewards.
    pub paid: f64,
    pub par_time: f64,
    pub steps: u32,
    pub max_steps: u32,
    pub allowed: Allowed,
    /// For each system.
    pub measures: S::List<Measures, MOST_SYSTEMS>,
    pub state: State<S>,
}

impl<S: Drawn> Position<S> {
    pub fn opening(level: &Level, size: Size, max_steps: u32) -> Self {
        let mut state = State::begin(S::bare_board(level, size));
        state.begin_active_route();
        Self {
            clock: Clock::default(),
            paid: 0.0,
            par_time: level.spec().par_time,
            steps: 0,
            max_steps,
            measures: (0..level.systems().len()).map(|it| measures(level, it, size)).collect(),
            allowed: Allowed::of(&state),
            state,
        }
    }

    #[inline(always)]
    pub fn take(&mut self, action: u32, seconds: f64) {
        self.clock.advance(seconds);
        self.steps += 1;
        action::take(&mut self.state, action);
        self.allowed = Allowed::of(&self.state);
    }
}

/// See [`Task::position`](crate::env::Task::position). Every route begins at its start.
pub fn numbers<S: Drawn>(state: &State<S>, steps: u32) -> Vec<u32> {
    let conduct = state.conduct(0.0);
    let active = state.active().map_or(u32::MAX, |system| system as u32);
    let mut numbers = vec![steps, active, conduct.reroutes, conduct.out_of_order];
    for (system, length) in state.board().lengths().enumerate() {
        numbers.push(length);
        S::each_link(state.board(), system, |_, side| numbers.push(side as u32));
    }
    numbers
}
