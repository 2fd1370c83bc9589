//! A game in mid-play as a document.
//!
//! A snapshot is a log plus what a log rounds away. Restoring replays it, so no snapshot can hold
//! a state that play could not reach.

use super::{Attempt, AttemptInfo, Log, Logged};
use crate::budget::Budget;
use crate::check;
use crate::clock::Clock;
use crate::document::{self, Fields, Json, ObjectWriter};
use crate::error::{ErrorKind, Result};

const VERSION: u32 = 1;
const KIND: ErrorKind = ErrorKind::Snapshot;

struct Snapshot<'a> {
    log: Json<'a>,
    clock_carry: f64,
    wait_carry: f64,
    real_seconds: Option<f64>,
}

impl<'a> Snapshot<'a> {
    fn read(mut fields: Fields<'a>, format: &str) -> Result<Self> {
        fields.check_format(format, VERSION)?;
        let log = fields.required("log")?;
        let mut carry =
            |key| check::within(key, fields.required(key)?, -Clock::MAX_CARRY..=Clock::MAX_CARRY);
        let clock_carry = carry("clockCarry")?;
        let wait_carry = carry("waitCarry")?;
        let real_seconds = fields.optional("realSeconds")?;
        check::non_negative("realSeconds", real_seconds.unwrap_or(0.0))?;
        fields.finish()?;
        Ok(Self { log, clock_carry, wait_carry, real_seconds })
    }
}

impl<R: Logged> Attempt<R> {
    /// The whole game as JSON text, from which it goes on exactly as it would have.
    pub fn snapshot(&self) -> String {
        let mut snapshot = ObjectWriter::document(R::SNAPSHOT_FORMAT, VERSION);
        snapshot.raw("log", &self.write_log(&AttemptInfo::default()));
        snapshot.value("clockCarry", &self.play.clock.carry);
        snapshot.value("waitCarry", &self.play.wait.carry);
        snapshot.value("realSeconds", &self.real_seconds);
        snapshot.finish()
    }

    /// The game in the text of a snapshot.
    pub fn restore(snapshot: &str) -> Result<Self> {
        Self::restore_within(snapshot, &Budget::unlimited())
    }

    /// [`Self::restore`], which `budget` can interrupt.
    pub fn restore_within(snapshot: &str, budget: &Budget<'_>) -> Result<Self> {
        let snapshot = Snapshot::read(document::open(snapshot, KIND)?, R::SNAPSHOT_FORMAT)
            .map_err(|error| error.within(KIND, ""))?;
        let log = snapshot.log.fields(KIND).and_then(Log::read);
        let mut game = log
            .and_then(|log| Self::from_log(&log, None, budget))
            .map_err(|error| error.within(KIND, "log"))?;
        game.play.clock.carry = snapshot.clock_carry;
        game.play.wait.carry = snapshot.wait_carry;
        game.real_seconds = snapshot.real_seconds;
        Ok(game)
    }
}
