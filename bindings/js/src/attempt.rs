//! The methods that all three games have.

use piperunner::ErrorKind;
use piperunner::attempt::{Attempt, AttemptInfo, Logged, MoveResult};
use piperunner::document::Json;

use crate::convert::{self, Fallible};

/// Plays a move that is spelt as a log spells it. So a new move needs nothing here.
pub fn play<R: Logged>(
    game: &mut Attempt<R>,
    entry: &str,
) -> Fallible<MoveResult<R::Effect, R::Refusal>> {
    let action = game.rules().read_move(&Json(entry).read(ErrorKind::Input)?);
    let action = action.map_err(|error| error.within(ErrorKind::Input, ""))?;
    Ok(game.play(action)?.into())
}

pub fn log<R: Logged>(game: &Attempt<R>, info: &str) -> Fallible<String> {
    let mut fields = convert::fields(info)?;
    let info = AttemptInfo::take_from(&mut fields, ErrorKind::Input)?;
    fields.finish()?;
    Ok(game.log_text(info)?)
}

/// Gives them to a class that holds a game, with the types of its results.
macro_rules! attempt_methods {
    ($class:ident, $game:ty, $move_result:ty, $phase:ty, $result:ty, $log:ty, $snapshot:ty) => {
        impl $class {
            pub fn wrap(game: $game) -> Self {
                $crate::memory::with_headroom(Self(game, Default::default()))
            }
        }

        #[wasm_bindgen]
        impl $class {
            pub fn restore(snapshot: &[u8]) -> Fallible<$class> {
                $crate::memory::make_room(snapshot.len());
                let text = piperunner::document::decode(snapshot, piperunner::ErrorKind::Snapshot)?;
                Ok(Self::wrap(<$game>::restore(&text)?))
            }

            pub fn copy(&self) -> $class {
                Self::wrap(self.0.clone())
            }

            pub fn play(&mut self, entry: &str) -> Fallible<$move_result> {
                Ok($crate::attempt::play(self.0.as_mut(), entry)?.into())
            }

            /// Returns whether anything that a host shows has changed.
            pub fn tick(&mut self, dt: f64) -> Fallible<bool> {
                // A countdown shows whole seconds.
                let shown = |game: &$game| {
                    let waited = game.as_ref().waited().map(f64::floor);
                    (game.phase(), game.seconds(), waited.filter(|_| game.result().is_none()))
                };
                let before = shown(&self.0);
                self.0.tick(dt)?;
                Ok(shown(&self.0) != before)
            }

            #[wasm_bindgen(js_name = setRealTime)]
            pub fn set_real_time(&mut self, seconds: f64) -> Fallible<()> {
                Ok(self.0.set_real_time(seconds)?)
            }

            pub fn phase(&self) -> $phase {
                self.0.phase().into()
            }

            pub fn seconds(&self) -> f64 {
                self.0.seconds()
            }

            pub fn result(&self) -> $result {
                self.0.result().into()
            }

            pub fn log(&self, info: &str) -> Fallible<$log> {
                Ok(<$log>::parse(&$crate::attempt::log(self.0.as_ref(), info)?))
            }

            pub fn snapshot(&self) -> $snapshot {
                <$snapshot>::parse(&self.0.snapshot())
            }
        }
    };
}
pub(crate) use attempt_methods;
