//! Turns attempts into tables, follows their walks and choices, and simulates players.

mod choices;
mod chooser;
mod distance;
mod envelopes;
mod flow_rows;
mod logs;
mod mania;
mod mistakes;
mod netwalk;
mod passages;
mod reading;
mod recorder;
mod review;
mod rows;
mod simulate;
mod steps;
mod table;
mod walk;

pub use choices::{Choice, Choices, Feature, Way, choices};
pub use chooser::{simulate_choices, simulate_steps};
pub use distance::{Metric, distances};
pub use envelopes::{FoundLogs, count_plain_logs, find_logs, mentions_log};
pub use flow_rows::FlowTables;
pub use logs::{extends_mark, read_last_log, tabulate_logs};
pub use mistakes::{LogReview, Mistake, review_log};
pub use review::{Finish, Reviewer};
pub use rows::Tables;
pub use simulate::simulate_attempt;
pub use steps::{Step, Walk, tabulate_walks};
pub use table::{Column, Table};
pub use walk::{Change, History, Manner, Visit, visits};
