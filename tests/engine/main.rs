//! The engine through its public API. One binary, since each would be linked on its own.

#![expect(clippy::unwrap_used, reason = "in a test, a panic is the failure report")]

mod attempts;
mod catalogue;
mod generator;
mod indexes;
mod letters;
mod level_files;
mod logs;
mod netflow_games;
mod netwalk;
mod paths;
mod phases;
mod pipe_round;
mod pipe_run;
mod plain_logs;
mod play;
mod playthroughs;
mod progress;
mod readers;
mod replies;
mod robustness;
mod scene;
mod scoring;
mod solver;
#[cfg(feature = "env")]
mod storages;
mod support;
#[cfg(feature = "typescript")]
mod typescript;
