//! Python's plain data as the JSON text that the core reads.

use std::borrow::Cow;

use piperunner::document::{self, Json};
use piperunner::{ErrorKind, cause};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};
use serde::de::DeserializeOwned;

use crate::errors::Fallible;
use crate::names::camel_case;
use crate::records::Object;

const VALUES_BETWEEN_SIGNAL_CHECKS: usize = 4096;

/// A document, given as plain data or as JSON text. Text is not copied.
pub fn text<'a>(value: &'a Object<'_>, kind: ErrorKind) -> Fallible<Cow<'a, str>> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(Cow::Borrowed(as_str(text, kind)?));
    }
    if let Ok(bytes) = value.cast::<PyBytes>() {
        return Ok(document::decode(bytes.as_bytes(), kind)?);
    }
    data(value, kind).map(Cow::Owned)
}

/// Plain data as JSON text.
pub fn data(value: &Object<'_>, kind: ErrorKind) -> Fallible<String> {
    Writer::text_of(value, kind, false)
}

/// A mapping or record of options, whose keys may be in snake case. `None` is the same as no keys.
pub fn options(value: Option<&Object<'_>>) -> Fallible<String> {
    match value.filter(|value| !value.is_none()) {
        Some(value) => Writer::text_of(value, ErrorKind::Input, true),
        None => Ok("{}".to_owned()),
    }
}

/// [`options`] as a `T`.
pub fn read_options<T: DeserializeOwned>(value: Option<&Object<'_>>) -> Fallible<T> {
    let text = options(value)?;
    if !text.starts_with('{') {
        let cause = cause::not_an_object(Json(&text).scalar());
        return Err(ErrorKind::Input.because("options", cause).into());
    }
    Ok(Json(&text).read(ErrorKind::Input)?)
}

fn as_str<'a>(text: &'a Bound<'_, PyString>, kind: ErrorKind) -> piperunner::Result<&'a str> {
    text.to_str().map_err(|_| kind.because("", cause::not_utf8()))
}

struct Writer {
    bytes: Vec<u8>,
    values: usize,
    kind: ErrorKind,
    renames_keys: bool,
}

impl Writer {
    fn text_of(value: &Object<'_>, kind: ErrorKind, renames_keys: bool) -> Fallible<String> {
        let mut writer = Self { bytes: Vec::new(), values: 0, kind, renames_keys };
        writer.value(value, 0)?;
        Ok(String::from_utf8(writer.bytes).map_err(|_| kind.because("", cause::not_utf8()))?)
    }

    fn value(&mut self, value: &Object<'_>, depth: u32) -> Fallible<()> {
        document::check_size(self.bytes.len(), self.kind)?;
        self.values += 1;
        if self.values.is_multiple_of(VALUES_BETWEEN_SIGNAL_CHECKS) {
            value.py().check_signals()?;
        }
        if depth > document::MAX_DEPTH {
            return Err(self.kind.because("", cause::too_deep(document::MAX_DEPTH)).into());
        }
        if value.is_none() {
            self.bytes.extend(b"null");
        } else if let Ok(flag) = value.cast::<PyBool>() {
            document::append(&mut self.bytes, &flag.is_true());
        } else if let Ok(text) = value.cast::<PyString>() {
            document::append(&mut self.bytes, as_str(text, self.kind)?);
        } else if value.is_instance_of::<PyInt>()
            && let Ok(whole) = value.extract::<i128>()
        {
            document::append(&mut self.bytes, &whole);
        } else if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() {
            // An integer too large for a float is still too large as the largest one.
            let number = value
                .extract()
                .or_else(|_| value.lt(0).map(|it| if it { f64::MIN } else { f64::MAX }))?;
            document::append(&mut self.bytes, &document::number(number));
        } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
            self.list(value, depth)?;
        } else if let Ok(mapping) = value.cast::<PyMapping>() {
            self.object(mapping, depth)?;
        } else if value.hasattr("tolist")? {
            self.value(&value.call_method0("tolist")?, depth + 1)?;
        } else if value.hasattr("__dataclass_fields__")? {
            self.value(&value.getattr("__dict__")?, depth + 1)?;
        } else {
            let name = value.get_type().name()?;
            return Err(self.kind.because("", cause::not_plain_data(name.to_str()?)).into());
        }
        Ok(())
    }

    fn list(&mut self, items: &Object<'_>, depth: u32) -> Fallible<()> {
        self.bytes.push(b'[');
        for (index, item) in items.try_iter()?.enumerate() {
            if index > 0 {
                self.bytes.push(b',');
            }
            self.value(&item?, depth + 1)?;
        }
        self.bytes.push(b']');
        Ok(())
    }

    fn object(&mut self, mapping: &Bound<'_, PyMapping>, depth: u32) -> Fallible<()> {
        self.bytes.push(b'{');
        for (index, item) in mapping.items()?.iter().enumerate() {
            let (key, value): (Object<'_>, Object<'_>) = item.extract()?;
            let Ok(key) = key.cast::<PyString>() else {
                let name = key.get_type().name()?;
                return Err(self.kind.because("", cause::key_not_text(name.to_str()?)).into());
            };
            if index > 0 {
                self.bytes.push(b',');
            }
            let key = as_str(key, self.kind)?;
            if self.renames_keys {
                document::append(&mut self.bytes, &camel_case(key));
            } else {
                document::append(&mut self.bytes, key);
            }
            self.bytes.push(b':');
            self.value(&value, depth + 1)?;
        }
        self.bytes.push(b'}');
        Ok(())
    }
}
