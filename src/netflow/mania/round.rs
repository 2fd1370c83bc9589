//! One round: the deal, laying pieces, the water and the score.

use serde::Serialize;

use super::options::{PipePiece, PipeScoring, check_queue};
use super::pace::Pace;
use crate::check;
use crate::error::Result;
use crate::geometry::Cell;
use crate::names::named_enum;
use crate::netflow::grid::Square;
use crate::netflow::{FlowGrid, Tile, TileKind};

named_enum! {
    /// Where a round stands.
    pub enum RoundPhase {
        /// The delay is running.
        Waiting = "waiting",
        /// The water is on its way.
        Flowing = "flowing",
        /// Over, and lost.
        Spilled = "spilled",
        /// Over, and won.
        Won = "won",
    }
}

named_enum! {
    /// Why a piece was not laid, in the order that they are checked.
    pub enum PlacementRefusal {
        /// The cell is off the board.
        Outside = "outside",
        /// No round is being played.
        Ended = "ended",
        /// The cell holds an obstacle, a fixed pipe, the start or a drain.
        Locked = "locked",
        /// The water has filled the pipe, or is filling it.
        Filled = "filled",
    }
}

/// What laying a piece did.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PipePlacement {
    /// Whether it went down.
    pub placed: bool,
    /// The mask of the pipe that it replaced, or 0.
    pub replaced: u8,
    /// What that scored.
    pub points: f64,
    /// Why it did not go down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<PlacementRefusal>,
}

/// What one step of the water did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct FlowStep {
    /// The cell that it filled or, if it spilled, the one that it tried to enter.
    pub entered: Option<Cell>,
    /// Whether the round is over.
    pub spilled: bool,
    /// Whether this step filled a drain.
    pub drained: bool,
    /// The fills so far.
    pub dist: u32,
    /// What this step scored, with the end of the round's bonus and costs.
    pub points: f64,
}

/// Where a round stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PipeStatus {
    /// Its phase.
    pub phase: RoundPhase,
    /// Seconds until the water starts.
    pub countdown: f64,
    /// The fills so far. The start, a drain and each pass through a cross count.
    pub filled: u32,
    /// The fills that win.
    pub target: u32,
    /// The crosses that were filled both ways.
    pub crossings: u32,
    /// The pieces that were laid over a pipe.
    pub replacements: u32,
    /// The round's points.
    pub score: f64,
    /// The player's pipes that the water has not reached.
    pub unused: u32,
    /// Whether the water has filled a drain.
    pub drained: bool,
    /// The cell being filled; `None` once the round is over.
    pub head: Option<Cell>,
    /// The edge that the water came into it by; 0 at the start.
    pub entry: u8,
    /// How full it is, from 0 to 1.
    pub progress: f64,
    /// The fills that the route laid beyond it will give.
    pub ahead: u32,
    /// Whether that route ends in a drain.
    pub reaches_drain: bool,
}

