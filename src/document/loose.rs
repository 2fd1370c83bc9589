//! A JSON value read from any serde source without losing what JSON cannot say.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::error::quoted;

/// How deep values may nest. It also stops an object that contains itself.
pub const MAX_DEPTH: u32 = 32;

/// A value from JSON text or from a host language, with its numbers passed through [`number`].
#[derive(Debug)]
pub struct Loose(pub Value);

pub(super) fn as_integer(value: f64) -> Option<i64> {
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
        None => if value > 0.0 { "Infinity" } else { "-Infinity" }.into(),
    }
}

/// A host's object as a JSON value. A key set to `null`, `undefined` or `None` counts as left out.
pub fn object(mut entries: Map<String, Value>) -> Value {
    entries.retain(|_, value| !value.is_null());
    Value::Object(entries)
}

impl<'de> Deserialize<'de> for Loose {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AtDepth(0).deserialize(deserializer).map(Loose)
    }
}

#[derive(Clone, Copy)]
struct AtDepth(u32);

impl<'de> DeserializeSeed<'de> for AtDepth {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        if self.0 > MAX_DEPTH {
            return Err(de::Error::custom(format!("values nest more than {MAX_DEPTH} deep")));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for AtDepth {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("plain data")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(number(value))
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(AtDepth(self.0 + 1))? {
            items.push(item);
        }
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut entries = Map::new();
        while let Some(key) = source.next_key::<String>()? {
            if entries.contains_key(&key) {
                return Err(de::Error::custom(format!("the key {} appears twice", quoted(&key))));
            }
            entries.insert(key, source.next_value_seed(AtDepth(self.0 + 1))?);
        }
        Ok(object(entries))
    }
}
