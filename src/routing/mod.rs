//! Pipe Runner: route building systems across a grid.
//!
//! A [`Level`] is validated once and shared. A [`Board`] is a level with pipes on it, a [`State`]
//! is a board under the rules of play, and a [`Game`] is a state with phases, time and a log.

mod board;
mod catalogue;
mod difficulty;
mod game;
mod hud;
pub(crate) mod layout;
mod level;
mod log;
mod outcome;
mod paths;
mod progress;
mod route;
mod scoring;
mod smart_path;
mod state;
mod system;
mod terrain;

pub use board::{Board, Crossing};
pub use catalogue::{LEVEL_COUNT, check_number as check_level_number, level, level_by_id, levels};
pub use difficulty::{Difficulty, Tier};
pub use game::{COUNTDOWN_SECONDS, Game, GameOptions, Move, Phase, PlayedMove, REVEAL_SECONDS};
pub use hud::{Badge, Band, BudgetBadge, Hud, SystemStatus};
pub use level::{Level, LevelSpec, MAX_SIDE, MAX_SYSTEMS};
pub use log::{
    AttemptInfo, AttemptLog, Claim, LevelRef, LogEntry, Mark, Op, Verdict, replay, verify,
};
pub use outcome::{Effect, MoveResult, Outcome, Refusal};
pub use paths::{
    Connections, NaiveSolution, create_grid, find_optimal_path, path_connections, solve_level,
};
pub use progress::{LevelProgress, Progress, ProgressUpdate, STORAGE_KEY, TNW_COMPLETE};
pub use route::{Routes, check_route, is_path_complete};
pub use scoring::{
    Conduct, Grade, OPTIMAL_MARGIN, SCORING_CONFIG, Score, Scoring, Tally, Terms, score_routes,
};
pub use smart_path::{effective_crossing_cost, find_smart_path};
pub use state::State;
pub use system::{System, SystemInfo, SystemStyle, SystemType};
pub use terrain::{CellType, GridCell, Terrain};
