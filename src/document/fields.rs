//! An object that is read key by key, in any order.

use std::borrow::Cow;

use serde::Deserialize;

use super::Json;
use super::lexer::Lexer;
use super::misread::Read;
use super::reader::{Object, is_same_key};
use crate::error::{Error, ErrorKind, Fault, Result, cause};

/// Past this many, more unknown keys tell the reader nothing new.
const MOST_UNKNOWN_KEYS: usize = 20;

/// The keys of an object, each with its unread value. One that is `null` is left out.
pub struct Fields<'a> {
    whole: Json<'a>,
    entries: Vec<(Cow<'a, str>, Json<'a>)>,
    asked: Vec<&'static str>,
    kind: ErrorKind,
}

impl<'a> Fields<'a> {
    pub(super) fn split(whole: Json<'a>, kind: ErrorKind) -> Result<Self> {
        Self::split_by(whole, kind, |lexer, _| lexer.raw())
    }

    /// Leaves the list under `key` unchecked, for a caller that goes on to read all of it. Its errors
    /// may name the wrong cause.
    pub(crate) fn trusting(text: &'a str, kind: ErrorKind, key: &str) -> Result<Self> {
        let value = |lexer: &mut Lexer<'a>, own: &str| {
            if own == key { lexer.raw_on_trust() } else { lexer.raw() }
        };
        Self::split_by(Json(super::admit(text, kind)?), kind, value)
    }

    fn split_by(
        whole: Json<'a>,
        kind: ErrorKind,
        value: impl Fn(&mut Lexer<'a>, &str) -> Read<&'a str>,
    ) -> Result<Self> {
        let entries = entries_of(whole, value).map_err(|error| error.into_error(kind))?;
        Ok(Self { whole, entries, asked: Vec::with_capacity(16), kind })
    }

    /// The text of the whole object.
    pub fn whole(&self) -> Json<'a> {
        self.whole
    }

    /// Every key and its value.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Json<'a>)> {
        self.entries.iter().map(|(key, value)| (&**key, *value))
    }

    /// A key's value, without counting the key as known.
    pub fn peek(&self, key: &str) -> Option<Json<'a>> {
        self.entries().find(|(known, _)| is_same_key(known, key)).map(|(_, value)| value)
    }

    fn is_asked(&self, key: &str) -> bool {
        self.asked.iter().any(|asked| is_same_key(asked, key))
    }

    /// A key's value, unread.
    pub fn take(&mut self, key: &'static str) -> Option<Json<'a>> {
        if !self.is_asked(key) {
            self.asked.push(key);
        }
        self.peek(key)
    }

    /// A key's value, if it has one.
    pub fn optional<T: Deserialize<'a>>(&mut self, key: &'static str) -> Result<Option<T>> {
        let Some(value) = self.take(key) else { return Ok(None) };
        value.parse_inner().map(Some).map_err(|error| error.under(key).into_error(self.kind))
    }

    /// A key's value.
    pub fn required<T: Deserialize<'a>>(&mut self, key: &'static str) -> Result<T> {
        self.optional(key)?.ok_or_else(|| self.kind.because(key, cause::missing_key()))
    }

    /// The keys and values of an object that may have any keys, and may be left out.
    pub(crate) fn named_values<T: Deserialize<'a>>(
        &mut self,
        key: &'static str,
    ) -> Result<Vec<(String, T)>> {
        let Some(object) = self.take(key) else { return Ok(Vec::new()) };
        let read = || {
            let mut lexer = Lexer::inside(object.0);
            let mut object = Object::open(&mut lexer, &[])?;
            let mut values = Vec::new();
            while object.advance(&mut lexer)? {
                let value = T::deserialize(&mut lexer).map_err(|error| error.under(&object.key))?;
                values.push((std::mem::take(&mut object.key).into_owned(), value));
            }
            Read::Ok(values)
        };
        read().map_err(|error| error.under(key).into_error(self.kind))
    }

    /// Refuses the keys that were not asked for.
    pub fn finish(&self) -> Result<()> {
        let unknown = self.entries().filter(|(key, _)| !self.is_asked(key));
        let faults: Vec<_> = unknown
            .take(MOST_UNKNOWN_KEYS)
            .map(|(key, _)| Fault::new("", cause::unknown_key(key, self.asked.as_slice())))
            .collect();
        if faults.is_empty() { Ok(()) } else { Err(Error { kind: self.kind, faults }) }
    }

    /// The text of an object with the keys that were not asked for.
    pub fn rest(&self) -> String {
        let mut rest = super::ObjectWriter::new();
        for (key, value) in self.entries().filter(|(key, _)| !self.is_asked(key)) {
            rest.raw(key, value.0);
        }
        rest.finish()
    }

    /// Refuses a `version` that this release does not know.
    ///
    /// This comes before any other check, since a newer document may differ in every other key.
    pub fn check_version(&mut self, newest: u32) -> Result<()> {
        let cause = match self.optional::<u32>("version")? {
            Some(0) => cause::not_a_count(0),
            Some(version) if version > newest => cause::newer_version(version, newest),
            _ => return Ok(()),
        };
        Err(self.kind.because("version", cause))
    }

    /// Which of `formats` it names.
    pub fn format_among(&mut self, formats: &[&str]) -> Result<usize> {
        let got: String = self.required("format")?;
        let index = formats.iter().position(|format| *format == got);
        index.ok_or_else(|| self.kind.because("format", cause::wrong_format(&got, formats)))
    }

    /// Refuses another `format`, and a `version` that is missing or unknown.
    pub fn check_format(&mut self, format: &str, newest: u32) -> Result<()> {
        self.format_among(&[format])?;
        self.check_version(newest)?;
        self.required::<u32>("version").map(drop)
    }
}

fn entries_of<'a>(
    whole: Json<'a>,
    value: impl Fn(&mut Lexer<'a>, &str) -> Read<&'a str>,
) -> Read<Vec<(Cow<'a, str>, Json<'a>)>> {
    let mut lexer = Lexer::new(whole.0);
    if lexer.peek()? != b'{' {
        // Text that is not JSON at all is the worse fault.
        lexer.raw()?;
        lexer.end()?;
        lexer = Lexer::new(whole.0);
    }
    let mut object = Object::open(&mut lexer, &[])?;
    let mut entries = Vec::with_capacity(16);
    while object.advance(&mut lexer)? {
        let text = value(&mut lexer, &object.key)?;
        entries.push((std::mem::take(&mut object.key), Json(text)));
    }
    lexer.end()?;
    Ok(entries)
}
