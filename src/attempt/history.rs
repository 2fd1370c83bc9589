//! A game, its clock and the record of its moves.

use super::play::Play;
use super::{Outcome, Refusal, Rules};
use crate::budget::Budget;
use crate::check;
use crate::clock::Clock;
use crate::error::Result;

/// A move as it was played.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedMove<Move, Reason> {
    /// The move.
    pub action: Move,
    /// The game time.
    pub seconds: f64,
    /// The real time since the attempt began, if the host has given it.
    pub real_seconds: Option<f64>,
    /// Why it was refused, if it was.
    pub refusal: Option<Reason>,
}

/// One attempt at a game. It reads no clock: the host calls [`Attempt::tick`].
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt<R: Rules> {
    pub(super) play: Play<R>,
    pub(super) real_seconds: Option<f64>,
    pub(super) history: Vec<PlayedMove<R::Move, R::Refusal>>,
}

impl<R: Rules> AsRef<Self> for Attempt<R> {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl<R: Rules> AsMut<Self> for Attempt<R> {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl<R: Rules> Attempt<R> {
    /// An attempt at a game that has not been played yet.
    pub fn begin(rules: R) -> Self {
        Self { play: Play::new(rules), real_seconds: None, history: Vec::new() }
    }

    /// The game as it stands.
    pub fn rules(&self) -> &R {
        &self.play.rules
    }

    /// The time spent in play.
    pub fn seconds(&self) -> f64 {
        self.play.clock.seconds
    }

    /// The time spent in the countdown or other wait that the game is in.
    pub fn waited(&self) -> Option<f64> {
        self.rules().wait_length().map(|_| self.play.wait.seconds)
    }

    /// Every move up to the end of the game, refused ones included.
    pub fn history(&self) -> &[PlayedMove<R::Move, R::Refusal>] {
        &self.history
    }

    /// Whether the player has stopped the clock.
    pub fn is_paused(&self) -> bool {
        self.play.is_paused
    }

    /// Whether the clock is running and moves on the board are accepted.
    pub fn is_running(&self) -> bool {
        self.play.check_running().is_ok()
    }

    /// The result, from the moment that the game is over.
    pub fn result(&self) -> Option<R::Result> {
        self.play.result()
    }

    /// Lets `dt` seconds pass. They count as game time only while the game is running.
    pub fn tick(&mut self, dt: f64) -> Result<()> {
        let dt = check::non_negative("dt", dt)?;
        if self.is_running() {
            self.play.clock.advance(dt);
            self.play.catch_up();
        } else if let Some(length) = self.rules().wait_length() {
            self.wait(dt, length);
        }
        Ok(())
    }

    fn wait(&mut self, dt: f64, length: f64) {
        self.play.wait.advance(dt);
        let Clock { seconds, carry } = self.play.wait;
        if seconds < length {
            return;
        }
        self.play.wait = Clock::default();
        if let Some(action) = self.play.rules.end_wait()
            && self.record(action).is_ok()
        {
            self.play.clock.advance(seconds - length + carry);
            self.play.catch_up();
        }
    }

    /// Gives the real time since the attempt began, pauses included. Later moves are logged with
    /// it. A time before the last move's counts as that move's, so that the log still verifies.
    pub fn set_real_time(&mut self, seconds: f64) -> Result<()> {
        let seconds = check::non_negative("seconds", seconds)?;
        let last = self.history.last().and_then(|played| played.real_seconds);
        self.real_seconds = Some(seconds.max(last.unwrap_or(0.0)));
        Ok(())
    }

    /// Plays and records a move. One that could never be played in this game is an error.
    pub fn play(&mut self, action: R::Move) -> Result<Outcome<R>> {
        self.play_within(action, &Budget::unlimited())
    }

    /// [`Self::play`], with a limit on any search that the move needs.
    pub fn play_within(&mut self, mut action: R::Move, budget: &Budget<'_>) -> Result<Outcome<R>> {
        self.rules().check(&action)?;
        if self.is_running() {
            self.rules().search(&mut action, budget)?;
        }
        Ok(self.record(action))
    }

    /// Plays a move that needs no check and no search.
    pub(crate) fn record(&mut self, mut action: R::Move) -> Outcome<R> {
        // The attempt is over, so its record is closed.
        if self.rules().is_over() {
            return Err(R::Refusal::COMPLETE);
        }
        let outcome = self.play.apply(&mut action);
        self.history.push(PlayedMove {
            action,
            seconds: self.seconds(),
            real_seconds: self.real_seconds,
            refusal: outcome.err(),
        });
        outcome
    }

    /// Stops the clock. Moves are refused until [`Self::resume`].
    pub fn pause(&mut self) -> Outcome<R> {
        self.record(R::PAUSE)
    }

    /// Starts the clock again.
    pub fn resume(&mut self) -> Outcome<R> {
        self.record(R::RESUME)
    }
}
