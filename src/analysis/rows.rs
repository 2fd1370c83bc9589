//! What the tables hold. docs/study-data.md describes the columns that users see.

use super::flow_rows::FlowTables;
use super::table::{Table, row};
use crate::routing::{Effect, Grade, Level, Op, Refusal, Scoring};

row! {
    struct AttemptRow {
        /// Where it was in the input: its line, or its walk.
        source: u32,
        /// An index into [`Tables::settings`].
        setting: u32,
        digest: u64,
        player: Option<String>,
        attempt: Option<String>,
        session: Option<String>,
        started_at: Option<String>,
        /// The labels and the features, as a JSON pair.
        labels: Option<String>,
        completed: bool,
        score: Option<i32>,
        stars: Option<i32>,
        grade: Option<Grade>,
        accuracy: Option<i32>,
        seconds: f64,
        route_cost: f64,
        base_score: f64,
        time_penalty: f64,
        crossing_penalty: f64,
        rework_penalty: f64,
        budget_penalty: f64,
        excess_pipe_penalty: f64,
        out_of_order_penalty: f64,
        hint_penalty: f64,
        efficiency_bonus: f64,
        crossings: u32,
        reroutes: u32,
        over_budget_cells: u32,
        excess_cells: u32,
        out_of_order: u32,
        hint_used: bool,
        all_optimal: bool,
        moves: u32,
        refusals: u32,
        repeats: u32,
        retractions: u32,
    }
}

row! {
    /// Each attempt has one for every system, in file order.
    struct RouteRow {
        completed: bool,
        length: u32,
        walked: u32,
        shortest: u32,
        budget: Option<i32>,
        priority: Option<i32>,
        bends: u32,
        crossings: u32,
        start_order: Option<i32>,
        finish_order: Option<i32>,
        hinted: bool,
        regret: f64,
    }
}

row! {
    struct MoveRow {
        system: Option<i32>,
        time: f64,
        real_time: f64,
        think_time: f64,
        op: Option<Op>,
        x: Option<i32>,
        y: Option<i32>,
        effect: Option<Effect>,
        refused: bool,
        reason: Option<Refusal>,
        laid: u32,
        retracted: u32,
        cleared: u32,
        /// Where the player was while thinking about this move.
        head_x: Option<i32>,
        head_y: Option<i32>,
    }
}

row! {
    struct ProblemRow {
        source: u32,
        kind: Option<String>,
        reason: Option<String>,
        kept: bool,
    }
}

impl ProblemRow {
    /// What is wrong with a line or a step, and whether its attempt is `kept` all the same.
    pub fn new(source: u32, kind: &str, reason: String, kept: bool) -> Self {
        Self { source, kind: Some(kind.to_owned()), reason: Some(reason), kept }
    }
}

/// Attempts as columns. Routes and moves follow the order of the attempts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tables {
    /// Each level and scoring that was played.
    pub settings: Vec<(Level, Scoring)>,
    /// A row for each attempt at Pipe Runner that could be replayed.
    pub attempts: Table,
    /// A row for each system of each attempt.
    pub routes: Table,
    /// The cells of the routes, end to end, each from the endpoint that it was begun at.
    pub route_cells: Vec<[u8; 2]>,
    /// A row for each move, if they were asked for.
    pub moves: Table,
    /// For each move the cells that it took away, then those that it laid.
    pub move_cells: Vec<[u8; 2]>,
    /// A row for each thing that is wrong with the input.
    pub problems: Table,
    /// The attempts at Netwalk.
    pub netwalk: FlowTables,
    /// The runs of Pipe Mania.
    pub mania: FlowTables,
}
