//! Actions as the game's own moves.

use crate::geometry::{Cell, Direction};
use crate::routing::{Move, State};

// Actions 0 to 3 move the head up, right, down and left.
pub const RETRACT: u32 = 4;
pub const CLEAR: u32 = 5;
/// Plus a system's index.
pub const SELECT: u32 = 6;

/// Where the active route has to be begun, if it is empty. An agent always has a head to move.
#[inline]
pub fn first_cell(state: &State) -> Option<Cell> {
    let system = state.active().filter(|&system| state.board().route(system).is_empty())?;
    Some(state.level().systems()[system].start)
}

#[inline]
pub fn begin_route(state: &mut State) {
    if let Some(cell) = first_cell(state) {
        // Never refused: it is the active system's own endpoint.
        let _ = state.tap(cell);
    }
}

/// The move that `action` stands for; `None` if it is masked.
#[inline(always)]
pub fn move_for(state: &State, action: u32) -> Option<Move> {
    let (board, active) = (state.board(), state.active()?);
    let route = board.route(active);
    let head = *route.last()?;
    match action {
        0..RETRACT => {
            let cell = head.step(Direction::ALL[action as usize]);
            board.check_step(active, cell).ok().map(|()| Move::Tap(cell))
        }
        RETRACT => (route.len() > 1 && !board.is_finished(active)).then_some(Move::Tap(head)),
        CLEAR => (route.len() > 1).then_some(Move::Clear(active)),
        _ => {
            let system = (action - SELECT) as usize;
            let is_other = system != active && system < state.level().systems().len();
            (is_other && !state.is_locked(system)).then_some(Move::Select(system))
        }
    }
}

/// Takes an action, and says whether it did anything.
#[inline]
pub fn take(state: &mut State, action: u32) -> bool {
    let outcome = match move_for(state, action) {
        Some(Move::Tap(cell)) => state.tap(cell),
        Some(Move::Clear(system)) => state.clear(system),
        Some(Move::Select(system)) => state.select(system),
        _ => return false,
    };
    begin_route(state);
    outcome.is_ok()
}
