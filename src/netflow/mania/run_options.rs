//! The settings of a run, and those that it gives each round.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ladder::PipeLadder;
use super::options::{PipeOptions, PipePiece, ScoringOverrides, check_pieces, check_preview};
use crate::check;
use crate::document::Unbounded;
use crate::error::Result;
use crate::netflow::{MAX_SIDE, default_seed};

/// What a run is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PipeRunOptions {
    /// From 2 to 1,024.
    pub cols: u32,
    /// From 2 to 1,024.
    pub rows: u32,
    /// The seed of its layouts and deals; by default 1.
    #[serde(default = "default_seed")]
    pub seed: u32,
    /// Whether opposite borders are joined.
    #[serde(default)]
    pub wrap: bool,
    /// The rounds that may be lost: a whole number from 1, or infinity. By default 3.
    #[serde(
        default = "default_lives",
        deserialize_with = "read_lives",
        serialize_with = "write_lives"
    )]
    pub lives: f64,
    /// The level that it starts on; by default 1.
    #[serde(default = "first_level")]
    pub level: u32,
    /// How the levels climb; by default as in `PIPE_LADDER`.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(type = "Partial<PipeLadder>"))]
    pub ladder: PipeLadder,
    /// Terms to replace in the default scoring.
    #[serde(default)]
    #[cfg_attr(feature = "typescript", ts(type = "Partial<PipeScoring>"))]
    pub scoring: ScoringOverrides,
    /// What is dealt; by default `PIPE_PIECES`.
    #[cfg_attr(feature = "typescript", ts(type = "readonly PipePiece[]"))]
    pub pieces: Option<Vec<PipePiece>>,
    /// How many pieces the queue shows; by default 5.
    pub preview: Option<u32>,
    /// Whether each round has a random drain.
    #[serde(default)]
    pub drain: bool,
    /// Whether a round that has a drain is won only there.
    #[serde(default)]
    pub require_drain: bool,
    /// Seconds per fill once the water is hurried; by default 0.08.
    #[serde(default = "default_hurry")]
    pub hurry: f64,
}

const fn default_lives() -> f64 {
    3.0
}

const fn first_level() -> u32 {
    1
}

const fn default_hurry() -> f64 {
    0.08
}

fn read_lives<'de, D: Deserializer<'de>>(source: D) -> Result<f64, D::Error> {
    Ok(Option::deserialize(source)?.map_or(default_lives(), |Unbounded(lives)| lives))
}

fn write_lives<S: Serializer>(lives: &f64, sink: S) -> Result<S::Ok, S::Error> {
    if lives.is_finite() { sink.serialize_f64(*lives) } else { sink.serialize_str("Infinity") }
}

impl PipeRunOptions {
    /// The defaults, on a board of this size.
    pub fn new(cols: u32, rows: u32) -> Self {
        Self {
            cols,
            rows,
            seed: default_seed(),
            wrap: false,
            lives: default_lives(),
            level: first_level(),
            ladder: PipeLadder::default(),
            scoring: ScoringOverrides::default(),
            pieces: None,
            preview: None,
            drain: false,
            require_drain: false,
            hurry: default_hurry(),
        }
    }

    pub(crate) fn check(&self) -> Result<()> {
        check::whole("cols", self.cols, 2..=MAX_SIDE)?;
        check::whole("rows", self.rows, 2..=MAX_SIDE)?;
        check::count_or_infinity("lives", self.lives)?;
        check::positive("hurry", self.hurry)?;
        self.ladder.level(self.level)?;
        self.scoring.resolve()?;
        check_pieces(self.pieces.as_deref())?;
        check_preview(self.preview).map(drop)
    }

    /// The options of a round at `level`, with `overrides` over the run's settings.
    pub(crate) fn for_round(&self, level: u32, overrides: PipeOptions) -> Result<PipeOptions> {
        let level = self.ladder.level(level)?;
        Ok(PipeOptions {
            drain: overrides.drain.or(Some(self.drain.into())),
            require_drain: overrides.require_drain.or(Some(self.require_drain)),
            obstacles: overrides.obstacles.or(Some(level.obstacles)),
            scoring: overrides.scoring.or(self.scoring),
            pieces: overrides.pieces.or_else(|| self.pieces.clone()),
            preview: overrides.preview.or(self.preview),
            delay: overrides.delay.or(Some(level.delay)),
            seconds_per_pipe: overrides.seconds_per_pipe.or(Some(level.seconds_per_pipe)),
            target: overrides.target.or(Some(level.target)),
            ..overrides
        })
    }
}
