//! Tells which state a snapshot holds, with no environment at hand.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    ManiaTask, ManiaTaskV1, NetwalkTask, NetwalkTaskV1, RouteTask, RouteTaskV1, SavedState, Task,
};
use crate::document;
use crate::error::{ErrorKind, Result, cause};
use crate::routing::Level;

const KIND: ErrorKind = ErrorKind::Snapshot;

struct Setting {
    options: Value,
    deal: Value,
}

impl Setting {
    /// No two tasks write options that the other could read.
    fn options<T: DeserializeOwned>(&self) -> Option<T> {
        document::read(&self.options, KIND).ok()
    }
}

/// [`SavedState::key`] of the state in a snapshot of any environment.
pub fn snapshot_key(snapshot: &str) -> Result<String> {
    fn key<T: Task>(task: T, snapshot: &str) -> Result<String> {
        Ok(SavedState::restore(&Arc::new(task), snapshot)?.key())
    }
    let mut fields = document::open(snapshot, KIND)?;
    let setting = Setting { options: fields.required("options")?, deal: fields.required("deal")? };
    if let Some(options) = setting.options() {
        key(RouteTask::new(options, &[Level::from_value(&setting.deal)?])?, snapshot)
    } else if let Some(options) = setting.options() {
        key(RouteTaskV1::new(&options, &[Level::from_value(&setting.deal["level"])?])?, snapshot)
    } else if let Some(options) = setting.options() {
        key(NetwalkTask::new(options)?, snapshot)
    } else if let Some(options) = setting.options() {
        key(NetwalkTaskV1::new(&options, None)?, snapshot)
    } else if let Some(options) = setting.options() {
        key(ManiaTask::new(options)?, snapshot)
    } else if let Some(options) = setting.options() {
        key(ManiaTaskV1::new(&options, None)?, snapshot)
    } else {
        Err(KIND.because("options", cause::other_game()))
    }
}
