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

pub(crate) mod dealer;
pub(crate) mod grid;
pub(crate) mod mania;
pub(crate) mod netwalk;
mod setup;
pub(crate) mod shape;
mod snapshot;
pub(crate) mod tile;

pub use grid::{FlowConfig, FlowGrid};
#[cfg(feature = "env")]
pub(crate) use mania::autopilot::Intent;
pub use mania::autopilot::{AutopilotOptions, PipeAct, PipeAutopilot, Strategy};
pub use mania::game::{ManiaGame, ManiaHud, ManiaPhase, ManiaResult, ManiaRules};
pub use mania::ladder::{PIPE_LADDER, PipeLadder, PipeLevel, PipeRung};
pub use mania::leak::{Leak, LeakCause};
pub use mania::moves::{ManiaEffect, ManiaEntry, ManiaMove, ManiaOp, ManiaRefusal};
pub use mania::options::{
    DrainChoice, PIPE_PIECES, PIPE_SCORING, PipeDrain, PipeOptions, PipePiece, PipeScoring,
    ScoringOverrides,
};
pub use mania::run::{PipeRun, RoundHook};
pub use mania::run_options::PipeRunOptions;
pub use mania::run_state::{Opening, RunState};
pub use mania::setup::ManiaSetup;
pub use mania::standing::RunPhase;
pub use mania::status::{FlowStep, PipePlacement, PipeStatus, PlacementRefusal, RoundPhase};
pub use netwalk::game::{NetwalkGame, NetwalkHud, NetwalkPhase, NetwalkResult, NetwalkRules};
pub use netwalk::generate::NetOptions;
pub use netwalk::moves::{NetwalkEffect, NetwalkEntry, NetwalkMove, NetwalkOp, NetwalkRefusal};
pub use netwalk::network::{Connectivity, LooseStub, NetProblems};
pub use netwalk::setup::NetwalkSetup;
pub use netwalk::solve::NetHint;
pub use shape::MAX_SIDE;
pub use snapshot::Piloted;
pub use tile::{DOWN, LEFT, RIGHT, Tile, TileKind, UP};

const fn default_seed() -> u32 {
    1
}
