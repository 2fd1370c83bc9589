//! One attempt at a level: the rules of [`State`], plus phases, a clock and a record of moves.

use super::route::reaches_far_endpoint;
use super::{Board, Effect, Level, Outcome, Refusal, Score, Scoring, State};
use crate::check;
use crate::clock::Clock;
use crate::error::{ErrorKind, Result};
use crate::geometry::Cell;
use crate::names::named_enum;

/// The length of the countdown in seconds.
pub const COUNTDOWN_SECONDS: f64 = 3.0;
/// How long a hint that finishes the level stays on show before the results.
pub const REVEAL_SECONDS: f64 = 1.5;

named_enum! {
    /// The stage that a game is at.
    pub enum Phase {
        Intro = "intro",
        Countdown = "countdown",
        Playing = "playing",
        Paused = "paused",
        Results = "results",
    }
}

/// Something that happens in a game. Nothing but moves and time changes one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Leaves the intro for the countdown.
    Start,
    /// Ends the countdown. [`Game::tick`] plays it when the time is up.
    Go,
    /// Stops the clock.
    Pause,
    /// Starts it again.
    Resume,
    /// See [`State::tap`].
    Tap(Cell),
    /// See [`State::press`].
    Press(Cell),
    /// See [`State::drag`].
    Drag(Cell),
    /// See [`State::select`].
    Select(usize),
    /// See [`State::clear`].
    Clear(usize),
    /// See [`State::route`].
    Route(usize, Vec<Cell>),
    /// See [`State::hint`]. The record holds the cells that it laid, so a replay needs no search.
    Hint(Option<Vec<Cell>>),
    /// Shows or hides a system's layer.
    Layer(usize, bool),
}

/// A move as it was played.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedMove {
    /// The move.
    pub action: Move,
    /// The game time.
    pub seconds: f64,
    /// The real time since the attempt began, if the host has given it.
    pub real_seconds: Option<f64>,
    /// Why it was refused, if it was.
    pub refusal: Option<Refusal>,
}

/// How a game is set up.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameOptions {
    /// Begin at the intro, not in play.
    pub intro: bool,
    /// The scoring in force.
    pub scoring: Scoring,
}

/// One attempt at a level. It reads no clock: the host calls [`Game::tick`].
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    state: State,
    options: GameOptions,
    phase: Phase,
    hidden_layers: u64,
    pub(super) clock: Clock,
    /// Time spent in the countdown, or in the reveal after a final hint.
    pub(super) wait: Clock,
    pub(super) real_seconds: Option<f64>,
    pub(super) history: Vec<PlayedMove>,
}

impl Game {
    /// A game in play at once, under the default scoring.
    pub fn new(level: &Level) -> Self {
        Self {
            state: State::new(level),
            options: GameOptions::default(),
            phase: Phase::Playing,
            hidden_layers: 0,
            clock: Clock::default(),
            wait: Clock::default(),
            real_seconds: None,
            history: Vec::new(),
        }
    }

    /// A game set up by `options`.
    pub fn with_options(level: &Level, options: GameOptions) -> Result<Self> {
        options.scoring.checked()?;
        let phase = if options.intro { Phase::Intro } else { Phase::Playing };
        Ok(Self { options, phase, ..Self::new(level) })
    }

    /// The rule state.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The pipes.
    pub fn board(&self) -> &Board {
        self.state.board()
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        self.state.level()
    }

    /// How it was set up.
    pub fn options(&self) -> &GameOptions {
        &self.options
    }

    /// The stage it is at.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The time spent in play.
    pub fn seconds(&self) -> f64 {
        self.clock.seconds
    }

    /// Every move up to the one that completed the level, refused ones included.
    pub fn history(&self) -> &[PlayedMove] {
        &self.history
    }

    /// Whether the system's layer is shown.
    pub fn is_visible(&self, system: usize) -> bool {
        self.hidden_layers >> system & 1 == 0
    }

    /// The number on show during the countdown: 3, 2 or 1.
    pub fn countdown(&self) -> Option<u8> {
        (self.phase == Phase::Countdown)
            .then(|| (COUNTDOWN_SECONDS - self.wait.seconds).ceil() as u8)
    }

    /// Whether a hint has finished the level and is still on show.
    pub fn is_revealing(&self) -> bool {
        self.phase == Phase::Playing && self.board().is_complete()
    }

    /// Whether the clock is running and moves on the board are accepted.
    pub fn is_running(&self) -> bool {
        self.check_running().is_ok()
    }

    /// The result, from the moment that the last system is finished.
    pub fn result(&self) -> Option<Score> {
        let score =
            || Score::new(self.level(), &self.state.tally(self.seconds()), &self.options.scoring);
        self.board().is_complete().then(score)
    }

    /// Lets `dt` seconds pass. They count as game time only while the game is running.
    pub fn tick(&mut self, dt: f64) -> Result<()> {
        let dt = check::non_negative("dt", dt)?;
        if self.is_running() {
            self.clock.advance(dt);
        } else if let Some(length) = self.wait_length() {
            self.wait.advance(dt);
            let Clock { seconds, carry } = self.wait;
            if seconds >= length && self.phase == Phase::Countdown {
                // Not refused: the phase is the countdown.
                let _ = self.play_checked(Move::Go);
                self.clock.advance(seconds - length + carry);
            } else if seconds >= length {
                self.enter(Phase::Results);
            }
        }
        Ok(())
    }

