//! The rules of play: whose turn it is, what each move does, and what it counts as.

use super::{Board, Effect, Level, Outcome, Refusal, Scoring, Tally, check_route, find_smart_path};
use crate::error::{ErrorKind, Result, cause};
use crate::geometry::Cell;

/// A board in play. It has no history and no clock; [`Game`](super::Game) adds those.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    board: Board,
    /// Never a locked system. `None` once the level is complete.
    active: Option<usize>,
    reroutes: u32,
    out_of_order: u32,
    hint_used: bool,
    /// Set by a finish, so that the pointer's overshoot does not spill into the next system.
    drag_ended: bool,
}

impl State {
    /// The start of play: no pipes, and the first system in routing order active.
    pub fn new(level: &Level) -> Self {
        let active = level.routing_order().first().copied();
        Self {
            board: Board::new(level),
            active,
            reroutes: 0,
            out_of_order: 0,
            hint_used: false,
            drag_ended: false,
        }
    }

    /// Becomes the start of play on `level`, and keeps its memory.
    pub fn reset(&mut self, level: &Level) {
        let Self { board, active, reroutes, out_of_order, hint_used, drag_ended } = self;
        board.reset(level);
        *active = level.routing_order().first().copied();
        *reroutes = 0;
        *out_of_order = 0;
        *hint_used = false;
        *drag_ended = false;
    }

    /// The pipes.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The level being played.
    #[inline]
    pub fn level(&self) -> &Level {
        self.board.level()
    }

    /// The system that taps and drags extend; `None` once the level is complete.
    #[inline]
    pub fn active(&self) -> Option<usize> {
        self.active
    }

    /// Everything that the score depends on, had the attempt taken `seconds`.
    #[inline]
    pub fn tally(&self, seconds: f64) -> Tally {
        let Self { reroutes, out_of_order, hint_used, .. } = *self;
        Tally { seconds, reroutes, out_of_order, hint_used, ..Tally::of(&self.board) }
    }

    /// The part of [`Self::tally`] that the pipes do not show.
    #[inline]
    pub fn conduct(&self, seconds: f64) -> Tally {
        let Self { reroutes, out_of_order, hint_used, .. } = *self;
        Tally { seconds, reroutes, out_of_order, hint_used, ..Tally::default() }
    }

    /// Whether the system is unfinished and has to wait for one with a lower priority number.
    #[inline]
    pub fn is_locked(&self, system: usize) -> bool {
        self.must_wait(system) && !self.board.is_finished(system)
    }

    /// A bit for each system that is not locked.
    #[inline]
    pub fn unlocked(&self) -> u64 {
        let count = self.level().systems().len();
        let all = u64::MAX >> (64 - count);
        if !self.level().difficulty().is_priority_enforced() {
            return all;
        }
        (0..count).fold(all, |bits, system| bits ^ u64::from(self.is_locked(system)) << system)
    }

    #[inline]
    fn must_wait(&self, system: usize) -> bool {
        self.level().difficulty().is_priority_enforced()
            && self.board.has_unfinished_predecessor(system)
    }

    #[inline]
    fn is_open(&self, system: usize) -> bool {
        !self.board.is_finished(system) && !self.must_wait(system)
    }

    #[inline]
    fn playing_system(&self) -> Result<usize, Refusal> {
        self.active.ok_or(Refusal::Complete)
    }

    /// Retracts the head, extends the active route, or picks up an endpoint, whichever applies first.
    pub fn tap(&mut self, cell: Cell) -> Outcome {
        let system = self.playing_system()?;
        let outcome = if self.board.head(system) == Some(cell) && !self.board.is_finished(system) {
            self.retract()
        } else {
            self.extend(cell).or_else(|refusal| self.pick_up_endpoint(cell, refusal))
        };
        self.begin_drag(outcome)
    }

