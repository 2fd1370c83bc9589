//! The scoring formulas.

use piperunner::routing::{self, Conduct, Grade, Scoring, Tally};
use piperunner::{ErrorKind, check, document};
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::prelude::*;

use super::{CoreLevel, board, difficulty};
use crate::convert::{Fallible, options_value, plain};

/// An options object from which keys are taken until the rest is one of the core's types.
struct Options(Value);

impl Options {
    fn new(options: JsValue) -> Fallible<Self> {
        options_value(options).map(Self)
    }

    fn take(&mut self, key: &str) -> Value {
        self.0.as_object_mut().and_then(|entries| entries.remove(key)).unwrap_or_default()
    }

    fn scoring(&mut self) -> Fallible<Scoring> {
        Ok(Scoring::from_value(&self.take("scoring"))?)
    }

    fn par_time(&mut self) -> Fallible<Option<f64>> {
        let par_time = document::read(&self.take("parTime"), ErrorKind::Input);
        Ok(par_time.map_err(|error| error.within(ErrorKind::Input, "parTime"))?)
    }

    fn rest<T: DeserializeOwned>(self) -> Fallible<T> {
        Ok(document::read(&self.0, ErrorKind::Input)?)
    }
}

#[wasm_bindgen(js_name = scoreRoutes)]
pub fn score_routes(level: &CoreLevel, routes: usize, options: JsValue) -> Fallible<JsValue> {
    let mut options = Options::new(options)?;
    let scoring = options.scoring()?;
    Ok(plain(&routing::score_routes(
        &board(&level.0, routes)?,
        options.rest::<Conduct>()?,
        &scoring,
    )?))
}

#[wasm_bindgen(js_name = finalScore)]
pub fn final_score(options: JsValue) -> Fallible<u32> {
    let mut options = Options::new(options)?;
    let par_time = options
        .par_time()?
        .ok_or_else(|| ErrorKind::Input.at("parTime", "this key is required"))?;
    let scoring = options.scoring()?;
    Ok(options.rest::<Tally>()?.checked(par_time)?.terms(par_time, &scoring).score())
}

#[wasm_bindgen]
pub fn stars(tier: &str, options: JsValue) -> Fallible<u8> {
    let (tier, mut options) = (difficulty(tier)?, Options::new(options)?);
    let par_time = options.par_time()?.unwrap_or(tier.tier().par_time);
    Ok(options.rest::<Tally>()?.checked(par_time)?.stars(tier, par_time))
}

#[wasm_bindgen]
pub fn accuracy(tier: &str, options: JsValue) -> Fallible<u32> {
    Ok(Options::new(options)?.rest::<Tally>()?.accuracy(difficulty(tier)?))
}

#[wasm_bindgen]
pub fn grade(tier: &str, score: f64, accuracy: f64) -> Fallible<String> {
    let (score, accuracy) =
        (check::non_negative("score", score)?, check::non_negative("accuracy", accuracy)?);
    Ok(Grade::of(difficulty(tier)?, score, accuracy).to_string())
}

#[wasm_bindgen(js_name = overBudget)]
pub fn over_budget(level: &CoreLevel, routes: usize) -> Fallible<u32> {
    Ok(Tally::of(&board(&level.0, routes)?).over_budget_cells)
}

#[wasm_bindgen(js_name = isPriorityEnforced)]
pub fn is_priority_enforced(tier: &str) -> Fallible<bool> {
    Ok(difficulty(tier)?.is_priority_enforced())
}
