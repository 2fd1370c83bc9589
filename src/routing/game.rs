//! One attempt at a level.

use serde_json::Value;

use super::{
    Board, COUNTDOWN_SECONDS, GameOptions, Level, Move, Outcome, Phase, PlayedMove, RunnerRules,
    Score, State,
};
use crate::attempt::Attempt;
use crate::document;
use crate::error::Result;
use crate::geometry::Cell;

/// One attempt at a level. It reads no clock: the host calls [`Game::tick`].
#[derive(Clone, Debug, PartialEq)]
pub struct Game(Attempt<RunnerRules>);

impl From<Attempt<RunnerRules>> for Game {
    fn from(attempt: Attempt<RunnerRules>) -> Self {
        Self(attempt)
    }
}

impl From<Game> for Attempt<RunnerRules> {
    fn from(game: Game) -> Self {
        game.0
    }
}

impl AsRef<Attempt<RunnerRules>> for Game {
    fn as_ref(&self) -> &Attempt<RunnerRules> {
        &self.0
    }
}

impl AsMut<Attempt<RunnerRules>> for Game {
    fn as_mut(&mut self) -> &mut Attempt<RunnerRules> {
        &mut self.0
    }
}

impl Game {
    /// A game in play at once, under the default scoring.
    pub fn new(level: &Level) -> Self {
        Self(Attempt::begin(RunnerRules::new(level, GameOptions::default())))
    }

    /// A game set up by `options`.
    pub fn with_options(level: &Level, options: GameOptions) -> Result<Self> {
        options.scoring.checked()?;
        Ok(Self(Attempt::begin(RunnerRules::new(level, options))))
    }

    /// The rule state.
    pub fn state(&self) -> &State {
        &self.0.rules().state
    }

    /// The pipes.
    pub fn board(&self) -> &Board {
        self.state().board()
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        self.state().level()
    }

    /// How it was set up.
    pub fn options(&self) -> &GameOptions {
        &self.0.rules().options
    }

    /// The stage it is at.
    pub fn phase(&self) -> Phase {
        if self.0.is_paused() { Phase::Paused } else { self.0.rules().stage }
    }

    /// The time spent in play.
    pub fn seconds(&self) -> f64 {
        self.0.seconds()
    }

    /// Every move up to the one that completed the level, refused ones included.
    pub fn history(&self) -> &[PlayedMove] {
        self.0.history()
    }

    /// Whether the system's layer is shown.
    pub fn is_visible(&self, system: usize) -> bool {
        !super::has_bit(self.0.rules().hidden_layers, system)
    }

    /// The number on show during the countdown: 3, 2 or 1.
    pub fn countdown(&self) -> Option<u8> {
        let waited = self.0.waited().filter(|_| self.phase() == Phase::Countdown)?;
        Some((COUNTDOWN_SECONDS - waited).ceil() as u8)
    }

    /// Whether a hint has finished the level and is still on show.
    pub fn is_revealing(&self) -> bool {
        self.0.rules().is_revealing()
    }

    /// Whether the clock is running and moves on the board are accepted.
    pub fn is_running(&self) -> bool {
        self.0.is_running()
    }

    /// The result, from the moment that the last system is finished.
    pub fn result(&self) -> Option<Score> {
        self.0.result()
    }

    /// Lets `dt` seconds pass. They count as game time only while the game is running.
    pub fn tick(&mut self, dt: f64) -> Result<()> {
        self.0.tick(dt)
    }

    /// Gives the real time since the attempt began, pauses included. Later moves are logged with it.
    pub fn set_real_time(&mut self, seconds: f64) -> Result<()> {
        self.0.set_real_time(seconds)
    }

    /// Plays and records a move. One that could never be played on this level is an error.
    pub fn play(&mut self, action: Move) -> Result<Outcome> {
        self.0.play(action)
    }

    /// See [`State::tap`].
    pub fn tap(&mut self, x: i32, y: i32) -> Outcome {
        self.0.record(Move::Tap(Cell::new(x, y)))
    }

    /// See [`State::press`].
    pub fn press(&mut self, x: i32, y: i32) -> Outcome {
        self.0.record(Move::Press(Cell::new(x, y)))
    }

    /// See [`State::drag`].
    pub fn drag(&mut self, x: i32, y: i32) -> Outcome {
        self.0.record(Move::Drag(Cell::new(x, y)))
    }

    /// See [`State::select`].
    pub fn select(&mut self, system: &str) -> Result<Outcome> {
        self.play(Move::Select(self.level().system_index(system)?))
    }

    /// See [`State::clear`].
    pub fn clear(&mut self, system: &str) -> Result<Outcome> {
        self.play(Move::Clear(self.level().system_index(system)?))
    }

    /// See [`State::route`].
    pub fn route(&mut self, system: &str, cells: &[Cell]) -> Result<Outcome> {
        self.play(Move::Route(self.level().system_index(system)?, cells.to_vec()))
    }

    /// See [`State::hint`].
    pub fn hint(&mut self) -> Outcome {
        self.0.record(Move::Hint(None))
    }

    /// Shows or hides the system's layer. A hidden pipe still counts.
    pub fn set_visible(&mut self, system: &str, visible: bool) -> Result<Outcome> {
        self.play(Move::Layer(self.level().system_index(system)?, visible))
    }

    /// Hides the system's layer if it is shown, and shows it if not.
    pub fn toggle_layer(&mut self, system: &str) -> Result<Outcome> {
        self.set_visible(system, !self.is_visible(self.level().system_index(system)?))
    }

    /// Leaves the intro for the countdown.
    pub fn start(&mut self) -> Outcome {
        self.0.record(Move::Start)
    }

    /// Stops the clock.
    pub fn pause(&mut self) -> Outcome {
        self.0.record(Move::Pause)
    }

    /// Starts the clock again.
    pub fn resume(&mut self) -> Outcome {
        self.0.record(Move::Resume)
    }

    /// The whole game as JSON text, from which it goes on exactly as it would have.
    pub fn snapshot(&self) -> String {
        self.0.snapshot()
    }

    /// The game in the text of a snapshot.
    pub fn restore(snapshot: &str) -> Result<Self> {
        Attempt::restore(snapshot).map(Self)
    }

    /// The game in a parsed snapshot.
    pub fn restore_value(snapshot: &Value) -> Result<Self> {
        Self::restore(&document::write(snapshot))
    }
}
