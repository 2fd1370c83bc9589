//! A round's status as numbers that JavaScript reads in place. A host asks for it every frame,
//! and making an object here takes ten times as long.

use std::cell::Cell;

use piperunner::netflow::PipeStatus;
use wasm_bindgen::prelude::*;

thread_local! {
    static BUFFER: Cell<[f64; 15]> = const { Cell::new([0.0; 15]) };
}

#[wasm_bindgen(js_name = statusBufferAddress)]
pub fn status_address() -> *const f64 {
    BUFFER.with(|buffer| buffer.as_ptr().cast_const().cast())
}

/// In the order that `status-buffer.ts` reads them.
pub fn write(status: PipeStatus) {
    BUFFER.set([
        (status.phase as u8).into(),
        status.countdown,
        status.filled.into(),
        status.target.into(),
        status.crossings.into(),
        status.replacements.into(),
        status.score,
        status.unused.into(),
        status.drained.into(),
        status.head.map_or(-1, |head| head.x).into(),
        status.head.map_or(-1, |head| head.y).into(),
        status.entry.into(),
        status.progress,
        status.ahead.into(),
        status.reaches_drain.into(),
    ]);
}