/// A place on the water's way: a cell, and the edge that it comes in by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inlet {
    pub index: usize,
    pub entry: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Water {
    Filling(Inlet),
    /// It has stopped at this cell.
    Stopped(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Round {
    pub scoring: PipeScoring,
    pub pieces: Vec<PipePiece>,
    pub preview: u32,
    pub target: u32,
    pub require_drain: bool,
    /// The given pieces that the queue has had no room for yet, last first.
    pub backlog: Vec<u8>,
    pub pace: Pace,
    pub water: Water,
    pub drained: bool,
    pub filled: u32,
    pub crossings: u32,
    pub replacements: u32,
    pub score: f64,
}

impl Round {
    #[inline]
    pub fn head(&self) -> Option<Inlet> {
        match self.water {
            Water::Filling(inlet) => Some(inlet),
            Water::Stopped(_) => None,
        }
    }

    #[inline]
    pub fn phase(&self) -> RoundPhase {
        match self.water {
            Water::Filling(_) if self.pace.countdown() > 0.0 => RoundPhase::Waiting,
            Water::Filling(_) => RoundPhase::Flowing,
            _ if self.filled >= self.target && (self.drained || !self.require_drain) => {
                RoundPhase::Won
            }
            _ => RoundPhase::Spilled,
        }
    }

    /// Counts one fill of `square`, and returns its points.
    fn count_fill(&mut self, square: Square) -> f64 {
        self.filled = self.filled.saturating_add(1);
        self.drained = square.tile.kind == TileKind::Drain;
        if square.tile.kind != TileKind::Normal {
            return 0.0;
        }
        let is_crossing = square.water != 0;
        self.crossings = self.crossings.saturating_add(is_crossing.into());
        let PipeScoring { pipe, extra, crossing, .. } = self.scoring;
        (if self.filled <= self.target { pipe } else { extra }) + f64::from(is_crossing) * crossing
    }

    /// Stops the water, and returns the points that this settles.
    fn stop(&mut self, at: Cell, unused: u32) -> f64 {
        self.water = Water::Stopped(at);
        let has_bonus = self.drained && self.phase() == RoundPhase::Won;
        f64::from(has_bonus) * self.scoring.drain - f64::from(unused) * self.scoring.unused
    }
}

impl FlowGrid {
    /// The pieces to come, as masks.
    #[inline]
    pub fn queue(&self) -> &[u8] {
        &self.queue
    }

    /// Replaces the pieces to come. A short queue is topped up when a piece is next laid.
    pub fn set_queue<T: Copy + Into<f64>>(&mut self, masks: &[T]) -> Result<()> {
        self.queue = check_queue(masks)?;
        Ok(())
    }

    /// The fills so far in this round, the start included.
    pub fn filled_dist(&self) -> u32 {
        self.round.as_ref().map_or(0, |round| round.filled)
    }

    /// The round and its head, while it is being played.
    #[inline]
    pub(crate) fn live_round(&self) -> Option<(&Round, Inlet)> {
        self.round.as_ref().and_then(|round| Some((round, round.head()?)))
    }

    pub(super) fn top_up_queue(&mut self) {
        let Self { round: Some(round), queue, random, .. } = self else { return };
        while queue.len() < round.preview as usize {
            queue.push(round.backlog.pop().unwrap_or_else(|| {
                let total: f64 = round.pieces.iter().map(|piece| piece.weight).sum();
                let mut left = random.fraction() * total;
                let drawn = round.pieces.iter().find(|piece| {
                    left -= piece.weight;
                    left < 0.0
                });
                drawn.unwrap_or(&round.pieces[0]).mask
            }));
        }
    }

    /// Why no piece can be laid in a cell of the board now.
    #[inline]
    pub(crate) fn refusal_at(&self, index: usize) -> Option<PlacementRefusal> {
        let square = self.squares()[index];
        match self.live_round() {
            None => Some(PlacementRefusal::Ended),
            Some(_) if !square.tile.is_free() => Some(PlacementRefusal::Locked),
            Some((_, head)) if square.water != 0 || head.index == index => {
                Some(PlacementRefusal::Filled)
            }
            Some(_) => None,
        }
    }

    /// Lays the first piece of the queue in an empty cell, or over a dry pipe.
    pub fn place_pipe(&mut self, cell: Cell) -> PipePlacement {
        let mut placement = PipePlacement { placed: false, replaced: 0, points: 0.0, reason: None };
        let index = self.shape.index(cell);
        placement.reason = index.map_or(Some(PlacementRefusal::Outside), |at| self.refusal_at(at));
        let (Some(index), None) = (index, placement.reason) else { return placement };
        self.top_up_queue();
        (placement.placed, placement.replaced) = (true, self.squares()[index].tile.mask);
        let tile = Tile::pipe(self.queue.remove(0));
        self.put(index, Square { tile, ..Square::default() });
        self.top_up_queue();
        if let Some(round) = self.round.as_mut().filter(|_| placement.replaced != 0) {
            placement.points -= round.scoring.replacement;
            round.replacements = round.replacements.saturating_add(1);
            round.score += placement.points;
        }
        placement
    }

    /// Fills the head now, whatever the clock says, and moves it on.
    pub fn advance_flow(&mut self) -> FlowStep {
        if let Some(round) = self.round.as_mut().filter(|round| round.head().is_some()) {
            round.pace = Pace::new(0.0, round.pace.interval);
        }
        self.fill_head()
    }

    fn fill_head(&mut self) -> FlowStep {
        let Some(mut round) = self.round.take() else { return FlowStep::default() };
        let mut step = FlowStep::default();
        if let Water::Filling(head) = round.water {
            step.entered = Some(self.shape.cell(head.index));
            let mut stop_at = step.entered;
            // A host can change the tile under the head, and then the water may have no way in.
            if let Some(exit) = self.exit_from(head) {
                let square = self.squares()[head.index];
                step.points += round.count_fill(square);
                step.drained = round.drained;
                self.put(head.index, Square { water: square.water | head.entry | exit, ..square });
                if !round.drained {
                    stop_at = Some(self.shape.facing(self.shape.cell(head.index), exit));
                }
                if let Some(next) =
                    self.inlet_beyond(head.index, exit).filter(|&next| self.takes(next))
                {
                    (round.water, stop_at) = (Water::Filling(next), None);
                }
            }
            step.points += stop_at.map_or(0.0, |cell| round.stop(cell, self.unused()));
            round.score += step.points;
        }
        if let Water::Stopped(cell) = round.water {
            (step.entered, step.spilled) = (Some(cell), true);
        }
        step.dist = round.filled;
        self.round = Some(round);
        step
    }

    /// Lets `dt` seconds pass, and returns the steps that fell due.
    pub fn advance(&mut self, dt: f64) -> Result<Vec<FlowStep>> {
        let mut steps = Vec::new();
        self.advance_with(check::non_negative("dt", dt)?, |step| steps.push(step));
        Ok(steps)
    }

    /// [`Self::advance`] for a `dt` that has been checked.
    #[inline]
    pub(crate) fn advance_with(&mut self, dt: f64, mut on_step: impl FnMut(FlowStep)) {
        if let Some(pace) = self.live_pace() {
            pace.clock.advance(dt);
        }
        while self.live_pace().is_some_and(Pace::take_beat) {
            on_step(self.fill_head());
        }
    }

    #[inline]
    fn live_pace(&mut self) -> Option<&mut Pace> {
        self.round.as_mut().filter(|round| round.head().is_some()).map(|round| &mut round.pace)
    }

    /// Ends the delay, and sets the water's speed for the rest of the round.
    pub fn hurry(&mut self, seconds_per_pipe: f64) -> Result<()> {
        let interval = check::positive("secondsPerPipe", seconds_per_pipe)?;
        if let Some(pace) = self.live_pace() {
            pace.retime(interval);
        }
        Ok(())
    }

    /// Where the round stands; `None` before one is started.
    pub fn pipe_status(&self) -> Option<PipeStatus> {
        let round = self.round.as_ref()?;
        let (head, route) = (round.head(), self.route_ahead(|_| ()));
        let is_head_unused = head.is_some_and(|head| self.squares()[head.index].is_unused());
        Some(PipeStatus {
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
        })
    }
}
