//! Replays lines of attempt logs into tables.

use rustc_hash::FxHashMap;

use super::recorder::{Recorder, Seen};
use super::rows::Tables;
use crate::attempt::{Log, Marker};
use crate::budget::Budget;
use crate::document;
use crate::error::{Error, ErrorKind, Fault, Result, cause};
use crate::routing::{AttemptLog, Level, Move, NamedLevel, RunnerRules};

/// How every log that we write begins.
const OPENING: &[u8] = br#"{"format":"#;

fn as_text(line: &[u8]) -> Result<&str> {
    str::from_utf8(line).map_err(|_| ErrorKind::Log.because("", cause::not_utf8()))
}

fn read_line(line: &[u8]) -> Result<Log<'_, RunnerRules>> {
    Log::read(document::open(as_text(line)?, ErrorKind::Log)?)
}

fn read_line_on_trust(line: &[u8]) -> Result<Log<'_, RunnerRules>> {
    Log::read(document::Fields::trusting(as_text(line)?, ErrorKind::Log, "moves")?)
}

/// What follows the last opening of a log. A writer that died in mid-line leaves the next log on
/// the same one.
fn after_damage(line: &[u8]) -> Option<&[u8]> {
    Some(&line[memchr::memmem::rfind(line, OPENING)?..])
}

/// The log that ends a line.
pub fn read_last_log(line: &[u8]) -> Option<AttemptLog> {
    let read = |line| as_text(line).and_then(AttemptLog::from_json).ok();
    read(line).or_else(|| read(after_damage(line)?))
}

/// Validates each level once, however many logs carry it.
#[derive(Default)]
struct Levels<'a>(FxHashMap<(String, String, Option<&'a str>), Level>);

impl<'a> Levels<'a> {
    fn resolve(&mut self, named: &NamedLevel<'a>) -> Result<Level> {
        let key = (named.id.clone(), named.hash.clone(), named.definition.map(|file| file.0));
        if let Some(level) = self.0.get(&key) {
            return Ok(level.clone());
        }
        let level = named.resolve()?;
        self.0.insert(key, level.clone());
        Ok(level)
    }
}

/// The tables of the logs in `text`, one to a line, and the number of line breaks in it.
/// A bad line becomes a problem. Lines count from 0.
pub fn tabulate_logs(text: &[u8], keep_moves: bool) -> (Tables, u32) {
    let mut recorder = Recorder::new(keep_moves);
    let mut levels = Levels::default();
    let mut start = 0;
    let mut breaks = 0;
    for (number, end) in (0..).zip(memchr::memchr_iter(b'\n', text).chain([text.len()])) {
        let line = text[start..end].trim_ascii();
        start = end + 1;
        breaks = number;
        if line.is_empty() {
            continue;
        }
        // The moves of a sound log are gone through once. Any other is read again, to find its fault.
        if let Ok(log) = read_line_on_trust(line)
            && add(&mut recorder, &mut levels, log, number).is_ok()
        {
            continue;
        }
        let log = read_line(line).map(Some).unwrap_or_else(|error| {
            recorder.complain(number, "unreadable", reason(&error), false);
            read_line(after_damage(line)?).ok()
        });
        let Some(log) = log else { continue };
        if let Err((kind, error)) = add(&mut recorder, &mut levels, log, number) {
            recorder.complain(number, kind, reason(&error), false);
        }
    }
    (recorder.into_tables(), breaks)
}

fn reason(error: &Error) -> String {
    error.faults.iter().map(Fault::to_string).collect::<Vec<_>>().join("; ")
}

/// Adds one log, or says what kind of problem it has. One that cannot be read has that kind first.
fn add<'a>(
    recorder: &mut Recorder,
    levels: &mut Levels<'a>,
    log: Log<'a, RunnerRules>,
    line: u32,
) -> Result<(), (&'static str, Error)> {
    let problem = |kind, error| match log.each_entry(usize::MAX, |_| Ok(())).err() {
        Some(unreadable) => ("unreadable", unreadable),
        None => (kind, error),
    };
    let level =
        levels.resolve(&log.header.level).map_err(|error| problem("unknown level", error))?;
    let options = log.header.options();
    // Only a log with an attempt id can be superseded.
    let player = log.info.player.as_deref();
    let mut marker =
        log.info.attempt.as_ref().map(|_| Marker::new::<RunnerRules>(&log.header, player));
    recorder.begin(&level);
    let rules = RunnerRules::new(&level, options);
    let replay = log.replay_on(rules, None, &Budget::unlimited(), &mut |replayed| {
        let entry = replayed.entry;
        if let Some(marker) = &mut marker {
            marker.add(entry);
        }
        let (cell, system) = match *replayed.action {
            Move::Tap(cell) | Move::Press(cell) | Move::Drag(cell) => (Some(cell), None),
            Move::Select(it) | Move::Clear(it) | Move::Route(it, _) | Move::Layer(it, _) => {
                (None, Some(it))
            }
            _ => (None, None),
        };
        let seen = Seen {
            op: Some(entry.op),
            cell,
            system,
            time: entry.t,
            real_time: entry.real.unwrap_or(f64::NAN),
            outcome: replayed.outcome,
        };
        recorder.note(&replayed.rules.state, seen);
    });
    let replay = replay.map_err(|error| problem("impossible move", error))?;
    if let Some(fault) = &replay.real_time_fault {
        recorder.complain(line, "real time", fault.to_string(), true);
    }
    if let Some(fault) = log.false_claim(&replay) {
        recorder.complain(line, "false claim", fault.to_string(), true);
    }

    let row = recorder.end(&replay.play.rules.state, log.seconds, &options.scoring);
    let info = log.info;
    let has_labels = !info.labels.is_empty() || !info.features.is_empty();
    row.source = line;
    row.digest = marker.map_or(0, |marker| marker.finish(log.seconds).digest);
    row.labels = has_labels.then(|| document::write(&(&info.labels, &info.features)));
    row.player = info.player;
    row.attempt = info.attempt;
    row.session = info.session;
    row.started_at = info.started_at;
    Ok(())
}
