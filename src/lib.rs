//! An exact, fast engine for three pipe games.
//!
//! ```
//! use piperunner::routing::{self, Game, Grade};
//!
//! let level = routing::level(1)?;
//! let mut game = Game::new(&level);
//! game.tick(30.0)?;
//! let outcome = game.route("CW", &routing::find_optimal_path(&level, 0))?;
//! assert!(outcome.is_ok());
//!
//! let result = game.result().expect("the only system is finished");
//! assert_eq!((result.score, result.stars, result.grade), (990, 3, Grade::S));
//! # Ok::<(), piperunner::Error>(())
//! ```
//!
//! The crate does no I/O and reads no clock, so the same moves give the same result everywhere.

#![warn(missing_docs)]

#[cfg(feature = "analysis")]
pub mod analysis;
pub mod attempt;
mod budget;
// This, `document` and `cause` are public only for the bindings.
#[doc(hidden)]
pub mod check;
mod clock;
#[doc(hidden)]
pub mod document;
#[cfg(feature = "env")]
pub mod env;
mod error;
pub mod games;
mod geometry;
mod names;
pub mod netflow;
mod order;
mod random;
pub mod routing;
pub mod scene;
pub mod solver;
mod storage;
pub mod svg;
#[cfg(feature = "env")]
mod workers;

pub use budget::{Budget, Limits};
#[doc(hidden)]
pub use error::cause;
pub use error::{Error, ErrorKind, FAULT_SENTENCES, Fault, Result};
pub use geometry::{Cell, Direction};
pub use storage::Heap;
#[cfg(feature = "env")]
pub use storage::Inline;

/// The version of this package.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
