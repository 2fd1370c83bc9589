//! What a host reads off a level.

use serde::Serialize;

use super::Level;
use crate::routing::{Difficulty, SystemInfo};

/// A level's properties, as the bindings show them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LevelFacts<'a> {
    /// The name that logs know it by.
    pub id: &'a str,
    /// Its number in the catalogue.
    pub number: Option<u32>,
    /// The name that players know it by.
    pub title: &'a str,
    /// One line on what to do.
    pub description: &'a str,
    /// The building that it is set in.
    pub scenario: &'a str,
    /// Its tier.
    pub difficulty: Difficulty,
    /// In seconds.
    pub par_time: f64,
    /// Whether two pipes may share a cell.
    pub allow_crossings: bool,
    /// The number of columns.
    pub cols: usize,
    /// The number of rows.
    pub rows: usize,
    /// One string per row, as in the level file.
    pub grid: &'a [String],
    /// In file order.
    pub systems: Vec<SystemInfo<'a>>,
    /// The system ids by priority, then file order.
    pub routing_order: Vec<&'a str>,
    /// A fingerprint of what bears on the rules; the prose is left out.
    pub rules_hash: String,
}

impl Level {
    /// Its properties.
    pub fn facts(&self) -> LevelFacts<'_> {
        let spec = self.spec();
        LevelFacts {
            id: &spec.id,
            number: self.number(),
            title: &spec.title,
            description: &spec.description,
            scenario: &spec.scenario,
            difficulty: spec.difficulty,
            par_time: spec.par_time,
            allow_crossings: spec.allow_crossings,
            cols: self.cols(),
            rows: self.rows(),
            grid: &spec.grid,
            systems: self.system_infos(),
            routing_order: self
                .routing_order()
                .iter()
                .map(|&it| spec.systems[it].id.as_str())
                .collect(),
            rules_hash: self.rules_hash(),
        }
    }
}
