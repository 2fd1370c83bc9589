//! The heavy work of `piperunner.analysis`, with numpy arrays in and out.

mod distances;
mod histories;
mod simulate;
mod tables;

use piperunner::analysis::Feature;
use piperunner::{ErrorKind, cause};
use pyo3::prelude::*;

/// Splits `items` into pieces of these lengths.
fn split<'a, T>(mut items: &'a [T], lengths: &[usize]) -> piperunner::Result<Vec<&'a [T]>> {
    let short = || ErrorKind::Input.because("lengths", cause::buffer_sizes());
    lengths.iter().map(|&length| items.split_off(..length).ok_or_else(short)).collect()
}

fn feature(name: &str, place: &str) -> piperunner::Result<Feature> {
    name.parse().map_err(|error: piperunner::Error| error.within(ErrorKind::Input, place))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let names: Vec<_> = Feature::ALL.iter().map(|feature| feature.name()).collect();
    module.add("CHOICE_FEATURES", names)?;
    distances::register(module)?;
    histories::register(module)?;
    simulate::register(module)?;
    tables::register(module)
}
