//! `Progress`.

use std::time::UNIX_EPOCH;

use piperunner::{ErrorKind, routing};
use pyo3::prelude::*;

use super::game::Game;
use crate::errors::Fallible;
use crate::files;
use crate::input::{self, Number};
use crate::records::{Object, record};

/// One player's unlocks and bests on the catalogue levels.
#[pyclass(eq, module = "piperunner")]
#[derive(PartialEq)]
pub struct Progress(routing::Progress);

#[pymethods]
impl Progress {
    #[new]
    fn new() -> Self {
        Self(routing::Progress::default())
    }

    /// The progress in a save's data, or in its JSON text.
    #[staticmethod]
    fn from_dict(data: &Bound<'_, PyAny>) -> Fallible<Self> {
        Ok(Self(routing::Progress::from_value(&input::document(data, ErrorKind::Save)?)?))
    }

    /// Reads a save file.
    #[staticmethod]
    fn load(path: &Bound<'_, PyAny>) -> Fallible<Self> {
        Ok(Self(routing::Progress::from_json(&files::read_text(path, ErrorKind::Save)?)?))
    }

    /// Writes a save file.
    fn save(&self, path: &Bound<'_, PyAny>) -> PyResult<()> {
        files::write_text(path, &(self.0.to_json() + "\n"))
    }

    /// Its save as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        files::plain_data(py, &self.0.to_json())
    }

    /// Records a finished game. `now` is in epoch milliseconds, and defaults to the present.
    #[pyo3(signature = (game, *, now = None))]
    fn update_level_progress<'py>(
        &mut self,
        py: Python<'py>,
        game: &Game,
        now: Option<Number>,
    ) -> Fallible<Object<'py>> {
        let now = now.map_or_else(
            || UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as f64,
            |now| now.0,
        );
        Ok(record(py, &self.0.update(&game.0, now)?)?)
    }

    /// The record of catalogue level `number`.
    fn get_progress<'py>(&self, py: Python<'py>, number: Number) -> Fallible<Object<'py>> {
        Ok(record(py, self.0.get(routing::check_level_number(number.0)?)?)?)
    }

    /// The platform score: the sum of the best scores.
    fn get_cumulative_score(&self) -> u32 {
        self.0.cumulative_score()
    }

    /// The number of the level played last, or None.
    #[getter]
    fn last_played_level(&self) -> Option<u32> {
        self.0.last_played_level()
    }

    #[setter]
    fn set_last_played_level(&mut self, number: Option<Number>) -> Fallible<()> {
        let number = number.map(|number| routing::check_level_number(number.0)).transpose()?;
        Ok(self.0.set_last_played_level(number)?)
    }

    /// Takes in every best of `other`, and returns itself. The order makes no difference.
    fn merge<'py>(this: Bound<'py, Self>, other: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        let merged = this.try_borrow()?.0.merged(&other.try_borrow()?.0);
        this.try_borrow_mut()?.0 = merged;
        Ok(this)
    }

    fn __repr__(&self) -> String {
        let completed = self.0.levels().iter().filter(|level| level.is_completed()).count();
        format!(
            "<Progress: {completed}/{} levels, score {}>",
            routing::LEVEL_COUNT,
            self.0.cumulative_score()
        )
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((this.get_type().getattr("from_dict")?, (this.try_borrow()?.0.to_json(),)))
    }
}
