//! The error type: a kind to branch on, and every fault with its place.

use std::fmt;

use serde::Serialize;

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

    /// An error of this kind with one fault.
    pub fn at(self, place: impl Into<String>, message: impl Into<String>) -> Error {
        Error { kind: self, faults: vec![Fault::new(place, message)] }
    }
}

/// One thing that is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Fault {
    /// A path such as `systems[1].start`; empty when the whole value is at fault.
    pub place: String,
    /// The value found and what is allowed.
    pub message: String,
}

impl Fault {
    pub(crate) fn new(place: impl Into<String>, message: impl Into<String>) -> Self {
        Self { place: place.into(), message: message.into() }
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

/// Quotes a user's text for a message, cut short so that a huge value makes no huge error.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
