//! Fills a cause's values into its English sentence.

use serde_json::Value;

/// A huge value must not make a huge error. No id is longer than this.
const LONGEST_VALUE: usize = 200;
const LONGEST_QUOTE: usize = 60;

/// Something that a fault can carry.
pub trait Detail {
    /// It as plain data.
    fn detail(self) -> Value;
}

macro_rules! plain_details {
    ($($type:ty),+) => {$(
        impl Detail for $type {
            fn detail(self) -> Value {
                self.into()
            }
        }
    )+};
}

plain_details!(bool, u8, i32, u32, i64, u64, usize);

impl Detail for f64 {
    fn detail(self) -> Value {
        crate::document::number(self)
    }
}

impl Detail for char {
    fn detail(self) -> Value {
        self.to_string().into()
    }
}

impl Detail for &str {
    fn detail(self) -> Value {
        cut(self, LONGEST_VALUE).into()
    }
}

impl Detail for &String {
    fn detail(self) -> Value {
        self.as_str().detail()
    }
}

impl Detail for &[&str] {
    fn detail(self) -> Value {
        self.iter().map(|name| name.detail()).collect()
    }
}

impl Detail for Value {
    fn detail(self) -> Value {
        match self {
            Value::String(text) => text.as_str().detail(),
            other => other,
        }
    }
}

/// The first `length` characters of `text`.
pub(crate) fn cut(text: &str, length: usize) -> &str {
    match text.char_indices().nth(length) {
        Some((end, _)) => &text[..end],
        None => text,
    }
}

/// Replaces each `{name}` by its value, and each `{name:?}` by its value in quotes if it is text.
pub(super) fn fill(template: &str, values: &[(&'static str, Value)]) -> String {
    let mut sentence = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{')
        && let Some((slot, after)) = after.split_once('}')
    {
        sentence += before;
        let name = slot.trim_end_matches(":?");
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
            sentence += &if name == slot { plain(value) } else { quoted(value) };
        }
        rest = after;
    }
    sentence + rest
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.replace(char::is_control, "\u{fffd}"),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(", "),
        other => crate::document::write(other),
    }
}

fn quoted(value: &Value) -> String {
    match value {
        Value::String(text) => {
            let shown = cut(text, LONGEST_QUOTE);
            let more = if shown.len() < text.len() { "..." } else { "" };
            format!("{shown:?}{more}")
        }
        Value::Array(_) => "a list".to_owned(),
        Value::Object(_) => "an object".to_owned(),
        other => plain(other),
    }
}
