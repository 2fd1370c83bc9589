//! Netwalk and Pipe Mania.

mod grid;
mod run;
mod slate;

use piperunner::check;
use piperunner::netflow::PipeLadder;
use wasm_bindgen::prelude::*;

use crate::convert::{self, Fallible, plain};

fn whole_level(level: f64) -> Fallible<u32> {
    Ok(check::whole("level", level, 1..=u32::MAX)?)
}

#[wasm_bindgen(js_name = pipeLevel)]
pub fn pipe_level(level: f64, ladder: JsValue) -> Fallible<JsValue> {
    Ok(plain(&convert::options::<PipeLadder>(ladder)?.level(whole_level(level)?)?))
}