    /// The full length of the wait that the game is in, if it is in one.
    pub(super) fn wait_length(&self) -> Option<f64> {
        match self.phase {
            Phase::Countdown => Some(COUNTDOWN_SECONDS),
            _ => self.is_revealing().then_some(REVEAL_SECONDS),
        }
    }

    /// Gives the real time since the attempt began, pauses included. Later moves are logged with it.
    pub fn set_real_time(&mut self, seconds: f64) -> Result<()> {
        self.real_seconds = Some(check::non_negative("seconds", seconds)?);
        Ok(())
    }

    /// Plays and records a move. One that could never be played on this level is an error.
    pub fn play(&mut self, action: Move) -> Result<Outcome> {
        self.check(&action)?;
        Ok(self.play_checked(action))
    }

    /// See [`State::tap`].
    pub fn tap(&mut self, x: i32, y: i32) -> Outcome {
        self.play_checked(Move::Tap(Cell::new(x, y)))
    }

    /// See [`State::press`].
    pub fn press(&mut self, x: i32, y: i32) -> Outcome {
        self.play_checked(Move::Press(Cell::new(x, y)))
    }

    /// See [`State::drag`].
    pub fn drag(&mut self, x: i32, y: i32) -> Outcome {
        self.play_checked(Move::Drag(Cell::new(x, y)))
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
        self.play_checked(Move::Hint(None))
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
        self.play_checked(Move::Start)
    }

    /// Stops the clock.
    pub fn pause(&mut self) -> Outcome {
        self.play_checked(Move::Pause)
    }

    /// Starts the clock again.
    pub fn resume(&mut self) -> Outcome {
        self.play_checked(Move::Resume)
    }

    fn check(&self, action: &Move) -> Result<()> {
        let count = self.level().systems().len();
        match (action, self.state.active()) {
            (
                Move::Select(system)
                | Move::Clear(system)
                | Move::Layer(system, _)
                | Move::Route(system, _),
                _,
            ) if *system >= count => Err(ErrorKind::Input
                .at("system", format!("got index {system}, but there are {count} systems"))),
            (Move::Route(system, cells), _) => self.state.check_cells(*system, cells),
            (Move::Hint(Some(cells)), Some(system))
                if !reaches_far_endpoint(self.level(), system, cells) =>
            {
                Err(ErrorKind::Route
                    .at("cells", "a hint's cells must join the active system's endpoints"))
            }
            (Move::Hint(Some(cells)), Some(system)) => self.state.check_cells(system, cells),
            _ => Ok(()),
        }
    }

    fn play_checked(&mut self, mut action: Move) -> Outcome {
        // The attempt is over, so its record is closed.
        if self.board().is_complete() {
            return Err(Refusal::Complete);
        }
        let outcome = self.perform(&mut action);
        if self.board().is_complete() && !matches!(action, Move::Hint(_)) {
            self.enter(Phase::Results);
        }
        let (seconds, real_seconds) = (self.seconds(), self.real_seconds);
        self.history.push(PlayedMove { action, seconds, real_seconds, refusal: outcome.err() });
        outcome
    }

    fn perform(&mut self, action: &mut Move) -> Outcome {
        if !matches!(action, Move::Start | Move::Go | Move::Resume) {
            self.check_running()?;
        }
        match action {
            Move::Start => self.change_phase(Phase::Intro, Phase::Countdown),
            Move::Go => self.change_phase(Phase::Countdown, Phase::Playing),
            Move::Pause => self.change_phase(Phase::Playing, Phase::Paused),
            Move::Resume => self.change_phase(Phase::Paused, Phase::Playing),
            Move::Tap(cell) => self.state.tap(*cell),
            Move::Press(cell) => self.state.press(*cell),
            Move::Drag(cell) => self.state.drag(*cell),
            Move::Select(system) => self.state.select(*system),
            Move::Clear(system) => self.state.clear(*system),
            Move::Route(system, cells) => self.state.lay_route(*system, cells),
            Move::Hint(Some(cells)) => self.state.lay_hint(cells),
            Move::Hint(unknown) => {
                let cells = unknown.insert(self.state.find_hint(&self.options.scoring)?);
                self.state.lay_hint(cells)
            }
            Move::Layer(system, visible) => {
                self.hidden_layers =
                    self.hidden_layers & !(1 << *system) | u64::from(!*visible) << *system;
                Ok(Effect::Layer)
            }
        }
    }

    fn check_running(&self) -> Result<(), Refusal> {
        match self.phase {
            _ if self.board().is_complete() => Err(Refusal::Complete),
            Phase::Playing => Ok(()),
            Phase::Paused => Err(Refusal::Paused),
            _ => Err(Refusal::WrongPhase),
        }
    }

    fn change_phase(&mut self, from: Phase, to: Phase) -> Outcome {
        if self.phase != from {
            return Err(Refusal::WrongPhase);
        }
        self.enter(to);
        Ok(Effect::Phase)
    }

    pub(super) fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.wait = Clock::default();
    }
}
