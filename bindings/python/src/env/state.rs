//! `EnvState`.

use std::any::{Any, TypeId};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use piperunner::env::{SavedState, Task, snapshot_key};
use piperunner::{ErrorKind, cause};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::errors::Fallible;

trait Saved: Any + Send + Sync {
    fn text(&self) -> piperunner::Result<String>;
    fn key(&self) -> String;
    /// The type of its options, which tells its game whatever the storage.
    fn game(&self) -> Option<TypeId>;
}

impl<T: Task + 'static> Saved for SavedState<T> {
    fn text(&self) -> piperunner::Result<String> {
        self.snapshot()
    }

    fn key(&self) -> String {
        SavedState::key(self)
    }

    fn game(&self) -> Option<TypeId> {
        Some(TypeId::of::<T::Options>())
    }
}

/// An unpickled state stays text until an environment gives it a task to be replayed on.
impl Saved for String {
    fn text(&self) -> piperunner::Result<String> {
        Ok(self.clone())
    }

    /// A damaged one is equal only to the same text, and is refused by `set_state`.
    fn key(&self) -> String {
        snapshot_key(self).unwrap_or_else(|_| self.clone())
    }

    fn game(&self) -> Option<TypeId> {
        None
    }
}

/// An environment at one moment, for `set_state`. It never changes, and it pickles.
///
/// Two are equal, and hash alike, if the rest of their episodes would go alike.
#[pyclass(frozen, module = "piperunner._core")]
pub struct EnvState {
    saved: Box<dyn Saved>,
    key: OnceLock<String>,
}

impl EnvState {
    pub fn of<T: Task + 'static>(state: SavedState<T>) -> Self {
        Self { saved: Box::new(state), key: OnceLock::new() }
    }

    fn key(&self) -> &str {
        self.key.get_or_init(|| self.saved.key())
    }

    pub fn on<T: Task + 'static>(&self, task: &Arc<T>) -> piperunner::Result<SavedState<T>> {
        let saved: &dyn Any = &*self.saved;
        match (saved.downcast_ref::<SavedState<T>>(), saved.downcast_ref::<String>()) {
            (Some(state), _) => Ok(state.clone()),
            (_, Some(text)) => SavedState::restore(task, text),
            // The options decide the storage.
            _ if self.saved.game() == Some(TypeId::of::<T::Options>()) => {
                Err(ErrorKind::Snapshot.because("options", cause::other_options()))
            }
            _ => Err(ErrorKind::Snapshot.because("", cause::other_game())),
        }
    }
}

#[pymethods]
impl EnvState {
    #[new]
    fn new(snapshot: String) -> Self {
        Self { saved: Box::new(snapshot), key: OnceLock::new() }
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.key().hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Fallible<(Bound<'py, PyType>, (String,))> {
        Ok((py.get_type::<Self>(), (self.saved.text()?,)))
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }
}
