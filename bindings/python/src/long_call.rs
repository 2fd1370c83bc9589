//! Runs long work without the GIL, under a time limit and Ctrl-C.

use std::cell::{Cell, RefCell};
use std::time::Instant;

use piperunner::{Budget, Limits};
use pyo3::prelude::*;

use crate::errors::Fallible;
use crate::input::Number;

/// Looking for signals takes the GIL, which may mean waiting for another thread.
const SECONDS_BETWEEN_SIGNAL_CHECKS: f64 = 0.1;

pub fn limits(
    time_limit: Option<Number>,
    work_limit: Option<Number>,
) -> piperunner::Result<Limits> {
    Limits::new(time_limit.map(|limit| limit.0), work_limit.map(|limit| limit.0))
}

pub fn long_call<T: Send>(
    py: Python<'_>,
    limits: Limits,
    job: impl FnOnce(&Budget<'_>) -> piperunner::Result<T> + Send,
) -> Fallible<T> {
    py.detach(|| {
        let started = Instant::now();
        let last_check = Cell::new(0.0);
        let interruption = RefCell::new(None);
        let should_stop = || {
            let elapsed = started.elapsed().as_secs_f64();
            if elapsed - last_check.get() > SECONDS_BETWEEN_SIGNAL_CHECKS {
                last_check.set(elapsed);
                interruption.replace(Python::attach(|py| py.check_signals()).err());
            }
            elapsed >= limits.seconds || interruption.borrow().is_some()
        };
        let result = job(&Budget::work(limits.work).or_until(&should_stop));
        interruption.take().map_or(Ok(result), Err)?.map_err(Into::into)
    })
}
