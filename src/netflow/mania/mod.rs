//! Pipe Mania: lay pipe ahead of the water.

pub(super) mod autopilot;
pub(crate) mod board;
pub(super) mod game;
pub(super) mod ladder;
mod layout;
pub(super) mod leak;
pub(super) mod moves;
pub(super) mod options;
pub(super) mod pace;
mod plan;
mod play;
pub(crate) mod room;
pub(crate) mod round;
mod route;
pub(super) mod run;
pub(super) mod run_options;
pub(super) mod run_state;
pub(super) mod setup;
pub(crate) mod site;
pub(crate) mod square;
pub(crate) mod standing;
pub(super) mod status;
mod suggest;
