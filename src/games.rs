//! A log of whichever game: the one place that knows all three.

use crate::attempt::{Attempt, Log, Logged, Mark, Verdict};
use crate::budget::Budget;
use crate::document::{self, Fields};
use crate::error::{ErrorKind, Result, cause};
use crate::netflow::{
    ManiaGame, ManiaResult, ManiaRules, ManiaSetup, NetwalkGame, NetwalkResult, NetwalkRules,
    NetwalkSetup,
};
use crate::routing::{Game, RunnerRules, RunnerSetup, Score};

/// An attempt at any of the games.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "it is taken apart as soon as it is made")]
pub enum AnyGame {
    /// Pipe Runner.
    Runner(Game),
    /// Netwalk.
    Netwalk(NetwalkGame),
    /// Pipe Mania.
    Mania(ManiaGame),
}

/// The puzzle of any of the games.
#[derive(Clone, Debug, PartialEq)]
pub enum AnySetup {
    /// Pipe Runner's.
    Runner(RunnerSetup),
    /// Netwalk's.
    Netwalk(NetwalkSetup),
    /// Pipe Mania's.
    Mania(ManiaSetup),
}

/// The result of any of the games.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(untagged)]
pub enum AnyResult {
    /// Pipe Runner's.
    Runner(Score),
    /// Netwalk's.
    Netwalk(NetwalkResult),
    /// Pipe Mania's.
    Mania(ManiaResult),
}

impl AnySetup {
    /// Reads the setup of a Netwalk or a run of Pipe Mania, by its `game` key.
    pub fn from_json(text: &str) -> Result<Self> {
        let mut fields = document::open(text, ErrorKind::Input)?;
        let game = fields.optional::<String>("game")?;
        match game.as_deref() {
            Some(NetwalkSetup::GAME) => NetwalkSetup::read(fields).map(Self::Netwalk),
            Some(ManiaSetup::GAME) => ManiaSetup::read(fields).map(Self::Mania),
            other => {
                let games = [NetwalkSetup::GAME, ManiaSetup::GAME];
                let got = other.map_or(serde_json::Value::Null, Into::into);
                Err(ErrorKind::Input.because("game", cause::not_one_of(got, games.as_slice())))
            }
        }
    }
}

pub(crate) const LOG_FORMATS: [&str; 3] =
    [RunnerRules::LOG_FORMAT, NetwalkRules::LOG_FORMAT, ManiaRules::LOG_FORMAT];

pub(crate) enum Kind {
    Runner,
    Netwalk,
    Mania,
}

impl Kind {
    /// The game that a log is of.
    pub fn of(log: &mut Fields<'_>) -> Result<Self> {
        Ok(match log.format_among(&LOG_FORMATS)? {
            0 => Self::Runner,
            1 => Self::Netwalk,
            _ => Self::Mania,
        })
    }
}

fn open(log: &str) -> Result<(Kind, Fields<'_>)> {
    let mut fields = document::open(log, ErrorKind::Log)?;
    Ok((Kind::of(&mut fields)?, fields))
}

/// The mark of a log of any game, over its first `moves`.
pub(crate) fn mark(log: &str, moves: usize, budget: &Budget<'_>) -> Result<Mark> {
    match open(log)? {
        (Kind::Runner, log) => Log::<RunnerRules>::read(log)?.mark(moves, budget),
        (Kind::Netwalk, log) => Log::<NetwalkRules>::read(log)?.mark(moves, budget),
        (Kind::Mania, log) => Log::<ManiaRules>::read(log)?.mark(moves, budget),
    }
}

/// [`Attempt::replay`] for a log of any game.
pub fn replay(log: &str, moves: Option<usize>, budget: &Budget<'_>) -> Result<AnyGame> {
    let (kind, log) = open(log)?;
    Ok(match kind {
        Kind::Runner => AnyGame::Runner(Attempt::from_log(&Log::read(log)?, moves, budget)?.into()),
        Kind::Netwalk => AnyGame::Netwalk(Attempt::from_log(&Log::read(log)?, moves, budget)?),
        Kind::Mania => AnyGame::Mania(Attempt::from_log(&Log::read(log)?, moves, budget)?),
    })
}

/// [`Attempt::verify`] for the puzzle of any game.
pub fn verify(log: &str, setup: &AnySetup, budget: &Budget<'_>) -> Result<Verdict<AnyResult>> {
    Ok(match setup {
        AnySetup::Runner(setup) => {
            Attempt::<RunnerRules>::verify(log, setup, budget)?.map(AnyResult::Runner)
        }
        AnySetup::Netwalk(setup) => {
            NetwalkGame::verify(log, setup, budget)?.map(AnyResult::Netwalk)
        }
        AnySetup::Mania(setup) => ManiaGame::verify(log, setup, budget)?.map(AnyResult::Mania),
    })
}

/// Whether `later` is a log of the same puzzle and player as `earlier`, with the same moves as far
/// as those go, and taken at the same moment or after it. `budget` can only interrupt it.
pub fn log_extends(later: &str, earlier: &str, budget: &Budget<'_>) -> Result<bool> {
    let earlier = mark(earlier, usize::MAX, budget)?;
    Ok(earlier.is_extended_by(&mark(later, earlier.moves, budget)?))
}
