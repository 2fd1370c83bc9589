//! What a move did, or why it was refused.

use std::fmt::Debug;

use serde::Serialize;

use super::Rules;

/// The answer to a move. A refusal is part of play, not an error, and changes nothing.
pub type Outcome<R> = Result<<R as Rules>::Effect, <R as Rules>::Refusal>;

/// Why a game refuses a move. Its sentence takes no values, so its code is all that a translation
/// needs.
pub trait Refusal: Copy + Debug + Eq + Serialize {
    /// For a move while the game is paused.
    const PAUSED: Self;
    /// For a move before play has begun, and a resume with no pause.
    const WRONG_PHASE: Self;
    /// For a move once the game is over.
    const COMPLETE: Self;

    /// Its name in logs, which stays the same from release to release.
    fn code(self) -> &'static str;

    /// A sentence to show the player.
    fn sentence(self) -> &'static str;
}

/// An [`Outcome`] as the bindings return it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct MoveResult<Effect, Reason> {
    /// Whether the move was accepted.
    pub ok: bool,
    /// What it did.
    pub effect: Option<Effect>,
    /// Why it was refused.
    pub reason: Option<Reason>,
    /// That reason as a sentence.
    pub message: Option<&'static str>,
}

impl<Effect: Copy, Reason: Refusal> From<Result<Effect, Reason>> for MoveResult<Effect, Reason> {
    fn from(outcome: Result<Effect, Reason>) -> Self {
        let reason = outcome.err();
        Self {
            ok: outcome.is_ok(),
            effect: outcome.ok(),
            reason,
            message: reason.map(Refusal::sentence),
        }
    }
}
