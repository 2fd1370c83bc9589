//! What is still to come on a board.

use crate::random::Random;

const RANDOM_STREAM: u64 = 2;

/// The generator of a board's puzzles, layouts and pieces, and the pieces that it has shown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dealer {
    pub random: Random,
    pub queue: Vec<u8>,
}

impl Dealer {
    pub fn new(seed: u32) -> Self {
        Self { random: Random::new(seed.into(), RANDOM_STREAM), queue: Vec::new() }
    }

    pub fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed, RANDOM_STREAM);
    }

    pub fn without_queue(&self) -> Self {
        Self { random: self.random.clone(), queue: Vec::new() }
    }
}
