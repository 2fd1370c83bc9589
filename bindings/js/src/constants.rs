//! The constants as JSON. The build writes them out, so that they can be read before `init`.

use piperunner::FAULT_SENTENCES;
use piperunner::netflow::{self, RoundPhase, RunPhase, TileKind};
use piperunner::routing::{self, SystemType};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::typed::JsSentences;

fn entry<T: Serialize + ?Sized>(key: &str, value: &T) -> String {
    format!("\"{key}\":{}", piperunner::document::write(value))
}

#[wasm_bindgen]
pub fn constants() -> String {
    let styles: Vec<_> =
        SystemType::ALL.iter().map(|kind| entry(kind.name(), &kind.style())).collect();

    let entries = [
        entry("VERSION", piperunner::VERSION),
        entry("LEVEL_COUNT", &routing::LEVEL_COUNT),
        entry("SCORING_CONFIG", &routing::SCORING_CONFIG),
        format!("\"SYSTEM_TYPES\":{{{}}}", styles.join(",")),
        entry("STORAGE_KEY", routing::STORAGE_KEY),
        entry("TNW_COMPLETE", routing::TNW_COMPLETE),
        entry("EDGES", [netflow::UP, netflow::RIGHT, netflow::DOWN, netflow::LEFT].as_slice()),
        entry("PIPE_LADDER", &netflow::PIPE_LADDER),
        entry("PIPE_PIECES", netflow::PIPE_PIECES.as_slice()),
        entry("PIPE_SCORING", &netflow::PIPE_SCORING),
        entry("TILE_KINDS", TileKind::ALL),
        entry("ROUND_PHASES", RoundPhase::ALL),
        entry("RUN_PHASES", RunPhase::ALL),
    ];
    format!("{{{}}}", entries.join(","))
}

/// Each fault's sentence, by its code. It is not among the constants, which a page would then
/// download twice.
#[wasm_bindgen(js_name = faultSentences)]
pub fn fault_sentences() -> JsSentences {
    let sentences: Vec<_> = FAULT_SENTENCES.iter().map(|(code, text)| entry(code, *text)).collect();
    JsSentences::parse(&format!("{{{}}}", sentences.join(",")))
}
