//! Reads a type straight from JSON text, and says in plain words what is wrong and where.
//!
//! serde_json words its errors for Rust programmers, gives them no codes, takes a list for an
//! object, and is compiled again for each type, which the wasm module has no room for.

use std::borrow::Cow;
use std::collections::BTreeSet;

use serde::de::value::{StrDeserializer, U64Deserializer};
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::MAX_KEYS;
use super::lexer::Lexer;
use super::misread::{Misread, Read};
use crate::error::{Cause, Detail, cause};

impl<'a> Lexer<'a> {
    #[cold]
    #[inline(never)]
    pub fn refuse(&mut self, cause: fn(Value) -> Cause) -> Misread {
        match self.scalar() {
            Ok(got) => cause(got).into(),
            Err(broken) => broken,
        }
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    fn whole(&mut self, least: f64, most: f64) -> Read<i64> {
        let got = match self.number()? {
            Some(number) if (least..=most).contains(&number) && number as i64 as f64 == number => {
                return Ok(number as i64);
            }
            Some(number) => number.detail(),
            None => self.scalar()?,
        };
        Err(cause::not_whole(got, least, most).into())
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    fn finite(&mut self) -> Read<f64> {
        match self.number()? {
            Some(number) if number.is_finite() => Ok(number),
            Some(number) => Err(cause::not_a_number(number).into()),
            None => Err(self.refuse(cause::not_a_number)),
        }
    }

    #[inline(never)]
    fn flag(&mut self) -> Read<bool> {
        let got = self.scalar()?;
        got.as_bool().ok_or_else(|| cause::not_a_flag(got).into())
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    fn text(&mut self) -> Read<Cow<'a, str>> {
        if self.peek()? == b'"' { self.string() } else { Err(self.refuse(cause::not_text)) }
    }
}

/// The place reached in a list. Lua and others write an empty one as `{}`.
pub(super) struct List {
    taken: usize,
    is_done: bool,
}

impl List {
    #[inline(never)]
    pub fn open(lexer: &mut Lexer<'_>) -> Read<Self> {
        let is_done = lexer.peek()? != b'[';
        if !is_done {
            lexer.open()?;
        } else if !lexer.empty(*b"{}") {
            return Err(lexer.refuse(cause::not_a_list));
        }
        Ok(Self { taken: 0, is_done })
    }

    /// Goes to the next item, and returns its index.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn advance(&mut self, lexer: &mut Lexer<'_>) -> Read<Option<usize>> {
        self.is_done = self.is_done || !lexer.next_item(b']', self.taken == 0)?;
        if self.is_done {
            return Ok(None);
        }
        self.taken += 1;
        Ok(Some(self.taken - 1))
    }

    #[inline(never)]
    fn close(mut self, lexer: &mut Lexer<'_>, length: usize) -> Read<()> {
        while self.advance(lexer)?.is_some() {
            lexer.raw()?;
        }
        if self.taken != length {
            return Err(cause::wrong_length(self.taken, length).into());
        }
        Ok(())
    }
}

/// The keys that an object has had. A list is quicker for the few that most have.
#[derive(Default)]
struct SeenKeys<'a> {
    first: Vec<Cow<'a, str>>,
    later: BTreeSet<Cow<'a, str>>,
}

impl<'a> SeenKeys<'a> {
    const FEW: usize = 16;

    /// Whether it is new.
    fn insert(&mut self, key: Cow<'a, str>) -> bool {
        if self.first.iter().any(|seen| is_same_key(seen, &key)) {
            return false;
        }
        if self.first.len() == Self::FEW {
            return self.later.insert(key);
        }
        self.first.reserve_exact(Self::FEW - self.first.len());
        self.first.push(key);
        true
    }
}

/// Comparing the first bytes spares most of the calls that compare whole keys.
#[inline]
pub(super) fn is_same_key(one: &str, other: &str) -> bool {
    one.len() == other.len() && one.as_bytes().first() == other.as_bytes().first() && one == other
}

/// The place reached in an object. PHP and others write an empty one as `[]`.
pub(super) struct Object<'a> {
    /// A struct's keys, with a bit for each that has come.
    known: &'static [&'static str],
    known_seen: u64,
    others_seen: SeenKeys<'a>,
    is_first: bool,
    is_done: bool,
    pub key: Cow<'a, str>,
    /// Where `key` is in `known`.
    index: Option<usize>,
}

