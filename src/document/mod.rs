//! Reading and writing JSON documents: encodings, limits, versions and error places.

mod fields;
mod forms;
mod json;
mod lexer;
mod misread;
mod plain;
mod reader;
#[cfg(feature = "analysis")]
pub(crate) mod scan;
mod writer;

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;

pub use fields::Fields;
pub use forms::Unbounded;
pub(crate) use forms::{AtMost, Forms};
pub use json::Json;
pub(crate) use misread::raise;
pub(crate) use plain::Plain;
pub use writer::{ObjectWriter, append, number, write};

use crate::error::{ErrorKind, Result, cause};

/// The size of the largest level, save, snapshot or log line.
pub const MAX_BYTES: usize = 64 << 20;
/// How deep values may nest.
pub const MAX_DEPTH: u32 = 32;
/// The most keys in one object. Each is remembered, to notice one that comes twice.
const MAX_KEYS: usize = 10_000;

/// Refuses a document of more than [`MAX_BYTES`].
pub fn check_size(bytes: usize, kind: ErrorKind) -> Result<()> {
    if bytes > MAX_BYTES {
        return Err(kind.because("", cause::too_large()));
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
                kind.because(&format!("line {line}"), cause::not_utf8())
            });
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    match text {
        Ok(text) if odd_byte.is_empty() => Ok(Cow::Owned(text)),
        _ => Err(kind.because("", cause::damaged_utf16())),
    }
}

/// `text` without its byte-order mark, once it has passed the size limit.
pub(crate) fn admit(text: &str, kind: ErrorKind) -> Result<&str> {
    check_size(text.len(), kind)?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// The keys of a user's document, once all of it is known to be JSON.
pub fn open(text: &str, kind: ErrorKind) -> Result<Fields<'_>> {
    let text = admit(text, kind)?;
    if text.trim().is_empty() {
        return Err(kind.because("", cause::empty()));
    }
    Json(text).fields(kind)
}

/// Reads a `T` from a value that a Rust program holds, as serde_json would. Users' text goes
/// through [`Json`].
pub fn read<'a, T: Deserialize<'a>>(value: &'a Value, kind: ErrorKind) -> Result<T> {
    T::deserialize(value).map_err(|error| kind.because("", cause::other(&error.to_string())))
}
