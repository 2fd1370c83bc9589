//! An object that threads take turns at.

use std::cell::RefCell;

use parking_lot::ReentrantMutex;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::sync::MutexExt;

/// Another thread waits for it without the GIL. The thread that has it gets an error instead of
/// waiting for ever, as when a signal handler changes a board in the middle of a long call.
pub struct Shared<T>(ReentrantMutex<RefCell<T>>);

fn reentered() -> PyErr {
    PyRuntimeError::new_err("this thread is already in the middle of a call on this object")
}

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(ReentrantMutex::new(RefCell::new(value)))
    }

    pub fn read<R>(&self, py: Python<'_>, job: impl FnOnce(&T) -> R) -> PyResult<R> {
        let turn = self.0.lock_py_attached(py);
        let value = turn.try_borrow().map_err(|_| reentered())?;
        Ok(job(&value))
    }

    pub fn write<R>(&self, py: Python<'_>, job: impl FnOnce(&mut T) -> R) -> PyResult<R> {
        let turn = self.0.lock_py_attached(py);
        let mut value = turn.try_borrow_mut().map_err(|_| reentered())?;
        Ok(job(&mut value))
    }

    /// A copy, for long work that changes nothing and so need keep no thread waiting.
    pub fn copy(&self, py: Python<'_>) -> PyResult<T>
    where
        T: Clone,
    {
        self.read(py, T::clone)
    }

    /// It holds one turn at a time, so that two threads can compare in opposite orders.
    pub fn equals(&self, py: Python<'_>, other: &Self) -> PyResult<bool>
    where
        T: Clone + PartialEq,
    {
        let other = other.copy(py)?;
        self.read(py, |own| *own == other)
    }
}
