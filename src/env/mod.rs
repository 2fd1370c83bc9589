//! The three games as batched environments for reinforcement learning.
//!
//! A [`Task`] turns a game into observations, masks and rewards. A [`Batch`] steps many episodes
//! of one task, straight into the caller's buffers.

mod batch;
mod mania;
mod netwalk;
mod planes;
mod route;
mod share;
mod slot;
mod task;

pub use batch::{Batch, BatchOptions, Restart};
pub use mania::{ManiaOptions, ManiaTask};
pub use netwalk::{NetwalkOptions, NetwalkTask};
pub use route::{RewardKind, RouteOptions, RouteTask, distinct_levels};
pub use share::Transitions;
pub use slot::{SavedState, Slot};
pub use task::{Figure, Frame, Info, Spaces, Task, Transition};
