//! Steps through JSON text without building anything.

use std::borrow::Cow;

use hifijson::num::Lex as _;
use hifijson::str::LexAlloc as _;
use hifijson::token::Lex as _;
use hifijson::{Read as _, SliceLexer};
use serde_json::Value;

use super::misread::{Misread, Read};
use super::{MAX_DEPTH, Plain, number};
use crate::error::cause;

pub(super) struct Lexer<'a> {
    text: &'a str,
    tokens: SliceLexer<'a>,
    depth: u32,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, tokens: SliceLexer::new(text.as_bytes()), depth: 0 }
    }

    /// For a value that was cut out of an object.
    pub fn inside(text: &'a str) -> Self {
        Self { depth: 1, ..Self::new(text) }
    }

    #[inline]
    fn offset(&self) -> usize {
        self.text.len() - self.tokens.as_slice().len()
    }

    pub fn is_nested(&self) -> bool {
        self.depth > 0
    }

    /// The fault for text that stops being JSON here.
    #[cold]
    fn broken(&self) -> Misread {
        let before = &self.text.as_bytes()[..self.offset()];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        let column = 1 + before.iter().rev().take_while(|&&byte| byte != b'\n').count();
        let rest = self.tokens.as_slice();
        if rest.is_empty() {
            return cause::cut_off(line, column).into();
        }
        let next = String::from_utf8_lossy(&rest[..rest.len().min(12)]);
        cause::not_json(&*next, line, column).into()
    }

    /// The first byte of the next token.
    #[inline]
    pub fn peek(&mut self) -> Read<u8> {
        self.tokens.ws_peek().ok_or_else(|| self.broken())
    }

    #[inline]
    fn expect(&mut self, byte: u8) -> Read<()> {
        if self.peek()? != byte {
            return Err(self.broken());
        }
        self.tokens.take_next();
        Ok(())
    }

    pub fn end(&mut self) -> Read<()> {
        match self.tokens.ws_peek() {
            Some(_) => Err(self.broken()),
            None => Ok(()),
        }
    }

    /// Goes into the list or object that is next.
    #[inline]
    pub fn open(&mut self) -> Read<()> {
        self.tokens.take_next();
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(cause::too_deep(MAX_DEPTH).into());
        }
        Ok(())
    }

    /// Goes to the next item, or out past `closing` if there is none.
    #[inline]
    pub fn next_item(&mut self, closing: u8, is_first: bool) -> Read<bool> {
        if let (false, [b',', rest @ ..]) = (is_first, self.tokens.as_slice()) {
            self.skip_to(rest);
            return Ok(true);
        }
        if self.peek()? == closing {
            self.tokens.take_next();
            self.depth -= 1;
            return Ok(false);
        }
        if !is_first {
            self.expect(b',')?;
        }
        Ok(true)
    }

    /// Takes a key and its colon.
    #[inline]
    pub fn key(&mut self) -> Read<Cow<'a, str>> {
        let key = self.string()?;
        self.expect(b':')?;
        Ok(key)
    }

    /// Takes `"key":` if that is just what comes next.
    #[inline]
    pub fn exact_key(&mut self, key: &str) -> bool {
        let rest = self.tokens.as_slice();
        let Some(([b'"', name @ .., b'"', b':'], rest)) = rest.split_at_checked(key.len() + 3)
        else {
            return false;
        };
        let is_key = name.iter().eq(key.as_bytes());
        if is_key {
            self.tokens = SliceLexer::new(rest);
        }
        is_key
    }

    #[inline]
    pub fn string(&mut self) -> Read<Cow<'a, str>> {
        self.expect(b'"')?;
        // Most strings have no escapes, and the text is known to be UTF-8 already.
        let rest = self.tokens.as_slice();
        let end = rest.iter().position(|&byte| matches!(byte, b'"' | b'\\' | ..b' '));
        if let Some(end) = end.filter(|&end| rest[end] == b'"') {
            let start = self.offset();
            self.tokens = SliceLexer::new(&rest[end + 1..]);
            return Ok(Cow::Borrowed(&self.text[start..start + end]));
        }
        self.tokens.str_string().map_err(|_| self.broken())
    }

    #[inline]
    fn digits(&mut self) -> Read<&'a str> {
        let start = self.offset();
        match self.tokens.num_ignore().validate() {
            Ok(_) => Ok(&self.text[start..self.offset()]),
            Err(_) => Err(self.broken()),
        }
    }

    /// Takes a number, which is infinite if it is too large. `None` if something else is next.
    #[inline(always)]
    pub fn number(&mut self) -> Read<Option<f64>> {
        if !matches!(self.peek()?, b'-' | b'0'..=b'9') {
            return Ok(None);
        }
        let mut plain = Plain(self.tokens.as_slice());
        if let (Some(value), [b',' | b'}' | b']', ..]) = (plain.number(), plain.0) {
            self.tokens = SliceLexer::new(plain.0);
            return Ok(Some(value));
        }
        let digits = self.digits()?;
        // Adding zero turns -0 into 0.
        digits.parse::<f64>().map(|value| Some(value + 0.0)).map_err(|_| self.broken())
    }

    /// Takes `null`, if that is next.
    #[inline]
    pub fn null(&mut self) -> Read<bool> {
        Ok(self.peek()? == b'n' && self.tokens.strip_prefix(b"null"))
    }

    /// Takes a plain value. A list or an object stays, and an empty one stands for it.
    pub fn scalar(&mut self) -> Read<Value> {
        Ok(match self.peek()? {
            b'[' => Value::Array(Vec::new()),
            b'{' => Value::Object(serde_json::Map::new()),
            b'"' => self.string()?.into_owned().into(),
            b'-' | b'0'..=b'9' => {
                // An id may have more digits than a float holds.
                let digits = self.digits()?;
                if let Ok(whole) = digits.parse::<u64>() {
                    whole.into()
                } else if let Ok(whole) = digits.parse::<i64>() {
                    whole.into()
                } else {
                    number(digits.parse().map_err(|_| self.broken())?)
                }
            }
            _ => self.word()?.into(),
        })
    }

    fn word(&mut self) -> Read<Option<bool>> {
        let before = self.tokens.as_slice();
        self.tokens.null_or_bool().ok_or_else(|| {
            let is_start = |word: &&str| word.as_bytes().starts_with(before);
            let is_cut_off = ["null", "true", "false"].iter().any(is_start);
            self.tokens = SliceLexer::new(if is_cut_off { &[] } else { before });
            self.broken()
        })
    }

    /// Takes an empty list or object, if one with these brackets is next.
    pub fn empty(&mut self, [opening, closing]: [u8; 2]) -> bool {
        let inside = self.tokens.as_slice().strip_prefix(&[opening]);
        let after = inside.and_then(|inside| inside.trim_ascii_start().strip_prefix(&[closing]));
        if let Some(after) = after {
            self.tokens = SliceLexer::new(after);
        }
        after.is_some()
    }

    /// Takes any value, and returns its text.
    pub fn raw(&mut self) -> Read<&'a str> {
        self.peek()?;
        let start = self.offset();
        self.skip()?;
        Ok(&self.text[start..self.offset()])
    }

    /// [`Self::raw`], but a list is taken on trust to end at the last closing bracket of the text.
    pub fn raw_on_trust(&mut self) -> Read<&'a str> {
        let is_list = self.peek()? == b'[';
        let start = self.offset();
        let rest = self.tokens.as_slice();
        let Some(last) = rest.iter().rposition(|&byte| is_list && byte == b']') else {
            return self.raw();
        };
        self.tokens = SliceLexer::new(&rest[last + 1..]);
        Ok(&self.text[start..=start + last])
    }

    /// The text from the next token on, for a reader that goes by itself.
    #[inline(always)]
    pub fn rest(&mut self) -> &'a [u8] {
        self.tokens.ws_peek();
        self.tokens.as_slice()
    }

    /// Goes on from where such a reader has left off.
    #[inline(always)]
    pub fn skip_to(&mut self, rest: &'a [u8]) {
        self.tokens = SliceLexer::new(rest);
    }

    fn skip(&mut self) -> Read<()> {
        let closing = match self.peek()? {
            b'[' => b']',
            b'{' => b'}',
            _ => return self.skip_scalar(),
        };
        self.open()?;
        let mut is_first = true;
        while self.next_item(closing, is_first)? {
            if closing == b'}' {
                self.key()?;
            }
            match self.peek()? {
                b'[' | b'{' => self.skip()?,
                _ => self.skip_scalar()?,
            }
            is_first = false;
        }
        Ok(())
    }

    #[inline]
    fn skip_scalar(&mut self) -> Read<()> {
        match self.peek()? {
            b'"' => self.string().map(drop),
            b'-' | b'0'..=b'9' => self.digits().map(drop),
            _ => self.word().map(drop),
        }
    }
}
