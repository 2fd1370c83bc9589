//! Runs long work under a time limit.

use piperunner::{Budget, Limits};

use crate::convert::{self, Fallible};

/// The limits in options that have no other key.
pub fn limits(options: &str) -> Fallible<Limits> {
    let mut options = convert::fields(options)?;
    let limits = Limits::take_from(&mut options)?;
    options.finish()?;
    Ok(limits)
}

pub fn long_call<T>(limits: Limits, job: impl FnOnce(&Budget<'_>) -> T) -> T {
    let deadline = js_sys::Date::now() + limits.seconds * 1000.0;
    job(&Budget::work(limits.work).or_until(&|| js_sys::Date::now() >= deadline))
}
