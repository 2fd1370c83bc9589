//! The three games as batched environments for reinforcement learning.
//!
//! A [`Task`] turns a game into observations, masks and rewards. A [`Batch`] steps many episodes
//! of one task, straight into the caller's buffers.

mod batch;
mod key;
mod mania;
mod netwalk;
mod planes;
mod prefetch;
mod route;
mod seeds;
mod share;
mod slot;
mod suite;
mod task;

pub use batch::{Batch, BatchOptions, Restart};
pub use key::snapshot_key;
pub use mania::{ManiaOptions, ManiaOptionsV1, ManiaTask, ManiaTaskV1};
pub use netwalk::{NetwalkOptions, NetwalkOptionsV1, NetwalkTask, NetwalkTaskV1, follow_turns};
pub use route::{
    FollowedRoutes, ObservationKind, RewardKind, RouteOptions, RouteOptionsV1, RouteTask,
    RouteTaskV1, SYMMETRIES, SeenLevels, distinct_levels, follow_routes, symmetric_copy,
};
pub use share::Transitions;
pub use slot::{SavedState, Slot};
pub use suite::{Split, Suite};
pub use task::{Figure, Frame, Info, Spaces, Task, Transition};
