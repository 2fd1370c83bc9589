//! Netwalk and Pipe Mania, two games on one grid of tiles.
//!
//! ```
//! use piperunner::Budget;
//! use piperunner::netflow::{FlowConfig, FlowGrid, NetOptions};
//!
//! let mut grid = FlowGrid::new(FlowConfig::new(7, 7))?;
//! grid.generate_net(&NetOptions::default(), &Budget::unlimited())?;
//! while let Some(hint) = grid.hint(&Budget::unlimited())? {
//!     grid.rotate(hint.at, hint.turns.into())?;
//! }
//! assert!(grid.is_solved());
//! # Ok::<(), piperunner::Error>(())
//! ```

pub(crate) mod grid;
mod mania;
mod net;
mod shape;
mod snapshot;
pub(crate) mod tile;

pub use grid::{FlowConfig, FlowGrid};
#[cfg(feature = "env")]
pub(crate) use mania::autopilot::Intent;
pub use mania::autopilot::{AutopilotOptions, PipeAct, PipeAutopilot, Strategy};
pub use mania::ladder::{PIPE_LADDER, PipeLadder, PipeLevel, PipeRung};
pub use mania::options::{
    DrainChoice, PIPE_PIECES, PIPE_SCORING, PipeDrain, PipeOptions, PipePiece, PipeScoring,
    ScoringOverrides,
};
pub use mania::round::{FlowStep, PipePlacement, PipeStatus, PlacementRefusal, RoundPhase};
pub use mania::run::{PipeRun, RoundHook};
pub use mania::run_state::{Opening, PipeRunOptions, RunPhase, RunState};
pub use net::generate::NetOptions;
pub use net::network::{Connectivity, LooseStub, NetProblems};
pub use net::solve::NetHint;
pub use shape::MAX_SIDE;
pub use tile::{DOWN, LEFT, RIGHT, Tile, TileKind, UP};
