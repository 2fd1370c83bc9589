//! Replays lines of attempt logs into tables.

use rustc_hash::FxHashMap;

use super::mania::ManiaRecorder;
use super::netwalk::NetwalkRecorder;
use super::reading::{Outcome, Reading, Rejection, UNREADABLE};
use super::recorder::{Recorder, Seen};
use super::rows::Tables;
use crate::attempt::{Log, Mark, Replayed};
use crate::budget::Budget;
use crate::document::{self, Fields};
use crate::error::{ErrorKind, Result, cause};
use crate::games::{self, Kind};
use crate::routing::{AttemptLog, Level, Move, NamedLevel, RunnerRules};

/// How every log that we write begins.
const OPENING: &[u8] = br#"{"format":"#;
/// Few logs have shorter moves, so the columns seldom have to grow.
const LEAST_BYTES_PER_MOVE: usize = 36;

fn as_text(line: &[u8]) -> Result<&str> {
    str::from_utf8(line).map_err(|_| ErrorKind::Log.because("", cause::not_utf8()))
}

fn open(line: &[u8]) -> Result<Fields<'_>> {
    document::open(as_text(line)?, ErrorKind::Log)
}

/// What follows the last opening of a log. A writer that died in mid-line leaves the next log on
/// the same one.
fn after_damage(line: &[u8]) -> Option<&[u8]> {
    Some(&line[memchr::memmem::rfind(line, OPENING)?..])
}

/// The Pipe Runner log that ends a line.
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

/// Whether the log in `line`, of any game, goes on from the one that was marked.
pub fn extends_mark(line: &[u8], mark: &Mark) -> bool {
    let beginning =
        as_text(line).and_then(|log| games::mark(log, mark.moves, &Budget::unlimited()));
    beginning.is_ok_and(|beginning| mark.is_extended_by(&beginning))
}

/// The tables of the logs in `text`, one to a line, and the number of line breaks in it.
/// A bad line becomes a problem. Lines count from 0.
pub fn tabulate_logs(text: &[u8], keep_moves: bool) -> (Tables, u32) {
    let mut tabulator = Tabulator {
        reading: Reading::default(),
        levels: Levels::default(),
        runner: Recorder::new(keep_moves, text.len() / LEAST_BYTES_PER_MOVE),
        spare: None,
        netwalk: NetwalkRecorder::new(keep_moves),
        mania: ManiaRecorder::new(keep_moves),
    };
    let mut start = 0;
    for (number, end) in (0..).zip(memchr::memchr_iter(b'\n', text).chain([text.len()])) {
        let line = text[start..end].trim_ascii();
        start = end + 1;
        tabulator.reading.line = number;
        if !line.is_empty() {
            tabulator.add_line(line);
        }
    }
    let Tabulator { reading, runner, netwalk, mania, .. } = tabulator;
    let tables = Tables {
        netwalk: netwalk.into_tables(),
        mania: mania.into_tables(),
        ..runner.into_tables(reading.problems)
    };
    (tables, reading.line)
}

struct Tabulator<'a> {
    reading: Reading,
    levels: Levels<'a>,
    runner: Recorder,
    /// The last attempt's, whose memory the next one takes over.
    spare: Option<RunnerRules>,
    netwalk: NetwalkRecorder,
    mania: ManiaRecorder,
}

impl<'a> Tabulator<'a> {
    fn add_line(&mut self, line: &'a [u8]) {
        // The moves of a sound log are gone through once. Any other is read again, to find its fault.
        let trusted =
            as_text(line).and_then(|text| Fields::trusting(text, ErrorKind::Log, "moves"));
        if self.add(trusted).is_ok() {
            return;
        }
        let Err(rejection) = self.add(open(line)) else { return };
        let rest = after_damage(line).filter(|rest| rest.len() < line.len());
        let rest = rest.filter(|_| rejection.kind == UNREADABLE);
        self.reading.reject(rejection);
        if let Some(Err(rejection)) = rest.map(|rest| self.add(open(rest)))
            && rejection.kind != UNREADABLE
        {
            self.reading.reject(rejection);
        }
    }

    fn add(&mut self, log: Result<Fields<'a>>) -> Outcome<()> {
        let mut log = log?;
        match Kind::of(&mut log)? {
            Kind::Runner => self.add_runner(Log::read(log)?),
            Kind::Netwalk => self.netwalk.add(&mut self.reading, Log::read(log)?),
            Kind::Mania => self.mania.add(&mut self.reading, Log::read(log)?),
        }
    }

    fn add_runner(&mut self, mut log: Log<'a, RunnerRules>) -> Outcome<()> {
        let level = self.levels.resolve(&log.header.level);
        let level = level.map_err(|error| Rejection::unknown_level(&log, error))?;
        let options = log.header.options();
        let recorder = &mut self.runner;
        recorder.begin(&level);
        let watch = |replayed: &Replayed<'_, RunnerRules>| {
            recorder.note(&replayed.rules.state, seen(replayed));
        };
        let rules = match self.spare.take() {
            Some(spare) => spare.again(&level, options),
            None => RunnerRules::new(&level, options),
        };
        let (rules, logbook) = self.reading.replay(&mut log, rules, |_, _| {}, watch)?;

        let row = recorder.end(&rules.state, log.seconds, &options.scoring);
        row.source = logbook.source;
        row.digest = logbook.digest;
        row.labels = logbook.labels;
        row.player = logbook.player;
        row.attempt = logbook.attempt;
        row.session = logbook.session;
        row.started_at = logbook.started_at;
        self.spare = Some(rules);
        Ok(())
    }
}

#[inline(always)]
fn seen(replayed: &Replayed<'_, RunnerRules>) -> Seen {
    let (cell, system) = match *replayed.action {
        Move::Tap(cell) | Move::Press(cell) | Move::Drag(cell) => (Some(cell), None),
        Move::Select(it) | Move::Clear(it) | Move::Route(it, _) | Move::Layer(it, _) => {
            (None, Some(it))
        }
        _ => (None, None),
    };
    Seen {
        op: Some(replayed.entry.op),
        cell,
        system,
        time: replayed.entry.t,
        real_time: replayed.entry.real.unwrap_or(f64::NAN),
        outcome: replayed.outcome,
    }
}
