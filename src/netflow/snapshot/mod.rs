//! Grids, runs and autopilots as documents. Restoring checks everything that the rules rely on.

mod grid;
mod round;
mod run;

use serde::Deserialize;

pub use run::Piloted;

use crate::document;
use crate::error::{ErrorKind, Result, cause};

const VERSION: u32 = 1;
const KIND: ErrorKind = ErrorKind::Snapshot;

fn require(holds: bool, place: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(KIND.because(place, cause::impossible_state())) }
}

fn inside<T>(place: &str, result: Result<T>) -> Result<T> {
    result.map_err(|error| error.within(KIND, place))
}

fn read<'a, T: Deserialize<'a>>(snapshot: &'a str, format: &str) -> Result<T> {
    let mut fields = document::open(snapshot, KIND)?;
    fields.check_format(format, VERSION)?;
    fields.whole().read(KIND)
}
