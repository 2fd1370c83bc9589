//! Finds the logs in what a server gives back: lists, wrapping objects, and JSON inside strings.
//!
//! It only cuts text out. What is no log is passed on as well, for the one reader to name its fault.

use std::sync::LazyLock;

use memchr::memmem;

use crate::document::scan;
use crate::games::LOG_FORMATS;

/// How many lists, objects and strings a log may be inside.
const MOST_LAYERS: u32 = 16;
/// Every `format` of ours begins so.
const FAMILY: &str = "\"piperunner-";

/// Logs, one to a line.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FoundLogs {
    /// Each ends in a line break.
    pub text: Vec<u8>,
    /// For each, the line of the input on which it begins, from 0.
    pub lines: Vec<u32>,
}

/// Whether `text` may have a log in it.
pub fn mentions_log(text: &[u8]) -> bool {
    memchr::memchr(b'{', text).is_some()
        && LOG_FORMATS.iter().any(|format| memmem::find(text, format.as_bytes()).is_some())
}

/// The logs in `text`. Unless it is `spread_out`, no value goes on past the end of its line.
pub fn find_logs(text: &[u8], spread_out: bool) -> FoundLogs {
    let mut found = FoundLogs { text: Vec::with_capacity(text.len() + 1), lines: Vec::new() };
    if spread_out {
        Search::new(text, 0, &mut found).run(0);
        return found;
    }
    let mut start = 0;
    for (number, end) in (0..).zip(memchr::memchr_iter(b'\n', text).chain([text.len()])) {
        let line = text[start..end].trim_ascii();
        start = end + 1;
        if is_one_log(line) || !(line.is_empty() || mentions_log(line) || line == b"[]") {
            found.add(number, line);
        } else {
            Search::new(line, number, &mut found).run(0);
        }
    }
    found
}

/// How many lines `text` has, if [`find_logs`] would give it back as it is, a log on each.
pub fn count_plain_logs(text: &[u8]) -> Option<u32> {
    let mut start = 0;
    let mut count = 0;
    for end in memchr::memchr_iter(b'\n', text) {
        let line = &text[start..end];
        if !line.ends_with(b"}") || !is_one_log(line) {
            return None;
        }
        start = end + 1;
        count += 1;
    }
    (start == text.len()).then_some(count)
}

/// True of nearly every line that there is, which so needs no search.
fn is_one_log(line: &[u8]) -> bool {
    const KEY: &[u8] = br#"{"format":"#;
    static FINDER: LazyLock<memmem::Finder<'_>> = LazyLock::new(|| memmem::Finder::new(KEY));
    line.strip_prefix(KEY).is_some_and(|rest| {
        rest.trim_ascii_start().starts_with(FAMILY.as_bytes()) && FINDER.find(rest).is_none()
    })
}

impl FoundLogs {
    fn add(&mut self, line: u32, log: &[u8]) {
        let start = self.text.len();
        self.text.extend_from_slice(log);
        for at in memchr::memchr_iter(b'\n', log) {
            self.text[start + at] = b' ';
        }
        self.text.push(b'\n');
        self.lines.push(line);
    }
}

struct Search<'a> {
    text: &'a [u8],
    found: &'a mut FoundLogs,
    /// The line that `counted` is on.
    line: u32,
    counted: usize,
    /// Text out of a string has line breaks that the file does not have.
    counts_lines: bool,
}

impl<'a> Search<'a> {
    fn new(text: &'a [u8], line: u32, found: &'a mut FoundLogs) -> Self {
        Self { text, found, line, counted: 0, counts_lines: true }
    }

    fn line_at(&mut self, offset: usize) -> u32 {
        if self.counts_lines {
            self.line +=
                memchr::memchr_iter(b'\n', &self.text[self.counted..offset]).count() as u32;
            self.counted = offset;
        }
        self.line
    }

    fn add(&mut self, start: usize, end: usize) {
        let line = self.line_at(start);
        self.found.add(line, self.text[start..end].trim_ascii_end());
    }

    /// Goes through the values one after another. The outermost lists need not be sound.
    fn run(&mut self, layers: u32) {
        let is_between = |byte: &&u8| byte.is_ascii_whitespace() || b",[]".contains(byte);
        let mut at = 0;
        loop {
            at += self.text[at..].iter().take_while(is_between).count();
            if at == self.text.len() {
                return;
            }
            at = match scan::value_length(&self.text[at..]) {
                Ok(length) => {
                    self.open(at, at + length, layers);
                    at + length
                }
                Err(sound) => self.get_past_damage(at, at + sound, layers),
            };
        }
    }

    /// Takes the logs out of one sound value.
    fn open(&mut self, start: usize, end: usize, layers: u32) {
        let value = &self.text[start..end];
        if layers == MOST_LAYERS || !mentions_log(value) || is_document(value) {
            return self.add(start, end);
        }
        if let Ok(inner) = serde_json::from_slice::<String>(value) {
            let line = self.line_at(start);
            let search = Search::new(inner.as_bytes(), line, self.found);
            return Search { counts_lines: false, ..search }.run(layers + 1);
        }
        let count = self.found.lines.len();
        for member in scan::members(value) {
            // A wrapper's other keys are the server's own, but each item of a list should be a log.
            if member.key.is_none() || mentions_log(&value[member.start..member.end]) {
                self.open(start + member.start, start + member.end, layers + 1);
            }
        }
        if self.found.lines.len() == count {
            self.add(start, end);
        }
    }

    /// Deals with a value that stops being JSON at `damage`. Returns where to go on.
    fn get_past_damage(&mut self, start: usize, damage: usize, layers: u32) -> usize {
        let sound = &self.text[start..damage];
        if sound.starts_with(b"{") && mentions_log(sound) && !is_document(sound) {
            // What a wrapper holds before the damage is not lost.
            for member in scan::members(sound) {
                let (start, end) = (start + member.start, start + member.end);
                if !member.is_whole {
                    return start;
                }
                if mentions_log(&self.text[start..end]) {
                    self.open(start, end, layers + 1);
                }
            }
            let end = self.next_log(start, damage);
            self.add(damage.min(end - 1).max(self.counted), end);
            return end;
        }
        let end = self.next_log(start, start + 1);
        self.add(start, end);
        end
    }

    /// Where another log opens as ours do, or at the indentation of the value at `start`.
    fn next_log(&self, start: usize, from: usize) -> usize {
        let indentation = |at: usize| {
            let blanks = self.text[..at].iter().rev().take_while(|it| b" \t".contains(it)).count();
            self.text[..at - blanks].last().is_none_or(|&it| it == b'\n').then_some(blanks)
        };
        let own = indentation(start);
        let opens_log = |&at: &usize| {
            self.text[at + 1..].trim_ascii_start().starts_with(br#""format""#)
                || (own.is_some() && indentation(at) == own)
        };
        let mut braces = memchr::memchr_iter(b'{', &self.text[from..]).map(|at| from + at);
        braces.find(opens_log).unwrap_or(self.text.len())
    }
}

/// Whether an object, or the beginning of one, is a document of ours and so no wrapper.
fn is_document(value: &[u8]) -> bool {
    scan::members(value).any(|member| {
        member.key == Some(b"format") && value[member.start..].starts_with(FAMILY.as_bytes())
    })
}
