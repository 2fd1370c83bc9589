//! A player's progress through the catalogue, and through campaigns of other levels.

mod campaign;
mod record;
mod save;

use std::collections::BTreeMap;

use serde::Serialize;

use super::catalogue::{LEVEL_COUNT, check_number};
use super::{Game, SCORING_CONFIG, Score};
use crate::check;
use crate::error::{ErrorKind, Result, cause};
pub use campaign::CampaignProgress;
pub use record::LevelProgress;
use record::unlock_in_turn;

/// The key that hosts store a save under.
pub const STORAGE_KEY: &str = "pipe-runner-state";
/// The platform event for a player's first completion ever.
pub const TNW_COMPLETE: &str = "TNW_COMPLETE";

/// What recording a game changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ProgressUpdate {
    /// False for a custom scoring, or a level outside the catalogue or the campaign, which leave
    /// progress as it was.
    pub counted: bool,
    /// True once in a player's life: the moment to report [`TNW_COMPLETE`].
    pub first_completion: bool,
    /// The number of the level that this opened; in a campaign, its place from 1.
    pub unlocked: Option<u32>,
    /// Whether it is the level's first score or beats the best one.
    pub new_best_score: bool,
    /// The score to post to the platform.
    pub cumulative_score: u32,
}

/// Unlocks and bests for the 32 catalogue levels, and for the levels of any campaigns.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    levels: [LevelProgress; LEVEL_COUNT as usize],
    last_played: Option<u32>,
    /// The completed levels that are not the catalogue's.
    custom: BTreeMap<String, LevelProgress>,
}

impl Default for Progress {
    fn default() -> Self {
        let mut progress =
            Self { levels: Default::default(), last_played: None, custom: BTreeMap::new() };
        unlock_in_turn(&mut progress.levels);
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
        let result = countable_result(game, now_ms)?;
        let (Some(result), Some(number)) = (result, game.level().number()) else {
            return Ok(ProgressUpdate {
                cumulative_score: self.cumulative_score(),
                ..Default::default()
            });
        };
        let first_completion = !self.has_completed_any();
        let unlocked =
            Some(number + 1).filter(|&next| self.get(next).is_ok_and(|next| !next.unlocked));
        let new_best_score = self.levels[number as usize - 1].add_play(&result, now_ms);
        self.last_played = Some(number);
        unlock_in_turn(&mut self.levels);
        let cumulative_score = self.cumulative_score();
        Ok(ProgressUpdate {
            counted: true,
            first_completion,
            unlocked,
            new_best_score,
            cumulative_score,
        })
    }

    fn has_completed_any(&self) -> bool {
        self.levels.iter().chain(self.custom.values()).any(LevelProgress::is_completed)
    }

    /// Both players' bests. Neither the order nor merging again makes a difference.
    pub fn merged(&self, other: &Self) -> Self {
        let mut merged =
            Self { last_played: self.last_played.max(other.last_played), ..self.clone() };
        for (ours, theirs) in merged.levels.iter_mut().zip(&other.levels) {
            ours.keep_bests(theirs);
        }
        for (key, theirs) in &other.custom {
            merged.custom.entry(key.clone()).or_default().keep_bests(theirs);
        }
        merged
    }
}

/// The result of a game, if it is one that progress may count.
fn countable_result(game: &Game, now_ms: f64) -> Result<Option<Score>> {
    check::non_negative("now", now_ms)?;
    let unfinished = || ErrorKind::Input.because("game", cause::game_unfinished());
    let result = game.result().ok_or_else(unfinished)?;
    Ok((game.options().scoring == SCORING_CONFIG).then_some(result))
}
