//! A round of Pipe Mania as part of a document.

use serde::{Deserialize, Serialize};

use super::{KIND, require};
use crate::check;
use crate::clock::Clock;
use crate::error::{Result, cause};
use crate::geometry::Cell;
use crate::netflow::mania::board::Mania;
use crate::netflow::mania::options::{check_pieces, check_preview, check_queue};
use crate::netflow::mania::pace::Pace;
use crate::netflow::mania::round::{Inlet, Round, Water};
use crate::netflow::mania::square::Square;
use crate::netflow::shape::Shape;
use crate::netflow::{PipePiece, ScoringOverrides};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(super) struct RoundData {
    scoring: ScoringOverrides,
    pieces: Vec<PipePiece>,
    preview: u32,
    target: u32,
    require_drain: bool,
    #[serde(default)]
    backlog: Vec<u32>,
    /// The clock's seconds and carry, the delay, the interval and the beats.
    pace: Vec<f64>,
    /// The head and its entry, or with no entry, where the water stopped.
    at: Cell,
    entry: Option<u32>,
    drained: bool,
    filled: u32,
    crossings: u32,
    replacements: u32,
    score: f64,
}

pub(super) fn write_pace(Pace { clock, delay, interval, beats }: Pace) -> Vec<f64> {
    vec![clock.seconds, clock.carry, delay, interval, beats]
}

pub(super) fn read_pace(numbers: &[f64]) -> Result<Pace> {
    let &[seconds, carry, delay, interval, beats] = numbers else {
        return Err(KIND.because("pace", cause::wrong_length(numbers.len(), 5)));
    };
    Ok(Pace {
        clock: Clock {
            seconds: check::non_negative("pace[0]", seconds)?,
            carry: check::within("pace[1]", carry, -Clock::MAX_CARRY..=Clock::MAX_CARRY)?,
        },
        delay: check::non_negative("pace[2]", delay)?,
        interval: check::positive("pace[3]", interval)?,
        beats: check::within("pace[4]", beats, -1.0..=1e15)?,
    })
}

impl RoundData {
    pub fn of(Mania { round, shape, .. }: &Mania) -> Self {
        let (at, entry) = match round.water {
            Water::Filling(head) => (shape.cell(head.index), Some(head.entry.into())),
            Water::Stopped(cell) => (cell, None),
        };
        Self {
            scoring: round.scoring.into(),
            pieces: round.pieces.clone(),
            preview: round.preview,
            target: round.target,
            require_drain: round.require_drain,
            backlog: round.backlog.iter().map(|&mask| mask.into()).collect(),
            pace: write_pace(round.pace),
            at,
            entry,
            drained: round.drained,
            filled: round.filled,
            crossings: round.crossings,
            replacements: round.replacements,
            score: round.score,
        }
    }

    pub fn restore(&self, shape: Shape, squares: &[Square]) -> Result<Round> {
        let water = match self.entry {
            None => Water::Stopped(self.at),
            Some(entry) => {
                let is_edge = matches!(entry, 1 | 2 | 4 | 8);
                require(if self.filled == 0 { entry == 0 } else { is_edge }, "entry")?;
                require(!self.drained, "drained")?;
                Water::Filling(Inlet { index: shape.locate("at", self.at)?, entry: entry as u8 })
            }
        };
        let wet = squares.iter().filter(|square| square.water() != 0).count();
        require(wet as u64 + u64::from(self.crossings) <= self.filled.into(), "filled")?;
        Ok(Round {
            scoring: self.scoring.resolve()?,
            pieces: check_pieces(Some(&self.pieces))?,
            preview: check_preview(Some(self.preview))?,
            target: check::whole("target", self.target, 1..=u32::MAX)?,
            require_drain: self.require_drain,
            backlog: check_queue(&self.backlog)?,
            pace: read_pace(&self.pace)?,
            water,
            drained: self.drained,
            filled: self.filled,
            crossings: self.crossings,
            replacements: self.replacements,
            score: check::within("score", self.score, -1e30..=1e30)?,
        })
    }
}
