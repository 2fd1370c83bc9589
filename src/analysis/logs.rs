//! Replays lines of attempt logs into tables.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::recorder::{Recorder, Seen};
use super::rows::Tables;
use crate::document;
use crate::error::{Error, ErrorKind, Fault, Result};
use crate::routing::{AttemptLog, Level, LevelRef, Move};

/// How every log that we write begins.
const OPENING: &[u8] = br#"{"format":"#;

fn read_line(line: &[u8]) -> Result<AttemptLog> {
    let text = str::from_utf8(line)
        .map_err(|_| ErrorKind::Log.at("", "the text is not UTF-8; save the file as UTF-8"))?;
    AttemptLog::from_json_quickly(text)
}

/// The log that ends a line. A writer that died in mid-line leaves the next log on the same one.
pub fn read_last_log(line: &[u8]) -> Option<AttemptLog> {
    read_line(line).ok().or_else(|| read_line(&line[memchr::memmem::rfind(line, OPENING)?..]).ok())
}

/// Validates each level once, however many logs carry it.
#[derive(Default)]
struct Levels(FxHashMap<(String, String), (Option<Value>, Level)>);

impl Levels {
    fn resolve(&mut self, wanted: &LevelRef) -> Result<Level> {
        let key = (wanted.id.clone(), wanted.hash.clone());
        if let Some((_, level)) = self.0.get(&key).filter(|(file, _)| *file == wanted.definition) {
            return Ok(level.clone());
        }
        let level = wanted.resolve()?;
        self.0.insert(key, (wanted.definition.clone(), level.clone()));
        Ok(level)
    }
}

/// The tables of the logs in `text`, one to a line, and the number of line breaks in it.
/// A bad line becomes a problem. Lines count from 0.
pub fn tabulate_logs(text: &[u8], keep_moves: bool) -> (Tables, u32) {
    let (mut recorder, mut levels) = (Recorder::new(keep_moves), Levels::default());
    let (mut start, mut number) = (0, 0);
    for (at, end) in (0..).zip(memchr::memchr_iter(b'\n', text).chain([text.len()])) {
        let line = text[start..end].trim_ascii();
        (start, number) = (end + 1, at);
        if line.is_empty() {
            continue;
        }
        let log = read_line(line).map(Some).unwrap_or_else(|error| {
            recorder.complain(number, "unreadable", reason(&error), false);
            read_last_log(line)
        });
        let Some(log) = log else { continue };
        if let Err((kind, error)) = add(&mut recorder, &mut levels, log, number) {
            recorder.complain(number, kind, reason(&error), false);
        }
    }
    (recorder.into_tables(), number)
}

fn reason(error: &Error) -> String {
    error.faults.iter().map(Fault::to_string).collect::<Vec<_>>().join("; ")
}

fn add(
    recorder: &mut Recorder,
    levels: &mut Levels,
    log: AttemptLog,
    line: u32,
) -> Result<(), (&'static str, Error)> {
    let level = levels.resolve(&log.level).map_err(|error| ("unknown level", error))?;
    let (scoring, mut entries) = (log.scoring.unwrap_or_default(), log.moves.iter());
    recorder.begin(&level);
    let replayed = log.replay_on(&level, scoring, |game, outcome| {
        let Some((entry, played)) = entries.next().zip(game.history().last()) else { return };
        let (cell, system) = match played.action {
            Move::Tap(cell) | Move::Press(cell) | Move::Drag(cell) => (Some(cell), None),
            Move::Select(it) | Move::Clear(it) | Move::Route(it, _) | Move::Layer(it, _) => {
                (None, Some(it))
            }
            _ => (None, None),
        };
        let (op, time, real_time) = (Some(entry.op), entry.t, entry.real.unwrap_or(f64::NAN));
        recorder.note(game.state(), Seen { op, cell, system, time, real_time, outcome });
    });
    let game = replayed.map_err(|error| ("impossible move", error))?;
    if let Some(fault) = log.false_claim(&game) {
        recorder.complain(line, "false claim", fault.to_string(), true);
    }
    let row = recorder.end(game.state(), game.seconds(), &scoring);
    let has_labels = !log.labels.is_empty() || !log.features.is_empty();
    row.source = line;
    row.digest = log.attempt.as_ref().map_or(0, |_| log.mark().digest);
    row.labels = has_labels.then(|| document::write(&(&log.labels, &log.features)));
    (row.player, row.attempt) = (log.player, log.attempt);
    (row.session, row.started_at) = (log.session, log.started_at);
    Ok(())
}
