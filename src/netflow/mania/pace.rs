//! When things fall due: the water's steps, and an autopilot's acts.

use crate::clock::Clock;

/// Something that waits, and then happens at a steady interval.
///
/// Due times are worked out from one origin rather than added up, so how the time is sliced makes
/// no difference.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pace {
    pub clock: Clock,
    pub delay: f64,
    pub interval: f64,
    /// The intervals that have been used up, less any fraction of one that was given for free.
    pub beats: f64,
}

impl Pace {
    pub fn new(delay: f64, interval: f64) -> Self {
        Self { clock: Clock::default(), delay, interval, beats: 0.0 }
    }

    /// The time since the delay ended. It is negative until then.
    #[inline]
    fn running(&self) -> f64 {
        self.clock.seconds - self.delay + self.clock.carry
    }

    /// Absorbs the rounding of sums such as 60 × 1/60.
    #[inline]
    fn tolerance(&self) -> f64 {
        (self.interval * 1e-3).min(1e-9)
    }

    #[inline]
    pub fn countdown(&self) -> f64 {
        if -self.running() > self.tolerance() {
            (self.delay - self.clock.seconds).max(1e-9)
        } else {
            0.0
        }
    }

    #[inline]
    pub fn until_due(&self) -> f64 {
        (self.beats + 1.0) * self.interval - self.running()
    }

    /// When the next interval ends, by its own clock.
    pub fn next_due(&self) -> f64 {
        self.delay + (self.beats + 1.0) * self.interval
    }

    /// Uses up one interval, if one has passed.
    #[inline]
    pub fn take_beat(&mut self) -> bool {
        let is_due = self.until_due() <= self.tolerance();
        self.beats += f64::from(is_due);
        is_due
    }

    /// How much of the current interval has passed, from 0 to 1.
    #[inline]
    pub fn progress(&self) -> f64 {
        let passed = self.running() / self.interval - self.beats;
        if passed * self.interval > self.tolerance() { passed.min(1.0) } else { 0.0 }
    }

    /// Ends the delay and goes on at another interval, as far through it as it was.
    pub fn retime(&mut self, interval: f64) {
        *self = Self { beats: 0.0 - self.progress(), ..Self::new(0.0, interval) };
    }
}
