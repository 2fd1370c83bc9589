//! The error type: a kind to branch on, and every fault with its place.

pub mod cause;
mod sentence;

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::Value;

pub use cause::{Cause, FAULT_SENTENCES};
pub(crate) use sentence::{Detail, cut};

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong. Each kind is its own exception class in Python and JavaScript.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument or option is outside what is allowed.
    Input,
    /// A level is malformed or cannot be played.
    Level,
    /// A list of cells is not a route.
    Route,
    /// Saved progress cannot be read.
    Save,
    /// An attempt log cannot be read, or holds an impossible move.
    Log,
    /// A snapshot cannot be read, or holds an impossible state.
    Snapshot,
    /// A search ran out of budget. This says nothing about whether an answer exists.
    GaveUp,
}

impl ErrorKind {
    /// The name of the exception class in the bindings.
    pub fn class_name(self) -> &'static str {
        match self {
            Self::Input => "InputError",
            Self::Level => "LevelError",
            Self::Route => "RouteError",
            Self::Save => "SaveError",
            Self::Log => "LogError",
            Self::Snapshot => "SnapshotError",
            Self::GaveUp => "GaveUpError",
        }
    }

    fn headline(self) -> &'static str {
        match self {
            Self::Input => "invalid input",
            Self::Level => "invalid level",
            Self::Route => "invalid route",
            Self::Save => "invalid save",
            Self::Log => "invalid log",
            Self::Snapshot => "invalid snapshot",
            Self::GaveUp => "gave up",
        }
    }

    /// An error of this kind with a message of your own, whose code is `other`.
    pub fn at(self, place: impl Into<String>, message: impl Into<String>) -> Error {
        let message = message.into();
        let fault = Fault::new(&place.into(), cause::other(&message));
        Error { kind: self, faults: vec![Fault { message, ..fault }] }
    }

    /// An error of this kind with one fault.
    #[doc(hidden)]
    #[cold]
    #[inline(never)]
    pub fn because(self, place: &str, cause: Cause) -> Error {
        Error { kind: self, faults: vec![Fault::new(place, cause)] }
    }
}

/// One thing that is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fault {
    /// A path such as `systems[1].start`; empty when the whole value is at fault.
    pub place: String,
    /// The value found and what is allowed, in English.
    pub message: String,
    /// What kind of fault it is. It stays the same from release to release.
    pub code: &'static str,
    /// What went into the message, by name.
    #[cfg_attr(feature = "typescript", ts(type = "Readonly<Record<string, unknown>>"))]
    pub values: Vec<(&'static str, Value)>,
}

impl Fault {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(place: &str, cause: Cause) -> Self {
        let Cause { code, template, values } = cause;
        Self { place: place.to_owned(), message: sentence::fill(template, &values), code, values }
    }

    /// The value called `name`.
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.values.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// Writes the message again, after a binding has changed the values.
    #[doc(hidden)]
    pub fn reword(&mut self) {
        if let Some((_, template)) = FAULT_SENTENCES.iter().find(|(code, _)| *code == self.code) {
            self.message = sentence::fill(template, &self.values);
        }
    }
}

impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        struct ByName<'a>(&'a [(&'static str, Value)]);

        impl Serialize for ByName<'_> {
            fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
                sink.collect_map(self.0.iter().map(|(name, value)| (name, value)))
            }
        }

        let mut fault = sink.serialize_struct("Fault", 4)?;
        fault.serialize_field("place", &self.place)?;
        fault.serialize_field("message", &self.message)?;
        fault.serialize_field("code", self.code)?;
        fault.serialize_field("values", &ByName(&self.values))?;
        fault.end()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.place.is_empty() {
            write!(f, "{}: ", self.place)?;
        }
        f.write_str(&self.message)
    }
}

/// Why a call failed. A call that fails has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What went wrong.
    pub kind: ErrorKind,
    /// Every fault that was found; at least one.
    pub faults: Vec<Fault>,
}

impl Error {
    /// The same faults, seen as part of a larger value that holds this one at `place`.
    pub fn within(mut self, kind: ErrorKind, place: &str) -> Self {
        // Work that was stopped says nothing about the value.
        if self.kind == ErrorKind::GaveUp {
            return self;
        }
        self.kind = kind;
        for fault in &mut self.faults {
            fault.place = join_places(place, &fault.place);
        }
        self
    }
}

pub(crate) fn join_places(outer: &str, inner: &str) -> String {
    let bare = outer.is_empty() || inner.is_empty() || inner.starts_with('[');
    format!("{outer}{}{inner}", if bare { "" } else { "." })
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headline = self.kind.headline();
        if let [only] = self.faults.as_slice() {
            return write!(f, "{headline}: {only}");
        }
        write!(f, "{headline}, {} faults:", self.faults.len())?;
        self.faults.iter().try_for_each(|fault| write!(f, "\n  - {fault}"))
    }
}

impl std::error::Error for Error {}
