//! Writes compact JSON.

use std::io;

use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

fn as_integer(value: f64) -> Option<i64> {
    const EXACT: f64 = (1u64 << 53) as f64;
    (value.abs() <= EXACT && value.fract() == 0.0).then_some(value as i64)
}

/// A host's number as a JSON value.
///
/// `3.0` becomes the integer 3. NaN and the infinities become text, so that they are refused by
/// name; serde_json would make them `null`, which reads as "left out".
pub fn number(value: f64) -> Value {
    match as_integer(value) {
        Some(whole) => whole.into(),
        None if value.is_finite() => value.into(),
        None if value.is_nan() => "NaN".into(),
        None if value > 0.0 => "Infinity".into(),
        None => "-Infinity".into(),
    }
}

/// Writes whole numbers as `120`, not `120.0`, as JavaScript does.
struct WholeNumbers;

impl Formatter for WholeNumbers {
    #[inline(never)]
    fn write_f64<W: io::Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        match as_integer(value) {
            Some(whole) => self.write_i64(out, whole),
            None => CompactFormatter.write_f64(out, value),
        }
    }
}

/// Adds a value's JSON text to `bytes`.
pub fn append<T: Serialize + ?Sized>(bytes: &mut Vec<u8>, value: &T) {
    value
        .serialize(&mut Serializer::with_formatter(bytes, WholeNumbers))
        .expect("documents have text keys, and a Vec takes every write");
}

fn into_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).expect("serde_json writes UTF-8")
}

/// A value as JSON text.
pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    let mut bytes = Vec::new();
    append(&mut bytes, value);
    into_text(bytes)
}

/// An object that is written key by key.
pub struct ObjectWriter(Vec<u8>);

impl ObjectWriter {
    pub(crate) fn new() -> Self {
        Self(vec![b'{'])
    }

    /// An object that begins with its format and version.
    pub(crate) fn document(format: &str, version: u32) -> Self {
        let mut document = Self::new();
        document.value("format", format);
        document.value("version", &version);
        document
    }

    fn key(&mut self, key: &str) {
        if self.0.len() > 1 {
            self.0.push(b',');
        }
        append(&mut self.0, key);
        self.0.push(b':');
    }

    /// Adds a key and its value.
    pub fn value<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) {
        self.key(key);
        append(&mut self.0, value);
    }

    /// Adds a key, if it has a value.
    pub fn optional<T: Serialize + ?Sized>(&mut self, key: &str, value: Option<&T>) {
        if let Some(value) = value {
            self.value(key, value);
        }
    }

    /// Adds a key whose value is JSON text already.
    pub fn raw(&mut self, key: &str, json: &str) {
        self.key(key);
        self.0.extend(json.as_bytes());
    }

    /// Adds every key of a struct that has some.
    pub(crate) fn merge<T: Serialize>(&mut self, keys: &T) {
        let object = write(keys);
        if self.0.len() > 1 {
            self.0.push(b',');
        }
        self.0.extend(&object.as_bytes()[1..object.len() - 1]);
    }

    pub(crate) fn list<T: Serialize>(&mut self, key: &str, items: impl Iterator<Item = T>) {
        self.raw(key, "[");
        for (index, item) in items.enumerate() {
            if index > 0 {
                self.0.push(b',');
            }
            append(&mut self.0, &item);
        }
        self.0.push(b']');
    }

    pub(crate) fn finish(mut self) -> String {
        self.0.push(b'}');
        into_text(self.0)
    }
}
