//! The one random generator. What a seed generates is a promise, so nothing here may change.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// PCG32 (XSH RR 64/32), with sampling of our own that is the same on 32 and 64 bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(Pcg32);

impl Random {
    /// Different `stream`s give unrelated numbers from one seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// Its state and stream as 32 hex digits, since JSON has no 64-bit numbers.
    pub fn to_text(&self) -> String {
        format!("{:016x}{:016x}", self.0.state(), self.0.stream())
    }

    pub fn from_text(text: &str) -> Option<Self> {
        let is_hex = text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit());
        let (state, stream) = is_hex.then(|| text.split_at(16))?;
        let number = |digits| u64::from_str_radix(digits, 16).ok();
        Some(Self(Pcg32::from_state(number(state)?, number(stream)?)))
    }

    #[inline]
    pub fn next(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A whole number below `bound`: the top half of one draw times the bound.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.next()) * u64::from(bound)) >> 32) as u32
    }

    /// A position in a list of `length` items.
    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// A number from 0 up to but not including 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.next()) / 4_294_967_296.0
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
