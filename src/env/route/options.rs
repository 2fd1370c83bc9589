//! The settings of the Route environment.

use serde::{Deserialize, Serialize};

use super::draw::Size;
use crate::check;
use crate::env::task::{check_max_steps, check_weight};
use crate::error::Result;
use crate::names::named_enum;
use crate::routing::{MAX_SIDE, MAX_SYSTEMS, Scoring};

named_enum! {
    /// What the rewards of an episode add up to.
    pub enum RewardKind {
        /// Each cost as it arises. In all, the score without its floor, and the completion bonus.
        Dense = "dense",
        /// The game's own score, on the step that finishes.
        Score = "score",
    }
}

/// The settings of [`RouteTask`](super::RouteTask). Bonuses and penalties are in the game's points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct RouteOptions {
    /// The columns and rows of the observation.
    pub max_size: [u32; 2],
    /// The systems in the observation.
    pub max_systems: u32,
    /// By default six for each cell of the level's shortest routes.
    pub max_steps: Option<u32>,
    /// The game time of one step.
    pub step_seconds: f64,
    /// How rewards are given.
    pub reward: RewardKind,
    /// The reward for one point.
    pub reward_scale: f64,
    /// Added to a dense reward for finishing.
    pub completion_bonus: f64,
    /// Taken off a dense reward at truncation. By default, what makes any finish pay better.
    pub truncation_penalty: Option<f64>,
    /// Points for each step that a head gets nearer its goal, taken back for each step away.
    pub shaping: f64,
    /// The game's scoring.
    pub scoring: Scoring,
    /// Whether the final info has the attempt log.
    pub record: bool,
}

impl Default for RouteOptions {
    fn default() -> Self {
        Self {
            max_size: [Size::DEFAULT.cols as u32, Size::DEFAULT.rows as u32],
            max_systems: Size::DEFAULT.systems as u32,
            max_steps: None,
            step_seconds: 0.5,
            reward: RewardKind::Dense,
            reward_scale: 0.001,
            completion_bonus: 1000.0,
            truncation_penalty: None,
            shaping: 0.0,
            scoring: Scoring::default(),
            record: false,
        }
    }
}

impl RouteOptions {
    pub(super) fn check(&self) -> Result<()> {
        for side in self.max_size {
            check::whole("maxSize", side, 1..=MAX_SIDE)?;
        }
        check::whole("maxSystems", self.max_systems, 1..=MAX_SYSTEMS)?;
        self.max_steps.map(check_max_steps).transpose()?;
        check::within("stepSeconds", self.step_seconds, 0.0..=3600.0)?;
        check_weight("rewardScale", self.reward_scale)?;
        check_weight("completionBonus", self.completion_bonus)?;
        check_weight("truncationPenalty", self.truncation_penalty.unwrap_or(0.0))?;
        check_weight("shaping", self.shaping)?;
        self.scoring.checked().map(drop)
    }

    #[inline]
    pub(super) fn size(&self) -> Size {
        let [cols, rows] = self.max_size;
        Size { cols: cols as usize, rows: rows as usize, systems: self.max_systems as usize }
    }
}
