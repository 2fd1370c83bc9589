//! Tells whether one log continues another, without having to keep both.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHasher;

use super::{Entry, Log, Logged, Refusal};
use crate::budget::Budget;
use crate::error::Result;

/// How far an attempt had got. It is for comparing within one version, and is never stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The number of moves.
    pub moves: usize,
    /// The game time.
    pub seconds: f64,
    /// A hash of the puzzle, the player and the moves.
    pub digest: u64,
}

/// Works out a [`Mark`] as the moves go by.
pub(crate) struct Marker {
    hasher: DefaultHasher,
    moves: usize,
}

impl Marker {
    pub fn new<R: Logged>(header: &R::Header<'_>, player: Option<&str>) -> Self {
        let mut hasher = DefaultHasher::new();
        (R::LOG_FORMAT, player).hash(&mut hasher);
        R::hash_header(header, &mut hasher);
        Self { hasher, moves: 0 }
    }

    #[inline]
    pub fn add(&mut self, entry: &impl Entry) {
        // The quick hash takes the many small fields, and the strong one chains the moves.
        let mut one = FxHasher::default();
        let stamp = entry.stamp();
        stamp.t.to_bits().hash(&mut one);
        stamp.real.map(f64::to_bits).hash(&mut one);
        stamp.refused.map(Refusal::code).hash(&mut one);
        entry.hash_move(&mut one);
        self.hasher.write_u64(one.finish());
        self.moves += 1;
    }

    pub fn finish(&self, seconds: f64) -> Mark {
        Mark { moves: self.moves, seconds, digest: self.hasher.finish() }
    }
}

impl Mark {
    /// Whether a log extends the one that was marked, given its mark over as many moves.
    pub(crate) fn is_extended_by(&self, beginning: &Self) -> bool {
        (beginning.moves, beginning.digest) == (self.moves, self.digest)
            && beginning.seconds >= self.seconds
    }
}

impl<R: Logged> Log<'_, R> {
    /// Its mark over the first `moves`.
    pub fn mark(&self, moves: usize, budget: &Budget<'_>) -> Result<Mark> {
        let mut marker = Marker::new::<R>(&self.header, self.info.player.as_deref());
        self.each_entry(moves, |entry| {
            marker.add(entry);
            budget.spend_or_stop(1)
        })?;
        Ok(marker.finish(self.seconds))
    }
}
