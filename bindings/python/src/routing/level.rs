//! `Level` and the catalogue.

use std::collections::BTreeMap;
use std::path::PathBuf;

use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray2};
use piperunner::scene::{Branches, Scene};
use piperunner::svg::Subject;
use piperunner::{Cell, ErrorKind, routing};
use pyo3::prelude::*;

use crate::errors::Fallible;
use crate::input::{self, Number, optional_count};
use crate::picture::Picture;
use crate::records::{Object, record};
use crate::{documents, files};

type Abandoned<'py> = BTreeMap<String, Vec<Object<'py>>>;

fn branches(level: &routing::Level, abandoned: Option<Abandoned<'_>>) -> Fallible<Branches> {
    let mut branches = Branches::default();
    for (id, runs) in abandoned.unwrap_or_default() {
        for run in runs {
            branches.add(level, level.system_index(&id)?, &input::cells(&run, &id)?)?;
        }
    }
    Ok(branches)
}

/// A validated level. It cannot be changed: edit `to_dict()` and pass it to `from_dict`.
#[pyclass(frozen, eq, module = "piperunner")]
#[derive(PartialEq)]
pub struct Level(pub routing::Level);

impl Level {
    fn array<'py, T: Element>(
        &self,
        py: Python<'py>,
        value: impl Fn(Cell) -> T,
    ) -> Bound<'py, PyArray2<T>> {
        let shape = (self.0.rows(), self.0.cols());
        Array2::from_shape_fn(shape, |(y, x)| value(Cell::new(x as i32, y as i32))).into_pyarray(py)
    }
}

#[pymethods]
impl Level {
    /// The level in a level file's data, or in its JSON text. A `LevelError` lists every fault.
    #[staticmethod]
    fn from_dict(data: &Bound<'_, PyAny>) -> Fallible<Self> {
        Ok(Self(routing::Level::from_json(&documents::text(data, ErrorKind::Level)?)?))
    }

    /// A Flow Free puzzle: a letter on both ends of each pair, `.` for empty and `#` for a wall.
    ///
    /// `puzzle` picks one of several, from 1.
    #[staticmethod]
    #[pyo3(signature = (text, id = "puzzle", *, puzzle = None))]
    fn from_letters(text: &str, id: &str, puzzle: Option<Number>) -> Fallible<Self> {
        Ok(Self(routing::Level::pick_from_letters(text, id, optional_count("puzzle", puzzle)?)?))
    }

    /// Reads a level file, or a letter grid. `puzzle` picks one of several, from 1.
    #[staticmethod]
    #[pyo3(signature = (path, *, puzzle = None))]
    fn load(path: &Bound<'_, PyAny>, puzzle: Option<Number>) -> Fallible<Self> {
        let name = path
            .extract::<PathBuf>()?
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let text = files::read_text(path, ErrorKind::Level)?;
        Ok(Self(routing::Level::pick_from_text(&text, &name, optional_count("puzzle", puzzle)?)?))
    }

    /// Writes its level file.
    fn save(&self, path: &Bound<'_, PyAny>) -> PyResult<()> {
        files::write_text(path, &self.0.to_json())
    }

