//! Actions as the game's own moves.

use crate::geometry::{Cell, Direction};
use crate::routing::storage::{Ground, Storage};
use crate::routing::{Move, State};

// Actions 0 to 3 move the head up, right, down and left.
pub const RETRACT: u32 = 4;
pub const CLEAR: u32 = 5;
/// Plus a system's index.
pub const SELECT: u32 = 6;

/// Where the active route has to be begun, if it is empty. An agent always has a head to move.
#[inline]
pub fn first_cell<S: Storage>(state: &State<S>) -> Option<Cell> {
    let system = state.active().filter(|&system| state.board().length(system) == 0)?;
    let [start, _] = state.board().ground().endpoints(system);
    Some(start)
}

#[inline(always)]
pub fn begin_route<S: Storage>(state: &mut State<S>) {
    if let Some(cell) = first_cell(state) {
        // Never refused: it is the active system's own endpoint.
        let _ = state.tap(cell);
    }
}

/// The actions that would do something.
#[derive(Clone, Copy, Default)]
pub struct Allowed {
    on_route: [bool; SELECT as usize],
    /// A bit for each system.
    selections: u64,
}

impl Allowed {
    #[inline(always)]
    pub fn of<S: Storage>(state: &State<S>) -> Self {
        let (board, Some(active)) = (state.board(), state.active()) else { return Self::default() };
        let [up, right, down, left] = board.open_sides(active);
        let has_pipe = board.length(active) > 1;
        Self {
            on_route: [up, right, down, left, has_pipe & !board.is_finished(active), has_pipe],
            selections: state.unlocked() & !(1 << active),
        }
    }

    #[inline]
    pub fn write(&self, mask: &mut [i8]) {
        let (on_route, selections) = mask.split_at_mut(SELECT as usize);
        on_route.copy_from_slice(&self.on_route.map(i8::from));
        let mut bits = self.selections;
        for allowed in selections {
            *allowed = bits as i8 & 1;
            bits >>= 1;
        }
    }

    /// The move that an action in the space stands for; `None` if it is masked.
    #[inline(always)]
    pub fn move_for<S: Storage>(&self, state: &State<S>, action: u32) -> Option<Move> {
        if let Some(system) = action.checked_sub(SELECT) {
            return (self.selections >> system & 1 == 1).then_some(Move::Select(system as usize));
        }
        let active = state.active().filter(|_| self.on_route[action as usize])?;
        let head = state.board().head(active)?;
        Some(match action {
            RETRACT => Move::Tap(head),
            CLEAR => Move::Clear(active),
            _ => Move::Tap(head.step(Direction::ALL[action as usize])),
        })
    }
}

/// Takes an action, and says whether it did anything. A head moves as [`Allowed::move_for`]'s tap
/// would move it.
#[inline(always)]
pub fn take<S: Storage>(state: &mut State<S>, allowed: Allowed, action: u32) -> bool {
    let outcome = match allowed.move_for(state, action) {
        Some(Move::Tap(_)) if action == RETRACT => state.retract(),
        Some(Move::Tap(cell)) => state.extend(cell),
        Some(Move::Clear(system)) => state.clear(system),
        Some(Move::Select(system)) => state.select(system),
        _ => return false,
    };
    begin_route(state);
    outcome.is_ok()
}
