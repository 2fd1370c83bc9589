//! What it costs a plan to want a piece: the less likely it is to come in time, the more.

use super::HORIZON;
use crate::netflow::PIPE_PIECES;
use crate::netflow::mania::board::Mania;
use crate::netflow::mania::round::Round;
use crate::netflow::tile::{CROSS, opposite};

/// The mask of each kind of piece.
pub(super) const KINDS: [u8; 7] = {
    let [a, b, c, d, e, f, g] = PIPE_PIECES;
    [a.mask, b.mask, c.mask, d.mask, e.mask, f.mask, g.mask]
};
/// Wanting more than this many of a kind is priced like wanting this many.
const MOST_WANTED: usize = 12;
/// More pieces than this before a deadline are as good as endless.
const MOST_DRAWS: usize = 120;
/// A piece has to be down this many seconds early, since a host steps in frames.
const SAFETY: f64 = 0.02;

/// Wanting a piece that is in the preview costs next to nothing, but more than a pipe in place.
const SEEN_COST: f32 = 0.01;
/// Wanting any other costs this, plus the odds against its coming in time, up to a limit.
pub(super) const UNSEEN_COST: f32 = 0.15;
const LONGEST_ODDS: f32 = 12.0;
/// The share of crosses that can stand in for a straight.
const CROSS_AS_STRAIGHT: f32 = 0.8;

pub(super) struct Odds {
    /// By the pipe's place on the route, its kind, and how many of that kind are wanted before it.
    costs: Vec<[[f32; MOST_WANTED]; KINDS.len()]>,
    may_come: [bool; KINDS.len()],
}

impl Odds {
    /// For a route that begins `skipped` pipes beyond the head, laid at one piece per `pace`.
    pub fn new(grid: &Mania, round: &Round, skipped: u32, pace: f64) -> Self {
        let preview = &grid.queue()[..grid.queue().len().min(round.preview as usize)];
        let mut odds =
            Self { costs: vec![Default::default(); HORIZON], may_come: [false; KINDS.len()] };
        let total: f64 = round.pieces.iter().map(|piece| piece.weight).sum();
        let chance_of = |mask: u8| {
            let alike = round.pieces.iter().filter(|piece| piece.mask == mask);
            (alike.map(|piece| piece.weight).sum::<f64>() / total) as f32
        };
        for (kind, mask) in KINDS.into_iter().enumerate() {
            let is_straight = mask != CROSS && opposite(mask) == mask;
            let stand_ins = f32::from(is_straight) * CROSS_AS_STRAIGHT * chance_of(CROSS);
            let chance = chance_of(mask) + stand_ins;
            odds.may_come[kind] = chance_of(mask) > 0.0 || preview.contains(&mask);
            // The chance that the unseen draws so far hold more than each number of this kind.
            let (mut more_than, mut draws) = ([0.0_f32; MOST_WANTED], 0);
            for (depth, costs) in odds.costs.iter_mut().enumerate() {
                let seconds = round.pace.until_due()
                    + (f64::from(skipped) + depth as f64) * round.pace.interval;
                let turns = (((seconds - SAFETY) / pace) as usize).min(MOST_DRAWS) + 1;
                while draws + preview.len() < turns {
                    for count in (0..MOST_WANTED).rev() {
                        let one_fewer = if count == 0 { 1.0 } else { more_than[count - 1] };
                        more_than[count] += chance * (one_fewer - more_than[count]);
                    }
                    draws += 1;
                }
                let seen = preview.iter().take(turns).filter(|&&piece| piece == mask).count();
                for (before, cost) in costs[kind].iter_mut().enumerate() {
                    *cost = before.checked_sub(seen).map_or(SEEN_COST, |unseen| {
                        let in_time = more_than[unseen].min(1.0);
                        UNSEEN_COST + (1.0 - in_time) / (in_time + 1.0 / LONGEST_ODDS)
                    });
                }
            }
        }
        odds
    }

    #[inline]
    pub fn may_come(&self, kind: usize) -> bool {
        self.may_come[kind]
    }

    #[inline]
    pub fn cost(&self, depth: usize, kind: usize, wanted_before: u8) -> f32 {
        self.costs[depth][kind][usize::from(wanted_before).min(MOST_WANTED - 1)]
    }
}
