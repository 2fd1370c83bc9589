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

/// Whether each of the actions before [`SELECT`] would do something.
#[inline(always)]
fn route_actions(state: &State, active: usize) -> [bool; SELECT as usize] {
    let board = state.board();
    let [up, right, down, left] = board.open_sides(active);
    let has_pipe = board.route(active).len() > 1;
    [up, right, down, left, has_pipe & !board.is_finished(active), has_pipe]
}

#[inline(always)]
fn can_select(state: &State, active: usize, system: usize) -> bool {
    system < state.level().systems().len() && (system != active) & !state.is_locked(system)
}

/// Writes 1 for each action that would do something.
#[inline]
pub fn write_mask(state: &State, mask: &mut [i8]) {
    let Some(active) = state.active() else { return mask.fill(0) };
    let (moves, selections) = mask.split_at_mut(SELECT as usize);
    moves.copy_from_slice(&route_actions(state, active).map(i8::from));
    for (system, allowed) in selections.iter_mut().enumerate() {
        *allowed = can_select(state, active, system).into();
    }
}

/// The move that `action` stands for; `None` if it is masked.
#[inline(always)]
pub fn move_for(state: &State, action: u32) -> Option<Move> {
    let active = state.active()?;
    if let Some(system) = action.checked_sub(SELECT).map(|system| system as usize) {
        return can_select(state, active, system).then_some(Move::Select(system));
    }
    let head = state.board().head(active)?;
    route_actions(state, active)[action as usize].then(|| match action {
        RETRACT => Move::Tap(head),
        CLEAR => Move::Clear(active),
        _ => Move::Tap(head.step(Direction::ALL[action as usize])),
    })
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
