//! Adds up the host's ticks without drift.

/// Elapsed seconds, read to the nearest nanosecond.
///
/// What the rounding leaves over is carried into the next tick, so 3,600 ticks of 1/60 s read as
/// exactly 60, and a reading is a short decimal that survives any JSON writer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clock {
    pub seconds: f64,
    pub carry: f64,
}

impl Clock {
    /// Past this many seconds an `f64` no longer holds every nanosecond.
    const PRECISE_UNTIL: f64 = 1e6;
    /// No carry is larger than this.
    pub const MAX_CARRY: f64 = 1e-9;

    pub fn at(seconds: f64) -> Self {
        Self { seconds, carry: 0.0 }
    }

    /// `seconds` as a clock would read it.
    #[inline]
    pub fn reading(seconds: f64) -> f64 {
        if seconds < Self::PRECISE_UNTIL { (seconds * 1e9).round() / 1e9 } else { seconds }
    }

    #[inline]
    pub fn advance(&mut self, dt: f64) {
        let owed = dt + self.carry;
        let exact = self.seconds + owed;
        if exact >= Self::PRECISE_UNTIL {
            *self = Self::at(exact.clamp(self.seconds, f64::MAX));
            return;
        }
        let reading = Self::reading(exact).max(self.seconds);
        *self = Self { seconds: reading, carry: owed - (reading - self.seconds) };
    }
}
