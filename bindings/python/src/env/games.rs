//! A batch of any game, in the fastest storage that its options fit.

use piperunner::env::{
    Batch, BatchOptions, ManiaOptions, ManiaTask, ManiaTaskV1, NetwalkTask, NetwalkTaskV1,
    RouteTask, RouteTaskV1,
};
use piperunner::{ErrorKind, Inline, cause};
use pyo3::prelude::*;

use crate::documents::read_options;
use crate::errors::Fallible;
use crate::records::Object;
use crate::routing::Level;

const NAMES: [&str; 6] = ["route", "netwalk", "mania", "route-v1", "netwalk-v1", "mania-v1"];

#[derive(Clone)]
pub enum Games {
    Route(Batch<RouteTask>),
    InlineRoute(Batch<RouteTask<Inline>>),
    Netwalk(Batch<NetwalkTask>),
    InlineNetwalk(Batch<NetwalkTask<Inline>>),
    Mania(Batch<ManiaTask>),
    InlineMania(Batch<ManiaTask<Inline>>),
    RouteV1(Batch<RouteTaskV1>),
    InlineRouteV1(Batch<RouteTaskV1<Inline>>),
    NetwalkV1(Batch<NetwalkTaskV1>),
    InlineNetwalkV1(Batch<NetwalkTaskV1<Inline>>),
    ManiaV1(Batch<ManiaTaskV1>),
    InlineManiaV1(Batch<ManiaTaskV1<Inline>>),
}

/// Runs the same code on whichever batch it is, or one piece for Route and one for the grid games.
macro_rules! each {
    ($games:expr, $batch:ident => $body:expr) => {
        each!($games, $batch => route: $body, grid: $body)
    };
    ($games:expr, $batch:ident => route: $route:expr, grid: $grid:expr) => {
        match $games {
            Games::Route($batch) => $route,
            Games::InlineRoute($batch) => $route,
            Games::Netwalk($batch) => $grid,
            Games::InlineNetwalk($batch) => $grid,
            Games::Mania($batch) => $grid,
            Games::InlineMania($batch) => $grid,
            Games::RouteV1($batch) => $route,
            Games::InlineRouteV1($batch) => $route,
            Games::NetwalkV1($batch) => $grid,
            Games::InlineNetwalkV1($batch) => $grid,
            Games::ManiaV1($batch) => $grid,
            Games::InlineManiaV1($batch) => $grid,
        }
    };
}
pub(super) use each;

impl Games {
    /// `given` is the levels of Route, the run's options of `mania`, or the seeds of another v1.
    pub fn new(
        game: &str,
        options: &Object<'_>,
        batch: BatchOptions,
        given: &Object<'_>,
    ) -> Fallible<Self> {
        let options = Some(options);
        let levels = || given.extract::<Vec<_>>().map(|levels| Level::all(&levels));
        let seeds = || given.extract::<Option<Vec<u32>>>();
        Ok(match game {
            "route" => {
                let (options, levels) = (read_options(options)?, levels()?);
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
            "route-v1" => {
                let (options, levels) = (read_options(options)?, levels()?);
                match RouteTaskV1::inline(&options, &levels)? {
                    Some(task) => Self::InlineRouteV1(Batch::new(task, batch)?),
                    None => Self::RouteV1(Batch::new(RouteTaskV1::new(&options, &levels)?, batch)?),
                }
            }
            "netwalk-v1" => {
                let (options, seeds) = (read_options(options)?, seeds()?);
                let seeds = seeds.as_deref();
                match NetwalkTaskV1::inline(&options, seeds)? {
                    Some(task) => Self::InlineNetwalkV1(Batch::new(task, batch)?),
                    None => {
                        Self::NetwalkV1(Batch::new(NetwalkTaskV1::new(&options, seeds)?, batch)?)
                    }
                }
            }
            "mania-v1" => {
                let (options, seeds) = (read_options(options)?, seeds()?);
                let seeds = seeds.as_deref();
                match ManiaTaskV1::inline(&options, seeds)? {
                    Some(task) => Self::InlineManiaV1(Batch::new(task, batch)?),
                    None => Self::ManiaV1(Batch::new(ManiaTaskV1::new(&options, seeds)?, batch)?),
                }
            }
            _ => {
                let cause = cause::not_one_of(game, NAMES.as_slice());
                return Err(ErrorKind::Input.because("game", cause).into());
            }
        })
    }
}
