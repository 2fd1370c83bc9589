//! The 32 built-in levels. Logs refer to them by id and hash, so their layouts are frozen.

use std::sync::OnceLock;

use super::Level;
use crate::check;
use crate::error::Result;

/// The number of levels in the catalogue.
pub const LEVEL_COUNT: u32 = 32;

macro_rules! level_files {
    ($($name:literal,)+) => { [$(include_str!(concat!("../../levels/", $name, ".json"))),+] };
}

const FILES: [&str; LEVEL_COUNT as usize] = level_files![
    "01-first-pipe-run",
    "02-laundry-drain-line",
    "03-classroom-ductwork",
    "04-garage-wiring-run",
    "05-sprinkler-loop",
    "06-dual-line-rough-in",
    "07-server-room-returns",
    "08-utility-closet-connect",
    "09-break-room-hvac",
    "10-small-office-fit-out",
    "11-bathroom-stack-coordination",
    "12-apartment-riser",
    "13-kitchen-mechanical-chase",
    "14-first-floor-mep-rough-in",
    "15-hotel-guest-room",
    "16-retail-sprinkler-install",
    "17-medical-clinic",
    "18-warehouse-mezzanine",
    "19-restaurant-exhaust",
    "20-library-reading-room",
    "21-ceiling-plenum-stack-up",
    "22-corridor-crossover",
    "23-mechanical-room-coordination",
    "24-school-gymnasium",
    "25-hospital-corridor",
    "26-clean-room-prep",
    "27-parking-garage-mep",
    "28-full-floor-coordination",
    "29-riser-shaft-coordination",
    "30-operating-suite",
    "31-industrial-process-plant",
    "32-bim-coordination-final",
];

/// Catalogue level `number`, from 1 to 32.
pub fn level(number: u32) -> Result<Level> {
    Ok(load(check_number(number.into())?).clone())
}

/// Every catalogue level, in order.
pub fn levels() -> Vec<Level> {
    (1..=LEVEL_COUNT).map(load).cloned().collect()
}

fn load(number: u32) -> &'static Level {
    static LOADED: [OnceLock<Level>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let index = number as usize - 1;
    LOADED[index].get_or_init(|| Level::from_json(FILES[index]).expect("the catalogue is valid"))
}

/// Accepts the number of a catalogue level.
pub fn check_number(number: f64) -> Result<u32> {
    check::whole("level", number, 1..=LEVEL_COUNT)
}

/// The number in an id from `level_1` to `level_32`.
pub(super) fn number_of_id(id: &str) -> Option<u32> {
    let digits = id.strip_prefix("level_").filter(|digits| !digits.starts_with(['0', '+']))?;
    digits.parse().ok().filter(|&number| number <= LEVEL_COUNT)
}

/// The catalogue level called `id`.
pub fn level_by_id(id: &str) -> Option<&'static Level> {
    number_of_id(id).map(load)
}

impl Level {
    /// Its number in the catalogue, if it has the id and the rules of a catalogue level.
    pub fn number(&self) -> Option<u32> {
        number_of_id(self.id())
            .filter(|&number| load(number).rules_hash_bits() == self.rules_hash_bits())
    }
}