impl<'a> Object<'a> {
    #[inline(never)]
    pub fn open(lexer: &mut Lexer<'a>, known: &'static [&'static str]) -> Read<Self> {
        let is_done = lexer.peek()? != b'{';
        if !is_done {
            lexer.open()?;
        } else if !(lexer.is_nested() && lexer.empty(*b"[]")) {
            return Err(lexer.refuse(cause::not_an_object));
        }
        Ok(Self {
            known,
            known_seen: 0,
            others_seen: SeenKeys::default(),
            is_first: true,
            is_done,
            key: Cow::Borrowed(""),
            index: None,
        })
    }

    /// Goes to the next key's value. A key that is set to `null` counts as left out.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn advance(&mut self, lexer: &mut Lexer<'a>) -> Read<bool> {
        while !self.is_done && lexer.next_item(b'}', self.is_first)? {
            self.is_first = false;
            // Keys mostly come in the order that they are declared in.
            let next = self.index.map_or(0, |index| index + 1);
            if let Some(&key) = self.known.get(next)
                && self.known_seen >> next & 1 == 0
                && lexer.exact_key(key)
            {
                self.key = Cow::Borrowed(key);
                self.index = Some(next);
                self.known_seen |= 1 << next;
            } else {
                self.key = lexer.key()?;
                self.note_key()?;
            }
            if lexer.null()? {
                continue;
            }
            if self.index.is_none() && !self.known.is_empty() {
                return Err(
                    Misread::from(cause::unknown_key(&*self.key, self.known)).under(&self.key)
                );
            }
            return Ok(true);
        }
        self.is_done = true;
        Ok(false)
    }

    #[inline(never)]
    fn note_key(&mut self) -> Read<()> {
        self.index = self.known.iter().position(|known| is_same_key(known, &self.key));
        let is_new = if let Some(index) = self.index {
            let is_new = self.known_seen >> index & 1 == 0;
            self.known_seen |= 1 << index;
            is_new
        } else {
            let seen = &mut self.others_seen;
            if seen.first.len() + seen.later.len() == MAX_KEYS {
                return Err(cause::too_many_items(MAX_KEYS).into());
            }
            seen.insert(self.key.clone())
        };
        if is_new { Ok(()) } else { Err(cause::repeated_key(&*self.key).into()) }
    }
}

impl<'a> de::Deserializer<'a> for &mut Lexer<'a> {
    type Error = Misread;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        match self.scalar()? {
            Value::Null => visitor.visit_unit(),
            Value::Bool(flag) => visitor.visit_bool(flag),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_string(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.flag()?)
    }

    /// The only bytes in a document are edge masks.
    fn deserialize_u8<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u8(self.whole(0.0, 15.0)? as u8)
    }

    fn deserialize_i32<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i32(self.whole(i32::MIN.into(), i32::MAX.into())? as i32)
    }

    fn deserialize_u32<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u32(self.whole(0.0, u32::MAX.into())? as u32)
    }

    fn deserialize_f64<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(self.finite()?)
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(&self.text()?)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_string(self.text()?.into_owned())
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if self.null()? { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let mut list = List::open(self)?;
        visitor.visit_seq(Items { lexer: self, list: &mut list })
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Read<V::Value> {
        let mut list = List::open(self)?;
        let read = visitor.visit_seq(Items { lexer: self, list: &mut list });
        if read.is_ok() || list.is_done {
            list.close(self, length)?;
        }
        read
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        let object = Object::open(self, &[])?;
        visitor.visit_map(Entries { lexer: self, object })
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Read<V::Value> {
        let object = Object::open(self, keys)?;
        visitor.visit_map(StructEntries(Entries { lexer: self, object }))
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Read<V::Value> {
        if name == super::json::UNREAD {
            return visitor.visit_borrowed_str(self.raw()?);
        }
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        self.raw()?;
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i64 u16 u64 f32 char bytes byte_buf unit unit_struct tuple_struct enum identifier
    }
}

struct Items<'r, 'a> {
    lexer: &'r mut Lexer<'a>,
    list: &'r mut List,
}

impl<'a> SeqAccess<'a> for Items<'_, 'a> {
    type Error = Misread;

    fn next_element_seed<T: DeserializeSeed<'a>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let Some(index) = self.list.advance(self.lexer)? else { return Ok(None) };
        seed.deserialize(&mut *self.lexer).map(Some).map_err(|error| error.at_index(index))
    }
}

struct Entries<'r, 'a> {
    lexer: &'r mut Lexer<'a>,
    object: Object<'a>,
}

impl<'a> MapAccess<'a> for Entries<'_, 'a> {
    type Error = Misread;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        if !self.object.advance(self.lexer)? {
            return Ok(None);
        }
        seed.deserialize(StrDeserializer::new(&self.object.key)).map(Some)
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Read<V::Value> {
        seed.deserialize(&mut *self.lexer).map_err(|error| error.under(&self.object.key))
    }
}

/// Gives a struct each key as its index, so that no struct needs code to match its own.
struct StructEntries<'r, 'a>(Entries<'r, 'a>);

impl<'a> MapAccess<'a> for StructEntries<'_, 'a> {
    type Error = Misread;

    fn next_key_seed<K: DeserializeSeed<'a>>(&mut self, seed: K) -> Read<Option<K::Value>> {
        let Entries { lexer, object } = &mut self.0;
        let has_next = object.advance(lexer)?;
        let index = object.index.filter(|_| has_next);
        index.map(|index| seed.deserialize(U64Deserializer::new(index as u64))).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Read<V::Value> {
        self.0.next_value_seed(seed)
    }
}
