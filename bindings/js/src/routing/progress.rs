//! A player's progress.

use piperunner::routing::{Level, Progress, check_level_number};
use piperunner::{ErrorKind, document};

use wasm_bindgen::prelude::*;

use super::CoreLevel;
use super::game::CoreGame;
use crate::convert::{self, Fallible};
use crate::memory::with_headroom;
use crate::typed::{JsCampaignProgress, JsLevelProgress, JsProgressData, JsProgressUpdate};

/// A list of levels. An array of them would use each one up as it crossed.
#[wasm_bindgen]
pub struct CoreLevels(Vec<Level>);

#[wasm_bindgen]
impl CoreLevels {
    pub fn empty() -> Self {
        Self(Vec::new())
    }

    pub fn push(&mut self, level: &CoreLevel) {
        self.0.push(level.0.clone());
    }
}

#[wasm_bindgen]
pub struct CoreProgress(Progress);

#[wasm_bindgen]
impl CoreProgress {
    pub fn empty() -> Self {
        with_headroom(Self(Progress::default()))
    }

    pub fn read(save: &[u8]) -> Fallible<Self> {
        Ok(with_headroom(Self(Progress::from_json(&document::decode(save, ErrorKind::Save)?)?)))
    }

    pub fn data(&self) -> JsProgressData {
        JsProgressData::parse(&self.0.to_json())
    }

    pub fn update(
        &mut self,
        game: &CoreGame,
        options: &str,
        campaign: Option<CoreLevels>,
    ) -> Fallible<JsProgressUpdate> {
        let mut options = convert::fields(options)?;
        let now = options.optional("now")?.unwrap_or_else(js_sys::Date::now);
        options.finish()?;
        let update = match campaign {
            Some(CoreLevels(levels)) => self.0.update_in(&levels, &game.0, now)?,
            None => self.0.update(&game.0, now)?,
        };
        Ok(update.into())
    }

    pub fn campaign(&self, levels: CoreLevels) -> JsCampaignProgress {
        self.0.campaign(&levels.0).into()
    }

    pub fn get(&self, number: f64) -> Fallible<JsLevelProgress> {
        Ok(JsLevelProgress::from(*self.0.get(check_level_number(number)?)?))
    }

    #[wasm_bindgen(js_name = cumulativeScore)]
    pub fn cumulative_score(&self) -> u32 {
        self.0.cumulative_score()
    }

    #[wasm_bindgen(js_name = lastPlayed)]
    pub fn last_played(&self) -> Option<u32> {
        self.0.last_played_level()
    }

    #[wasm_bindgen(js_name = setLastPlayed)]
    pub fn set_last_played(&mut self, number: Option<f64>) -> Fallible<()> {
        Ok(self.0.set_last_played_level(number.map(check_level_number).transpose()?)?)
    }

    pub fn merge(&mut self, other: &Self) {
        self.0 = self.0.merged(&other.0);
    }
}
