//! Finds where values end, in text that may be damaged and need not be UTF-8.
//!
//! It matches brackets and quotes, and leaves every other check to the reader.

/// How deep it follows brackets. The limit also bounds how often damaged text is gone through.
const MOST_DEPTH: u32 = 64;

/// The length of the string that `text` begins with, or of as much as is on its line.
fn string_length(text: &[u8]) -> Result<usize, usize> {
    let mut at = 1;
    loop {
        let rest = text.get(at..).ok_or(text.len())?;
        at += rest.iter().position(|byte| b"\"\\\n".contains(byte)).ok_or(text.len())?;
        match text[at] {
            b'"' => return Ok(at + 1),
            b'\\' => at += 2,
            _ => return Err(at),
        }
    }
}

/// The length of the value that `text` begins with; or else, of what comes before its damage.
pub(crate) fn value_length(text: &[u8]) -> Result<usize, usize> {
    match text.first() {
        Some(b'"') => return string_length(text),
        Some(b'[' | b'{') => {}
        _ => {
            let is_plain = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
            let length = text.iter().take_while(is_plain).count();
            let is_value = serde_json::from_slice::<serde::de::IgnoredAny>(&text[..length]).is_ok();
            return if is_value { Ok(length) } else { Err(0) };
        }
    }
    // A bit for each open bracket, the innermost lowest: 1 for an object.
    let mut objects = 0_u64;
    let mut depth = 0;
    let mut previous = b':';
    let mut at = 0;
    while let Some(&byte) = text.get(at) {
        let is_in_object = objects & 1 == 1;
        match byte {
            b'"' => at += string_length(&text[at..]).map_err(|length| at + length)? - 1,
            b'[' | b'{' if depth == MOST_DEPTH || (is_in_object && previous != b':') => {
                return Err(at);
            }
            b'[' | b'{' => {
                objects = objects << 1 | u64::from(byte == b'{');
                depth += 1;
            }
            b']' | b'}' if is_in_object != (byte == b'}') => return Err(at),
            b']' | b'}' if depth == 1 => return Ok(at + 1),
            b']' | b'}' => {
                objects >>= 1;
                depth -= 1;
            }
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            previous = byte;
        }
        at += 1;
    }
    Err(at)
}

/// An item of a list, or a value of an object.
pub(crate) struct Member<'a> {
    /// As it is written, without its quotes.
    pub key: Option<&'a [u8]>,
    pub start: usize,
    pub end: usize,
    /// False if the text is damaged or ends inside it.
    pub is_whole: bool,
}

/// The members of the list or object that `text` begins with, up to the first that is not whole.
pub(crate) fn members(text: &[u8]) -> impl Iterator<Item = Member<'_>> {
    let skip = |at: usize| {
        let is_between = |byte: &&u8| byte.is_ascii_whitespace() || b",:".contains(byte);
        at + text[at..].iter().take_while(is_between).count()
    };
    let mut next = matches!(text.first(), Some(b'[' | b'{')).then_some(1);
    std::iter::from_fn(move || {
        let mut start = skip(next.take()?);
        let mut key = None;
        if text[0] == b'{' {
            text.get(start).filter(|&&byte| byte == b'"')?;
            let end = start + string_length(&text[start..]).ok()?;
            key = Some(&text[start + 1..end - 1]);
            start = skip(end);
        }
        text.get(start).filter(|byte| !b"]}".contains(byte))?;
        next = value_length(&text[start..]).ok().map(|length| start + length);
        Some(Member { key, start, end: next.unwrap_or(text.len()), is_whole: next.is_some() })
    })
}
