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
    digest: u64,
    moves: usize,
}

impl Marker {
    pub fn new<R: Logged>(header: &R::Header<'_>, player: Option<&str>) -> Self {
        let mut hasher = DefaultHasher::new();
        (R::LOG_FORMAT, player).hash(&mut hasher);
        R::hash_header(header, &mut hasher);
        Self { digest: hasher.finish(), moves: 0 }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn add(&mut self, entry: &impl Entry) {
        let mut one = FxHasher::default();
        let stamp = entry.stamp();
        entry.hash_move(&mut one);
        if let Some(refusal) = stamp.refused {
            refusal.code().hash(&mut one);
        }
        // No log has a time that is not a number.
        one.write_u64(stamp.real.unwrap_or(f64::NAN).to_bits());
        one.write_u64(stamp.t.to_bits());
        self.digest = scramble(self.digest ^ one.finish());
        self.moves += 1;
    }

    pub fn finish(&self, seconds: f64) -> Mark {
        Mark { moves: self.moves, seconds, digest: self.digest }
    }
}

/// Spreads each bit over all 64 and loses none, as SplitMix64 does its output.
#[inline]
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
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
