//! A player's bests on one level, and the order in which levels open.

use serde::{Deserialize, Serialize};

use crate::check;
use crate::error::Result;
use crate::routing::{SCORING_CONFIG, Score};

/// A player's record on one level. Each best is kept on its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct LevelProgress {
    /// The shortest time, in milliseconds.
    pub best_time_ms: Option<f64>,
    /// The most stars; 0 until it is completed.
    pub stars: u32,
    /// Whether it may be played.
    pub unlocked: bool,
    /// The first completion, in epoch milliseconds.
    pub completed_at: Option<f64>,
    /// Finished plays.
    pub attempts: u32,
    /// The highest score.
    pub best_score: u32,
    /// The highest accuracy.
    pub best_accuracy: u32,
}

impl LevelProgress {
    /// Whether the level has ever been finished.
    pub fn is_completed(&self) -> bool {
        self.stars > 0 || self.attempts > 0 || self.completed_at.is_some()
    }

    /// The record of one finished play, with `now_ms` as the moment of it.
    fn of_play(result: &Score, now_ms: f64) -> Self {
        Self {
            best_time_ms: Some((result.seconds * 1000.0).round().min(f64::MAX)),
            stars: result.stars.into(),
            unlocked: true,
            completed_at: Some(now_ms),
            attempts: 1,
            best_score: result.score,
            best_accuracy: result.accuracy,
        }
    }

    /// Adds a finished play, and says whether its score is the first or the best.
    pub(super) fn add_play(&mut self, result: &Score, now_ms: f64) -> bool {
        let is_new_best = !self.is_completed() || result.score > self.best_score;
        let attempts = self.attempts.saturating_add(1);
        let play = Self::of_play(result, self.completed_at.unwrap_or(now_ms));
        self.keep_bests(&Self { attempts, ..play });
        is_new_best
    }

    pub(super) fn keep_bests(&mut self, other: &Self) {
        let least = |a: Option<f64>, b: Option<f64>| a.into_iter().chain(b).reduce(f64::min);
        *self = Self {
            best_time_ms: least(self.best_time_ms, other.best_time_ms),
            stars: self.stars.max(other.stars),
            unlocked: self.unlocked || other.unlocked,
            completed_at: least(self.completed_at, other.completed_at),
            // Not the sum: merging the same save twice must change nothing.
            attempts: self.attempts.max(other.attempts),
            best_score: self.best_score.max(other.best_score),
            best_accuracy: self.best_accuracy.max(other.best_accuracy),
        };
    }

    pub(super) fn checked(self) -> Result<Self> {
        let top_score = (SCORING_CONFIG.max_score + SCORING_CONFIG.efficiency_bonus) as u32;
        check::whole("stars", self.stars, 0..=3)?;
        check::whole("bestScore", self.best_score, 0..=top_score)?;
        check::whole("bestAccuracy", self.best_accuracy, 0..=100)?;
        check::non_negative("bestTimeMs", self.best_time_ms.unwrap_or_default())?;
        check::non_negative("completedAt", self.completed_at.unwrap_or_default())?;
        Ok(self)
    }
}

/// Opens the first level, each one that is completed, and the one after it.
pub(super) fn unlock_in_turn(levels: &mut [LevelProgress]) {
    let mut follows_completed = true;
    for level in levels {
        level.unlocked |= follows_completed || level.is_completed();
        follows_completed = level.is_completed();
    }
}
