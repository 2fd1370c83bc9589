//! The WebAssembly module under the TypeScript API in `../ts`. It converts values and errors;
//! every rule is in the core crate.
//!
//! Numbers arrive as `f64` and are checked here, because wasm-bindgen would silently turn 1.5, -1
//! or NaN into some valid integer. Options arrive as JSON text, and documents as its bytes, so that the
//! core has one reader for them.

mod attempt;
mod cell_buffer;
mod constants;
mod convert;
mod logs;
mod long_call;
mod memory;
mod netflow;
mod routing;
mod scene_changes;
mod solver;
mod typed;
