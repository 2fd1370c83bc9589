//! A piece of JSON text that has not been read yet.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Visitor};

use super::Fields;
use super::lexer::Lexer;
use super::misread::{Misread, Read};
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

    /// Shows `visit` the first `most` items of the list at `place`, and keeps none. Each is
    /// offered to `read_plain` first.
    #[inline]
    pub(crate) fn each_item<T: Deserialize<'a>>(
        self,
        kind: ErrorKind,
        place: &str,
        most: usize,
        read_plain: impl Fn(&[u8]) -> Option<(T, &[u8])>,
        mut visit: impl FnMut(&T) -> Result<()>,
    ) -> Result<()> {
        let refuse = |error: Misread| error.under(place).into_error(kind);
        let mut lexer = Lexer::new(self.0);
        let mut list = List::open(&mut lexer).map_err(refuse)?;
        for _ in 0..most {
            let Some(index) = list.advance(&mut lexer).map_err(refuse)? else {
                return lexer.end().map_err(refuse);
            };
            // By reference, since copying a log's moves would take a tenth of a replay's time.
            if let Some((ref item, rest)) = read_plain(lexer.rest()) {
                lexer.skip_to(rest);
                visit(item)?;
                continue;
            }
            match T::deserialize(&mut lexer) {
                Ok(ref item) => visit(item)?,
                Err(error) => return Err(refuse(error.at_index(index))),
            }
        }
        Ok(())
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
