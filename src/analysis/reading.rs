//! Replays one log of any game for a table, and notes what is wrong with it.

use super::rows::ProblemRow;
use crate::attempt::{Log, Logged, Marker, Play, Replayed};
use crate::budget::Budget;
use crate::document;
use crate::error::{Error, Fault};

pub(super) const UNREADABLE: &str = "unreadable";

/// Why a log is left out.
pub(super) struct Rejection {
    pub kind: &'static str,
    pub error: Error,
}

pub(super) type Outcome<T> = Result<T, Rejection>;

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        Self { kind: UNREADABLE, error }
    }
}

impl Rejection {
    /// A log that cannot be read to its end has that problem before any other.
    fn of<R: Logged>(log: &Log<'_, R>, kind: &'static str, error: Error) -> Self {
        log.each_entry(usize::MAX, |_| Ok(())).map_or_else(Self::from, |()| Self { kind, error })
    }

    pub fn unknown_level<R: Logged>(log: &Log<'_, R>, error: Error) -> Self {
        Self::of(log, "unknown level", error)
    }
}

/// What a row says of its log, whatever the game.
pub(super) struct Logbook {
    pub source: u32,
    pub digest: u64,
    pub player: Option<String>,
    pub attempt: Option<String>,
    pub session: Option<String>,
    pub started_at: Option<String>,
    /// The labels and the features, as a JSON pair.
    pub labels: Option<String>,
    pub is_over: bool,
    pub seconds: f64,
}

/// The line that is being read, and the problems so far.
#[derive(Default)]
pub(super) struct Reading {
    pub line: u32,
    pub problems: Vec<ProblemRow>,
}

impl Reading {
    pub fn reject(&mut self, Rejection { kind, error }: Rejection) {
        let faults: Vec<_> = error.faults.iter().map(Fault::to_string).collect();
        self.problems.push(ProblemRow::new(self.line, kind, faults.join("; "), false));
    }

    /// Plays the log on `rules`, and returns them as they end.
    pub fn replay<R: Logged>(
        &mut self,
        log: &mut Log<'_, R>,
        rules: R,
        before: impl FnMut(&Play<R>, &R::Move),
        mut watch: impl FnMut(&Replayed<'_, R>),
    ) -> Outcome<(R, Logbook)> {
        // Only a log with an attempt id can be superseded.
        let player = log.info.player.as_deref();
        let mut marker = log.info.attempt.as_ref().map(|_| Marker::new::<R>(&log.header, player));
        let replay = log.replay_watching(rules, None, &Budget::unlimited(), before, |replayed| {
            if let Some(marker) = &mut marker {
                marker.add(replayed.entry);
            }
            watch(&replayed);
        });
        let replay = replay.map_err(|error| Rejection::of(log, "impossible move", error))?;
        let doubts =
            [("real time", &replay.real_time_fault), ("false claim", &log.false_claim(&replay))];
        for (kind, fault) in doubts {
            if let Some(fault) = fault {
                self.problems.push(ProblemRow::new(self.line, kind, fault.to_string(), true));
            }
        }

        let info = std::mem::take(&mut log.info);
        let has_labels = !info.labels.is_empty() || !info.features.is_empty();
        let logbook = Logbook {
            source: self.line,
            digest: marker.map_or(0, |marker| marker.finish(log.seconds).digest),
            labels: has_labels.then(|| document::write(&(&info.labels, &info.features))),
            player: info.player,
            attempt: info.attempt,
            session: info.session,
            started_at: info.started_at,
            is_over: replay.play.rules.is_over(),
            seconds: log.seconds,
        };
        Ok((replay.play.rules, logbook))
    }
}
