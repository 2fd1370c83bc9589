//! A simulated player, for example data. It is no model of how people play.
//!
//! What a seed generates is a promise, so this leans on neither the solver nor the hint's search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::budget::Budget;
use crate::check;
use crate::error::Result;
use crate::geometry::{Cell, Direction};
use crate::random::Random;
use crate::routing::{Game, Level, Move};

const RANDOM_STREAM: u64 = 11;
/// The price of a cell, before any whim or pipe adds to it.
const PLAIN: u32 = 100;

/// One attempt by a player whose `skill` is from 0 to 1. With more skill it plans further, avoids
/// other pipes, keeps to the order, slips less and moves faster. `budget` can only interrupt it.
pub fn simulate_attempt(level: &Level, skill: f64, seed: u64, budget: &Budget<'_>) -> Result<Game> {
    let skill = check::within("skill", skill, 0.0..=1.0)?;
    let random = Random::new(seed, RANDOM_STREAM);
    let mut player = Player { game: Game::new(level), random, skill, budget };
    let mut order = level.routing_order().to_vec();
    if !level.difficulty().is_priority_enforced() && player.slips(0.7) {
        player.random.shuffle(&mut order);
    }
    let mut plan = vec![Vec::new(); order.len()];
    for _ in 0..1 + (skill * skill * 6.0) as u32 {
        for &system in &order {
            plan[system].clear();
            plan[system] = player.choose_route(system, &plan)?;
        }
    }
    let quits_at = player.slips(0.2).then(|| player.random.index(order.len()));
    for (turn, &system) in order.iter().enumerate() {
        let route = &plan[system];
        let quits = quits_at == Some(turn);
        if player.slips(0.12) {
            player.draw(&route[..route.len() / 2])?;
            player.act(4.0, Move::Clear(system))?;
        }
        if !quits && player.game.state().hint_target().is_ok() && player.slips(0.05) {
            player.act(8.0, Move::Select(system))?;
            player.act(2.0, Move::Hint(Some(route.clone())))?;
        } else {
            player.draw(&route[..if quits { route.len() / 2 } else { route.len() }])?;
        }
        if !player.game.board().is_finished(system) {
            break;
        }
    }
    Ok(player.game)
}

struct Player<'a> {
    game: Game,
    random: Random,
    skill: f64,
    budget: &'a Budget<'a>,
}

impl Player<'_> {
    /// True with this chance for a player of no skill, and never for a perfect one.
    fn slips(&mut self, chance: f64) -> bool {
        self.random.fraction() < chance * (1.0 - self.skill)
    }

    /// The cheapest route under this player's own idea of what cells cost.
    fn choose_route(&mut self, system: usize, plan: &[Vec<Cell>]) -> Result<Vec<Cell>> {
        let level = self.game.level().clone();
        let (layout, definition) = (level.layout(), &level.systems()[system]);
        self.budget.spend_or_stop(layout.slots() as u64)?;
        let whim = 20 + (250.0 * (1.0 - self.skill)) as u32;
        let mut prices: Vec<_> =
            (0..layout.slots()).map(|_| PLAIN + self.random.below(whim)).collect();
        let dread = if level.spec().allow_crossings { 700.0 * self.skill } else { 5000.0 } as u32;
        plan.iter().flatten().for_each(|&cell| prices[layout.slot(cell)] += dread);

        let (start, end) = (layout.slot(definition.start), layout.slot(definition.end));
        let mut onward = vec![None; layout.slots()];
        let mut open = BinaryHeap::from([Reverse((0_u64, end))]);
        while let Some(Reverse((cost, slot))) = open.pop().filter(|_| onward[start].is_none()) {
            for next in layout.neighbours(slot) {
                // A cell's price is the same from every side, so the first way in is the cheapest.
                if next != end && onward[next].is_none() && level.admits(system, next) {
                    onward[next] = Some(slot);
                    open.push(Reverse((cost + u64::from(prices[next]), next)));
                }
            }
        }
        let slots = std::iter::successors(Some(start), |&slot| onward[slot]);
        Ok(slots.map(|slot| layout.cell(slot)).collect())
    }

    /// Thinks for about `seconds`, to the millisecond, and moves. Says whether that was accepted.
    fn act(&mut self, seconds: f64, action: Move) -> Result<bool> {
        let spread = 0.4 + 2.4 * self.random.fraction() * self.random.fraction();
        self.game.tick((seconds * spread * (2000.0 - 1200.0 * self.skill)).round() / 1000.0)?;
        Ok(self.game.play(action)?.is_ok())
    }

    fn draw(&mut self, route: &[Cell]) -> Result<()> {
        self.act(4.0, Move::Press(route[0]))?;
        for pair in route.windows(2) {
            let aside = pair[0].step(Direction::ALL[self.random.index(4)]);
            let is_astray = self.slips(0.25) && !route.contains(&aside);
            if is_astray && self.game.level().endpoint_owner(aside).is_none() {
                let has_moved = self.act(0.6, Move::Drag(aside))?;
                has_moved.then(|| self.act(1.2, Move::Drag(pair[0]))).transpose()?;
            }
            let seconds = if self.game.board().occupants(pair[1]) != 0 { 1.5 } else { 0.35 };
            if !self.act(seconds, Move::Drag(pair[1]))? {
                break;
            }
        }
        Ok(())
    }
}
