//! Turns attempts into tables, measures the distance between routes, and simulates players.

mod distance;
mod logs;
mod recorder;
mod rows;
mod simulate;
mod steps;
mod table;

pub use distance::{Metric, distances};
pub use logs::{read_last_log, tabulate_logs};
pub use rows::Tables;
pub use simulate::simulate_attempt;
pub use steps::{Step, Walk, tabulate_walks};
pub use table::{Column, Table};
