//! `Progress`.

use std::time::UNIX_EPOCH;

use piperunner::{ErrorKind, routing};
use pyo3::prelude::*;

use super::Level;
use super::game::Game;
use crate::errors::Fallible;
use crate::input::Number;
use crate::records::{Object, record};
use crate::shared::Shared;
use crate::{documents, files};

/// One player's unlocks and bests on the catalogue levels, and in any campaigns.
#[pyclass(frozen, module = "piperunner")]
pub struct Progress(Shared<routing::Progress>);

#[pymethods]
impl Progress {
    #[new]
    fn new() -> Self {
        Self(Shared::new(routing::Progress::default()))
    }

    /// The progress in a save's data, or in its JSON text.
    #[staticmethod]
    fn from_dict(data: &Bound<'_, PyAny>) -> Fallible<Self> {
        let text = documents::text(data, ErrorKind::Save)?;
        Ok(Self(Shared::new(routing::Progress::from_json(&text)?)))
    }

    /// Reads a save file.
    #[staticmethod]
    fn load(path: &Bound<'_, PyAny>) -> Fallible<Self> {
        let text = files::read_text(path, ErrorKind::Save)?;
        Ok(Self(Shared::new(routing::Progress::from_json(&text)?)))
    }

    /// Writes a save file.
    fn save(&self, path: &Bound<'_, PyAny>) -> PyResult<()> {
        // It keeps its turn while it writes, so that an older save cannot land on a newer one.
        self.0.read(path.py(), |progress| files::write_text(path, &(progress.to_json() + "\n")))?
    }

    /// Its save as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        files::plain_data(py, &self.0.read(py, routing::Progress::to_json)?)
    }

    /// Records a finished game. `now` is in epoch milliseconds, and defaults to the present.
    /// A custom level counts if it is in the `campaign`, the list that it was played as part of.
    #[pyo3(signature = (game, *, now = None, campaign = None))]
    fn update_level_progress<'py>(
        &self,
        py: Python<'py>,
        game: &Game,
        now: Option<Number>,
        campaign: Option<Vec<PyRef<'py, Level>>>,
    ) -> Fallible<Object<'py>> {
        let now = now.map_or_else(
            || UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as f64,
            |now| now.0,
        );
        let campaign = campaign.as_deref().map(Level::all);
        let update = self.0.write(py, |progress| {
            game.0.read(py, |game| match &campaign {
                Some(levels) => progress.update_in(levels, game, now),
                None => progress.update(game, now),
            })
        });
        Ok(record(py, &update???)?)
    }

    /// The records on a list of levels that open in turn, and the sum of their best scores.
    fn get_campaign<'py>(
        &self,
        py: Python<'py>,
        campaign: Vec<PyRef<'py, Level>>,
    ) -> PyResult<Object<'py>> {
        let levels = Level::all(&campaign);
        record(py, &self.0.read(py, |progress| progress.campaign(&levels))?)
    }

    /// The record of catalogue level `number`.
    fn get_progress<'py>(&self, py: Python<'py>, number: Number) -> Fallible<Object<'py>> {
        let number = routing::check_level_number(number.0)?;
        Ok(record(py, &self.0.read(py, |progress| progress.get(number).copied())??)?)
    }

    /// The platform score: the sum of the best scores.
    fn get_cumulative_score(&self, py: Python<'_>) -> PyResult<u32> {
        self.0.read(py, routing::Progress::cumulative_score)
    }

    /// The number of the level played last, or None.
    #[getter]
    fn last_played_level(&self, py: Python<'_>) -> PyResult<Option<u32>> {
        self.0.read(py, routing::Progress::last_played_level)
    }

    #[setter]
    fn set_last_played_level(&self, py: Python<'_>, number: Option<Number>) -> Fallible<()> {
        let number = number.map(|number| routing::check_level_number(number.0)).transpose()?;
        Ok(self.0.write(py, |progress| progress.set_last_played_level(number))??)
    }

    /// Takes in every best of `other`, and returns itself. The order makes no difference.
    fn merge<'py>(this: Bound<'py, Self>, other: &Bound<'py, Self>) -> PyResult<Bound<'py, Self>> {
        let other = other.get().0.copy(this.py())?;
        this.get().0.write(this.py(), |progress| *progress = progress.merged(&other))?;
        Ok(this)
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.0.equals(py, &other.0)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let progress = self.0.copy(py)?;
        let completed = progress.levels().iter().filter(|level| level.is_completed()).count();
        let score = progress.cumulative_score();
        Ok(format!("<Progress: {completed}/{} levels, score {score}>", routing::LEVEL_COUNT))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        let save = this.get().0.read(this.py(), routing::Progress::to_json)?;
        Ok((this.get_type().getattr("from_dict")?, (save,)))
    }
}
