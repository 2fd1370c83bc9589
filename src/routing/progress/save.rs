//! The save format.

use serde_json::Value;

use super::record::unlock_in_turn;
use super::{LevelProgress, Progress};
use crate::check;
use crate::document::{self, ObjectWriter};
use crate::error::{ErrorKind, Result, cause, cut};
use crate::routing::catalogue::{LEVEL_COUNT, number_of_id};

const VERSION: u32 = 1;

impl Progress {
    /// Reads the text of a save.
    pub fn from_json(text: &str) -> Result<Self> {
        const KIND: ErrorKind = ErrorKind::Save;
        let mut save = document::open(text, KIND)?;
        save.check_version(VERSION)?;
        save.required::<document::Json<'_>>("levelProgress")?;
        let mut progress = Self::default();
        for (id, record) in save.named_values::<LevelProgress>("levelProgress")? {
            let place = format!("levelProgress.{}", cut(&id, 200));
            let unknown = || KIND.because(&place, cause::not_a_level_id(LEVEL_COUNT));
            let number = number_of_id(&id).ok_or_else(unknown)?;
            progress.levels[number as usize - 1] =
                record.checked().map_err(|error| error.within(KIND, &place))?;
        }
        for (key, record) in save.named_values::<LevelProgress>("customLevels")? {
            let place = format!("customLevels.{}", cut(&key, 200));
            let record = record.checked().map_err(|error| error.within(KIND, &place))?;
            progress.custom.insert(key, record);
        }
        if let Some(number) = save.optional::<f64>("lastPlayedLevel")? {
            let number = check::whole("lastPlayedLevel", number, 1..=LEVEL_COUNT);
            progress.last_played = Some(number.map_err(|error| error.within(KIND, ""))?);
        }
        save.finish()?;
        unlock_in_turn(&mut progress.levels);
        Ok(progress)
    }

    /// Reads a parsed save.
    pub fn from_value(save: &Value) -> Result<Self> {
        Self::from_json(&document::write(save))
    }

    /// The text of its save. Levels that are still locked are left out.
    pub fn to_json(&self) -> String {
        let mut levels = ObjectWriter::new();
        for (number, level) in (1..).zip(&self.levels) {
            if *level != LevelProgress::default() {
                levels.value(&format!("level_{number}"), level);
            }
        }
        let mut save = ObjectWriter::new();
        save.value("version", &VERSION);
        save.raw("levelProgress", &levels.finish());
        if !self.custom.is_empty() {
            let mut custom = ObjectWriter::new();
            for (key, level) in &self.custom {
                custom.value(key, level);
            }
            save.raw("customLevels", &custom.finish());
        }
        save.value("lastPlayedLevel", &self.last_played);
        save.finish()
    }
}
