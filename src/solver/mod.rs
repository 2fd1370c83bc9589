//! The best routes of a level, a report for its author, and a generator of levels.

mod best;
mod budgets;
mod disjoint;
mod frontier;
mod generate;
mod priced_path;
mod problem;
mod reply;
mod report;
mod reroute;

pub use best::{BestSolution, Goal, SolveStatus, solve_best};
#[cfg(feature = "analysis")]
pub(crate) use best::{Lead, solve_with_lead};
pub use budgets::suggest_budgets;
pub use generate::{GenerateOptions, generate_level};
pub use reply::BestReply;
pub use report::{LevelReport, check_level, solve_by_hints};
