//! A game under its clock, which can be paused. It keeps no history.

use std::mem::discriminant;

use super::{Outcome, Refusal, Rules};
use crate::clock::Clock;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Play<R> {
    pub rules: R,
    pub clock: Clock,
    /// The time spent in the wait that the game is in.
    pub wait: Clock,
    pub is_paused: bool,
}

impl<R: Rules> Play<R> {
    pub fn new(rules: R) -> Self {
        Self { rules, clock: Clock::default(), wait: Clock::default(), is_paused: false }
    }

    #[inline]
    pub fn check_running(&self) -> Result<(), R::Refusal> {
        if self.rules.is_over() {
            Err(R::Refusal::COMPLETE)
        } else if self.is_paused {
            Err(R::Refusal::PAUSED)
        } else if self.rules.has_begun() {
            Ok(())
        } else {
            Err(R::Refusal::WRONG_PHASE)
        }
    }

    pub fn result(&self) -> Option<R::Result> {
        self.rules.is_over().then(|| self.rules.result(self.clock.seconds))
    }

    /// Lets the game catch up with the clock. If it ends on the way, the clock goes back to then.
    #[inline]
    pub fn catch_up(&mut self) {
        if let Some(end) = self.rules.run_until(self.clock.seconds) {
            self.clock = Clock::at(end);
        }
    }

    /// Makes a move that has passed [`Rules::check`], in a game that is not over.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn apply(&mut self, action: &mut R::Move) -> Outcome<R> {
        if is_same(action, &R::RESUME) {
            if !self.is_paused {
                return Err(R::Refusal::WRONG_PHASE);
            }
            self.is_paused = false;
            return Ok(R::PHASE_CHANGED);
        }
        if !R::leads_in(action) {
            self.check_running()?;
        }
        if is_same(action, &R::PAUSE) {
            self.is_paused = true;
            return Ok(R::PHASE_CHANGED);
        }
        let effect = self.rules.apply(action, self.clock.seconds)?;
        self.wait = Clock::default();
        self.catch_up();
        Ok(effect)
    }
}

/// Moves of different kinds are told apart without a call that compares their operands.
#[inline]
fn is_same<Move: PartialEq>(one: &Move, other: &Move) -> bool {
    discriminant(one) == discriminant(other) && one == other
}
