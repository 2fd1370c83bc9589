//! Reads the cells that a player walked through, as other games record them, as moves.

use super::recorder::{Recorder, Seen};
use super::rows::{ProblemRow, Tables};
use crate::budget::Budget;
use crate::error::Result;
use crate::geometry::Cell;
use crate::routing::{Effect, Level, Outcome, Refusal, Scoring, State};

/// One row of the input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// Where the player was.
    pub cell: Cell,
    /// The system's index. Without it, it is worked out from the endpoints.
    pub system: Option<usize>,
    /// Seconds since the attempt began.
    pub time: f64,
}

/// One attempt.
pub struct Walk<'a> {
    /// Where it was made.
    pub level: &'a Level,
    /// Its steps, in order.
    pub steps: &'a [Step],
}

/// The tables of `walks`. An attempt's source is its walk's index, and a problem's is its step's,
/// counted through all of the walks. `budget` can only interrupt it.
pub fn tabulate_walks(
    walks: &[Walk<'_>],
    scoring: &Scoring,
    keep_moves: bool,
    budget: &Budget<'_>,
) -> Result<Tables> {
    let mut recorder = Recorder::new(keep_moves, walks.iter().map(|it| it.steps.len()).sum());
    let mut problems = Vec::new();
    let mut first = 0;
    for (index, walk) in (0..).zip(walks) {
        budget.spend_or_stop(walk.steps.len() as u64)?;
        if let Some((state, seconds)) = follow(&mut recorder, &mut problems, walk, first) {
            recorder.end(&state, seconds, scoring).source = index;
        }
        first += walk.steps.len() as u32;
    }
    Ok(recorder.into_tables(problems))
}

/// The state and the time at the end of a walk; `None` if it is impossible.
fn follow(
    recorder: &mut Recorder,
    problems: &mut Vec<ProblemRow>,
    walk: &Walk<'_>,
    first: u32,
) -> Option<(State, f64)> {
    let (mut state, mut last, mut seconds) = (State::new(walk.level), None, 0.0);
    recorder.begin(walk.level);
    for (source, &Step { cell, system, time }) in (first..).zip(walk.steps) {
        let named = system.filter(|&system| system < walk.level.systems().len());
        let system = named.or_else(|| infer_system(&state, last, cell));
        let outcome = system.map_or(Err(Refusal::NotStarted), |it| step(&mut state, it, cell));
        match outcome {
            Err(_) if state.board().is_complete() => {
                let reason = "this step and the later ones come after the level was completed; \
                              if they are another attempt, add an attempt column";
                problems.push(ProblemRow::new(source, "extra steps", reason.to_owned(), true));
                break;
            }
            Err(refusal) => {
                let reason = format!("this step is impossible ({refusal}): {}", refusal.message());
                problems.push(ProblemRow::new(source, "impossible move", reason, false));
                return None;
            }
            Ok(_) => {}
        }
        // Standing on the goal does not run the clock.
        if outcome != Ok(Effect::Unchanged) || !state.board().is_complete() {
            seconds = time;
        }
        let (cell, real_time) = (Some(cell), f64::NAN);
        recorder.note(&state, Seen { op: None, cell, system, time, real_time, outcome });
        last = system;
    }
    Some((state, seconds))
}

/// The last step's system goes on, unless the player jumps to another's endpoint or head.
fn infer_system(state: &State, last: Option<usize>, cell: Cell) -> Option<usize> {
    let board = state.board();
    let goes_on = |&system: &usize| {
        let is_near = board.head(system).is_some_and(|head| head.is_adjacent(cell));
        board.occupants(cell) >> system & 1 == 1 || (is_near && !board.is_finished(system))
    };
    let mut systems = 0..state.level().systems().len();
    let jumped_to = || {
        let owner = state.level().endpoint_owner(cell);
        owner.or_else(|| systems.find(|&system| board.head(system) == Some(cell)))
    };
    last.filter(goes_on).or_else(jumped_to).or(last)
}

fn step(state: &mut State, system: usize, cell: Cell) -> Outcome {
    let (board, route) = (state.board(), state.board().route(system));
    if route.last() == Some(&cell) {
        return Ok(Effect::Unchanged);
    }
    let is_own = board.occupants(cell) >> system & 1 == 1;
    let Some(at) = is_own.then(|| route.iter().rposition(|&own| own == cell)).flatten() else {
        let is_start = route.is_empty() && state.level().endpoint_owner(cell) == Some(system);
        state.select(system)?;
        if is_start {
            // Not an error: an endpoint is the beginning of a route.
            return state
                .route(system, &[cell])
                .unwrap_or(Err(Refusal::NotStarted))
                .and(Ok(Effect::Started));
        }
        return state.extend(cell);
    };
    if board.is_finished(system) {
        // A finished route cannot be retracted, so this replaces it and is a reroute.
        let kept = route[..=at].to_vec();
        return state
            .route(system, &kept)
            .unwrap_or(Err(Refusal::Finished))
            .and(Ok(Effect::Retracted));
    }
    let extra = route.len() - 1 - at;
    state.select(system)?;
    (0..extra).try_fold(Effect::Retracted, |_, _| state.retract())
}