    /// Begins a drag: a tap that never retracts, and that selects a system by its head.
    pub fn press(&mut self, cell: Cell) -> Outcome {
        let system = self.playing_system()?;
        let has_head_here =
            |&other: &usize| self.board.head(other) == Some(cell) && !self.is_locked(other);
        let grabbed = Some(system).filter(has_head_here).or_else(|| {
            let heads = (0..self.level().systems().len()).filter(has_head_here);
            heads.max_by_key(|&other| self.board.head_laid_at(other))
        });
        match grabbed {
            Some(other) => {
                let outcome = self.select(other);
                self.begin_drag(outcome)
            }
            None => self.tap(cell),
        }
    }

    fn begin_drag(&mut self, outcome: Outcome) -> Outcome {
        self.drag_ended = outcome? == Effect::Finished;
        outcome
    }

    fn pick_up_endpoint(&mut self, cell: Cell, otherwise: Refusal) -> Outcome {
        let system = self.level().endpoint_owner(cell).ok_or(otherwise)?;
        self.select(system)?;
        if self.board.route(system).len() >= 2 {
            return Ok(Effect::Selected);
        }
        self.board.truncate(system, 0);
        self.board.push(system, cell);
        Ok(Effect::Started)
    }

    /// Moves the head to `target`: along the longer axis, then the other, as far as it can.
    /// It is refused only if its first step is.
    pub fn drag(&mut self, target: Cell) -> Outcome {
        let system = self.playing_system()?;
        if self.drag_ended {
            return Err(Refusal::DragEnded);
        }
        let mut head = self.movable_head(system)?;
        let x_first = head.x.abs_diff(target.x) >= head.y.abs_diff(target.y);
        let mut effect = Effect::Unchanged;
        while head != target && effect != Effect::Finished {
            if head.y == target.y || (x_first && head.x != target.x) {
                head.x += target.x.cmp(&head.x) as i32;
            } else {
                head.y += target.y.cmp(&head.y) as i32;
            }
            match self.step(head) {
                Ok(stepped) => effect = stepped,
                Err(refusal) if effect == Effect::Unchanged => return Err(refusal),
                Err(_) => break,
            }
        }
        Ok(effect)
    }

    #[inline]
    fn movable_head(&self, system: usize) -> Result<Cell, Refusal> {
        if self.board.is_finished(system) {
            return Err(Refusal::Finished);
        }
        self.board.head(system).ok_or(Refusal::NotStarted)
    }

    /// One step of a drag: back onto the cell before the head, or on into a neighbour.
    #[inline]
    pub fn step(&mut self, cell: Cell) -> Outcome {
        match self.board.route(self.playing_system()?) {
            [.., before_head, _] if *before_head == cell => self.retract(),
            _ => self.extend(cell),
        }
    }

    /// Extends the active route into a neighbour of its head.
    #[inline]
    pub fn extend(&mut self, cell: Cell) -> Outcome {
        let system = self.playing_system()?;
        self.board.check_step(system, cell)?;
        self.board.push(system, cell);
        Ok(self.after_laying(system))
    }

    /// Takes the head off the active route. This is free.
    #[inline]
    pub fn retract(&mut self) -> Outcome {
        let system = self.playing_system()?;
        self.movable_head(system)?;
        self.board.truncate(system, self.board.route(system).len() - 1);
        Ok(Effect::Retracted)
    }

    #[inline]
    fn after_laying(&mut self, system: usize) -> Effect {
        if !self.board.is_finished(system) {
            return Effect::Extended;
        }
        self.out_of_order += u32::from(self.board.has_unfinished_predecessor(system));
        self.drag_ended = true;
        self.activate_next();
        Effect::Finished
    }

    fn activate_next(&mut self) {
        self.active =
            self.level().routing_order().iter().copied().find(|&system| self.is_open(system));
    }

    /// Makes a system that is not locked the active one. One that the level lacks is `Outside`.
    pub fn select(&mut self, system: usize) -> Outcome {
        self.playing_system()?;
        if system >= self.level().systems().len() {
            return Err(Refusal::Outside);
        }
        if self.is_locked(system) {
            return Err(Refusal::Locked);
        }
        self.active = Some(system);
        Ok(Effect::Selected)
    }

