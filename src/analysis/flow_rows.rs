//! What the tables of Netwalk and Pipe Mania have in common.

use super::reading::Logbook;
use super::table::{Row, Table, row};
use crate::attempt::{Entry, Logged, Replayed};
use crate::netflow::shape::Shape;

row! {
    struct LogRow {
        source: u32,
        digest: u64,
        player: Option<String>,
        attempt: Option<String>,
        session: Option<String>,
        started_at: Option<String>,
        labels: Option<String>,
        /// The puzzle, as JSON.
        setup: Option<String>,
        cols: u32,
        rows: u32,
        completed: bool,
        seconds: f64,
        moves: u32,
        refusals: u32,
    }
}

row! {
    struct TimingRow {
        time: f64,
        real_time: f64,
        think_time: f64,
        refused: bool,
    }
}

impl TimingRow {
    pub fn after<R: Logged>(previous: Option<&Self>, replayed: &Replayed<'_, R>) -> Self {
        let stamp = replayed.entry.stamp();
        Self {
            time: stamp.t,
            real_time: stamp.real.unwrap_or(f64::NAN),
            think_time: stamp.t - previous.map_or(0.0, |previous| previous.time),
            refused: replayed.outcome.is_err(),
        }
    }
}

/// The attempts at Netwalk, or at Pipe Mania, as columns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FlowTables {
    /// A row for each attempt that could be replayed.
    pub attempts: Table,
    /// A row for each of their moves, if those were asked for.
    pub moves: Table,
}

/// Gathers one game's rows, each in two parts: what is common, and what is its own.
#[derive(Default)]
pub(super) struct FlowRecorder<Attempt, Move> {
    keeps_moves: bool,
    attempts: (Vec<LogRow>, Vec<Attempt>),
    moves: (Vec<TimingRow>, Vec<Move>),
}

impl<Attempt: Row, Move: Row> FlowRecorder<Attempt, Move> {
    pub fn new(keeps_moves: bool) -> Self {
        Self { keeps_moves, ..Self::default() }
    }

    pub fn keep(
        &mut self,
        logbook: Logbook,
        (setup, shape): (String, Shape),
        own: Attempt,
        moves: Vec<(TimingRow, Move)>,
    ) {
        let common = LogRow {
            source: logbook.source,
            digest: logbook.digest,
            player: logbook.player,
            attempt: logbook.attempt,
            session: logbook.session,
            started_at: logbook.started_at,
            labels: logbook.labels,
            setup: Some(setup),
            cols: shape.cols,
            rows: shape.rows,
            completed: logbook.is_over,
            seconds: logbook.seconds,
            moves: moves.len() as u32,
            refusals: moves.iter().filter(|(timing, _)| timing.refused).count() as u32,
        };
        self.attempts.extend([(common, own)]);
        if self.keeps_moves {
            self.moves.extend(moves);
        }
    }

    pub fn into_tables(mut self) -> FlowTables {
        let mut attempts = LogRow::table(&mut self.attempts.0);
        attempts.extend(Attempt::table(&mut self.attempts.1));
        let mut moves = TimingRow::table(&mut self.moves.0);
        moves.extend(Move::table(&mut self.moves.1));
        FlowTables { attempts, moves }
    }
}
