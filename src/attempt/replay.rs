//! Plays a log's moves again.

use super::play::Play;
use super::{Attempt, Entry, Log, Logged, Outcome, PlayedMove, Refusal};
use crate::budget::Budget;
use crate::clock::Clock;
use crate::error::{ErrorKind, Fault, Result, cause};
use crate::{check, document};

const KIND: ErrorKind = ErrorKind::Log;

/// A move that has just been replayed.
pub(crate) struct Replayed<'a, R: Logged> {
    /// The game after it.
    #[cfg_attr(
        not(any(feature = "analysis", feature = "env")),
        expect(dead_code, reason = "only tables and environments watch the game")
    )]
    pub rules: &'a R,
    pub entry: &'a R::Entry,
    pub action: &'a R::Move,
    pub outcome: Outcome<R>,
}

/// Where a replay has got to.
pub(crate) struct Replay<R> {
    pub play: Play<R>,
    pub moves: usize,
    latest_real: Option<f64>,
    /// The first real time that ran backwards. It bears on no rule, so the replay goes on.
    pub real_time_fault: Option<Fault>,
}

impl<R: Logged> Log<'_, R> {
    /// Plays the moves on `rules`, or only the first `most`, and shows `watch` each one.
    pub fn replay_on(
        &self,
        rules: R,
        most: Option<usize>,
        budget: &Budget<'_>,
        watch: &mut dyn FnMut(Replayed<'_, R>),
    ) -> Result<Replay<R>> {
        self.replay_watching(rules, most, budget, |_, _| {}, watch)
    }

    /// [`Self::replay_on`], which also shows `before` the game just as each move is to be made.
    pub fn replay_watching(
        &self,
        rules: R,
        most: Option<usize>,
        budget: &Budget<'_>,
        mut before: impl FnMut(&Play<R>, &R::Move),
        mut watch: impl FnMut(Replayed<'_, R>),
    ) -> Result<Replay<R>> {
        let work = 1 + rules.area() as u64 / 64;
        let play = Play::new(rules);
        let mut replay = Replay { play, moves: 0, latest_real: None, real_time_fault: None };
        self.each_entry(most.unwrap_or(usize::MAX), |entry| {
            budget.spend_or_stop(work)?;
            let index = replay.moves;
            replay
                .step(entry, &mut before, &mut watch)
                .map_err(|error| error.within(KIND, &format!("moves[{index}]")))
        })?;
        match most {
            None => replay.finish(self.seconds, self.waited)?,
            Some(most) if most > replay.moves => {
                let cause = cause::not_whole(most, 0, replay.moves);
                return Err(ErrorKind::Input.because("moves", cause));
            }
            Some(_) => {}
        }
        Ok(replay)
    }
}

impl<R: Logged> Replay<R> {
    #[inline]
    fn step(
        &mut self,
        entry: &R::Entry,
        before: &mut impl FnMut(&Play<R>, &R::Move),
        watch: &mut impl FnMut(Replayed<'_, R>),
    ) -> Result<()> {
        let stamp = entry.stamp();
        if !self.play.rules.is_over() {
            self.advance_to("t", stamp.t)?;
        }
        if self.play.rules.is_over() {
            return Err(KIND.because("", cause::move_after_end()));
        }
        if let Some(real) = stamp.real {
            self.note_real_time(check::non_negative("real", real)?);
        }
        let mut action = self.play.rules.read_move(entry)?;
        self.play.rules.check(&action)?;
        before(&self.play, &action);
        let outcome = self.play.apply(&mut action);
        self.moves += 1;
        let cause = match (outcome.err(), stamp.refused) {
            (Some(actual), Some(logged)) if actual != logged => {
                cause::other_refusal(entry.op(), logged.code(), actual.code())
            }
            (Some(actual), None) => {
                cause::impossible_move(entry.op(), actual.code(), actual.sentence())
            }
            (None, Some(logged)) => cause::false_refusal(entry.op(), logged.code()),
            _ => {
                watch(Replayed { rules: &self.play.rules, entry, action: &action, outcome });
                return Ok(());
            }
        };
        Err(KIND.because("", cause))
    }

    fn note_real_time(&mut self, real: f64) {
        if let Some(latest) = self.latest_real.replace(real)
            && real < latest
            && self.real_time_fault.is_none()
        {
            let place = format!("moves[{}].real", self.moves);
            self.real_time_fault =
                Some(Fault::new(&place, cause::real_time_backwards(real, latest)));
        }
    }

    #[inline]
    fn advance_to(&mut self, place: &str, seconds: f64) -> Result<()> {
        let now = self.play.clock.seconds;
        if seconds != now && self.play.check_running().is_ok() {
            if seconds < now {
                return Err(KIND.because(place, cause::time_backwards(seconds, now)));
            }
            self.play.clock = Clock::at(seconds);
            self.play.catch_up();
        }
        if seconds != self.play.clock.seconds {
            return Err(KIND.because(place, cause::clock_stopped(seconds, self.play.clock.seconds)));
        }
        Ok(())
    }

    /// Goes on from the last move to the moment at which the log was taken.
    fn finish(&mut self, seconds: f64, waited: Option<f64>) -> Result<()> {
        self.advance_to("seconds", seconds)?;
        match (waited, self.play.rules.wait_length()) {
            (Some(waited), Some(length)) if (0.0..length).contains(&waited) => {
                self.play.wait = Clock::at(waited);
            }
            (Some(waited), _) => return Err(KIND.because("waited", cause::no_such_wait(waited))),
            // No move marks the end of a wait that follows the game.
            (None, Some(_)) if self.play.rules.is_over() => {
                self.play.rules.end_wait();
            }
            (None, _) => {}
        }
        Ok(())
    }
}

impl<R: Logged> Attempt<R> {
    /// The game that a log leads to, on the log's own puzzle; or with `moves`, the game just after
    /// that many. `budget` can only interrupt it.
    ///
    /// The claimed result is ignored. A move that could not have gone as logged is an error.
    pub fn replay(log: &str, moves: Option<usize>, budget: &Budget<'_>) -> Result<Self> {
        Self::from_log(&Log::read(document::open(log, KIND)?)?, moves, budget)
    }

    pub(crate) fn from_log(
        log: &Log<'_, R>,
        moves: Option<usize>,
        budget: &Budget<'_>,
    ) -> Result<Self> {
        let mut history = Vec::new();
        let rules = R::begin_logged(&log.header, budget)?;
        let replay = log.replay_on(rules, moves, budget, &mut |replayed| {
            let stamp = replayed.entry.stamp();
            history.push(PlayedMove {
                action: replayed.action.clone(),
                seconds: stamp.t,
                real_seconds: stamp.real,
                refusal: replayed.outcome.err(),
            });
        })?;
        Ok(Self { play: replay.play, real_seconds: replay.latest_real, history })
    }
}
