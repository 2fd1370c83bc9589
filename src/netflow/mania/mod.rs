//! Pipe Mania: lay pipe ahead of the water.

pub(super) mod autopilot;
pub(super) mod ladder;
mod layout;
pub(super) mod options;
pub(super) mod pace;
mod plan;
pub(super) mod round;
mod route;
pub(super) mod run;
pub(super) mod run_state;
mod suggest;
