//! Netwalk: turn the tiles until they form one network.

pub(crate) mod board;
mod deduce;
pub(super) mod game;
pub(super) mod generate;
mod id;
pub(super) mod moves;
mod neighbours;
pub(super) mod network;
mod repair;
pub(super) mod setup;
pub(super) mod solve;
pub(crate) mod storage;
mod tree;
