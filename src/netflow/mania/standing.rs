//! The rules of a run: levels, lives and the total.

use serde::{Deserialize, Serialize};

use super::round::Round;
use super::run_options::PipeRunOptions;
use super::status::RoundPhase;
use crate::names::named_enum;
use crate::storage::Lists;

named_enum! {
    /// Where a run stands. `won` and `lost` lie between rounds, and `over` means that no lives are left.
    pub enum RunPhase {
        /// A round is being played.
        Playing = "playing",
        /// The round was won; the next is a level up.
        Won = "won",
        /// The round was lost; the next is the same level.
        Lost = "lost",
        /// No lives are left.
        Over = "over",
    }
}

/// What a run has come to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Standing {
    pub level: u32,
    pub lost: u32,
    pub total: f64,
    /// Whether the round was won, once it is banked.
    pub won: Option<bool>,
    /// Counts the rounds opened, so that an autopilot can tell that a new one has begun.
    pub rounds: u32,
}

impl Standing {
    /// With every life and no points, and no round opened yet.
    pub(crate) fn new(options: &PipeRunOptions) -> Self {
        Self { level: options.level, lost: 0, total: 0.0, won: None, rounds: 0 }
    }

    /// The standing in the first round of a run that starts again.
    pub(crate) fn restarted(self, options: &PipeRunOptions) -> Self {
        Self { rounds: self.rounds.wrapping_add(1), ..Self::new(options) }
    }

    /// The standing in the next round. `None` if this one is not banked, or the run is over.
    pub(crate) fn next(self, options: &PipeRunOptions) -> Option<Self> {
        let level = match self.phase(options) {
            RunPhase::Playing | RunPhase::Over => return None,
            RunPhase::Won => self.level.saturating_add(1),
            RunPhase::Lost => self.level,
        };
        Some(Self { level, won: None, rounds: self.rounds.wrapping_add(1), ..self })
    }

    /// The same with `round` banked if it is over, even if the host ended it on the grid.
    #[inline]
    pub(crate) fn settled<S: Lists>(mut self, round: Option<&Round<S>>) -> Self {
        let ended = round.filter(|round| round.head().is_none());
        if let (Some(round), None) = (ended, self.won) {
            let has_won = round.phase() == RoundPhase::Won;
            self.won = Some(has_won);
            self.lost = self.lost.saturating_add((!has_won).into());
            self.total += round.score;
        }
        self
    }

    /// The total, and the points of the round in play.
    #[inline]
    pub(crate) fn score<S: Lists>(self, round: Option<&Round<S>>) -> f64 {
        let standing = self.settled(round);
        let in_play = round.filter(|_| standing.won.is_none());
        standing.total + in_play.map_or(0.0, |round| round.score)
    }

    #[inline]
    pub(crate) fn lives(self, options: &PipeRunOptions) -> f64 {
        options.lives - f64::from(self.lost)
    }

    #[inline]
    pub(crate) fn phase(self, options: &PipeRunOptions) -> RunPhase {
        match self.won {
            None => RunPhase::Playing,
            Some(true) => RunPhase::Won,
            Some(false) if self.lives(options) > 0.0 => RunPhase::Lost,
            Some(false) => RunPhase::Over,
        }
    }
}
