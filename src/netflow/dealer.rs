//! What is still to come on a board.

use crate::random::Random;

const RANDOM_STREAM: u64 = 2;

/// The generator of a board's puzzles, layouts and pieces, and the pieces that it has shown.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dealer<Queue = Vec<u8>> {
    pub random: Random,
    pub queue: Queue,
}

impl Dealer {
    pub fn new(seed: u32) -> Self {
        Self { random: Random::new(seed.into(), RANDOM_STREAM), queue: Vec::new() }
    }

    pub fn without_queue(&self) -> Self {
        Self { random: self.random.clone(), queue: Vec::new() }
    }
}

impl<Queue> Dealer<Queue> {
    pub fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed, RANDOM_STREAM);
    }
}
