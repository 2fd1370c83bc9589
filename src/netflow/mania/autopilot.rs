//! A player for a run, which keeps a person's pace.

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use super::board::Mania;
use super::game::ManiaGame;
use super::moves::ManiaMove;
use super::pace::Pace;
use super::run_state::RunState;
use super::standing::RunPhase;
use super::status::PipePlacement;
use crate::check;
use crate::error::Result;
use crate::geometry::Cell;
use crate::names::named_enum;
use crate::netflow::FlowGrid;

named_enum! {
    /// How an autopilot chooses where to lay a piece.
    pub enum Strategy {
        /// Where [`FlowGrid::suggest_pipe`] says.
        Greedy = "greedy",
        /// On a whole route that it plans from the board and the preview.
        Plan = "plan",
    }
}

/// How an autopilot plays.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
pub struct AutopilotOptions {
    /// Seconds between acts; by default 0.8.
    pub pace: f64,
    /// The fills past the target that it lays before it hurries the water; by default 2.
    pub margin: f64,
    /// How it chooses; by default `greedy`.
    pub strategy: Strategy,
}

impl Default for AutopilotOptions {
    fn default() -> Self {
        Self { pace: 0.8, margin: 2.0, strategy: Strategy::Greedy }
    }
}

/// What an autopilot did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PipeAct {
    /// It laid a piece.
    Place {
        /// Where.
        at: Cell,
        /// What that did.
        placement: PipePlacement,
    },
    /// It hurried the water.
    Hurry,
}

impl Serialize for PipeAct {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut act = serializer.serialize_struct("PipeAct", 3)?;
        act.serialize_field("kind", if *self == Self::Hurry { "hurry" } else { "place" })?;
        if let Self::Place { at, placement } = self {
            act.serialize_field("at", at)?;
            act.serialize_field("placement", placement)?;
        }
        act.end()
    }
}

/// What a player means to do.
pub(crate) enum Intent {
    Wait,
    Place(Cell),
    Hurry,
}

impl AutopilotOptions {
    /// What to do now, going by the board and the preview alone.
    pub(crate) fn decide(&self, grid: &Mania) -> Intent {
        let (Some((round, _)), Some(route)) = (grid.live_round(), grid.route_ahead(|_| ())) else {
            return Intent::Wait;
        };
        let spare =
            f64::from(round.filled) + 1.0 + f64::from(route.ahead) - f64::from(round.target);
        let is_won = spare >= 0.0 && (route.reaches_drain || !round.require_drain);
        if is_won && (route.reaches_drain || spare >= self.margin) {
            return Intent::Hurry;
        }
        let cell = match self.strategy {
            Strategy::Greedy => grid.suggest(),
            Strategy::Plan if is_won => grid.plan_extension(route, self.margin - spare, self.pace),
            Strategy::Plan => grid.plan_win(self.pace),
        };
        match cell {
            Some(cell) => Intent::Place(cell),
            None if is_won && self.strategy == Strategy::Plan => Intent::Hurry,
            None => Intent::Wait,
        }
    }
}

/// Plays the rounds of a run. It leaves starting the next one to the host.
#[derive(Clone, Debug, PartialEq)]
pub struct PipeAutopilot {
    pub(crate) options: AutopilotOptions,
    pub(crate) pace: Pace,
    /// The round that it last acted in, and whether it has hurried that one.
    pub(crate) round: u32,
    pub(crate) has_hurried: bool,
}

impl PipeAutopilot {
    /// An autopilot that first acts after `options.pace`.
    pub fn new(options: AutopilotOptions) -> Result<Self> {
        check::non_negative("margin", options.margin)?;
        let pace = Pace::new(0.0, check::positive("pace", options.pace)?);
        Ok(Self { options, pace, round: 0, has_hurried: false })
    }

    /// How it plays.
    pub fn options(&self) -> AutopilotOptions {
        self.options
    }

    /// Lets `dt` seconds pass, and acts at most once. Call it before the run's step.
    pub fn act(&mut self, run: &RunState, grid: &mut FlowGrid, dt: f64) -> Result<Option<PipeAct>> {
        let is_due = self.is_due(run, grid, dt)?;
        let Some(board) = grid.mania_mut().filter(|_| is_due) else { return Ok(None) };
        board.top_up_queue();
        Ok(match self.decide(board) {
            Intent::Wait => None,
            Intent::Place(at) => Some(PipeAct::Place { at, placement: grid.place_pipe(at) }),
            Intent::Hurry => {
                run.hurry(grid)?;
                Some(PipeAct::Hurry)
            }
        })
    }

    /// [`Self::act`] in a game, whose log marks the move as the autopilot's. Call it before the
    /// game's tick.
    pub fn act_in(&mut self, game: &mut ManiaGame, dt: f64) -> Result<Option<PipeAct>> {
        check::non_negative("dt", dt)?;
        let rules = game.rules();
        let is_due = game.is_running() && self.is_due(&rules.run, &rules.grid, dt)?;
        let Some(board) = rules.grid.mania().filter(|_| is_due) else { return Ok(None) };
        Ok(match self.decide(board) {
            Intent::Wait => None,
            Intent::Place(at) => {
                let placement = board.placement_at(at);
                game.record(ManiaMove::Place { at, auto: true })
                    .ok()
                    .map(|_| PipeAct::Place { at, placement })
            }
            Intent::Hurry => {
                game.record(ManiaMove::Hurry { auto: true }).ok().map(|_| PipeAct::Hurry)
            }
        })
    }

    /// Lets `dt` seconds pass, and says whether it is time to act.
    fn is_due(&mut self, run: &RunState, grid: &FlowGrid, dt: f64) -> Result<bool> {
        let dt = check::non_negative("dt", dt)?;
        run.check_idle()?;
        if self.round != run.standing.rounds {
            *self = Self { round: run.standing.rounds, ..Self::new(self.options)? };
        }
        if self.has_hurried || run.phase(grid) != RunPhase::Playing {
            return Ok(false);
        }
        self.pace.clock.advance(dt);
        let is_due = self.pace.take_beat();
        // Acts that a long call has missed are not made up for.
        if is_due && self.pace.take_beat() {
            self.pace = Pace::new(0.0, self.options.pace);
        }
        Ok(is_due)
    }

    fn decide(&mut self, board: &Mania) -> Intent {
        let intent = self.options.decide(board);
        self.has_hurried = matches!(intent, Intent::Hurry);
        intent
    }
}
