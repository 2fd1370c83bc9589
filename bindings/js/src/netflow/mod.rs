//! Netwalk and Pipe Mania.

mod games;
mod grid;
mod run;
mod status_buffer;

use piperunner::check;
use piperunner::netflow::PipeLadder;
use wasm_bindgen::prelude::*;

pub use games::{CoreMania, CoreNetwalk};

use crate::convert::{self, Fallible};
use crate::typed::JsPipeLevel;

fn whole_level(level: f64) -> Fallible<u32> {
    Ok(check::whole("level", level, 1..=u32::MAX)?)
}

#[wasm_bindgen(js_name = pipeLevel)]
pub fn pipe_level(level: f64, ladder: &str) -> Fallible<JsPipeLevel> {
    Ok(JsPipeLevel::from(convert::options::<PipeLadder>(ladder)?.level(whole_level(level)?)?))
}
