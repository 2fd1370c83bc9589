//! `EnvState`.

use std::any::{Any, TypeId};
use std::sync::Arc;

use piperunner::env::{SavedState, Task};
use piperunner::{ErrorKind, cause};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::errors::Fallible;

trait Saved: Any + Send + Sync {
    fn text(&self) -> piperunner::Result<String>;
    /// The type of its options, which tells its game whatever the storage.
    fn game(&self) -> Option<TypeId>;
}

impl<T: Task + 'static> Saved for SavedState<T> {
    fn text(&self) -> piperunner::Result<String> {
        self.snapshot()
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

    fn game(&self) -> Option<TypeId> {
        None
    }
}

/// An environment at one moment, for `set_state`. It never changes, and it pickles.
#[pyclass(frozen, module = "piperunner._core")]
pub struct EnvState(Box<dyn Saved>);

impl EnvState {
    pub fn of<T: Task + 'static>(state: SavedState<T>) -> Self {
        Self(Box::new(state))
    }

    pub fn on<T: Task + 'static>(&self, task: &Arc<T>) -> piperunner::Result<SavedState<T>> {
        let saved: &dyn Any = &*self.0;
        match (saved.downcast_ref::<SavedState<T>>(), saved.downcast_ref::<String>()) {
            (Some(state), _) => Ok(state.clone()),
            (_, Some(text)) => SavedState::restore(task, text),
            // The options decide the storage.
            _ if self.0.game() == Some(TypeId::of::<T::Options>()) => {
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
        Self(Box::new(snapshot))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Fallible<(Bound<'py, PyType>, (String,))> {
        Ok((py.get_type::<Self>(), (self.0.text()?,)))
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: Py<Self>, _memo: &Bound<'_, PyAny>) -> Py<Self> {
        this
    }
}
