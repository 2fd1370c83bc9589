//! The settings of Route-v1.

use serde::{Deserialize, Serialize};

use crate::check;
use crate::env::route::RewardKind;
use crate::env::route::draw::Size;
use crate::env::task::{check_max_steps, check_weight};
use crate::error::{ErrorKind, Result, cause};
use crate::names::named_enum;
use crate::routing::{Level, MAX_SIDE, MAX_SYSTEMS, Scoring};

named_enum! {
    /// How a level in play is shown.
    pub enum ObservationKind {
        /// Planes of 0 and 1, with the level in their top left.
        Planes = "planes",
        /// The same planes, moved so that the active head is in their middle.
        Centred = "centred",
        /// One row of bytes.
        Compact = "compact",
    }
}

/// The settings of [`RouteTaskV1`](super::RouteTaskV1).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RouteOptionsV1 {
    /// How the level is shown.
    pub observation: ObservationKind,
    /// How far a centred observation reaches from the head. By default it always shows every cell.
    pub radius: Option<u32>,
    /// The most columns and rows of a level. By default 12 and 10, or what the levels need.
    pub max_size: Option<[u32; 2]>,
    /// The most systems in a level. By default 5, or what the levels need.
    pub max_systems: Option<u32>,
    /// By default six for each cell of the level's shortest routes.
    pub max_steps: Option<u32>,
    /// Whether each episode is on a random turn or mirror of its level, of those that fit.
    pub symmetries: bool,
    /// How rewards are given.
    pub reward: RewardKind,
    /// What bringing every head to its goal earns of a dense reward, step by step.
    pub shaping: f64,
    /// What using every step would cost of a dense reward.
    pub time_cost: f64,
    /// The game's scoring. Its time term plays no part.
    pub scoring: Scoring,
}

impl Default for RouteOptionsV1 {
    fn default() -> Self {
        Self {
            observation: ObservationKind::Planes,
            radius: None,
            max_size: None,
            max_systems: None,
            max_steps: None,
            symmetries: false,
            reward: RewardKind::Dense,
            shaping: 2.0,
            time_cost: 0.1,
            scoring: Scoring::default(),
        }
    }
}

impl RouteOptionsV1 {
    /// The options checked, with the sizes that were left out made to fit `levels`.
    pub(super) fn fitted(&self, levels: &[Level]) -> Result<(Self, Size)> {
        let mut needed = Size::DEFAULT;
        for level in levels {
            needed.cols = needed.cols.max(level.cols());
            needed.rows = needed.rows.max(level.rows());
            needed.systems = needed.systems.max(level.systems().len());
        }
        let [cols, rows] = self.max_size.unwrap_or([needed.cols as u32, needed.rows as u32]);
        let systems = self.max_systems.unwrap_or(needed.systems as u32);
        let size = Size {
            cols: check::whole("maxSize", cols, 1..=MAX_SIDE)? as usize,
            rows: check::whole("maxSize", rows, 1..=MAX_SIDE)? as usize,
            systems: check::whole("maxSystems", systems, 1..=MAX_SYSTEMS)? as usize,
        };
        if let Some(radius) = self.radius {
            check::whole("radius", radius, 1..=MAX_SIDE - 1)?;
            if self.observation != ObservationKind::Centred {
                let cause = cause::not_one_of(self.observation.name(), ["centred"].as_slice());
                return Err(ErrorKind::Input.because("observation", cause));
            }
        }
        self.max_steps.map(check_max_steps).transpose()?;
        check_weight("shaping", self.shaping)?;
        check_weight("timeCost", self.time_cost)?;
        self.scoring.checked()?;
        let mut fitted = self.clone();
        fitted.max_size = Some([cols, rows]);
        fitted.max_systems = Some(systems);
        Ok((fitted, size))
    }
}
