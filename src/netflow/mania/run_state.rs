//! A run between its host and its grid: opening a round, or taking that back.

use super::ladder::check_level;
use super::options::PipeOptions;
use super::round::Round;
use super::run_options::PipeRunOptions;
use super::standing::{RunPhase, Standing};
use super::status::{FlowStep, PipeStatus};
use crate::error::{ErrorKind, Result, cause};
use crate::netflow::{FlowConfig, FlowGrid};

/// Which round to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The first, with every life and no points.
    First,
    /// The one after a round that is over.
    Next,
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
        let PipeRunOptions { cols, rows, seed, wrap, .. } = options;
        let standing = Standing::new(&options);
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
        let coming = match opening {
            Opening::First => Some(now.restarted(&self.options)),
            Opening::Next => now.next(&self.options),
        };
        let Some(coming) = coming else { return Ok(None) };
        self.opening = Some(Box::new((coming, grid.clear())));
        Ok(Some(coming.level))
    }

    /// Starts the prepared round, with `overrides` over the run's settings. If that fails, the run
    /// and the grid are as they were before [`Self::prepare`].
    pub fn start(&mut self, grid: &mut FlowGrid, overrides: PipeOptions) -> Result<()> {
        let Some(coming) = self.opening.as_ref().map(|opening| opening.0) else { return Ok(()) };
        let options = self.options.for_round(coming.level, overrides);
        let started = options.and_then(|options| grid.start_pipes(&options));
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

    fn settled(&self, grid: &FlowGrid) -> Standing {
        self.standing.settled(self.current_round(grid))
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
        self.settled(grid).lives(&self.options)
    }

    /// The points of the rounds that are over.
    pub fn total(&self, grid: &FlowGrid) -> f64 {
        self.settled(grid).total
    }

    /// The total, and the points of the round in play.
    #[inline]
    pub fn score(&self, grid: &FlowGrid) -> f64 {
        self.standing.score(self.current_round(grid))
    }

    /// Where the run stands.
    #[inline]
    pub fn phase(&self, grid: &FlowGrid) -> RunPhase {
        self.settled(grid).phase(&self.options)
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
