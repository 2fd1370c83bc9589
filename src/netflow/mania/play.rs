//! Playing a round: the deal, laying pieces, and the water.

use super::board::Mania;
use super::pace::Pace;
use super::round::{Inlet, Round, Water};
use super::square::Square;
use super::status::{FlowStep, PipePlacement, PipeStatus, PlacementRefusal};
use crate::geometry::Cell;
use crate::netflow::{PipePiece, Tile};
use crate::random::Random;
use crate::storage::{List, Lists};

#[inline]
fn draw_piece(pieces: &[PipePiece], random: &mut Random) -> u8 {
    let total: f64 = pieces.iter().map(|piece| piece.weight).sum();
    let mut left = random.fraction() * total;
    // Counting on past the piece that is drawn spares a branch that could not be foreseen.
    let mut passed = 0;
    for piece in pieces {
        left -= piece.weight;
        passed += usize::from(left >= 0.0);
    }
    pieces.get(passed).unwrap_or(&pieces[0]).mask
}

impl<S: Lists> Mania<S> {
    /// The round and its head, while it is being played.
    #[inline]
    pub(crate) fn live_round(&self) -> Option<(&Round<S>, Inlet)> {
        Some((&self.round, self.round.head()?))
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn top_up_queue(&mut self) {
        while self.dealer.queue.len() < self.round.preview as usize {
            let given = self.round.backlog.pop();
            let piece =
                given.unwrap_or_else(|| draw_piece(&self.round.pieces, &mut self.dealer.random));
            self.dealer.queue.push(piece);
        }
    }

    /// Why no piece can be laid in a cell now.
    #[inline]
    pub(crate) fn refusal_at(&self, index: usize) -> Option<PlacementRefusal> {
        let square = self.squares()[index];
        match self.round.head() {
            None => Some(PlacementRefusal::Ended),
            Some(head) if square.is_open() && head.index != index => None,
            Some(_) if square.is_free() => Some(PlacementRefusal::Filled),
            Some(_) => Some(PlacementRefusal::Locked),
        }
    }

    /// Writes 1 for each cell that has no [refusal](Self::refusal_at), and 0 for the others.
    #[cfg(feature = "env")]
    #[inline(always)]
    pub(crate) fn mark_open_cells(&self, marks: &mut [i8]) {
        let Some(head) = self.round.head() else { return marks.fill(0) };
        for (mark, square) in marks.iter_mut().zip(self.squares()) {
            *mark = square.is_open().into();
        }
        marks[head.index] = 0;
    }

    /// What laying a piece in a cell would do.
    #[inline]
    pub(crate) fn placement_at(&self, cell: Cell) -> PipePlacement {
        let Some(index) = self.shape.index(cell) else { return PlacementRefusal::Outside.into() };
        if let Some(refusal) = self.refusal_at(index) {
            return refusal.into();
        }
        let replaced = self.squares()[index].mask();
        // Taking it from 0 keeps a cost of 0 from becoming -0.
        let points = if replaced == 0 { 0.0 } else { 0.0 - self.round.scoring.replacement };
        PipePlacement { placed: true, replaced, points, reason: None }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn place(&mut self, cell: Cell) -> PipePlacement {
        let placement = self.placement_at(cell);
        let Some(index) = self.shape.index(cell).filter(|_| placement.placed) else {
            return placement;
        };
        self.top_up_queue();
        let piece = self.dealer.queue[0];
        self.dealer.queue.copy_within(1.., 0);
        self.dealer.queue.pop();
        self.put(index, Square::dry(Tile::pipe(piece)));
        self.top_up_queue();
        if placement.replaced != 0 {
            self.round.replacements = self.round.replacements.saturating_add(1);
            self.round.score += placement.points;
        }
        placement
    }

    /// Fills the head now, whatever the clock says.
    pub(crate) fn advance_flow(&mut self) -> FlowStep {
        if self.round.head().is_some() {
            self.round.pace = Pace::new(0.0, self.round.pace.interval);
        }
        self.fill_head()
    }

    /// One step of the water.
    pub(crate) fn fill_head(&mut self) -> FlowStep {
        let mut step = FlowStep::default();
        if let Water::Filling(head) = self.round.water {
            step = self.flow_through(head);
        }
        if let Water::Stopped(cell) = self.round.water {
            step.entered = Some(cell);
            step.spilled = true;
        }
        step.dist = self.round.filled;
        step
    }

    fn flow_through(&mut self, head: Inlet) -> FlowStep {
        let cell = self.shape.cell(head.index);
        let mut step = FlowStep { entered: Some(cell), ..FlowStep::default() };
        let mut stop_at = Some(cell);
        // A host can change the tile under the head, and then the water may have no way in.
        if let Some(exit) = self.exit_from(head) {
            let square = self.squares()[head.index];
            step.points += self.round.count_fill(square.kind(), square.water() != 0);
            step.drained = self.round.drained;
            self.put(head.index, square.wetted(head.entry | exit));
            if let Some(next) = self.inlet_beyond(head.index, exit).filter(|&it| self.takes(it)) {
                self.round.water = Water::Filling(next);
                stop_at = None;
            } else if !step.drained {
                stop_at = Some(self.shape.facing(cell, exit));
            }
        }
        if let Some(cell) = stop_at {
            step.points += self.round.stop(cell, self.unused());
        }
        self.round.score += step.points;
        step
    }

    /// Lets `dt` seconds pass, and shows `on_step` each step that falls due.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn advance(&mut self, dt: f64, mut on_step: impl FnMut(FlowStep)) {
        if self.round.head().is_some() {
            self.round.pace.clock.advance(dt);
        }
        while self.round.head().is_some() && self.round.pace.take_beat() {
            on_step(self.fill_head());
        }
    }

    pub(crate) fn hurry(&mut self, seconds_per_pipe: f64) {
        if self.round.head().is_some() {
            self.round.pace.retime(seconds_per_pipe);
        }
    }

    pub(crate) fn status(&self) -> PipeStatus {
        let round = &self.round;
        let head = round.head();
        let route = self.route_ahead(|_| ());
        let is_head_unused = head.is_some_and(|head| self.squares()[head.index].is_unused());
        PipeStatus {
            phase: round.phase(),
            countdown: head.map_or(0.0, |_| round.pace.countdown()),
            filled: round.filled,
            target: round.target,
            crossings: round.crossings,
            replacements: round.replacements,
            score: round.score,
            unused: self.unused() - u32::from(is_head_unused),
            drained: round.drained,
            head: head.map(|head| self.shape.cell(head.index)),
            entry: head.map_or(0, |head| head.entry),
            progress: head.map_or(0.0, |_| round.pace.progress()),
            ahead: route.map_or(0, |route| route.ahead),
            reaches_drain: route.is_some_and(|route| route.reaches_drain),
        }
    }
}
