//! Turns a player's attempt into the actions that turn the same tiles in the same order.

use super::TURNS;
use crate::attempt::{Log, Logged};
use crate::budget::Budget;
use crate::document;
use crate::error::{ErrorKind, Result};
use crate::netflow::NetwalkRules;
use crate::netflow::tile::turned;

/// An action for each move of a Netwalk log that changed a tile, be it a turn, an undo or a hint.
/// `budget` can only interrupt it.
pub fn follow_turns(log: &str, budget: &Budget<'_>) -> Result<Vec<u32>> {
    let log = Log::<NetwalkRules>::read(document::open(log, ErrorKind::Log)?)?;
    let rules = NetwalkRules::begin_logged(&log.header, budget)?;
    let mut masks: Vec<u8> = rules.board.tiles().iter().map(|tile| tile.mask).collect();
    let mut actions = Vec::new();
    log.replay_on(rules, None, budget, &mut |replayed| {
        let Some(index) = replayed.rules.last_changed(replayed.action) else { return };
        let now = replayed.rules.board.tiles()[index].mask;
        let before = std::mem::replace(&mut masks[index], now);
        if let Some(turns @ 1..) = (0..=TURNS).find(|&turns| turned(before, turns as u32) == now) {
            actions.push((index * TURNS + turns - 1) as u32);
        }
    })?;
    Ok(actions)
}
