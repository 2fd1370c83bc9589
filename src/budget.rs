//! Limits on long work.

use std::cell::Cell;

use crate::document::{Fields, Unbounded};
use crate::error::{ErrorKind, cause};

/// How much a long call may do: units of work, and a callback that can stop it sooner.
///
/// A unit is one small step of a search, about a tenth of a microsecond. A work limit gives the
/// same answer on every machine. The callback is how a host brings in a time limit or Ctrl-C.
pub struct Budget<'a> {
    limit: u64,
    used: Cell<u64>,
    /// Spending past this point takes the slow path.
    checkpoint: Cell<u64>,
    turn_ends: Cell<u64>,
    stopped: Cell<bool>,
    should_stop: Option<&'a dyn Fn() -> bool>,
}

/// The limits that a caller of the bindings gives, with their defaults filled in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// The host stops the work after this long; it may be infinite.
    pub seconds: f64,
    /// Units of work.
    pub work: u64,
}

impl Limits {
    /// No limit at all.
    pub const NONE: Self = Self { seconds: f64::INFINITY, work: u64::MAX };

    /// With neither limit the time limit is 10 s. A work limit alone has no time limit beside it,
    /// so that its answer can be repeated.
    pub fn new(time_limit: Option<f64>, work_limit: Option<f64>) -> crate::Result<Self> {
        let limit = |place, value: Option<f64>| match value {
            Some(value) if value != f64::INFINITY => crate::check::non_negative(place, value),
            _ => Ok(f64::INFINITY),
        };
        let default_seconds = work_limit.is_none().then_some(10.0);
        let seconds = limit("timeLimit", time_limit.or(default_seconds))?;
        Ok(Self { seconds, work: limit("workLimit", work_limit)? as u64 })
    }

    /// The limits in the keys `timeLimit` and `workLimit` of some options.
    #[doc(hidden)]
    pub fn take_from(options: &mut Fields<'_>) -> crate::Result<Self> {
        let time_limit = options.optional::<Unbounded>("timeLimit")?;
        let work_limit = options.optional::<Unbounded>("workLimit")?;
        Self::new(time_limit.map(|limit| limit.0), work_limit.map(|limit| limit.0))
    }
}

/// The budget, or the current turn's share of it, has run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfWork;

impl<'a> Budget<'a> {
    const POLL_INTERVAL: u64 = 4096;

    /// At most `units` of work.
    pub fn work(units: u64) -> Self {
        Self {
            limit: units,
            used: Cell::new(0),
            checkpoint: Cell::new(0),
            turn_ends: Cell::new(u64::MAX),
            stopped: Cell::new(false),
            should_stop: None,
        }
    }

    /// No limit on work.
    pub fn unlimited() -> Self {
        Self::work(u64::MAX)
    }

    /// Also stops once `should_stop` returns true. It is asked about every millisecond.
    pub fn or_until(self, should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop: Some(should_stop), ..self }
    }

    /// The units of work done so far.
    pub fn used(&self) -> u64 {
        self.used.get()
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.stopped.get() || self.used() > self.limit
    }

    #[inline]
    pub(crate) fn spend(&self, units: u64) -> Result<(), OutOfWork> {
        self.used.set(self.used() + units);
        if self.used() <= self.checkpoint.get() { Ok(()) } else { self.poll() }
    }

    /// Spends `units` on work that has no partial answer, so that running out is an error.
    #[inline]
    pub(crate) fn spend_or_stop(&self, units: u64) -> crate::Result<()> {
        self.spend(units).map_err(|OutOfWork| stopped())
    }

    #[cold]
    fn poll(&self) -> Result<(), OutOfWork> {
        if !self.stopped.get() && self.should_stop.is_some_and(|should_stop| should_stop()) {
            self.stopped.set(true);
        }
        if self.is_spent() || self.used() > self.turn_ends.get() {
            return Err(OutOfWork);
        }
        self.checkpoint
            .set((self.used() + Self::POLL_INTERVAL).min(self.limit).min(self.turn_ends.get()));
        Ok(())
    }

    /// Runs `job` on a budget of its own, which this one can still stop.
    pub fn part<T>(&self, units: u64, job: impl FnOnce(&Budget<'_>) -> T) -> Option<T> {
        let should_stop = || self.spend(Self::POLL_INTERVAL).is_err();
        Some(job(&Budget::work(units).or_until(&should_stop))).filter(|_| !self.is_spent())
    }

    /// Runs `job` on at most `units` of what is left, so that several searches can take turns.
    pub(crate) fn turn<T>(&self, units: u64, job: impl FnOnce() -> T) -> T {
        let outer_end = self.turn_ends.get();
        self.turn_ends.set(self.used().saturating_add(units).min(outer_end));
        self.checkpoint.set(0);
        let result = job();
        self.turn_ends.set(outer_end);
        result
    }
}

/// The error for work that was interrupted.
pub(crate) fn stopped() -> crate::Error {
    ErrorKind::GaveUp.because("", cause::stopped())
}
