//! Tells whether one log continues another, without having to keep both.

use std::hash::{DefaultHasher, Hash, Hasher};

use rustc_hash::FxHasher;

use super::{AttemptLog, LogEntry};
use crate::document;

/// How far an attempt had got. It is for comparing within one version, and is never stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The number of moves.
    pub moves: usize,
    /// The game time.
    pub seconds: f64,
    /// A hash of the level, the scoring, the player and the moves.
    pub digest: u64,
}

impl AttemptLog {
    /// How far this log goes.
    pub fn mark(&self) -> Mark {
        Mark { moves: self.moves.len(), seconds: self.seconds, digest: self.digest(&self.moves) }
    }

    /// Whether this is the same game as the one that was marked, at the same moment or later.
    pub fn extends(&self, earlier: &Mark) -> bool {
        let beginning = self.moves.get(..earlier.moves);
        self.seconds >= earlier.seconds
            && beginning.is_some_and(|moves| self.digest(moves) == earlier.digest)
    }

    fn digest(&self, moves: &[LogEntry]) -> u64 {
        let mut whole = DefaultHasher::new();
        let scoring = self.scoring.as_ref().map(document::write);
        (&self.level.id, &self.level.hash, scoring, &self.player).hash(&mut whole);
        for LogEntry { t, op, x, y, system, cells, visible, real, refused } in moves {
            // The quick hash takes the many small fields, and the strong one chains the moves.
            let mut one = FxHasher::default();
            (t.to_bits(), op, x, y, system, cells, visible, real.map(f64::to_bits), refused)
                .hash(&mut one);
            whole.write_u64(one.finish());
        }
        whole.finish()
    }
}
