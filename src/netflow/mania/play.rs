//! Playing a round: the deal, laying pieces, and the water.

use super::board::{Mania, Square};
use super::pace::Pace;
use super::round::{Inlet, Round, Water};
use super::status::{FlowStep, PipePlacement, PipeStatus, PlacementRefusal};
use crate::geometry::Cell;
use crate::netflow::Tile;
use crate::random::Random;

fn draw_piece(round: &Round, random: &mut Random) -> u8 {
    let total: f64 = round.pieces.iter().map(|piece| piece.weight).sum();
    let mut left = random.fraction() * total;
    for piece in &round.pieces {
        left -= piece.weight;
        if left < 0.0 {
            return piece.mask;
        }
    }
    round.pieces[0].mask
}

impl Mania {
    /// The round and its head, while it is being played.
    #[inline]
    pub fn live_round(&self) -> Option<(&Round, Inlet)> {
        Some((&self.round, self.round.head()?))
    }

    pub fn top_up_queue(&mut self) {
        while self.dealer.queue.len() < self.round.preview as usize {
            let given = self.round.backlog.pop();
            let piece = given.unwrap_or_else(|| draw_piece(&self.round, &mut self.dealer.random));
            self.dealer.queue.push(piece);
        }
    }

    /// Why no piece can be laid in a cell now.
    #[inline]
    pub fn refusal_at(&self, index: usize) -> Option<PlacementRefusal> {
        let square = self.squares()[index];
        match self.round.head() {
            None => Some(PlacementRefusal::Ended),
            Some(_) if !square.tile.is_free() => Some(PlacementRefusal::Locked),
            Some(head) if square.water != 0 || head.index == index => {
                Some(PlacementRefusal::Filled)
            }
            Some(_) => None,
        }
    }

    /// What laying a piece in a cell would do.
    #[inline]
    pub fn placement_at(&self, cell: Cell) -> PipePlacement {
        let Some(index) = self.shape.index(cell) else { return PlacementRefusal::Outside.into() };
        if let Some(refusal) = self.refusal_at(index) {
            return refusal.into();
        }
        let replaced = self.squares()[index].tile.mask;
        // Taking it from 0 keeps a cost of 0 from becoming -0.
        let points = if replaced == 0 { 0.0 } else { 0.0 - self.round.scoring.replacement };
        PipePlacement { placed: true, replaced, points, reason: None }
    }

    pub fn place(&mut self, cell: Cell) -> PipePlacement {
        let placement = self.placement_at(cell);
        let Some(index) = self.shape.index(cell).filter(|_| placement.placed) else {
            return placement;
        };
        self.top_up_queue();
        let piece = self.dealer.queue.remove(0);
        self.put(index, Square::dry(Tile::pipe(piece)));
        self.top_up_queue();
        if placement.replaced != 0 {
            self.round.replacements = self.round.replacements.saturating_add(1);
            self.round.score += placement.points;
        }
        placement
    }

    /// Fills the head now, whatever the clock says.
    pub fn advance_flow(&mut self) -> FlowStep {
        if self.round.head().is_some() {
            self.round.pace = Pace::new(0.0, self.round.pace.interval);
        }
        self.fill_head()
    }

    /// One step of the water.
    pub fn fill_head(&mut self) -> FlowStep {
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
            step.points += self.round.count_fill(square.tile.kind, square.water != 0);
            step.drained = self.round.drained;
            self.put(head.index, Square { water: square.water | head.entry | exit, ..square });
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
    #[inline]
    pub fn advance(&mut self, dt: f64, mut on_step: impl FnMut(FlowStep)) {
        if self.round.head().is_some() {
            self.round.pace.clock.advance(dt);
        }
        while self.round.head().is_some() && self.round.pace.take_beat() {
            on_step(self.fill_head());
        }
    }

    pub fn hurry(&mut self, seconds_per_pipe: f64) {
        if self.round.head().is_some() {
            self.round.pace.retime(seconds_per_pipe);
        }
    }

    pub fn status(&self) -> PipeStatus {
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
