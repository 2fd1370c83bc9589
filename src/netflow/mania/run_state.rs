//! The rules of a run: levels, lives and the total.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ladder::{PipeLadder, check_level};
use super::options::{PipeOptions, PipePiece, ScoringOverrides, check_pieces, check_preview};
use super::round::Round;
use super::status::{FlowStep, PipeStatus, RoundPhase};
use crate::error::{ErrorKind, Result, cause};
use crate::names::named_enum;

use crate::check;
use crate::document::Unbounded;
use crate::netflow::{FlowConfig, FlowGrid, MAX_SIDE, default_seed};

named_enum! {
    /// Where a run stands. `won` and `lost` lie between rounds, and `over` means that no lives are left.
pub enum RunPhase {
        /// A round is being played.
        Playing = "playing",
        /// The round was won; the next is a level up.
        Won = "won",
        /// The round was lost; the next is the same level.
        Lost = "lost",
        /// No lives are left.
        Over = "over",
    }
}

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
}

/// Which round to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The first, with every life and no points.
    First,
    /// The one after a round that is over.
    Next,
}

/// What a run has come to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Standing {
    pub level: u32,
    pub lost: u32,
    pub total: f64,
    /// Whether the round was won, once it is banked.
    pub won: Option<bool>,
    /// Counts the rounds opened, so that an autopilot can tell that a new one has begun.
    pub rounds: u32,
}

/// A run without its grid or its round callback.
///
/// The bindings keep those apart, so that nothing is borrowed while a user's callback runs. They
/// call [`Self::prepare`], the callback, and then [`Self::start`] or [`Self::cancel`].
/// [`PipeRun`](super::run::PipeRun) does all of that for Rust.
#[derive(Clone, Debug, PartialEq)]
pub struct RunState {
    pub(crate) options: PipeRunOptions,
    pub(crate) standing: Standing,
    /// The standing to come, and the grid to go back to.
    opening: Option<Box<(Standing, FlowGrid)>>,
}

impl RunState {
    /// A run and its grid, with the first round yet to be opened.
    pub fn new(options: PipeRunOptions) -> Result<(Self, FlowGrid)> {
        options.check()?;
        let PipeRunOptions { cols, rows, seed, wrap, level, .. } = options;
        let standing = Standing { level, lost: 0, total: 0.0, won: None, rounds: 0 };
        Ok((Self::at(options, standing), FlowGrid::new(FlowConfig { cols, rows, seed, wrap })?))
    }

    pub(crate) fn at(options: PipeRunOptions, standing: Standing) -> Self {
        Self { options, standing, opening: None }
    }

    /// The options that it was made with.
    pub fn options(&self) -> &PipeRunOptions {
        &self.options
    }

    /// An error during a round callback, which may not change or copy the run.
    pub fn check_idle(&self) -> Result<()> {
        match self.opening {
            None => Ok(()),
            Some(_) => Err(ErrorKind::Input.because("round", cause::in_callback())),
        }
    }

    /// Clears the board for a round, and returns its level. `None` if there is no such round now.
    pub fn prepare(&mut self, grid: &mut FlowGrid, opening: Opening) -> Result<Option<u32>> {
        self.check_idle()?;
        let now = self.settled(grid);
        let rounds = now.rounds.wrapping_add(1);
        let coming = match (opening, self.phase(grid)) {
            (Opening::First, _) => {
                Standing { level: self.options.level, lost: 0, total: 0.0, won: None, rounds }
            }
            (_, RunPhase::Playing | RunPhase::Over) => return Ok(None),
            (_, phase) => {
                let level = now.level.saturating_add((phase == RunPhase::Won).into());
                Standing { level, won: None, rounds, ..now }
            }
        };
        self.opening = Some(Box::new((coming, grid.clear())));
        Ok(Some(coming.level))
    }

