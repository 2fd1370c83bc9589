//! The host's ids and labels.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::timestamp;
use crate::document::{Fields, Forms, ObjectWriter};
use crate::error::{Cause, ErrorKind, Result, cause};

/// What the host knows about an attempt. None of it bears on the rules.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct AttemptInfo {
    /// A unique id for the attempt.
    pub attempt: Option<String>,
    /// An id for the sitting that it was part of.
    pub session: Option<String>,
    /// Who played.
    pub player: Option<String>,
    /// When it began, such as `2030-01-31T09:30:00Z`. A log holds it in UTC.
    #[cfg_attr(feature = "typescript", ts(type = "string | Date"))]
    pub started_at: Option<String>,
    /// Text, numbers or booleans to group by, such as the cohort or the condition.
    #[cfg_attr(
        feature = "typescript",
        ts(type = "Readonly<Record<string, string | number | boolean>>")
    )]
    pub labels: BTreeMap<String, Value>,
    /// Which parts of the interface were on, such as `hint` or `timer`.
    #[cfg_attr(feature = "typescript", ts(type = "Readonly<Record<string, boolean>>"))]
    pub features: BTreeMap<String, bool>,
}

/// An id, which a host's database may hold as a number.
struct Id(String);

impl Forms<'_> for Id {
    fn from_scalar(value: Value) -> Result<Self, Cause> {
        match value {
            Value::String(text) => Ok(Self(text)),
            Value::Number(number) if !number.is_f64() => Ok(Self(number.to_string())),
            other => Err(cause::not_an_id(other)),
        }
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::read(source)
    }
}

struct Label(Value);

impl Forms<'_> for Label {
    fn from_scalar(value: Value) -> Result<Self, Cause> {
        match value {
            Value::Array(_) => Err(cause::not_a_label(Value::Array(Vec::new()))),
            Value::Object(_) => Err(cause::not_a_label(Value::Object(Default::default()))),
            plain => Ok(Self(plain)),
        }
    }
}

impl<'de> Deserialize<'de> for Label {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::read(source)
    }
}

impl AttemptInfo {
    /// Reads its keys, from a log or from a host's options.
    #[doc(hidden)]
    pub fn take_from(fields: &mut Fields<'_>, kind: ErrorKind) -> Result<Self> {
        let mut id = |key| fields.optional::<Id>(key).map(|id| id.map(|Id(text)| text));
        let mut info = Self {
            attempt: id("attempt")?,
            session: id("session")?,
            player: id("player")?,
            started_at: fields.optional("startedAt")?,
            ..Self::default()
        };
        for (name, Label(value)) in fields.named_values("labels")? {
            info.labels.insert(name, value);
        }
        for (name, is_on) in fields.named_values("features")? {
            info.features.insert(name, is_on);
        }
        info.checked(kind)
    }

    /// The same with its time in UTC, if a log can hold it.
    pub(super) fn checked(mut self, kind: ErrorKind) -> Result<Self> {
        if let Some(time) = &mut self.started_at {
            let refuse = || kind.because("startedAt", cause::not_a_time(time.as_str()));
            *time = timestamp::in_utc(time).ok_or_else(refuse)?;
        }
        for (name, value) in self.labels.iter().filter(|(_, it)| it.is_array() || it.is_object()) {
            let refuse = |cause| kind.because(&format!("labels.{name}"), cause);
            Label::from_scalar(value.clone()).map_err(refuse)?;
        }
        Ok(self)
    }

    pub(super) fn write(&self, log: &mut ObjectWriter) {
        log.optional("attempt", self.attempt.as_deref());
        log.optional("session", self.session.as_deref());
        log.optional("player", self.player.as_deref());
        log.optional("startedAt", self.started_at.as_deref());
        log.optional("labels", Some(&self.labels).filter(|labels| !labels.is_empty()));
        log.optional("features", Some(&self.features).filter(|features| !features.is_empty()));
    }
}
