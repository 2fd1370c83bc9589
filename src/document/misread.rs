//! A fault on its way through serde.

use std::cell::Cell;
use std::fmt::{self, Display};

use serde::de;

use crate::error::{Cause, Error, ErrorKind, Fault, cause, cut, join_places};

#[derive(Debug)]
pub(super) struct Misread(Box<Fault>);

pub(super) type Read<T> = Result<T, Misread>;

thread_local! {
    /// serde lets a type report only text, so [`raise`] hands the fault over beside it.
    static RAISED: Cell<Option<Cause>> = const { Cell::new(None) };
}

/// An error of any serde reader. Ours keeps its code and values.
pub(crate) fn raise<E: de::Error>(cause: Cause) -> E {
    let sentence = Fault::new("", cause.clone());
    RAISED.set(Some(cause));
    let error = E::custom(sentence);
    RAISED.take();
    error
}

impl Misread {
    #[cold]
    #[inline(never)]
    pub fn under(mut self, key: &str) -> Self {
        self.0.place = join_places(cut(key, 200), &self.0.place);
        self
    }

    #[cold]
    #[inline(never)]
    pub fn at_index(self, index: usize) -> Self {
        self.under(&format!("[{index}]"))
    }

    #[cold]
    pub fn into_error(self, kind: ErrorKind) -> Error {
        Error { kind, faults: vec![*self.0] }
    }
}

impl From<Cause> for Misread {
    #[cold]
    #[inline(never)]
    fn from(cause: Cause) -> Self {
        Self(Box::new(Fault::new("", cause)))
    }
}

impl Display for Misread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Misread {}

impl de::Error for Misread {
    fn custom<T: Display>(message: T) -> Self {
        RAISED.take().unwrap_or_else(|| cause::other(&message.to_string())).into()
    }

    fn missing_field(key: &'static str) -> Self {
        Self::from(cause::missing_key()).under(key)
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::from(cause::unknown_key(key, known)).under(key)
    }

    fn duplicate_field(key: &'static str) -> Self {
        cause::repeated_key(key).into()
    }
}
