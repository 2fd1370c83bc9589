//! A piece of JSON text that has not been read yet.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Visitor};

use super::Fields;
use super::lexer::Lexer;
use super::misread::Read;
use super::reader::List;
use crate::error::{ErrorKind, Result};

/// The name by which [`Json`] asks the reader for a value's text.
pub(super) const UNREAD: &str = "$unread";

/// The text of one value. Nothing is built from it until it is read, so a document takes no more
/// memory than what is kept of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Json<'a>(pub &'a str);

impl<'a> Json<'a> {
    /// Reads a `T`; an error names the path to the value at fault.
    pub fn read<T: Deserialize<'a>>(self, kind: ErrorKind) -> Result<T> {
        parse(Lexer::new(self.0)).map_err(|error| error.into_error(kind))
    }

    /// Reads a value that stood inside an object.
    pub(super) fn parse_inner<T: Deserialize<'a>>(self) -> Read<T> {
        parse(Lexer::inside(self.0))
    }

    /// Its value, for a message. An empty list or object stands for any.
    pub fn scalar(self) -> serde_json::Value {
        Lexer::new(self.0).scalar().unwrap_or_default()
    }

    /// The keys of an object, to be read one by one.
    pub fn fields(self, kind: ErrorKind) -> Result<Fields<'a>> {
        Fields::split(self, kind)
    }

    /// The items of a list, each read as a `T` when its turn comes. It ends at the first error.
    pub fn items<T: Deserialize<'a>>(
        self,
        kind: ErrorKind,
    ) -> impl Iterator<Item = Result<T>> + use<'a, T> {
        let mut lexer = Lexer::new(self.0);
        let mut place = Some(List::open(&mut lexer));
        std::iter::from_fn(move || {
            let item = place.take()?.and_then(|mut list| {
                let Some(index) = list.advance(&mut lexer)? else { return Ok(None) };
                let item = T::deserialize(&mut lexer).map_err(|error| error.at_index(index))?;
                place = Some(Ok(list));
                Ok(Some(item))
            });
            item.map_err(|error| error.into_error(kind)).transpose()
        })
    }
}

#[inline(never)]
fn parse<'a, T: Deserialize<'a>>(mut lexer: Lexer<'a>) -> Read<T> {
    let value = T::deserialize(&mut lexer)?;
    lexer.end()?;
    Ok(value)
}

impl<'de: 'a, 'a> Deserialize<'de> for Json<'a> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        struct Unread;

        impl<'de> Visitor<'de> for Unread {
            type Value = Json<'de>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("JSON text")
            }

            fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Json<'de>, E> {
                Ok(Json(text))
            }
        }

        source.deserialize_newtype_struct(UNREAD, Unread)
    }
}
