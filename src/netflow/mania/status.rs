//! What a host is told of a round.

use serde::Serialize;

use crate::geometry::Cell;
use crate::names::named_enum;

named_enum! {
    /// Where a round stands.
    pub enum RoundPhase {
        /// The delay is running.
        Waiting = "waiting",
        /// The water is on its way.
        Flowing = "flowing",
        /// Over, and lost.
        Spilled = "spilled",
        /// Over, and won.
        Won = "won",
    }
}

named_enum! {
    /// Why a piece was not laid, in the order that they are checked.
    pub enum PlacementRefusal {
        /// The cell is off the board.
        Outside = "outside",
        /// No round is being played.
        Ended = "ended",
        /// The cell holds an obstacle, a fixed pipe, the start or a drain.
        Locked = "locked",
        /// The water has filled the pipe, or is filling it.
        Filled = "filled",
    }
}

/// What laying a piece did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PipePlacement {
    /// Whether it went down.
    pub placed: bool,
    /// The mask of the pipe that it replaced, or 0.
    pub replaced: u8,
    /// What that scored.
    pub points: f64,
    /// Why it did not go down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<PlacementRefusal>,
}

/// What one step of the water did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FlowStep {
    /// The cell that it filled or, if it spilled, the one that it tried to enter.
    pub entered: Option<Cell>,
    /// Whether the round is over.
    pub spilled: bool,
    /// Whether this step filled a drain.
    pub drained: bool,
    /// The fills so far.
    pub dist: u32,
    /// What this step scored, with the end of the round's bonus and costs.
    pub points: f64,
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PipeStatus {
    /// Its phase.
    pub phase: RoundPhase,
    /// Seconds until the water starts.
    pub countdown: f64,
    /// The fills so far. The start, a drain and each pass through a cross count.
    pub filled: u32,
    /// The fills that win.
    pub target: u32,
    /// The crosses that were filled both ways.
    pub crossings: u32,
    /// The pieces that were laid over a pipe.
    pub replacements: u32,
    /// The round's points.
    pub score: f64,
    /// The player's pipes that the water has not reached.
    pub unused: u32,
    /// Whether the water has filled a drain.
    pub drained: bool,
    /// The cell being filled; `None` once the round is over.
    pub head: Option<Cell>,
    /// The edge that the water came into it by; 0 at the start.
    pub entry: u8,
    /// How full it is, from 0 to 1.
    pub progress: f64,
    /// The fills that the route laid beyond it will give.
    pub ahead: u32,
    /// Whether that route ends in a drain.
    pub reaches_drain: bool,
}

impl PlacementRefusal {
    /// A sentence to show the player.
    pub fn message(self) -> &'static str {
        match self {
            Self::Outside => "That cell is off the board",
            Self::Ended => "The round is over",
            Self::Locked => "That cell cannot be changed",
            Self::Filled => "The water has reached that pipe",
        }
    }
}

impl From<PlacementRefusal> for PipePlacement {
    fn from(reason: PlacementRefusal) -> Self {
        Self { placed: false, replaced: 0, points: 0.0, reason: Some(reason) }
    }
}
