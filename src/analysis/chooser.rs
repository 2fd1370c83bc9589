//! A simulated player who picks each step as a model of choices says.

use super::choices::{Feature, Lookout, Way};
use super::steps::Step;
use super::walk::{Manner, move_head};
use crate::budget::Budget;
use crate::check;
use crate::error::Result;
use crate::random::Random;
use crate::routing::{Board, Game, Level, Move};

const RANDOM_STREAM: u64 = 12;
/// A player who has taken this many steps for each cell of the level gives up.
const STEPS_PER_CELL: usize = 20;
/// Far past where a way is never taken, and small enough that no sum overflows.
const LARGEST_WEIGHT: f64 = 1e6;

/// One attempt, as the cells that the heads were on. The systems are routed in order, each from
/// its `start`. A way is taken with a chance in proportion to the exponential of its weighted
/// features. `manner` decides which ways are open, and `budget` can only interrupt it.
pub fn simulate_steps(
    level: &Level,
    weights: &[(Feature, f64)],
    manner: Manner,
    seed: u64,
    budget: &Budget<'_>,
) -> Result<Vec<Step>> {
    for &(feature, weight) in weights {
        check::within(feature.name(), weight, -LARGEST_WEIGHT..=LARGEST_WEIGHT)?;
    }
    let features: Vec<_> = weights.iter().map(|&(feature, _)| feature).collect();
    let mut random = Random::new(seed, RANDOM_STREAM);
    let mut board = Board::new(level);
    let mut lookout = Lookout::new(&features);
    lookout.begin(&board);
    let mut steps = Vec::new();
    let mut ways = Vec::new();
    let mut milliseconds = 0;
    for &system in level.routing_order() {
        let mut cell = level.systems()[system].start;
        loop {
            lookout.note(&board, system, Some(cell));
            move_head(&mut board, system, cell);
            steps.push(Step { cell, system: Some(system), time: milliseconds as f64 / 1000.0 });
            milliseconds += u64::from(200 + random.below(600));
            budget.spend_or_stop(1 + lookout.take_work())?;
            if board.is_finished(system) {
                break;
            }
            ways.clear();
            lookout.add_ways(&board, system, manner, &mut ways);
            let has_given_up = steps.len() >= STEPS_PER_CELL * level.cols() * level.rows();
            match pick(&ways, weights, &mut random).filter(|_| !has_given_up) {
                Some(way) => cell = way.cell(),
                None => return Ok(steps),
            }
        }
    }
    Ok(steps)
}

fn pick(ways: &[Way], weights: &[(Feature, f64)], random: &mut Random) -> Option<Way> {
    let utility = |way: &Way| -> f64 {
        weights.iter().map(|&(feature, weight)| weight * f64::from(way.value(feature))).sum()
    };
    let most = ways.iter().map(utility).fold(f64::NEG_INFINITY, f64::max);
    // The platform's own exponential may differ in its last bit, and with it what a seed generates.
    let odds = |way: &Way| libm::exp(utility(way) - most);
    let mut left = random.fraction() * ways.iter().map(odds).sum::<f64>();
    for way in ways {
        left -= odds(way);
        if left < 0.0 {
            return Some(*way);
        }
    }
    ways.last().copied()
}

/// The game of a player who drags as [`simulate_steps`] walks.
pub fn simulate_choices(
    level: &Level,
    weights: &[(Feature, f64)],
    seed: u64,
    budget: &Budget<'_>,
) -> Result<Game> {
    let mut game = Game::new(level);
    let mut last = None;
    for Step { cell, system, time } in simulate_steps(level, weights, Manner::Played, seed, budget)?
    {
        game.tick(time - game.seconds())?;
        // Only the ways that the game allows were open, so no move is refused.
        let _ = game.play(if system == last { Move::Drag(cell) } else { Move::Press(cell) })?;
        last = system;
    }
    Ok(game)
}
