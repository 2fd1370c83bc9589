//! Pipe Runner's attempt log, as a value that holds every move.

mod header;
#[cfg(not(target_family = "wasm"))]
pub(super) mod plain_entry;

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

pub(crate) use header::NamedLevel;
use header::RunnerHeader;
pub use header::{Claim, RunnerSetup};

use super::{Game, Level, LogEntry, RunnerRules, Score, Scoring};
use crate::attempt::{self, Attempt, AttemptInfo, LOG_VERSION, Log, Logged, Mark, Marker};
use crate::budget::Budget;
use crate::document::{self, Fields, Json};
use crate::error::{ErrorKind, Result};

const KIND: ErrorKind = ErrorKind::Log;

/// What [`verify`] found.
pub type Verdict = attempt::Verdict<Score>;

/// Which level an attempt was at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelRef {
    /// The level's id.
    pub id: String,
    /// Its [`Level::rules_hash`].
    pub hash: String,
    /// Its whole level file, unless it is in the catalogue.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub definition: Option<Value>,
}

impl LevelRef {
    /// The level itself: the one that the log carries, or else the catalogue's.
    pub fn resolve(&self) -> Result<Level> {
        let definition = self.definition.as_ref().map(document::write);
        self.named(definition.as_deref()).resolve()
    }

    fn named<'a>(&self, definition: Option<&'a str>) -> NamedLevel<'a> {
        NamedLevel {
            id: self.id.clone(),
            hash: self.hash.clone(),
            definition: definition.map(Json),
        }
    }
}

/// One attempt, finished or abandoned. docs/formats.md describes each key.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct AttemptLog {
    format: String,
    version: u32,
    /// The version of the package that wrote it.
    pub package: String,
    /// The level.
    pub level: LevelRef,
    /// The scoring, if it was not the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    /// See [`AttemptInfo::attempt`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<String>,
    /// See [`AttemptInfo::session`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<String>,
    /// See [`AttemptInfo::player`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// See [`AttemptInfo::started_at`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub started_at: Option<String>,
    /// See [`AttemptInfo::labels`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, Value>,
    /// See [`AttemptInfo::features`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub features: BTreeMap<String, bool>,
    /// Whether the game began at the intro.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub intro: bool,
    /// Every move, in order.
    pub moves: Vec<LogEntry>,
    /// The game time when the log was taken.
    pub seconds: f64,
    /// The time spent so far in the countdown or the hint's reveal, if it was taken during one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waited: Option<f64>,
    /// The result claimed; `None` for an attempt that is not finished.
    pub result: Option<Claim>,
}

impl<'de> Deserialize<'de> for AttemptLog {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::from_value(&Value::deserialize(source)?).map_err(serde::de::Error::custom)
    }
}

impl AttemptLog {
    /// Reads one log from its JSON text.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::read(document::open(text, KIND)?)
    }

    /// Reads one parsed log. Only [`replay`] finds out whether its moves are possible.
    pub fn from_value(log: &Value) -> Result<Self> {
        Self::read(Json(&document::write(log)).fields(KIND)?)
    }

    fn read(fields: Fields<'_>) -> Result<Self> {
        let log = Log::<RunnerRules>::read(fields)?;
        let mut moves = Vec::new();
        log.each_entry(usize::MAX, |entry| {
            moves.push(entry.clone());
            Ok(())
        })?;
        let Log { package, header, info, seconds, waited, claim, .. } = log;
        let RunnerHeader { level, scoring, intro } = header;
        let AttemptInfo { attempt, session, player, started_at, labels, features } = info;
        let definition = level.definition.map(|file| file.read(KIND)).transpose();
        let definition = definition.map_err(|error| error.within(KIND, "level.definition"))?;
        Ok(Self {
            format: RunnerRules::LOG_FORMAT.to_owned(),
            version: LOG_VERSION,
            package,
            level: LevelRef { id: level.id, hash: level.hash, definition },
            scoring,
            attempt,
            session,
            player,
            started_at,
            labels,
            features,
            intro,
            moves,
            seconds,
            waited,
            result: claim,
        })
    }

    /// The log as one line of JSON, with no newline.
    pub fn to_json(&self) -> String {
        document::write(self)
    }

    /// How far this log goes.
    pub fn mark(&self) -> Mark {
        self.mark_over(self.moves.len())
    }

    /// Whether this is the same game as the one that was marked, at the same moment or later.
    pub fn extends(&self, earlier: &Mark) -> bool {
        earlier.is_extended_by(&self.mark_over(earlier.moves))
    }

    fn mark_over(&self, moves: usize) -> Mark {
        let header = RunnerHeader {
            level: self.level.named(None),
            scoring: self.scoring,
            intro: self.intro,
        };
        let mut marker = Marker::new::<RunnerRules>(&header, self.player.as_deref());
        for entry in self.moves.iter().take(moves) {
            marker.add(entry);
        }
        marker.finish(self.seconds)
    }
}

impl Game {
    /// The attempt so far.
    pub fn log(&self, info: AttemptInfo) -> Result<AttemptLog> {
        AttemptLog::read(Json(&self.as_ref().log_text(info)?).fields(KIND)?)
    }
}

/// The game that the log's moves lead to, on the log's own level and scoring.
///
/// The claimed result is ignored. A move that could not have gone as logged is an error.
pub fn replay(log: &AttemptLog) -> Result<Game> {
    let text = log.to_json();
    let log = Log::read(Json(&text).fields(KIND)?)?;
    Attempt::from_log(&log, None, &Budget::unlimited()).map(Game::from)
}

/// Checks a log from an untrusted player against the caller's level and scoring, never the log's.
///
/// It proves that the moves were legal and the score right, not that the timing was honest.
/// [`Attempt::verify`] does the same for text, without holding its moves.
pub fn verify(log: &AttemptLog, level: &Level, scoring: &Scoring) -> Verdict {
    let setup = RunnerSetup { level: level.clone(), scoring: *scoring };
    Attempt::<RunnerRules>::verify(&log.to_json(), &setup, &Budget::unlimited())
        .unwrap_or_else(Verdict::from)
}
