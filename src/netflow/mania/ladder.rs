//! How a run's rounds get harder.

use serde::{Deserialize, Serialize};

use crate::check;
use crate::error::{ErrorKind, Result, cause};

/// What a speed becomes if its rung takes it to 0 or below.
const FASTEST: f64 = 0.001;

/// How one setting moves with the level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PipeRung {
    /// Its value at level 1.
    pub start: f64,
    /// What each level adds.
    pub step: f64,
    /// The value that it does not rise or fall past.
    pub limit: f64,
}

/// A rung for each setting that a level sets.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct PipeLadder {
    /// The fills that win.
    pub target: PipeRung,
    /// Seconds before the water starts.
    pub delay: PipeRung,
    /// Seconds per fill.
    pub seconds_per_pipe: PipeRung,
    /// Obstacles scattered.
    pub obstacles: PipeRung,
}

/// The default ladder.
pub const PIPE_LADDER: PipeLadder = PipeLadder {
    target: PipeRung { start: 8.0, step: 2.0, limit: 30.0 },
    delay: PipeRung { start: 15.0, step: -1.0, limit: 5.0 },
    seconds_per_pipe: PipeRung { start: 2.0, step: -0.15, limit: 0.5 },
    obstacles: PipeRung { start: 0.0, step: 1.0, limit: 10.0 },
};

impl Default for PipeLadder {
    fn default() -> Self {
        PIPE_LADDER
    }
}

/// The settings of one level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PipeLevel {
    /// The fills that win; at least 1.
    pub target: u32,
    /// Seconds before the water starts.
    pub delay: f64,
    /// Seconds per fill.
    pub seconds_per_pipe: f64,
    /// Obstacles scattered.
    pub obstacles: u32,
}

impl PipeRung {
    fn at(self, name: &str, level: u32) -> Result<f64> {
        let Self { start, step, limit } = self;
        if ![start, step, limit].iter().all(|value| value.is_finite()) {
            let cause = cause::rung_not_finite(start, step, limit);
            return Err(ErrorKind::Input.because(&format!("ladder.{name}"), cause));
        }
        let value = start + step * f64::from(level - 1);
        Ok(match step {
            0.0 => start,
            0.0.. => value.min(limit),
            _ => value.max(limit),
        })
    }
}

impl PipeLadder {
    /// The settings of a level, from 1 up.
    pub fn level(&self, level: u32) -> Result<PipeLevel> {
        let level = check_level(level)?;
        let speed = self.seconds_per_pipe.at("secondsPerPipe", level)?;
        Ok(PipeLevel {
            target: (self.target.at("target", level)?.round() as u32).max(1),
            delay: self.delay.at("delay", level)?.max(0.0) + 0.0,
            seconds_per_pipe: if speed > 0.0 { speed } else { FASTEST },
            obstacles: self.obstacles.at("obstacles", level)?.round() as u32,
        })
    }
}

pub(super) fn check_level(level: u32) -> Result<u32> {
    check::whole("level", level, 1..=u32::MAX)
}
