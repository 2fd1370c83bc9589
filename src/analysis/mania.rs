//! Runs of Pipe Mania as rows: the pieces that were wasted, and the lead over the water.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::flow_rows::{FlowRecorder, TimingRow};
use super::reading::{Outcome, Reading, Rejection};
use super::table::row;
use crate::attempt::{Log, Logged, Play, Replayed, Rules};
use crate::budget::Budget;
use crate::netflow::mania::board::Mania;
use crate::netflow::{ManiaEffect, ManiaMove, ManiaOp, ManiaRefusal, ManiaRules, RoundPhase};

row! {
    struct ManiaRow {
        score: f64,
        points: f64,
        level_reached: u32,
        rounds: u32,
        rounds_won: u32,
        assisted: bool,
        pieces: u32,
        replaced: u32,
        wasted: u32,
        wasted_share: f64,
        lead: f64,
        lead_seconds: f64,
    }
}

row! {
    struct PlaceRow {
        op: Option<ManiaOp>,
        x: Option<i32>,
        y: Option<i32>,
        effect: Option<ManiaEffect>,
        reason: Option<ManiaRefusal>,
        round: u32,
        auto: bool,
        piece: Option<i32>,
        wasted: Option<i32>,
        lead: Option<i32>,
        lead_seconds: f64,
    }
}

pub(super) type ManiaRecorder = FlowRecorder<ManiaRow, PlaceRow>;

/// Follows the pieces through a run.
#[derive(Default)]
struct Pieces {
    moves: Vec<(TimingRow, PlaceRow)>,
    /// For each square that holds a piece of this round, the move that laid it.
    laid_by: FxHashMap<usize, usize>,
    rounds_ended: u32,
    rounds_won: u32,
}

impl Pieces {
    fn note(&mut self, replayed: &Replayed<'_, ManiaRules>) {
        let Replayed { rules, entry, action, outcome } = *replayed;
        let mut row = PlaceRow {
            op: Some(entry.op),
            x: entry.x,
            y: entry.y,
            effect: outcome.ok(),
            reason: outcome.err(),
            round: self.rounds_ended + 1,
            auto: entry.auto == Some(true),
            lead_seconds: f64::NAN,
            ..PlaceRow::default()
        };
        if let (ManiaMove::Place { at, .. }, Ok(_), Some(board)) =
            (action, outcome, rules.grid.mania())
            && let Some(index) = board.shape.index(*at)
        {
            if let Some(earlier) = self.laid_by.insert(index, self.moves.len()) {
                self.moves[earlier].1.wasted = Some(1);
            }
            let ahead = board.status().ahead;
            let pace = board.round.pace;
            row.piece = Some(board.squares()[index].mask().into());
            row.lead = Some(ahead as i32);
            row.lead_seconds = pace.until_due() + f64::from(ahead) * pace.interval;
        }
        let timing = TimingRow::after(self.moves.last().map(|it| &it.0), replayed);
        self.moves.push((timing, row));
    }

    /// Settles what became of this round's pieces. While the water runs, a dry one may yet be used.
    fn settle(&mut self, board: &Mania) {
        let has_ended = board.round.head().is_none();
        for (index, laid_by) in self.laid_by.drain() {
            let is_dry = board.squares()[index].is_unused();
            self.moves[laid_by].1.wasted = (has_ended || !is_dry).then_some(is_dry.into());
        }
        self.rounds_ended += u32::from(has_ended);
        self.rounds_won += u32::from(board.round.phase() == RoundPhase::Won);
    }
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

impl ManiaRecorder {
    pub fn add(&mut self, reading: &mut Reading, mut log: Log<'_, ManiaRules>) -> Outcome<()> {
        let rules = ManiaRules::begin_logged(&log.header, &Budget::unlimited());
        let rules = rules.map_err(|error| Rejection::unknown_level(&log, error))?;
        let pieces = RefCell::new(Pieces::default());
        // The next round takes the place of the board, so this is the last sight of it.
        let before = |play: &Play<ManiaRules>, action: &ManiaMove| {
            let ended = play.rules.grid.mania().filter(|board| board.round.head().is_none());
            if let (ManiaMove::Next, Some(board), false) = (action, ended, play.is_paused) {
                pieces.borrow_mut().settle(board);
            }
        };
        let (rules, logbook) = reading
            .replay(&mut log, rules, before, |replayed| pieces.borrow_mut().note(replayed))?;
        let mut pieces = pieces.into_inner();
        let rounds = pieces.rounds_ended + 1;
        if let Some(board) = rules.grid.mania() {
            pieces.settle(board);
        }

        let result = rules.result(log.seconds);
        let laid = pieces.moves.iter().map(|(_, it)| it).filter(|it| it.piece.is_some());
        let count = |holds: fn(&&PlaceRow) -> bool| laid.clone().filter(holds).count() as u32;
        let row = ManiaRow {
            score: if rules.is_over() { result.score } else { f64::NAN },
            points: result.score,
            level_reached: result.level,
            rounds,
            rounds_won: pieces.rounds_won,
            assisted: result.assisted,
            pieces: count(|_| true),
            replaced: count(|it| it.effect == Some(ManiaEffect::Replaced)),
            wasted: count(|it| it.wasted == Some(1)),
            wasted_share: mean(laid.clone().filter_map(|it| it.wasted).map(f64::from)),
            lead: mean(laid.clone().filter_map(|it| it.lead).map(f64::from)),
            lead_seconds: mean(laid.clone().map(|it| it.lead_seconds)),
        };
        self.keep(logbook, (log.header.to_json(), rules.grid.shape()), row, pieces.moves);
        Ok(())
    }
}
