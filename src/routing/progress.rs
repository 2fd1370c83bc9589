//! A player's progress through the catalogue, and its save format.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::catalogue::{LEVEL_COUNT, check_number, number_of_id};
use super::{Game, SCORING_CONFIG};
use crate::check;
use crate::document::{self, ObjectWriter};
use crate::error::{ErrorKind, Result, cause, cut};

/// The key that hosts store a save under.
pub const STORAGE_KEY: &str = "pipe-runner-state";
/// The platform event for a player's first completion ever.
pub const TNW_COMPLETE: &str = "TNW_COMPLETE";
const VERSION: u32 = 1;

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

    fn keep_bests(&mut self, other: &Self) {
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

    fn checked(self) -> Result<Self> {
        let top_score = (SCORING_CONFIG.max_score + SCORING_CONFIG.efficiency_bonus) as u32;
        check::whole("stars", self.stars, 0..=3)?;
        check::whole("bestScore", self.best_score, 0..=top_score)?;
        check::whole("bestAccuracy", self.best_accuracy, 0..=100)?;
        check::non_negative("bestTimeMs", self.best_time_ms.unwrap_or_default())?;
        check::non_negative("completedAt", self.completed_at.unwrap_or_default())?;
        Ok(self)
    }
}

/// What recording a game changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ProgressUpdate {
    /// False for a custom level or scoring, which leave progress as it was.
    pub counted: bool,
    /// True once in a player's life: the moment to report [`TNW_COMPLETE`].
    pub first_completion: bool,
    /// The number of the level that this opened.
    pub unlocked: Option<u32>,
    /// Whether it is the level's first score or beats the best one.
    pub new_best_score: bool,
    /// The score to post to the platform.
    pub cumulative_score: u32,
}

/// Unlocks and bests for the 32 catalogue levels.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    levels: [LevelProgress; LEVEL_COUNT as usize],
    last_played: Option<u32>,
}

impl Default for Progress {
    fn default() -> Self {
        let mut progress = Self { levels: Default::default(), last_played: None };
        progress.unlock();
        progress
    }
}

impl Progress {
    /// The record of level `number`.
    pub fn get(&self, number: u32) -> Result<&LevelProgress> {
        Ok(&self.levels[check_number(number.into())? as usize - 1])
    }

    /// The record of every level, from level 1.
    pub fn levels(&self) -> &[LevelProgress] {
        &self.levels
    }

    /// The platform score: the sum of the best scores.
    pub fn cumulative_score(&self) -> u32 {
        self.levels.iter().map(|level| level.best_score).sum()
    }

    /// The number of the level played last.
    pub fn last_played_level(&self) -> Option<u32> {
        self.last_played
    }

    /// Notes that a level was opened, whether or not it gets finished.
    pub fn set_last_played_level(&mut self, number: Option<u32>) -> Result<()> {
        self.last_played = number.map(|number| check_number(number.into())).transpose()?;
        Ok(())
    }

    /// Records a finished game. `now_ms` is the host's time in epoch milliseconds.
    pub fn update(&mut self, game: &Game, now_ms: f64) -> Result<ProgressUpdate> {
        let now_ms = check::non_negative("now", now_ms)?;
        let unfinished = || ErrorKind::Input.because("game", cause::game_unfinished());
        let result = game.result().ok_or_else(unfinished)?;
        let number = game.level().number().filter(|_| game.options().scoring == SCORING_CONFIG);
        let Some(number) = number else {
            return Ok(ProgressUpdate {
                cumulative_score: self.cumulative_score(),
                ..Default::default()
            });
        };
        let first_completion = !self.levels.iter().any(LevelProgress::is_completed);
        let unlocked =
            Some(number + 1).filter(|&next| self.get(next).is_ok_and(|next| !next.unlocked));
        let record = &mut self.levels[number as usize - 1];
        let new_best_score = !record.is_completed() || result.score > record.best_score;
        record.keep_bests(&LevelProgress {
            best_time_ms: Some((result.seconds * 1000.0).round().min(f64::MAX)),
            stars: result.stars.into(),
            unlocked: true,
            completed_at: record.completed_at.or(Some(now_ms)),
            attempts: record.attempts.saturating_add(1),
            best_score: result.score,
            best_accuracy: result.accuracy,
        });
        self.last_played = Some(number);
        self.unlock();
        let cumulative_score = self.cumulative_score();
        Ok(ProgressUpdate {
            counted: true,
            first_completion,
            unlocked,
            new_best_score,
            cumulative_score,
        })
    }

    /// Both players' bests. Neither the order nor merging again makes a difference.
    pub fn merged(&self, other: &Self) -> Self {
        let mut merged =
            Self { last_played: self.last_played.max(other.last_played), ..self.clone() };
        for (ours, theirs) in merged.levels.iter_mut().zip(&other.levels) {
            ours.keep_bests(theirs);
        }
        merged
    }

    fn unlock(&mut self) {
        let mut follows_completed = true;
        for level in &mut self.levels {
            level.unlocked |= follows_completed || level.is_completed();
            follows_completed = level.is_completed();
        }
    }

    /// Reads the text of a save.
    pub fn from_json(text: &str) -> Result<Self> {
        const KIND: ErrorKind = ErrorKind::Save;
        let mut save = document::open(text, KIND)?;
        save.check_version(VERSION)?;
        save.required::<document::Json<'_>>("levelProgress")?;
        let mut progress = Self::default();
        for (id, record) in save.named_values::<LevelProgress>("levelProgress")? {
            let place = format!("levelProgress.{}", cut(&id, 200));
            let unknown = || KIND.because(&place, cause::not_a_level_id(LEVEL_COUNT));
            let number = number_of_id(&id).ok_or_else(unknown)?;
            progress.levels[number as usize - 1] =
                record.checked().map_err(|error| error.within(KIND, &place))?;
        }
        if let Some(number) = save.optional::<f64>("lastPlayedLevel")? {
            let number = check::whole("lastPlayedLevel", number, 1..=LEVEL_COUNT);
            progress.last_played = Some(number.map_err(|error| error.within(KIND, ""))?);
        }
        save.finish()?;
        progress.unlock();
        Ok(progress)
    }

    /// Reads a parsed save.
    pub fn from_value(save: &Value) -> Result<Self> {
        Self::from_json(&document::write(save))
    }

    /// The text of its save. Levels that are still locked are left out.
    pub fn to_json(&self) -> String {
        let mut levels = ObjectWriter::new();
        for (number, level) in (1..).zip(&self.levels) {
            if *level != LevelProgress::default() {
                levels.value(&format!("level_{number}"), level);
            }
        }
        let mut save = ObjectWriter::new();
        save.value("version", &VERSION);
        save.raw("levelProgress", &levels.finish());
        save.value("lastPlayedLevel", &self.last_played);
        save.finish()
    }
}
