//! A level, with what every episode on it shares.

use std::sync::OnceLock;

use super::RouteOptions;
use super::draw::{Drawn, Size};
use super::position::Position;
use crate::error::{ErrorKind, Result, cause};
use crate::routing::{Level, Routes};

const STEPS_PER_CELL: u32 = 6;

/// A level that fits the spaces.
pub struct Stage<S: Drawn> {
    pub(super) level: Level,
    pub(super) truncation_penalty: f64,
    /// A reset copies it.
    pub(super) opening: Position<S>,
    /// The best routes, once an expert has asked for them.
    pub(super) best: OnceLock<Option<Routes>>,
}

impl<S: Drawn> Stage<S> {
    pub(super) fn new(level: &Level, options: &RouteOptions) -> Result<Self> {
        check_fit(level, options.size())?;
        let max_steps = options.max_steps.unwrap_or_else(|| usual_max_steps(level));
        Ok(Self {
            level: level.clone(),
            truncation_penalty: (options.truncation_penalty)
                .unwrap_or_else(|| worst_finish(options, max_steps)),
            opening: Position::opening(level, options.size(), max_steps),
            best: OnceLock::new(),
        })
    }
}

pub fn check_fit(level: &Level, size: Size) -> Result<()> {
    let (cols, rows, systems) = (level.cols(), level.rows(), level.systems().len());
    if cols > size.cols || rows > size.rows {
        let cause = cause::level_too_large(size.cols, size.rows, level.id(), cols, rows);
        return Err(ErrorKind::Input.because("maxSize", cause));
    }
    if systems > size.systems {
        let cause = cause::level_too_crowded(size.systems, level.id(), systems);
        return Err(ErrorKind::Input.because("maxSystems", cause));
    }
    Ok(())
}

pub fn usual_max_steps(level: &Level) -> u32 {
    let cells: u32 = (0..level.systems().len()).map(|it| level.shortest_length(it)).sum();
    STEPS_PER_CELL * cells
}

/// How far below 0 the points of a finished episode can be, leaving time aside.
///
/// A truncated episode has taken at least as long, so with this penalty it never pays better.
fn worst_finish(options: &RouteOptions, max_steps: u32) -> f64 {
    let scoring = &options.scoring;
    let cell = scoring.over_budget_penalty_per_cell.max(scoring.excess_pipe_penalty_per_cell);
    // The step that finishes a route enters its own endpoint, where it crosses nothing.
    let laying = cell + scoring.crossing_penalty.max(scoring.out_of_order_penalty);
    let most_lost = f64::from(max_steps) * laying.max(scoring.rework_penalty);
    (most_lost - scoring.max_score - options.completion_bonus).max(0.0)
}
