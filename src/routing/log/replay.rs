//! Plays a log's moves again, and checks what it claims.

use serde::Serialize;

use super::{AttemptLog, Claim, LogEntry};
use crate::check;
use crate::clock::Clock;
use crate::error::{Error, ErrorKind, Fault, Result};
use crate::routing::{Game, GameOptions, Level, Outcome, Phase, Score, Scoring};

/// The game that the log's moves lead to, on the log's own level and scoring.
///
/// The claimed result is ignored. A move that could not have gone as logged is an error.
pub fn replay(log: &AttemptLog) -> Result<Game> {
    log.replay_on(&log.level.resolve()?, log.scoring.unwrap_or_default(), |_, _| {})
}

impl AttemptLog {
    /// Replays on `level`, and shows `watch` the game after each move.
    pub(crate) fn replay_on(
        &self,
        level: &Level,
        scoring: Scoring,
        mut watch: impl FnMut(&Game, Outcome),
    ) -> Result<Game> {
        let mut game = Game::with_options(level, GameOptions { intro: self.intro, scoring })
            .map_err(|error| error.within(ErrorKind::Log, ""))?;
        game.history.reserve(self.moves.len());
        for (index, entry) in self.moves.iter().enumerate() {
            let outcome = replay_entry(&mut game, entry)
                .map_err(|error| error.within(ErrorKind::Log, &format!("moves[{index}]")))?;
            watch(&game, outcome);
        }
        advance_to(&mut game, "seconds", self.seconds)?;
        match (self.waited, game.wait_length()) {
            (Some(waited), Some(length)) if (0.0..length).contains(&waited) => {
                game.wait = Clock::at(waited)
            }
            (Some(waited), _) => {
                let message =
                    format!("got {waited}, but no countdown or reveal lasts that long here");
                return Err(ErrorKind::Log.at("waited", message));
            }
            (None, _) if game.is_revealing() => game.enter(Phase::Results),
            (None, _) => {}
        }
        Ok(game)
    }

    /// Why the claimed result is not the one that `game` has.
    pub(crate) fn false_claim(&self, game: &Game) -> Option<Fault> {
        let describe = |claim: Option<Claim>| match claim {
            Some(Claim { score, stars, grade, accuracy }) => {
                format!("score {score}, {stars} stars, grade {grade} and accuracy {accuracy}")
            }
            None => "an unfinished attempt".to_owned(),
        };
        let earned = game.result().map(Claim::from);
        (self.result != earned).then(|| {
            let (claimed, earned) = (describe(self.result), describe(earned));
            Fault::new("result", format!("the log claims {claimed}, but its moves give {earned}"))
        })
    }
}

fn replay_entry(game: &mut Game, entry: &LogEntry) -> Result<Outcome> {
    if game.board().is_complete() {
        return Err(ErrorKind::Log.at("", "this move comes after the level was completed"));
    }
    advance_to(game, "t", entry.t)?;
    game.real_seconds = entry.real.map(|real| check::non_negative("real", real)).transpose()?;
    let outcome = game.play(entry.to_move(game.level())?)?;
    let op = entry.op;
    let message = match (outcome, entry.refused) {
        (Ok(_), None) => return Ok(outcome),
        (Err(actual), Some(logged)) if actual == logged => return Ok(outcome),
        (Err(actual), None) => format!("this {op} is impossible ({actual}): {}", actual.message()),
        (Err(actual), Some(logged)) => {
            format!("this {op} is logged as {logged}, but it is {actual}")
        }
        (Ok(_), Some(logged)) => {
            format!("this {op} is logged as refused ({logged}), but it is legal")
        }
    };
    Err(ErrorKind::Log.at("", message))
}

fn advance_to(game: &mut Game, place: &str, seconds: f64) -> Result<()> {
    let now = game.seconds();
    if seconds == now {
        return Ok(());
    }
    let fault = if !game.is_running() {
        format!("the clock stands still at {now} here")
    } else if seconds > now && seconds.is_finite() {
        game.clock = Clock::at(seconds);
        return Ok(());
    } else {
        format!("time cannot run back from {now}")
    };
    Err(ErrorKind::Log.at(place, format!("got {seconds}, but {fault}")))
}

/// What [`verify`] found.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    /// Whether there are no problems.
    pub ok: bool,
    /// The result that the moves earn; `None` if they are impossible or leave the level unfinished.
    pub result: Option<Score>,
    /// What is wrong, each with its place in the log.
    pub problems: Vec<String>,
}

impl Verdict {
    fn new(result: Option<Score>, faults: &[Fault]) -> Self {
        Self {
            ok: faults.is_empty(),
            result,
            problems: faults.iter().map(Fault::to_string).collect(),
        }
    }
}

/// The verdict on a log that cannot even be read.
impl From<Error> for Verdict {
    fn from(error: Error) -> Self {
        Self::new(None, &error.faults)
    }
}

/// Checks a log from an untrusted player against the caller's level and scoring, never the log's.
///
/// It proves that the moves were legal and the score right, not that the timing was honest.
pub fn verify(log: &AttemptLog, level: &Level, scoring: &Scoring) -> Verdict {
    let mut faults = log.level.check_is(level).map_or_else(|error| error.faults, |()| Vec::new());
    let result = match log.replay_on(level, *scoring, |_, _| {}) {
        Ok(game) => {
            faults.extend(log.false_claim(&game));
            game.result()
        }
        Err(error) => {
            faults.extend(error.faults);
            None
        }
    };
    Verdict::new(result, &faults)
}
