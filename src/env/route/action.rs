//! Actions as the game's own moves.

use crate::error::Result;
use crate::geometry::{Cell, Direction};
use crate::routing::storage::{Ground, Storage};
use crate::routing::{Game, GameOptions, Level, Move, Scoring, State};

// Actions 0 to 3 move the head up, right, down and left.
pub const RETRACT: u32 = 4;
pub const CLEAR: u32 = 5;
/// Plus a system's index.
pub const SELECT: u32 = 6;

/// Where the active route has to be begun, if it is empty. An agent always has a head to move.
fn first_cell<S: Storage>(state: &State<S>) -> Option<Cell> {
    let system = state.active().filter(|&system| state.board().length(system) == 0)?;
    let [start, _] = state.board().ground().endpoints(system);
    Some(start)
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
        Self::given(
            state,
            #[inline(always)]
            |active| state.board().open_sides(active),
        )
    }

    /// [`Self::of`] for a caller that knows each system's [`Board::open_sides`].
    ///
    /// [`Board::open_sides`]: crate::routing::Board::open_sides
    #[inline(always)]
    pub fn given<S: Storage>(state: &State<S>, open_sides: impl Fn(usize) -> [bool; 4]) -> Self {
        let (board, Some(active)) = (state.board(), state.active()) else { return Self::default() };
        let [up, right, down, left] = open_sides(active);
        let has_pipe = board.length(active) > 1;
        Self {
            on_route: [up, right, down, left, has_pipe & !board.is_finished(active), has_pipe],
            selections: state.unlocked() & !(1 << active),
        }
    }

    #[inline(always)]
    pub fn write(&self, mask: &mut [i8]) {
        let (on_route, selections) = mask.split_at_mut(SELECT as usize);
        on_route.copy_from_slice(&self.on_route.map(i8::from));
        let mut bits = self.selections;
        for allowed in selections {
            *allowed = bits as i8 & 1;
            bits >>= 1;
        }
    }

    /// [`Self::write`], but where no action would do anything it allows them all.
    #[inline(always)]
    pub fn write_some(&self, mask: &mut [i8]) {
        if self.selections == 0 && self.on_route == [false; SELECT as usize] {
            mask.fill(1);
        } else {
            self.write(mask);
        }
    }

    /// The move that an action in the space stands for; `None` if it is masked.
    fn move_for<S: Storage>(&self, state: &State<S>, action: u32) -> Option<Move> {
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

/// Takes an action, and says whether the rules allowed it. It does what [`Allowed::move_for`]'s move
/// would do, but leaves the judging to the rules, which is quicker than working out a mask.
#[inline(always)]
pub fn take<S: Storage>(state: &mut State<S>, action: u32) -> bool {
    let Some(system) = state.active() else { return false };
    let outcome = match action {
        SELECT.. => state.select((action - SELECT) as usize),
        // The start stays, so that there is always a head to move.
        RETRACT | CLEAR if state.board().length(system) < 2 => return false,
        RETRACT => state.retract(),
        CLEAR => state.clear(system),
        _ => {
            let Some(head) = state.board().head(system) else { return false };
            state.extend(head.step(Direction::ALL[action as usize]))
        }
    };
    state.begin_active_route();
    outcome.is_ok()
}

/// The game that an episode's actions amount to, with its log.
pub fn as_game(
    level: &Level,
    scoring: Scoring,
    step_seconds: f64,
    actions: &[u32],
) -> Result<Game> {
    let mut game = Game::with_options(level, GameOptions { intro: false, scoring })?;
    let play = |game: &mut Game, action: Option<Move>| action.map(|it| game.play(it)).transpose();
    let mut actions = actions.iter();
    loop {
        let start = first_cell(game.state()).map(Move::Press);
        play(&mut game, start)?;
        let Some(&action) = actions.next() else { return Ok(game) };
        game.tick(step_seconds)?;
        let action = Allowed::of(game.state()).move_for(game.state(), action);
        play(&mut game, action)?;
    }
}
