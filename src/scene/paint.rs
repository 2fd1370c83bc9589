//! The colours of a scene.

use serde::Serialize;

use crate::routing::{System, color_among};

/// A colour, and what it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Paint {
    /// What a theme knows it by: a system's type, or `shadow`, `ink`, `dry`, `lit`, `solved`,
    /// `water` or `alert`.
    pub tone: &'static str,
    /// As `#rrggbb`.
    pub color: &'static str,
    /// The id of the system that has it.
    pub system: Option<String>,
}

// Every scene's paints begin with these.
pub(super) const SHADOW: u8 = 0;
pub(super) const INK: u8 = 1;
pub(super) const DRY: u8 = 2;
pub(super) const LIT: u8 = 3;
pub(super) const SOLVED: u8 = 4;
pub(super) const WATER: u8 = 5;
pub(super) const ALERT: u8 = 6;
const SHARED: [(&str, &str); 7] = [
    ("shadow", "#061226"),
    ("ink", "#eaf3ff"),
    ("dry", "#8296b5"),
    ("lit", "#ffb648"),
    ("solved", "#5fe3a1"),
    ("water", "#38d0ff"),
    ("alert", "#ff8585"),
];

pub(super) fn of_system(system: usize) -> u8 {
    (SHARED.len() + system) as u8
}

pub(super) fn paints(systems: &[System]) -> Vec<Paint> {
    let mut paints = Vec::new();
    for (tone, color) in SHARED {
        paints.push(Paint { tone, color, system: None });
    }
    for (index, System { id, kind, .. }) in systems.iter().enumerate() {
        let color = color_among(systems, index);
        paints.push(Paint { tone: kind.name(), color, system: Some(id.clone()) });
    }
    paints
}
