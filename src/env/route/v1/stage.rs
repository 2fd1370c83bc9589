//! A level, with what every episode on it shares, and an episode at one moment.

use std::mem::offset_of;
use std::sync::{Arc, OnceLock};

use super::RouteOptionsV1;
use super::compact::Summary;
use super::progress::Progress;
use crate::env::prefetch;
use crate::env::route::RewardKind;
use crate::env::route::action::{self, Allowed, CLEAR, SELECT};
use crate::env::route::draw::{Drawn, Size};
use crate::env::route::stage::{check_fit, usual_max_steps};
use crate::env::route::table::{Measures, measures};
use crate::error::Result;
use crate::geometry::Cell;
use crate::routing::storage::Ground;
use crate::routing::storage::inline::MOST_SYSTEMS;
use crate::routing::{Level, Routes, State};

/// Where a level came from.
#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Origin {
    /// Its place among the task's levels, or -1.
    pub index: i32,
    /// Which turn or mirror of that level it is.
    pub symmetry: u8,
}

/// A level that fits the spaces.
pub struct StageV1<S: Drawn> {
    pub(super) level: Level,
    /// For each system.
    pub(super) measures: Vec<Measures>,
    /// The best routes, once an expert has asked for them.
    pub(super) best: OnceLock<Option<Routes>>,
    /// A reset copies it.
    pub(super) opening: Position<S>,
}

/// All that a step reads and changes. With inline storage it has no pointers.
#[derive(Clone)]
#[repr(C)]
pub struct Position<S: Drawn> {
    /// What the pipes are worth, which has been paid out as rewards.
    pub paid: f64,
    /// What is taken off each reward.
    pub step_cost: f64,
    pub steps: u32,
    pub max_steps: u32,
    pub origin: Origin,
    /// For each system, the sides that its head can leave by, and those that its start can. Where
    /// pipes may cross, only its own moves change them.
    head_sides: S::List<[bool; 4], MOST_SYSTEMS>,
    start_sides: S::List<[bool; 4], MOST_SYSTEMS>,
    pub summary: Summary<S>,
    pub progress: Progress<S>,
    pub state: State<S>,
}

impl<S: Drawn> StageV1<S> {
    pub(super) fn new(
        level: Level,
        origin: Origin,
        options: &RouteOptionsV1,
        size: Size,
    ) -> Result<Arc<Self>> {
        check_fit(&level, size)?;
        Ok(Arc::new(Self {
            measures: (0..level.system_count()).map(|it| measures(&level, it, size)).collect(),
            best: OnceLock::new(),
            opening: Position::opening(&level, origin, options, size),
            level,
        }))
    }
}

fn start_sides(level: &Level, system: usize) -> [bool; 4] {
    level.neighbours(level.systems()[system].start).map(|slot| level.admits(system, slot))
}

impl<S: Drawn> Position<S> {
    fn opening(level: &Level, origin: Origin, options: &RouteOptionsV1, size: Size) -> Self {
        let max_steps = options.max_steps.unwrap_or_else(|| usual_max_steps(level));
        let mut state = State::begin(S::bare_board(level, size));
        state.begin_active_route();
        let start_sides = (0..level.system_count()).map(|system| start_sides(level, system));
        Self {
            paid: 0.0,
            step_cost: match options.reward {
                RewardKind::Dense => options.time_cost / f64::from(max_steps),
                RewardKind::Score => 0.0,
            },
            steps: 0,
            max_steps,
            origin,
            head_sides: start_sides.clone().collect(),
            start_sides: start_sides.collect(),
            summary: Summary::new(level, size, max_steps),
            progress: Progress::new(level, size),
            state,
        }
    }

    /// Where a system's route has got to, which is its start if it has none.
    #[inline(always)]
    pub fn head(&self, system: usize) -> Cell {
        let board = self.state.board();
        let [start, _] = board.ground().endpoints(system);
        board.head(system).unwrap_or(start)
    }

    /// Takes an action, and says whether it laid or lifted any pipe.
    #[inline(always)]
    pub fn take(&mut self, action: u32, size: Size) -> bool {
        self.steps += 1;
        let Some(system) = self.state.active() else { return false };
        if !action::take(&mut self.state, action) || action >= SELECT {
            return false;
        }
        let head = self.head(system);
        self.summary.set_head(system, head, size);
        if action == CLEAR {
            self.head_sides[system] = self.start_sides[system];
            self.progress.restart(system);
        } else {
            self.head_sides[system] = self.state.board().open_sides(system);
            self.progress.step(system, head, size);
        }
        true
    }

    #[inline(always)]
    pub fn allowed(&self) -> Allowed {
        if self.state.board().ground().allows_crossings() {
            Allowed::given(&self.state, |system| self.head_sides[system])
        } else {
            Allowed::of(&self.state)
        }
    }

    /// Fetches the parts that are in use. The lists have room for more.
    #[inline(always)]
    pub fn prefetch(&self, size: Size) {
        prefetch::front(self, offset_of!(Self, progress) + Progress::<S>::bytes_in_use(size));
        S::prefetch(&self.state, size);
    }

    #[inline(always)]
    pub fn steps_left(&self) -> u32 {
        self.max_steps.saturating_sub(self.steps)
    }
}