    /// Starts the prepared round, with `overrides` over the run's settings. If that fails, the run
    /// and the grid are as they were before [`Self::prepare`].
    pub fn start(&mut self, grid: &mut FlowGrid, overrides: PipeOptions) -> Result<()> {
        let Some(coming) = self.opening.as_ref().map(|opening| opening.0) else { return Ok(()) };
        let run = &self.options;
        let started = run.ladder.level(coming.level).and_then(|level| {
            grid.start_pipes(&PipeOptions {
                drain: overrides.drain.or(Some(run.drain.into())),
                require_drain: overrides.require_drain.or(Some(run.require_drain)),
                obstacles: overrides.obstacles.or(Some(level.obstacles)),
                scoring: overrides.scoring.or(run.scoring),
                pieces: overrides.pieces.or_else(|| run.pieces.clone()),
                preview: overrides.preview.or(run.preview),
                delay: overrides.delay.or(Some(level.delay)),
                seconds_per_pipe: overrides.seconds_per_pipe.or(Some(level.seconds_per_pipe)),
                target: overrides.target.or(Some(level.target)),
                ..overrides
            })
        });
        started.inspect_err(|_| self.cancel(grid))?;
        self.standing = coming;
        self.opening = None;
        Ok(())
    }

    /// Takes [`Self::prepare`] back.
    pub fn cancel(&mut self, grid: &mut FlowGrid) {
        if let Some(opening) = self.opening.take() {
            *grid = opening.1;
        }
    }

    /// The grid as the run knows it: during a callback, as it was before it was cleared.
    fn current<'a>(&'a self, grid: &'a FlowGrid) -> &'a FlowGrid {
        self.opening.as_ref().map_or(grid, |opening| &opening.1)
    }

    fn current_round<'a>(&'a self, grid: &'a FlowGrid) -> Option<&'a Round> {
        Some(&self.current(grid).mania()?.round)
    }

    /// The standing with the round banked if it is over, even if the host ended it on the grid.
    #[inline]
    fn settled(&self, grid: &FlowGrid) -> Standing {
        let mut standing = self.standing;
        let ended = self.current_round(grid).filter(|round| round.head().is_none());
        if let (Some(round), None) = (ended, standing.won) {
            let has_won = round.phase() == RoundPhase::Won;
            standing.won = Some(has_won);
            standing.lost = standing.lost.saturating_add((!has_won).into());
            standing.total += round.score;
        }
        standing
    }

    /// The level being played, or just played.
    pub fn level(&self) -> u32 {
        self.standing.level
    }

    /// Sets the level that the next round goes on from.
    pub fn set_level(&mut self, level: u32) -> Result<()> {
        self.check_idle()?;
        self.standing.level = check_level(level)?;
        Ok(())
    }

    /// The round's status. There is none if the host has made a Netwalk of the grid.
    pub fn round(&self, grid: &FlowGrid) -> Result<PipeStatus> {
        let missing = || ErrorKind::Input.because("round", cause::no_round());
        self.current(grid).pipe_status().ok_or_else(missing)
    }

    /// The rounds that may still be lost; it may be infinite.
    pub fn lives(&self, grid: &FlowGrid) -> f64 {
        self.options.lives - f64::from(self.settled(grid).lost)
    }

    /// The points of the rounds that are over.
    pub fn total(&self, grid: &FlowGrid) -> f64 {
        self.settled(grid).total
    }

    /// The total, and the points of the round in play.
    #[inline]
    pub fn score(&self, grid: &FlowGrid) -> f64 {
        let standing = self.settled(grid);
        let in_play = self.current_round(grid).filter(|_| standing.won.is_none());
        standing.total + in_play.map_or(0.0, |round| round.score)
    }

    /// Where the run stands.
    #[inline]
    pub fn phase(&self, grid: &FlowGrid) -> RunPhase {
        match self.settled(grid).won {
            None => RunPhase::Playing,
            Some(true) => RunPhase::Won,
            Some(false) if self.lives(grid) > 0.0 => RunPhase::Lost,
            Some(false) => RunPhase::Over,
        }
    }

    /// Whether this round is won only in a drain.
    pub fn require_drain(&self, grid: &FlowGrid) -> bool {
        self.current_round(grid).is_some_and(|round| round.require_drain)
    }

    /// Sends the water on at the run's hurried speed.
    pub fn hurry(&self, grid: &mut FlowGrid) -> Result<()> {
        grid.hurry(self.options.hurry)
    }

    /// Lets `dt` seconds pass, and banks the round if it ends.
    pub fn step(&mut self, grid: &mut FlowGrid, dt: f64) -> Result<Vec<FlowStep>> {
        self.check_idle()?;
        let steps = grid.advance(dt)?;
        self.standing = self.settled(grid);
        Ok(steps)
    }
}