    /// Removes a system's route; one of two or more cells counts as a reroute. The active system
    /// stays active, unless it is finished or now locked.
    pub fn clear(&mut self, system: usize) -> Outcome {
        let active = self.playing_system()?;
        if self.board.route(system).is_empty() {
            return Err(Refusal::Empty);
        }
        self.rip_up(system);
        if !self.is_open(active) {
            self.activate_next();
        }
        Ok(Effect::Cleared)
    }

    fn rip_up(&mut self, system: usize) {
        self.reroutes =
            self.reroutes.saturating_add(u32::from(self.board.route(system).len() >= 2));
        self.board.truncate(system, 0);
    }

    /// Lays a whole route, or the beginning of one: all of it or none. Unless it continues the
    /// route already there, it replaces that one as clearing would.
    ///
    /// Cells that could be no route of this system at any time are an error, not a refusal.
    pub fn route(&mut self, system: usize, cells: &[Cell]) -> Result<Outcome> {
        self.check_cells(system, cells)?;
        Ok(self.lay_route(system, cells))
    }

    pub(super) fn check_cells(&self, system: usize, cells: &[Cell]) -> Result<()> {
        let id = &self.level().system(system)?.id;
        if cells.is_empty() {
            return Err(ErrorKind::Route.because(id, cause::no_cells()));
        }
        check_route(self.level(), system, cells)
    }

    /// [`Self::route`] for cells that have passed [`Self::check_cells`].
    pub(super) fn lay_route(&mut self, system: usize, cells: &[Cell]) -> Outcome {
        self.playing_system()?;
        if self.board.is_finished(system) && self.board.route(system) == cells {
            return Ok(Effect::Unchanged);
        }
        if self.must_wait(system) {
            return Err(Refusal::Locked);
        }
        self.check_clear_of_others(system, cells)?;
        if !cells.starts_with(self.board.route(system)) {
            self.rip_up(system);
        }
        Ok(self.lay_rest(system, cells))
    }

    fn check_clear_of_others(&self, system: usize, cells: &[Cell]) -> Result<(), Refusal> {
        let is_closed = |&cell| self.board.is_closed_to(system, self.level().layout().slot(cell));
        if cells.iter().any(is_closed) { Err(Refusal::Occupied) } else { Ok(()) }
    }

    fn lay_rest(&mut self, system: usize, cells: &[Cell]) -> Effect {
        for &cell in &cells[self.board.route(system).len()..] {
            self.board.push(system, cell);
        }
        self.active = Some(system);
        self.after_laying(system)
    }

    /// The system that a hint would route, or why there can be no hint now.
    pub fn hint_target(&self) -> Result<usize, Refusal> {
        let system = self.playing_system()?;
        if self.hint_used {
            Err(Refusal::HintUsed)
        } else if self.board.is_finished(system) {
            Err(Refusal::Finished)
        } else {
            Ok(system)
        }
    }

    /// The route that a hint would lay.
    pub fn find_hint(&self, scoring: &Scoring) -> Result<Vec<Cell>, Refusal> {
        find_smart_path(&self.board, self.hint_target()?, scoring).ok_or(Refusal::Blocked)
    }

    /// Routes the active system with [`find_smart_path`]. A blocked hint is not spent.
    pub fn hint(&mut self, scoring: &Scoring) -> Outcome {
        self.lay_hint(&self.find_hint(scoring)?)
    }

    /// Spends the hint on `cells`, a whole route of the active system.
    pub(super) fn lay_hint(&mut self, cells: &[Cell]) -> Outcome {
        let system = self.hint_target()?;
        self.check_clear_of_others(system, cells)?;
        self.hint_used = true;
        self.board.truncate(system, 0);
        Ok(self.lay_rest(system, cells))
    }
}
