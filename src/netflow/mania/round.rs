//! What a round has come to: where its water is, its counts and its score.

use super::options::{PipePiece, PipeScoring};
use super::pace::Pace;
use super::room::{MOST_GIVEN, MOST_PIECES};
use super::status::RoundPhase;
use crate::geometry::Cell;
use crate::netflow::TileKind;
use crate::storage::{Heap, Lists};

/// A place on the water's way: a cell, and the edge that it comes in by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inlet {
    pub index: usize,
    pub entry: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Water {
    Filling(Inlet),
    /// It has stopped at this cell.
    Stopped(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round<S: Lists = Heap> {
    pub scoring: PipeScoring,
    pub pieces: S::List<PipePiece, MOST_PIECES>,
    pub preview: u32,
    pub target: u32,
    pub require_drain: bool,
    /// The given pieces that the queue has had no room for yet, last first.
    pub backlog: S::List<u8, MOST_GIVEN>,
    pub pace: Pace,
    pub water: Water,
    pub drained: bool,
    pub filled: u32,
    pub crossings: u32,
    pub replacements: u32,
    pub score: f64,
}

impl<S: Lists> Round<S> {
    #[cfg(feature = "env")]
    pub fn on_heap(&self) -> Round {
        Round {
            scoring: self.scoring,
            pieces: self.pieces.to_vec(),
            preview: self.preview,
            target: self.target,
            require_drain: self.require_drain,
            backlog: self.backlog.to_vec(),
            pace: self.pace,
            water: self.water,
            drained: self.drained,
            filled: self.filled,
            crossings: self.crossings,
            replacements: self.replacements,
            score: self.score,
        }
    }

    #[inline]
    pub fn head(&self) -> Option<Inlet> {
        match self.water {
            Water::Filling(inlet) => Some(inlet),
            Water::Stopped(_) => None,
        }
    }

    #[inline]
    pub fn phase(&self) -> RoundPhase {
        match self.water {
            Water::Filling(_) if self.pace.countdown() > 0.0 => RoundPhase::Waiting,
            Water::Filling(_) => RoundPhase::Flowing,
            _ if self.filled >= self.target && (self.drained || !self.require_drain) => {
                RoundPhase::Won
            }
            _ => RoundPhase::Spilled,
        }
    }

    /// Counts one fill of a tile, which is a crossing if it has water already. Returns its points.
    #[inline]
    pub fn count_fill(&mut self, kind: TileKind, is_crossing: bool) -> f64 {
        self.filled = self.filled.saturating_add(1);
        self.drained = kind == TileKind::Drain;
        if kind != TileKind::Normal {
            return 0.0;
        }

        self.crossings = self.crossings.saturating_add(is_crossing.into());
        let PipeScoring { pipe, extra, crossing, .. } = self.scoring;
        let points = if self.filled <= self.target { pipe } else { extra };
        points + f64::from(is_crossing) * crossing
    }

    /// Stops the water, and returns the points that this settles.
    #[inline]
    pub fn stop(&mut self, at: Cell, unused: u32) -> f64 {
        self.water = Water::Stopped(at);
        let has_bonus = self.drained && self.phase() == RoundPhase::Won;
        f64::from(has_bonus) * self.scoring.drain - f64::from(unused) * self.scoring.unused
    }
}
