//! The attempt log: one JSON object that holds every move of an attempt.

mod entry;
mod mark;
mod replay;
mod snapshot;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use entry::{LogEntry, Op};
pub use mark::Mark;
pub use replay::{Verdict, replay, verify};

use super::catalogue::level_by_id;
use super::{Game, Grade, Level, SCORING_CONFIG, Score, Scoring};
use crate::document;
use crate::error::{ErrorKind, Result, quoted};

const FORMAT: &str = "piperunner-attempt";
const VERSION: u32 = 1;

/// What the host knows about an attempt. None of it bears on the rules.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct AttemptInfo {
    /// A unique id for the attempt.
    pub attempt: Option<String>,
    /// An id for the sitting that it was part of.
    pub session: Option<String>,
    /// Who played.
    pub player: Option<String>,
    /// When it began, in UTC: `2030-01-31T09:30:00Z`.
    pub started_at: Option<String>,
    /// Text, numbers or booleans to group by, such as the cohort or the condition.
    pub labels: BTreeMap<String, Value>,
    /// Which parts of the interface were on, such as `hint` or `timer`.
    pub features: BTreeMap<String, bool>,
}

fn check_host_values(
    started_at: Option<&str>,
    labels: &BTreeMap<String, Value>,
    kind: ErrorKind,
) -> Result<()> {
    if let Some(time) =
        started_at.filter(|time| !time.is_ascii() || humantime::parse_rfc3339(time).is_err())
    {
        let message =
            format!("got {}, expected a UTC time such as 2030-01-31T09:30:00Z", quoted(time));
        return Err(kind.at("startedAt", message));
    }
    match labels.iter().find(|(_, value)| value.is_array() || value.is_object()) {
        Some((name, _)) => {
            Err(kind.at(format!("labels.{name}"), "expected text, a number or a boolean"))
        }
        None => Ok(()),
    }
}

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
    fn new(level: &Level) -> Self {
        let definition = (level_by_id(level.id()) != Some(level)).then(|| level.to_value());
        Self { id: level.id().to_owned(), hash: level.rules_hash(), definition }
    }

    /// The level itself: the one that the log carries, or else the catalogue's.
    pub fn resolve(&self) -> Result<Level> {
        let level = match &self.definition {
            Some(file) => Level::from_value(file)
                .map_err(|error| error.within(ErrorKind::Log, "level.definition"))?,
            None => level_by_id(&self.id).cloned().ok_or_else(|| {
                let message = format!(
                    "unknown level {}: it is not in the catalogue or the log",
                    quoted(&self.id)
                );
                ErrorKind::Log.at("level.id", message)
            })?,
        };
        self.check_is(&level)?;
        Ok(level)
    }

    fn check_is(&self, level: &Level) -> Result<()> {
        for (place, logged, actual) in
            [("level.id", &self.id, level.id()), ("level.hash", &self.hash, &level.rules_hash())]
        {
            if logged != actual {
                let message = format!(
                    "the log is of another level: got {}, expected {actual:?}",
                    quoted(logged)
                );
                return Err(ErrorKind::Log.at(place, message));
            }
        }
        Ok(())
    }
}

/// The result that a log says its moves earn. [`verify`] checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "the fields of Score")]
pub struct Claim {
    pub score: u32,
    pub stars: u32,
    pub grade: Grade,
    pub accuracy: u32,
}

impl From<Score> for Claim {
    fn from(Score { score, stars, grade, accuracy, .. }: Score) -> Self {
        Self { score, stars: stars.into(), grade, accuracy }
    }
}

/// One attempt, finished or abandoned. docs/formats.md describes each key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AttemptLog {
    format: String,
    version: u32,
    /// The version of the package that wrote it.
    #[serde(default)]
    pub package: String,
    /// The level.
    pub level: LevelRef,
    /// The scoring, if it was not the default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scoring: Option<Scoring>,
    /// See [`AttemptInfo::attempt`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<String>,
    /// See [`AttemptInfo::session`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<String>,
    /// See [`AttemptInfo::player`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// See [`AttemptInfo::started_at`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub started_at: Option<String>,
    /// See [`AttemptInfo::labels`].
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub labels: BTreeMap<String, Value>,
    /// See [`AttemptInfo::features`].
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub features: BTreeMap<String, bool>,
    /// Whether the game began at the intro.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub intro: bool,
    /// Every move, in order.
    pub moves: Vec<LogEntry>,
    /// The game time when the log was taken.
    pub seconds: f64,
    /// The time spent so far in the countdown or the hint's reveal, if it was taken during one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waited: Option<f64>,
    /// The result claimed; `None` for an attempt that is not finished.
    #[serde(default)]
    pub result: Option<Claim>,
}

impl AttemptLog {
    /// Reads one log from its JSON text.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_value(&document::parse(text, ErrorKind::Log)?)
    }

    /// [`Self::from_json`], several times as fast for a log that is just as we write them.
    #[cfg(feature = "analysis")]
    pub(crate) fn from_json_quickly(text: &str) -> Result<Self> {
        let is_sound = |log: &Self| {
            (log.format.as_str(), log.version) == (FORMAT, VERSION)
                && check_host_values(log.started_at.as_deref(), &log.labels, ErrorKind::Log).is_ok()
        };
        let text = document::admit(text, ErrorKind::Log)?;
        serde_json::from_str(text).ok().filter(is_sound).map_or_else(|| Self::from_json(text), Ok)
    }

    /// Reads one parsed log. Only [`replay`] finds out whether its moves are possible.
    pub fn from_value(log: &Value) -> Result<Self> {
        document::check_format(log, FORMAT, VERSION, ErrorKind::Log)?;
        let log: Self = document::read(log, ErrorKind::Log)?;
        check_host_values(log.started_at.as_deref(), &log.labels, ErrorKind::Log)?;
        Ok(log)
    }

    /// The log as one line of JSON, with no newline.
    pub fn to_json(&self) -> String {
        document::write(self)
    }
}

impl Game {
    /// The attempt so far.
    pub fn log(&self, info: AttemptInfo) -> Result<AttemptLog> {
        let AttemptInfo { attempt, session, player, started_at, labels, features } = info;
        check_host_values(started_at.as_deref(), &labels, ErrorKind::Input)?;
        Ok(AttemptLog { attempt, session, player, started_at, labels, features, ..self.bare_log() })
    }

    fn bare_log(&self) -> AttemptLog {
        AttemptLog {
            format: FORMAT.to_owned(),
            version: VERSION,
            package: crate::VERSION.to_owned(),
            level: LevelRef::new(self.level()),
            scoring: Some(self.options().scoring).filter(|scoring| *scoring != SCORING_CONFIG),
            attempt: None,
            session: None,
            player: None,
            started_at: None,
            labels: BTreeMap::new(),
            features: BTreeMap::new(),
            intro: self.options().intro,
            moves: self
                .history()
                .iter()
                .map(|played| LogEntry::new(played, self.level()))
                .collect(),
            seconds: self.seconds(),
            waited: self.wait_length().map(|_| self.wait.seconds),
            result: self.result().map(Claim::from),
        }
    }
}
