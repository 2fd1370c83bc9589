//! Reads a tap, press or drag as JSON writers spell it, which nearly every move in a log is.
//!
//! It allocates nothing, and gives just what the general reader would.

use crate::document::Plain;
use crate::routing::{LogEntry, Op, Refusal};

/// What comes before each value, in the order that a log has them.
struct Spelling {
    t: &'static str,
    /// These three have the whole `op`, and the key of `x`.
    drag: &'static str,
    press: &'static str,
    tap: &'static str,
    y: &'static str,
    real: &'static str,
    refused: &'static str,
}

const COMPACT: Spelling = Spelling {
    t: r#"{"t":"#,
    drag: r#","op":"drag","x":"#,
    press: r#","op":"press","x":"#,
    tap: r#","op":"tap","x":"#,
    y: r#","y":"#,
    real: r#","real":"#,
    refused: r#","refused":""#,
};

/// As Python's `json.dumps` has it by default.
const SPACED: Spelling = Spelling {
    t: r#"{"t": "#,
    drag: r#", "op": "drag", "x": "#,
    press: r#", "op": "press", "x": "#,
    tap: r#", "op": "tap", "x": "#,
    y: r#", "y": "#,
    real: r#", "real": "#,
    refused: r#", "refused": ""#,
};

/// The move that `text` begins with, and what follows it.
#[inline(always)]
pub(in crate::routing) fn read(text: &[u8]) -> Option<(LogEntry, &[u8])> {
    if text.starts_with(SPACED.t.as_bytes()) {
        read_as(text, SPACED)
    } else {
        read_as(text, COMPACT)
    }
}

#[inline(always)]
fn read_as(text: &[u8], before: Spelling) -> Option<(LogEntry, &[u8])> {
    let mut text = Plain(text);
    text.expect(before.t)?;
    let t = text.number()?;
    let op = if text.has(before.drag) {
        Op::Drag
    } else if text.has(before.press) {
        Op::Press
    } else {
        text.expect(before.tap)?;
        Op::Tap
    };
    let x = Some(text.small_whole()?);
    text.expect(before.y)?;
    let y = Some(text.small_whole()?);
    let mut real = None;
    let mut refused = None;
    if !text.has("}") {
        if text.has(before.real) {
            real = Some(text.number()?);
        }
        if text.has(before.refused) {
            refused = Some(text.name(Refusal::ALL, Refusal::name)?);
        }
        text.expect("}")?;
    }
    let entry = LogEntry { t, op, x, y, system: None, cells: None, visible: None, real, refused };
    Some((entry, text.0))
}
