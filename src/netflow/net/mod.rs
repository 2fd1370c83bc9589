//! Netwalk: turn the tiles until they form one network.

mod deduce;
pub(super) mod generate;
mod id;
pub(super) mod network;
mod repair;
pub(super) mod solve;
mod tree;