    /// Its level file as plain data.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        files::plain_data(py, &self.0.to_json())
    }

    /// The text of its level file.
    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// A picture of it, with `routes` if given. `abandoned` has, for each system, runs of cells to
    /// show as trails of dots.
    #[pyo3(signature = (routes = None, *, caption = None, abandoned = None))]
    fn draw(
        &self,
        py: Python<'_>,
        routes: Option<&Object<'_>>,
        caption: Option<&str>,
        abandoned: Option<Abandoned<'_>>,
    ) -> Fallible<Picture> {
        let board = super::board(&self.0, routes)?;
        Picture::of(py, Subject::Walk(&board, &branches(&self.0, abandoned)?), caption)
    }

    /// It as data to draw, with `routes` and `abandoned` as in `draw`. A later route lies on top.
    #[pyo3(signature = (routes = None, *, abandoned = None))]
    fn scene<'py>(
        &self,
        py: Python<'py>,
        routes: Option<&Object<'py>>,
        abandoned: Option<Abandoned<'py>>,
    ) -> Fallible<Object<'py>> {
        let board = super::board(&self.0, routes)?;
        Ok(record(py, &Scene::of_walk(&board, &branches(&self.0, abandoned)?))?)
    }

    /// The name that logs know it by.
    #[getter]
    fn id(&self) -> &str {
        self.0.id()
    }

    /// Its number in the catalogue, or None.
    #[getter]
    fn number(&self) -> Option<u32> {
        self.0.number()
    }

    /// The name that players know it by.
    #[getter]
    fn title(&self) -> &str {
        &self.0.spec().title
    }

    /// One line on what to do.
    #[getter]
    fn description(&self) -> &str {
        &self.0.spec().description
    }

    /// The building that it is set in.
    #[getter]
    fn scenario(&self) -> &str {
        &self.0.spec().scenario
    }

    /// "easy", "medium", "hard" or "expert".
    #[getter]
    fn difficulty(&self) -> &'static str {
        self.0.difficulty().name()
    }

    /// The par time in seconds.
    #[getter]
    fn par_time(&self) -> f64 {
        self.0.spec().par_time
    }

    /// Whether two pipes may share a cell.
    #[getter]
    fn allow_crossings(&self) -> bool {
        self.0.spec().allow_crossings
    }

    /// The number of columns.
    #[getter]
    fn cols(&self) -> usize {
        self.0.cols()
    }

    /// The number of rows.
    #[getter]
    fn rows(&self) -> usize {
        self.0.rows()
    }

    /// One string per row, as in the level file.
    #[getter]
    fn grid(&self) -> Vec<String> {
        self.0.spec().grid.clone()
    }

    /// The pipes to route, in file order.
    #[getter]
    fn systems<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.system_infos())
    }

    /// The system ids by priority, then file order.
    #[getter]
    fn routing_order(&self) -> Vec<&str> {
        self.0.routing_order().iter().map(|&system| self.0.systems()[system].id.as_str()).collect()
    }

    /// A fingerprint of what bears on the rules; the prose is left out.
    #[getter]
    fn rules_hash(&self) -> String {
        self.0.rules_hash()
    }

    /// `[y, x]` is the cell's position in `TERRAIN_GLYPHS`: 0 for open space.
    #[getter]
    fn terrain<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<u8>> {
        self.array(py, |cell| self.0.terrain(cell).map_or(0, |terrain| terrain as u8))
    }

    /// `[y, x]` is the index of the system with an endpoint there, or -1.
    #[getter]
    fn endpoints<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        self.array(py, |cell| self.0.endpoint_owner(cell).map_or(-1, |system| system as i8))
    }

    fn __hash__(&self) -> u64 {
        self.0.rules_hash_bits()
    }

    fn __repr__(&self) -> String {
        let ids: Vec<_> = self.0.systems().iter().map(|system| system.id.as_str()).collect();
        let (id, title, difficulty) = (self.id(), self.title(), self.difficulty());
        format!(
            "<Level {id} {title:?}: {difficulty}, {}×{}, {}>",
            self.cols(),
            self.rows(),
            ids.join(" ")
        )
    }

    fn _repr_svg_(&self, py: Python<'_>) -> Fallible<String> {
        Ok(self.draw(py, None, None, None)?.0.to_string())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((this.get_type().getattr("from_dict")?, (this.get().to_json(),)))
    }
}

/// Catalogue level `number`, from 1 to 32.
#[pyfunction]
fn level(number: Number) -> Fallible<Level> {
    Ok(Level(routing::level(routing::check_level_number(number.0)?)?))
}

/// The 32 catalogue levels, in order.
#[pyfunction]
fn levels() -> Vec<Level> {
    routing::levels().into_iter().map(Level).collect()
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Level>()?;
    module.add_function(wrap_pyfunction!(level, module)?)?;
    module.add_function(wrap_pyfunction!(levels, module)?)
}

impl Level {
    pub fn all(levels: &[PyRef<'_, Self>]) -> Vec<routing::Level> {
        levels.iter().map(|level| level.0.clone()).collect()
    }
}
