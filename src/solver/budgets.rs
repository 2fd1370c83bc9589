//! Budgets for an author to start from.

use super::{Goal, solve_best};
use crate::budget::Budget;
use crate::error::Result;
use crate::routing::{Board, Difficulty, Level};

/// A budget for each system, in file order; or `None` if no routes were found.
///
/// Each is the shortest length with the tier's least slack, or more where the best routes need it.
/// So it takes nothing from the best score. Easy levels, which usually have none, get Medium's slack.
pub fn suggest_budgets(level: &Level, budget: &Budget<'_>) -> Result<Option<Vec<u32>>> {
    let mut spec = level.spec().clone();
    for system in &mut spec.systems {
        system.budget = None;
    }
    let unbudgeted = Level::new(spec)?;
    let best = solve_best(&Board::new(&unbudgeted), &Goal::default(), budget)?;
    let Some(routes) = best.routes else { return Ok(None) };

    let tier = level.difficulty().max(Difficulty::Medium).tier();
    let slack = tier.slack.map_or(0, |(least, _)| least);
    let mut budgets = Vec::new();
    for (system, route) in routes.iter().enumerate() {
        budgets.push((level.shortest_length(system) + slack).max(route.len() as u32));
    }
    Ok(Some(budgets))
}
