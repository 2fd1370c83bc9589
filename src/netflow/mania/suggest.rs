//! The greedy player: one piece at a time, with no look at the queue.

use super::board::Mania;
use super::round::Inlet;
use crate::geometry::Cell;
use crate::netflow::tile::way_out;

impl Mania {
    pub fn suggest(&self) -> Option<Cell> {
        let (round, _) = self.live_round()?;
        let piece = *self.queue().first()?;
        let mut is_open: Vec<bool> =
            (0..self.shape.len()).map(|index| self.refusal_at(index).is_none()).collect();
        let mut passes = Vec::new();
        let route = self.route_ahead(|inlet| passes.push(inlet.index))?;
        if route.reaches_drain {
            return None;
        }
        for &index in &passes {
            is_open[index] = false;
        }

        // A route that runs into something has to be taken up again at its last loose pipe.
        let mut end = route.beyond.filter(|end| is_open[end.index]);
        let is_passed_once = passes.iter().filter(|&&index| index == route.last.index).count() == 1;
        if end.is_none() && is_passed_once && self.refusal_at(route.last.index).is_none() {
            passes.pop();
            is_open[route.last.index] = true;
            end = Some(route.last);
        }
        // The fills that there will be with the head, the route and this piece.
        let length = round.filled.saturating_add(passes.len() as u32 + 2);
        if let Some(end) = end {
            if self.fits(piece, end, &is_open, round.target.saturating_sub(length)) {
                return Some(self.shape.cell(end.index));
            }
            is_open[end.index] = false;
        }

        let is_drain = |&index: &usize| self.squares()[index].is_drain();
        let busy = [
            end.unwrap_or(route.last).index,
            (0..is_open.len()).find(is_drain).unwrap_or(route.last.index),
        ];
        let prefers_pipe = round.scoring.replacement < round.scoring.unused;
        let harmless =
            (0..is_open.len()).rev().filter(|&index| is_open[index]).max_by_key(|&index| {
                let has_pipe = self.squares()[index].mask() != 0;
                let [a, b] = busy.map(|other| self.shape.distance(index, other));
                (has_pipe == prefers_pipe, a.min(b), a + b)
            });
        harmless.or(end.map(|end| end.index)).map(|index| self.shape.cell(index))
    }

    /// Whether `piece` leads the water on from `end`, and no farther from a drain than a route
    /// that is `short` of its target can afford.
    fn fits(&self, piece: u8, end: Inlet, is_open: &[bool], short: u32) -> bool {
        let next = way_out(piece, end.entry).and_then(|exit| self.inlet_beyond(end.index, exit));
        let leads_on =
            |next: &Inlet| next.index != end.index && (is_open[next.index] || self.takes(*next));
        let Some(next) = next.filter(leads_on) else { return false };
        self.steps_to_drain(|index| is_open[index]).is_none_or(|steps| {
            steps[end.index] == super::layout::UNREACHABLE
                || steps[next.index] < steps[end.index].max(short)
        })
    }
}
