//! The boards and runs that a v1 environment deals.

use super::suite::Split;
use super::task::pick;
use crate::error::{ErrorKind, Result, cause};

/// The seeds that were given, or else every one that is not held out.
pub(super) struct Seeds(Option<Vec<u32>>);

impl Seeds {
    pub fn new(given: Option<&[u32]>) -> Result<Self> {
        if given.is_some_and(<[u32]>::is_empty) {
            return Err(ErrorKind::Input.because("seeds", cause::no_levels()));
        }
        Ok(Self(given.map(<[u32]>::to_vec)))
    }

    pub fn deal(&self, draw: u32) -> u32 {
        if let Some(given) = &self.0 {
            return *pick(given, draw);
        }
        let first = Split::Train.seeds().start;
        first + draw % (u32::MAX - first)
    }
}
