//! Feeds the reader that the variable `READER` names.

#![no_main]

#[path = "../../tests/engine/readers.rs"]
mod readers;

use std::sync::LazyLock;

static READER: LazyLock<readers::Reader> = LazyLock::new(|| {
    let wanted = std::env::var("READER").expect("READER should name a reader");
    readers::READERS.iter().find(|(name, _)| *name == wanted).expect("no such reader").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(text) = piperunner::document::decode(bytes, piperunner::ErrorKind::Input) {
        READER(&text);
    }
});
