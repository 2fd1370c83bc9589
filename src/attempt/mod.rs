//! What the three games share: the clock and pause, timed moves, the log, replay and verify.
//!
//! A game says what its moves do in [`Rules`], and how a log spells them in [`Logged`]. An
//! [`Attempt`] does the rest.
//!
//! ```
//! use piperunner::Budget;
//! use piperunner::attempt::AttemptInfo;
//! use piperunner::netflow::{NetwalkGame, NetwalkSetup};
//!
//! let setup = NetwalkSetup::generated(5, 5, 3);
//! let mut game = NetwalkGame::new(setup.clone())?;
//! while game.result().is_none() {
//!     game.tick(1.5)?;
//!     assert!(game.hint(&Budget::unlimited())?.is_ok());
//! }
//! let log = game.log_text(AttemptInfo::default())?;
//! assert!(NetwalkGame::verify(&log, &setup, &Budget::unlimited())?.ok);
//! # Ok::<(), piperunner::Error>(())
//! ```

mod history;
mod info;
mod log;
mod mark;
mod outcome;
mod play;
mod replay;
mod rules;
mod snapshot;
mod timestamp;
mod verify;

pub use history::{Attempt, PlayedMove};
pub use info::AttemptInfo;
pub(crate) use log::{Log, VERSION as LOG_VERSION};
pub use mark::Mark;
pub(crate) use mark::Marker;
pub use outcome::{MoveResult, Outcome, Refusal};
pub use rules::{Entry, Logged, Rules, Stamp};
pub use verify::Verdict;
pub(crate) use verify::differences;
#[cfg(feature = "analysis")]
pub(crate) use {play::Play, replay::Replayed};
