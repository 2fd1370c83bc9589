//! Pipe Runner: route building systems across a grid.
//!
//! A [`Level`] is validated once and shared. A [`Board`] is a level with pipes on it, a [`State`]
//! is a board under the rules of play, and a [`Game`] is a state with phases, time and a log.

pub(crate) mod allowance;
mod board;
mod catalogue;
mod difficulty;
mod game;
mod hud;
pub(crate) mod layout;
mod level;
mod log;
mod moves;
mod outcome;
mod paths;
mod progress;
mod route;
mod rules;
mod scoring;
mod smart_path;
mod stars;
mod state;
pub(crate) mod storage;
mod system;
mod terrain;

pub use allowance::OPTIMAL_MARGIN;
pub use board::{Board, Crossing};
pub use catalogue::{LEVEL_COUNT, check_number as check_level_number, level, level_by_id, levels};
pub use difficulty::{Difficulty, Tier};
pub use game::Game;
pub use hud::{Badge, Band, BudgetBadge, Hud, SystemStatus};
#[cfg(feature = "env")]
pub(crate) use level::MAX_ID_CHARS;
pub(crate) use level::read_draft;
pub use level::{Level, LevelFacts, LevelSpec, MAX_SIDE, MAX_SYSTEMS};
#[cfg(feature = "analysis")]
pub(crate) use log::NamedLevel;
pub use log::{AttemptLog, Claim, LevelRef, RunnerSetup, Verdict, replay, verify};
pub use moves::{LogEntry, Move, Op, PlayedMove};
pub use outcome::{Effect, MoveResult, Outcome, Refusal};
pub use paths::{
    Connections, NaiveSolution, create_grid, find_optimal_path, path_connections, solve_level,
};
pub use progress::{
    CampaignProgress, LevelProgress, Progress, ProgressUpdate, STORAGE_KEY, TNW_COMPLETE,
};
pub use route::{Routes, check_route, is_path_complete};
pub use rules::{COUNTDOWN_SECONDS, GameOptions, Phase, REVEAL_SECONDS, RunnerRules};
pub use scoring::{Conduct, Grade, SCORING_CONFIG, Score, Scoring, Tally, Terms, score_routes};
pub use smart_path::{effective_crossing_cost, find_smart_path, find_smart_path_among};
pub use stars::{StarLimit, StarNeed};
pub use state::State;
pub(crate) use system::color_among;
pub use system::{System, SystemInfo, SystemStyle, SystemType};
pub use terrain::{CellType, GridCell, Terrain};

#[doc(inline)]
pub use crate::attempt::{AttemptInfo, Mark};

/// Whether a set of systems has this one. No set has a system past the limit.
#[inline]
pub(crate) fn has_bit(systems: u64, system: usize) -> bool {
    system < MAX_SYSTEMS as usize && systems >> system & 1 == 1
}
