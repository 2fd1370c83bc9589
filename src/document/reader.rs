//! Reads a type from a JSON value, and says in plain words what is wrong and where.
//!
//! serde_json with serde_path_to_error does the same job, but words it for Rust programmers, takes
//! a list for an object, and makes the wasm module a sixth larger.

use std::fmt::{self, Display};

use serde::de::value::BorrowedStrDeserializer;
use serde::de::{self, DeserializeSeed, Expected, MapAccess, SeqAccess, Unexpected, Visitor};
use serde_json::Value;

use crate::check;
use crate::error::{Fault, join_places, quoted};

#[derive(Debug)]
pub(super) struct Misread(pub Box<Fault>);

type Read<T> = Result<T, Misread>;

impl Misread {
    #[inline(never)]
    fn new(message: fmt::Arguments<'_>) -> Self {
        Self(Box::new(Fault::new("", message.to_string())))
    }

    #[inline(never)]
    fn under(mut self, step: &dyn Display) -> Self {
        let step: String = step.to_string().chars().take(200).collect();
        self.0.place = join_places(&step, &self.0.place);
        self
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
        Self::new(format_args!("{message}"))
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Bool(flag) => flag.to_string(),
            Unexpected::Unsigned(number) => number.to_string(),
            Unexpected::Signed(number) => number.to_string(),
            Unexpected::Float(number) => check::shown(number),
            Unexpected::Str(text) => quoted(text),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "an object".to_owned(),
            _ => "null".to_owned(),
        };
        Self::new(format_args!("got {found}, expected {expected}"))
    }

    fn invalid_length(length: usize, expected: &dyn Expected) -> Self {
        Self::new(format_args!("got a list of {length}, expected {expected}"))
    }

    fn unknown_field(key: &str, known: &'static [&'static str]) -> Self {
        Self::new(format_args!("unknown key {}; the keys are {}", quoted(key), known.join(", ")))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::new(format_args!("this key is required")).under(&key)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub &'a Value);

impl Reader<'_> {
    #[inline(never)]
    fn refuse(self, expected: &dyn Expected) -> Misread {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(flag) => Unexpected::Bool(*flag),
            Value::Number(number) => Unexpected::Float(number.as_f64().unwrap_or(f64::NAN)),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        de::Error::invalid_type(found, expected)
    }

    #[inline(never)]
    fn whole(self, least: f64, most: f64) -> Read<i64> {
        let number = self.0.as_f64().filter(|n| n.fract() == 0.0 && (least..=most).contains(n));
        number
            .map(|number| number as i64)
            .ok_or_else(|| self.refuse(&format!("a whole number from {least} to {most}").as_str()))
    }
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = Misread;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(*flag),
            Value::Number(number) => match number.as_i64() {
                Some(whole) => visitor.visit_i64(whole),
                None => self.deserialize_f64(visitor),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| self.refuse(&"true or false"))?)
    }

    fn deserialize_i32<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i32(self.whole(i32::MIN.into(), i32::MAX.into())? as i32)
    }

    fn deserialize_u32<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u32(self.whole(0.0, u32::MAX.into())? as u32)
    }

    fn deserialize_f64<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(self.0.as_f64().ok_or_else(|| self.refuse(&"a finite number"))?)
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let text = self.0.as_str().ok_or_else(|| self.refuse(&visitor))?;
        visitor.visit_borrowed_str(text)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_borrowed_str(self.0.as_str().ok_or_else(|| self.refuse(&"text"))?)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let items = self.0.as_array().ok_or_else(|| self.refuse(&"a list"))?;
        visitor.visit_seq(Items { items, taken: 0 })
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Read<V::Value> {
        match self.0.as_array() {
            Some(items) if items.len() != length => {
                Err(de::Error::invalid_length(items.len(), &format!("one of {length}").as_str()))
            }
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let object = self.0.as_object().ok_or_else(|| self.refuse(&"an object"))?;
        visitor.visit_map(Entries { rest: object.iter(), current: ("", &Value::Null) })
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        if !self.0.is_object() {
            return Err(
                self.refuse(&format!("an object with the keys {}", keys.join(", ")).as_str())
            );
        }
        self.deserialize_map(visitor)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i64 u8 u16 u64 f32 char bytes byte_buf unit unit_struct tuple_struct enum identifier ignored_any
    }
}

struct Items<'a> {
    items: &'a [Value],
    taken: usize,
}

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = Misread;

    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let Some(item) = self.items.get(self.taken) else { return Ok(None) };
        self.taken += 1;
        let read = seed.deserialize(Reader(item)).map(Some);
        read.map_err(|error| error.under(&format_args!("[{}]", self.taken - 1)))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.items.len() - self.taken)
    }
}

struct Entries<'a> {
    rest: serde_json::map::Iter<'a>,
    current: (&'a str, &'a Value),
}

impl<'a> Entries<'a> {
    #[inline(never)]
    fn advance(&mut self) -> Option<&'a str> {
        let (key, value) = self.rest.next()?;
        self.current = (key, value);
        Some(key)
    }
}

impl<'a> MapAccess<'a> for Entries<'a> {
    type Error = Misread;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        let Some(key) = self.advance() else { return Ok(None) };
        let read = seed.deserialize(BorrowedStrDeserializer::new(key)).map(Some);
        read.map_err(|error: Misread| error.under(&key))
    }

    #[inline(never)]
    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Read<V::Value> {
        let (key, value) = self.current;
        seed.deserialize(Reader(value)).map_err(|error| error.under(&key))
    }
}
