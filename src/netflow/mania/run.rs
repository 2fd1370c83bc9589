//! A run with its grid and its round callback, for Rust.

use std::fmt;
use std::sync::Arc;

use super::options::PipeOptions;
use super::run_options::PipeRunOptions;
use super::run_state::{Opening, RunState};
use super::standing::RunPhase;
use super::status::{FlowStep, PipePlacement, PipeStatus};
use crate::error::Result;
use crate::geometry::Cell;
use crate::netflow::FlowGrid;

/// Called before each round with its level and the cleared board. It may lock cells and lay fixed
/// pipes, and what it returns wins over the run's settings.
pub type RoundHook = Arc<dyn Fn(u32, &mut FlowGrid) -> Result<PipeOptions> + Send + Sync>;

/// A game of Pipe Mania: rounds on one board, with levels, lives and a total.
///
/// ```
/// use piperunner::netflow::{AutopilotOptions, PipeAutopilot, PipeRun, PipeRunOptions, RunPhase, Strategy};
///
/// let mut run = PipeRun::new(PipeRunOptions::new(10, 7), None)?;
/// let mut pilot = PipeAutopilot::new(AutopilotOptions { strategy: Strategy::Plan, ..Default::default() })?;
/// while run.phase() == RunPhase::Playing {
///     pilot.act(&run.state, &mut run.grid, 1.0 / 60.0)?;
///     run.step(1.0 / 60.0)?;
/// }
/// assert_eq!(run.phase(), RunPhase::Won);
/// # Ok::<(), piperunner::Error>(())
/// ```
#[derive(Clone)]
pub struct PipeRun {
    /// The board.
    pub grid: FlowGrid,
    /// The level, lives and total.
    pub state: RunState,
    /// The round callback.
    pub hook: Option<RoundHook>,
}

impl fmt::Debug for PipeRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PipeRun").field("grid", &self.grid).field("state", &self.state).finish()
    }
}

impl PipeRun {
    /// A run whose first round has started.
    pub fn new(options: PipeRunOptions, hook: Option<RoundHook>) -> Result<Self> {
        let (state, grid) = RunState::new(options)?;
        let mut run = Self { grid, state, hook };
        run.restart().map(|()| run)
    }

    fn open(&mut self, opening: Opening) -> Result<bool> {
        let Self { grid, state, hook } = self;
        let Some(level) = state.prepare(grid, opening)? else { return Ok(false) };
        let overrides = hook.as_ref().map(|hook| hook(level, grid)).transpose();
        let overrides = overrides.inspect_err(|_| state.cancel(grid))?;
        state.start(grid, overrides.unwrap_or_default()).map(|()| true)
    }

    /// Goes back to the level that it started on, with every life and no points.
    pub fn restart(&mut self) -> Result<()> {
        self.open(Opening::First).map(drop)
    }

    /// Starts the next round. False if this one is still being played, or the run is over.
    pub fn next_round(&mut self) -> Result<bool> {
        self.open(Opening::Next)
    }

    /// Lays the first piece of the queue.
    pub fn place(&mut self, cell: Cell) -> PipePlacement {
        self.grid.place_pipe(cell)
    }

    /// Sends the water on at the run's hurried speed.
    pub fn hurry(&mut self) -> Result<()> {
        self.state.hurry(&mut self.grid)
    }

    /// Lets `dt` seconds pass, and banks the round if it ends.
    pub fn step(&mut self, dt: f64) -> Result<Vec<FlowStep>> {
        self.state.step(&mut self.grid, dt)
    }

    /// The round's status.
    pub fn round(&self) -> Result<PipeStatus> {
        self.state.round(&self.grid)
    }

    /// The rounds that may still be lost; it may be infinite.
    pub fn lives(&self) -> f64 {
        self.state.lives(&self.grid)
    }

    /// The points of the rounds that are over.
    pub fn total(&self) -> f64 {
        self.state.total(&self.grid)
    }

    /// The total, and the points of the round in play.
    pub fn score(&self) -> f64 {
        self.state.score(&self.grid)
    }

    /// Where the run stands.
    pub fn phase(&self) -> RunPhase {
        self.state.phase(&self.grid)
    }
}
