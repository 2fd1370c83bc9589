//! Threads that belong to one object, and survive a fork.

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::check;
use crate::error::Result;

/// A pool that is started when it is first needed in each process.
///
/// A forked child inherits a pool but not its threads, and would wait for them for ever.
pub(crate) struct Workers {
    count: usize,
    started: Option<(u32, ThreadPool)>,
}

impl Workers {
    pub fn new(threads: u32) -> Result<Self> {
        Ok(Self { count: check::whole("threads", threads, 1..=256_u32)? as usize, started: None })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// `None` if the work is to be done on this thread: one was asked for, or no more can be had.
    pub fn pool(&mut self) -> Option<&ThreadPool> {
        self.abandon_inherited();
        if self.count > 1 && self.started.is_none() {
            let pool = ThreadPoolBuilder::new().num_threads(self.count).build().ok()?;
            self.started = Some((std::process::id(), pool));
        }
        self.started.as_ref().map(|(_, pool)| pool)
    }

    fn abandon_inherited(&mut self) {
        std::mem::forget(self.started.take_if(|(owner, _)| *owner != std::process::id()));
    }
}

impl Clone for Workers {
    fn clone(&self) -> Self {
        Self { count: self.count, started: None }
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.abandon_inherited();
    }
}
