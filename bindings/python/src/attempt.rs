//! The methods that all three games have.

use piperunner::ErrorKind;
use piperunner::attempt::AttemptInfo;
use piperunner::document::Json;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::documents;
use crate::errors::Fallible;
use crate::records::Object;

/// The host's ids and labels, from the keywords of `log`.
pub fn attempt_info(
    py: Python<'_>,
    keywords: [(&str, Option<Object<'_>>); 6],
) -> Fallible<AttemptInfo> {
    let info = PyDict::new(py);
    for (key, value) in keywords {
        let value = if key == "startedAt" { value.map(time_text).transpose()? } else { value };
        info.set_item(key, value)?;
    }
    let text = documents::data(&info, ErrorKind::Input)?;
    Ok(AttemptInfo::take_from(&mut Json(&text).fields(ErrorKind::Input)?, ErrorKind::Input)?)
}

/// An aware datetime as UTC text. A naive one keeps its form, which the core refuses.
fn time_text(time: Object<'_>) -> PyResult<Object<'_>> {
    match time.getattr_opt("tzinfo")? {
        None => Ok(time),
        Some(zone) if zone.is_none() => time.call_method0("isoformat"),
        Some(_) => {
            let utc = time.py().import("datetime")?.getattr("UTC")?;
            time.call_method1("astimezone", (utc,))?.call_method0("isoformat")
        }
    }
}

/// Gives them to a class that holds a shared game of these rules, and gives it `play` for its own
/// moves.
macro_rules! attempt_methods {
    ($class:ident, $rules:ty) => {
        const _: () = {
            use piperunner::attempt::{Attempt, MoveResult, Rules};
            use piperunner::{ErrorKind, Limits};
            use pyo3::prelude::*;
            use $crate::errors::Fallible;
            use $crate::input::Number;
            use $crate::long_call::long_call;
            use $crate::records::{Object, record};
            use $crate::shared::Shared;
            use $crate::{documents, files};

            impl $class {
                pub fn of(attempt: impl Into<Attempt<$rules>>) -> Self {
                    Self(Shared::new(attempt.into().into()))
                }

                fn attempt<T>(&self, py: Python<'_>, job: impl FnOnce(&Attempt<$rules>) -> T) -> PyResult<T> {
                    self.0.read(py, |game| job(game.as_ref()))
                }

                fn play<'py>(&self, py: Python<'py>, action: <$rules as Rules>::Move) -> Fallible<Object<'py>> {
                    let outcome = self.0.write(py, |game| game.as_mut().play(action))??;
                    Ok(record(py, &MoveResult::from(outcome))?)
                }
            }

            #[pymethods]
            impl $class {
                /// Stops the clock. Moves are refused until `resume`.
                fn pause<'py>(&self, py: Python<'py>) -> Fallible<Object<'py>> {
                    self.play(py, <$rules>::PAUSE)
                }

                /// Starts the clock again.
                fn resume<'py>(&self, py: Python<'py>) -> Fallible<Object<'py>> {
                    self.play(py, <$rules>::RESUME)
                }

                /// Lets `dt` seconds pass. They count as game time only in play.
                fn tick(&self, py: Python<'_>, dt: Number) -> Fallible<()> {
                    Ok(self.0.write(py, |game| game.tick(dt.0))??)
                }

                /// Gives the real time since the attempt began, pauses included, for the moves
                /// that follow.
                fn set_real_time(&self, py: Python<'_>, seconds: Number) -> Fallible<()> {
                    Ok(self.0.write(py, |game| game.set_real_time(seconds.0))??)
                }

                /// The stage that the game is at.
                #[getter]
                fn phase(&self, py: Python<'_>) -> PyResult<&'static str> {
                    self.0.read(py, |game| game.phase().name())
                }

                /// The time spent in play.
                #[getter]
                fn seconds(&self, py: Python<'_>) -> PyResult<f64> {
                    self.attempt(py, Attempt::seconds)
                }

                /// What the game came to; None until it is over.
                #[getter]
                fn result<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                    record(py, &self.attempt(py, Attempt::result)?)
                }

                /// The attempt so far as plain data. `started_at` is a time as text, or an aware
                /// datetime.
                #[pyo3(signature = (*, player = None, attempt = None, session = None, started_at = None, labels = None, features = None))]
                #[expect(clippy::too_many_arguments, reason = "they are Python keywords")]
                fn log<'py>(
                    &self,
                    py: Python<'py>,
                    player: Option<Object<'py>>,
                    attempt: Option<Object<'py>>,
                    session: Option<Object<'py>>,
                    started_at: Option<Object<'py>>,
                    labels: Option<Object<'py>>,
                    features: Option<Object<'py>>,
                ) -> Fallible<Object<'py>> {
                    let keywords = [
                        ("player", player),
                        ("attempt", attempt),
                        ("session", session),
                        ("startedAt", started_at),
                        ("labels", labels),
                        ("features", features),
                    ];
                    let info = $crate::attempt::attempt_info(py, keywords)?;
                    Ok(files::plain_data(py, &self.attempt(py, |game| game.log_text(info))??)?)
                }

                /// The whole game as plain data, for `restore`.
                fn snapshot<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                    files::plain_data(py, &self.attempt(py, Attempt::snapshot)?)
                }

                /// The game in a snapshot, or in its JSON text.
                #[staticmethod]
                fn restore(snapshot: &Object<'_>) -> Fallible<Self> {
                    let text = documents::text(snapshot, ErrorKind::Snapshot)?;
                    let restore = |budget: &piperunner::Budget<'_>| Attempt::<$rules>::restore_within(&text, budget);
                    long_call(snapshot.py(), Limits::NONE, restore).map(Self::of)
                }

                /// A copy that plays on by itself.
                fn clone(&self, py: Python<'_>) -> PyResult<Self> {
                    Ok(Self(Shared::new(self.0.copy(py)?)))
                }

                fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
                    self.0.equals(py, &other.0)
                }

                fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
                    self.clone(py)
                }

                #[pyo3(signature = (_memo, /))]
                fn __deepcopy__(&self, _memo: &Object<'_>) -> PyResult<Self> {
                    self.clone(_memo.py())
                }

                fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
                    let snapshot = this.get().attempt(this.py(), Attempt::snapshot)?;
                    Ok((this.get_type().getattr("restore")?, (snapshot,)))
                }
            }
        };
    };
}
pub(crate) use attempt_methods;
