//! Runs long work under a time limit.

use piperunner::{Budget, Limits};

pub fn long_call<T>(limits: Limits, job: impl FnOnce(&Budget<'_>) -> T) -> T {
    let deadline = js_sys::Date::now() + limits.seconds * 1000.0;
    job(&Budget::work(limits.work).or_until(&|| js_sys::Date::now() >= deadline))
}
