//! Reading and writing JSON documents: encodings, the size limit, versions and error places.

mod fields;
mod loose;
mod reader;

use std::borrow::Cow;
use std::io;

use serde::Serialize;
use serde::de::{Deserialize, Deserializer};
use serde_json::Value;

pub(crate) use fields::{Fields, Findings};
pub use loose::{Loose, MAX_DEPTH, number, object};
use reader::{Misread, Reader};

use crate::error::{Error, ErrorKind, Result, quoted};

/// The size of the largest level, save, snapshot or log line.
pub const MAX_BYTES: usize = 64 << 20;

fn check_size(bytes: usize, kind: ErrorKind) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(kind.at("", "it is larger than the limit of 64 MiB"));
    }
    Ok(())
}

/// The text of a file saved as UTF-8, or as UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8], kind: ErrorKind) -> Result<Cow<'_, str>> {
    check_size(bytes.len(), kind)?;
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            return str::from_utf8(bytes).map(Cow::Borrowed).map_err(|error| {
                let valid = &bytes[..error.valid_up_to()];
                let line = 1 + valid.iter().filter(|&&byte| byte == b'\n').count();
                kind.at(format!("line {line}"), "the text is not UTF-8; save the file as UTF-8")
            });
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    match text {
        Ok(text) if odd_byte.is_empty() => Ok(Cow::Owned(text)),
        _ => Err(kind.at("", "the UTF-16 text is damaged or cut off")),
    }
}

/// `text` without its byte-order mark, once it has passed the size limit.
pub(crate) fn admit(text: &str, kind: ErrorKind) -> Result<&str> {
    check_size(text.len(), kind)?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// Parses JSON text. A key that appears twice in one object is an error.
pub fn parse(text: &str, kind: ErrorKind) -> Result<Value> {
    let text = admit(text, kind)?;
    if text.trim().is_empty() {
        return Err(kind.at("", "it is empty"));
    }
    serde_json::from_str(text).map(|Loose(value)| value).map_err(|error| {
        let cause = if error.is_eof() { "the JSON is cut off" } else { "this is not valid JSON" };
        kind.at("", format!("{cause}: {error}"))
    })
}

/// Reads a `T`; an error names the path to the value at fault.
pub fn read<'a, T: Deserialize<'a>>(value: &'a Value, kind: ErrorKind) -> Result<T> {
    T::deserialize(Reader(value)).map_err(|Misread(fault)| Error { kind, faults: vec![*fault] })
}

/// Refuses what is not an object, and a `version` that this release does not know.
///
/// This comes before any other check, since a newer document may differ in every other key.
pub(crate) fn check_version(document: &Value, newest: u32, kind: ErrorKind) -> Result<()> {
    if !document.is_object() {
        return Err(kind.at("", "expected a JSON object"));
    }
    let version: Option<u32> =
        read(&document["version"], kind).map_err(|error| error.within(kind, "version"))?;
    let message = match version {
        Some(0) => "got 0, but versions start at 1".to_owned(),
        Some(version) if version > newest => format!(
            "version {version} comes from a newer piperunner, and this one reads up to \
             version {newest}; upgrade piperunner to open it"
        ),
        _ => return Ok(()),
    };
    Err(kind.at("version", message))
}

/// [`check_version`] for a document that also names its `format`.
pub(crate) fn check_format(
    document: &Value,
    format: &str,
    newest: u32,
    kind: ErrorKind,
) -> Result<()> {
    let found = &document["format"];
    if document.is_object() && found != format {
        let found = found.as_str().map_or_else(|| "no name".to_owned(), quoted);
        return Err(kind.at("format", format!("got {found}, expected {format:?}")));
    }
    check_version(document, newest, kind)
}

/// Reads a number that may be infinite, which [`number`] has turned into text.
pub fn unbounded<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    let Loose(value) = Loose::deserialize(deserializer)?;
    if value == "Infinity" {
        return Ok(Some(f64::INFINITY));
    }
    Option::deserialize(Reader(&value)).map_err(serde::de::Error::custom)
}

/// Writes compact JSON with whole numbers as `120`, not `120.0`, as JavaScript does.
pub fn write<T: Serialize + ?Sized>(value: &T) -> String {
    struct WholeNumbers;
    impl serde_json::ser::Formatter for WholeNumbers {
        fn write_f64<W: io::Write + ?Sized>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
            match loose::as_integer(value) {
                Some(whole) => self.write_i64(out, whole),
                None => serde_json::ser::CompactFormatter.write_f64(out, value),
            }
        }
    }
    let mut bytes = Vec::new();
    value
        .serialize(&mut serde_json::Serializer::with_formatter(&mut bytes, WholeNumbers))
        .expect("documents have text keys, and a Vec takes every write");
    String::from_utf8(bytes).expect("serde_json writes UTF-8")
}
