//! Chooses the seeds of a suite, and prints its file in `levels/suites/`.
//!
//! `cargo run --release --features env --example choose_suites dense`
//!
//! The files are frozen. This is the record of how they were made, and a start for a new suite.

use piperunner::env::{SYMMETRIES, SeenLevels, Split, Suite, symmetric_copy};
use piperunner::routing::{
    self, Board, Conduct, Level, SCORING_CONFIG, find_smart_path_among, score_routes, solve_level,
};
use piperunner::solver::{Goal, solve_best};
use piperunner::{Budget, Cell, Result};

/// A proof takes some hundredths of a second at most, so an evaluation can make each one afresh.
const PROOF_WORK: u64 = 500_000;
const LINE_WIDTH: usize = 90;

fn score(level: &Level, routes: &[Vec<Cell>]) -> Result<u32> {
    let board = Board::with_routes(level, routes.iter().enumerate())?;
    Ok(score_routes(&board, Conduct::default(), &SCORING_CONFIG)?.score)
}

/// Every order of the systems below `count`.
fn orders(count: usize) -> Vec<Vec<usize>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let mut longer = Vec::new();
    for order in orders(last) {
        for place in 0..count {
            let mut order = order.clone();
            order.insert(place, last);
            longer.push(order);
        }
    }
    longer
}

/// Whether hinting every system in some order, and then each again, ever scores `best` or more.
fn two_passes_reach(level: &Level, best: u32) -> Result<bool> {
    for order in orders(level.systems().len()) {
        let mut routes = vec![Vec::new(); order.len()];
        for &system in order.iter().chain(&order) {
            let laid = routes.iter().map(Vec::as_slice).enumerate();
            let hint = find_smart_path_among(level, laid, system, &SCORING_CONFIG)?;
            routes[system] = hint.unwrap_or_default();
            if routes.iter().all(|route| !route.is_empty()) && score(level, &routes)? >= best {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn qualifies(suite: Suite, level: &Level) -> Result<bool> {
    let no_penalty = SCORING_CONFIG.max_score as u32;
    if suite == Suite::Dense {
        // In every copy, so that no level is chosen for the way that the hint breaks ties.
        for symmetry in 0..SYMMETRIES {
            if two_passes_reach(&symmetric_copy(level, symmetry)?, no_penalty)? {
                return Ok(false);
            }
        }
    }
    let solution = solve_best(&Board::new(level), &Goal::default(), &Budget::work(PROOF_WORK))?;
    let Some(best) = solution.score.filter(|_| solution.proved) else { return Ok(false) };
    // The hint knows nothing of the bonus, so a level where that can be had would be a trick.
    let is_fair = suite != Suite::Dense || best == no_penalty;
    Ok(is_fair && best > score(level, &solve_level(level).routes)?)
}

fn print_split(split: Split, seeds: &[u32]) {
    let mut line = String::new();
    for run in seeds.chunk_by(|seed, next| seed + 1 == *next) {
        if line.len() > LINE_WIDTH - split.name().len() {
            println!("{split}{line}");
            line.clear();
        }
        line += &match run {
            [first, .., last] => format!(" {first}-{last}"),
            _ => format!(" {}", run[0]),
        };
    }
    println!("{split}{line}");
}

fn main() -> Result<()> {
    let suite: Suite = std::env::args().nth(1).unwrap_or_default().parse()?;
    let mut seen = SeenLevels::default();
    for level in routing::levels() {
        seen.insert(&level);
    }
    let mut seed = 0;
    for split in [Split::Test, Split::Validation, Split::Train] {
        let mut seeds = Vec::new();
        while seeds.len() < split.seeds().len() {
            let level = suite.level(seed, &Budget::unlimited())?;
            if qualifies(suite, &level)? && seen.insert(&level) {
                seeds.push(seed);
            }
            seed += 1;
        }
        print_split(split, &seeds);
    }
    Ok(())
}
