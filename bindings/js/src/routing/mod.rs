//! Pipe Runner.

mod formulas;
mod game;
mod level;
mod progress;

use std::collections::BTreeMap;

use piperunner::ErrorKind;
use piperunner::routing::{self, Board, Difficulty, Scoring, SystemType};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

pub use level::CoreLevel;

use crate::convert::{self, Fallible, unpack_cells};

/// The constants as JSON. The build writes them out, so that they can be read before `init`.
#[wasm_bindgen(js_name = routingConstants)]
pub fn routing_constants() -> String {
    #[derive(serde::Serialize)]
    #[serde(rename_all = "SCREAMING_SNAKE_CASE")]
    struct Constants {
        version: &'static str,
        level_count: u32,
        scoring_config: Scoring,
        system_types: BTreeMap<SystemType, routing::SystemStyle>,
        storage_key: &'static str,
        tnw_complete: &'static str,
    }
    piperunner::document::write(&Constants {
        version: piperunner::VERSION,
        level_count: routing::LEVEL_COUNT,
        scoring_config: routing::SCORING_CONFIG,
        system_types: SystemType::ALL.iter().map(|&kind| (kind, kind.style())).collect(),
        storage_key: routing::STORAGE_KEY,
        tnw_complete: routing::TNW_COMPLETE,
    })
}

/// The scoring in an options object that has no other key.
pub fn scoring_option(options: JsValue) -> Fallible<Scoring> {
    #[derive(Default, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Options {
        scoring: Scoring,
    }
    if options.is_undefined() {
        return Ok(Scoring::default());
    }
    Ok(convert::options::<Options>(options)?.scoring.checked()?)
}

pub fn difficulty(name: &str) -> Fallible<Difficulty> {
    Ok(name
        .parse()
        .map_err(|error: piperunner::Error| error.within(ErrorKind::Input, "difficulty"))?)
}

/// The level with routes on it, each packed as its system's index, its length and its cells.
pub fn board(level: &routing::Level, mut packed: &[f64]) -> Fallible<Board> {
    let mut routes = Vec::with_capacity(level.systems().len());
    while let [system, length, rest @ ..] = packed
        && let Some(definition) = level.systems().get(*system as usize)
        && let Some((cells, rest)) = rest.split_at_checked(2 * *length as usize)
    {
        routes.push((*system as usize, unpack_cells(cells, &definition.id)?));
        packed = rest;
    }
    Ok(Board::with_routes(level, routes)?)
}
