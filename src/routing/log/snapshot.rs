//! A game in mid-play as a document.
//!
//! A snapshot is a log plus what a log rounds away. Restoring replays it, so no snapshot can hold
//! a state that play could not reach.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{AttemptLog, replay};
use crate::check;
use crate::clock::Clock;
use crate::document;
use crate::error::{ErrorKind, Result};
use crate::routing::Game;

const FORMAT: &str = "piperunner-game";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Snapshot {
    format: String,
    version: u32,
    log: AttemptLog,
    clock_carry: f64,
    wait_carry: f64,
    real_seconds: Option<f64>,
}

impl Game {
    /// The whole game as JSON text, from which it goes on exactly as it would have.
    pub fn snapshot(&self) -> String {
        document::write(&Snapshot {
            format: FORMAT.to_owned(),
            version: VERSION,
            log: self.bare_log(),
            clock_carry: self.clock.carry,
            wait_carry: self.wait.carry,
            real_seconds: self.real_seconds,
        })
    }

    /// The game in the text of a snapshot.
    pub fn restore(snapshot: &str) -> Result<Self> {
        Self::restore_value(&document::parse(snapshot, ErrorKind::Snapshot)?)
    }

    /// The game in a parsed snapshot.
    pub fn restore_value(snapshot: &Value) -> Result<Self> {
        document::check_format(snapshot, FORMAT, VERSION, ErrorKind::Snapshot)?;
        let snapshot: Snapshot = document::read(snapshot, ErrorKind::Snapshot)?;
        let mut game =
            replay(&snapshot.log).map_err(|error| error.within(ErrorKind::Snapshot, "log"))?;
        let carry =
            |place, carry| check::within(place, carry, -Clock::MAX_CARRY..=Clock::MAX_CARRY);
        let mut restore_clocks = || {
            game.clock.carry = carry("clockCarry", snapshot.clock_carry)?;
            game.wait.carry = carry("waitCarry", snapshot.wait_carry)?;
            game.real_seconds = snapshot
                .real_seconds
                .map(|real| check::non_negative("realSeconds", real))
                .transpose()?;
            Ok(())
        };
        restore_clocks().map_err(|error: crate::Error| error.within(ErrorKind::Snapshot, ""))?;
        Ok(game)
    }
}
