//! Values that may be written in more than one form, and lists with a limit.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{number, raise};
use crate::error::{Cause, cause};

/// A type that chooses what to do by the form of the value. It refuses what it does not override.
pub(crate) trait Forms<'de>: Sized {
    /// Takes a plain value, or refuses the empty list or object that stands for any.
    fn from_scalar(value: Value) -> Result<Self, Cause>;

    fn from_list<A: SeqAccess<'de>>(_items: A) -> Result<Self, A::Error> {
        Self::from_scalar(Value::Array(Vec::new())).map_err(raise)
    }

    fn from_object<A: MapAccess<'de>>(_entries: A) -> Result<Self, A::Error> {
        Self::from_scalar(Value::Object(Map::new())).map_err(raise)
    }

    fn read<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(AnyForm(PhantomData))
    }
}

struct AnyForm<T>(PhantomData<T>);

impl<'de, T: Forms<'de>> AnyForm<T> {
    #[inline(never)]
    fn scalar<E: de::Error>(value: Value) -> Result<T, E> {
        T::from_scalar(value).map_err(raise)
    }
}

impl<'de, T: Forms<'de>> Visitor<'de> for AnyForm<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("plain data")
    }

    fn visit_unit<E: de::Error>(self) -> Result<T, E> {
        Self::scalar(Value::Null)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<T, E> {
        Self::scalar(value.into())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<T, E> {
        Self::scalar(value.into())
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<T, E> {
        Self::scalar(value.into())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<T, E> {
        Self::scalar(number(value))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<T, E> {
        Self::scalar(value.into())
    }

    fn visit_string<E: de::Error>(self, value: String) -> Result<T, E> {
        Self::scalar(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<T, A::Error> {
        T::from_list(items)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<T, A::Error> {
        T::from_object(entries)
    }
}

/// A number that may be infinite, which JSON can only say as the text `"Infinity"`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unbounded(pub f64);

impl Forms<'_> for Unbounded {
    fn from_scalar(value: Value) -> Result<Self, Cause> {
        if value == "Infinity" {
            return Ok(Self(f64::INFINITY));
        }
        value.as_f64().map(Self).ok_or_else(|| cause::not_a_number(value))
    }
}

impl<'de> Deserialize<'de> for Unbounded {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        Self::read(source)
    }
}

/// A list that is refused once it passes `MOST` items, before it can outgrow its text.
pub(crate) struct AtMost<T, const MOST: usize>(pub Vec<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for AtMost<T, MOST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() == MOST {
                return Err(raise(cause::too_many_items(MOST)));
            }
            self.0.push(item);
        }
        Ok(self)
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for AtMost<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_seq(Self(Vec::new()))
    }
}
