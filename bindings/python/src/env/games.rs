//! A batch of any game, in the fastest storage that its options fit.

use piperunner::env::{Batch, BatchOptions, ManiaOptions, ManiaTask, NetwalkTask, RouteTask};
use piperunner::{ErrorKind, Inline, cause};
use pyo3::prelude::*;

use crate::documents::read_options;
use crate::errors::Fallible;
use crate::records::Object;
use crate::routing::Level;

#[derive(Clone)]
pub enum Games {
    Route(Batch<RouteTask>),
    InlineRoute(Batch<RouteTask<Inline>>),
    Netwalk(Batch<NetwalkTask>),
    InlineNetwalk(Batch<NetwalkTask<Inline>>),
    Mania(Batch<ManiaTask>),
    InlineMania(Batch<ManiaTask<Inline>>),
}

/// Runs the same code on whichever batch it is, or one piece of code for each game.
macro_rules! each {
    ($games:expr, $batch:ident => $body:expr) => {
        each!($games, $batch => route: $body, netwalk: $body, mania: $body)
    };
    ($games:expr, $batch:ident => route: $route:expr, netwalk: $netwalk:expr, mania: $mania:expr) => {
        match $games {
            Games::Route($batch) => $route,
            Games::InlineRoute($batch) => $route,
            Games::Netwalk($batch) => $netwalk,
            Games::InlineNetwalk($batch) => $netwalk,
            Games::Mania($batch) => $mania,
            Games::InlineMania($batch) => $mania,
        }
    };
}
pub(super) use each;

impl Games {
    /// `given` is the levels of `route`, or the run's options of `mania`.
    pub fn new(
        game: &str,
        options: &Object<'_>,
        batch: BatchOptions,
        given: &Object<'_>,
    ) -> Fallible<Self> {
        let options = Some(options);
        Ok(match game {
            "route" => {
                let levels = Level::all(&given.extract::<Vec<_>>()?);
                let options = read_options(options)?;
                match RouteTask::inline(&options, &levels)? {
                    Some(task) => Self::InlineRoute(Batch::new(task, batch)?),
                    None => Self::Route(Batch::new(RouteTask::new(options, &levels)?, batch)?),
                }
            }
            "netwalk" => {
                let options = read_options(options)?;
                match NetwalkTask::inline(&options)? {
                    Some(task) => Self::InlineNetwalk(Batch::new(task, batch)?),
                    None => Self::Netwalk(Batch::new(NetwalkTask::new(options)?, batch)?),
                }
            }
            "mania" => {
                let options =
                    ManiaOptions { run: read_options(Some(given))?, ..read_options(options)? };
                match ManiaTask::inline(&options)? {
                    Some(task) => Self::InlineMania(Batch::new(task, batch)?),
                    None => Self::Mania(Batch::new(ManiaTask::new(options)?, batch)?),
                }
            }
            _ => {
                let cause = cause::not_one_of(game, ["route", "netwalk", "mania"].as_slice());
                return Err(ErrorKind::Input.because("game", cause).into());
            }
        })
    }
}
