//! Pictures that show themselves in a notebook.

use piperunner::scene::Scene;
use piperunner::svg::{self, Subject};
use piperunner::{ErrorKind, Limits};
use pyo3::prelude::*;

use crate::errors::Fallible;
use crate::input::Number;
use crate::long_call::long_call;
use crate::records::{Object, record};
use crate::{documents, files};

/// An SVG picture. `str(picture)` is its text, and Jupyter draws it.
#[pyclass(frozen, eq, module = "piperunner")]
#[derive(PartialEq)]
pub struct Picture(pub svg::Picture);

impl Picture {
    pub fn of(py: Python<'_>, subject: Subject<'_>, caption: Option<&str>) -> Fallible<Self> {
        long_call(py, Limits::NONE, |budget| svg::draw(subject, caption, budget)).map(Self)
    }
}

#[pymethods]
impl Picture {
    /// Writes it to an .svg file.
    fn save(&self, path: &Bound<'_, PyAny>) -> PyResult<()> {
        files::write_text(path, &self.0.to_string())
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Picture {:?}>", self.0.label)
    }

    fn _repr_svg_(&self) -> String {
        self.0.to_string()
    }

    #[new]
    fn new(width: f64, height: f64, label: String, body: String) -> Self {
        Self(svg::Picture { width, height, label, body })
    }

    fn __getnewargs__(&self) -> (f64, f64, &str, &str) {
        (self.0.width, self.0.height, &self.0.label, &self.0.body)
    }
}

/// Several pictures as one, `columns` to a row.
#[pyfunction]
#[pyo3(signature = (pictures, columns = Number(4.0)), text_signature = "(pictures, columns=4)")]
fn sheet(pictures: &Bound<'_, PyAny>, columns: Number) -> Fallible<Picture> {
    let picture = |item: PyResult<Bound<'_, PyAny>>| Ok(item?.cast::<Picture>()?.get().0.clone());
    let pictures: Vec<_> = pictures.try_iter()?.map(picture).collect::<PyResult<_>>()?;
    Ok(Picture(svg::sheet(&pictures, columns.whole("columns", 1..=u32::MAX)? as usize)))
}

/// As much of a level file's data as can be made out, valid or not, as data to draw.
#[pyfunction]
fn draft_scene<'py>(data: &Object<'py>) -> Fallible<Object<'py>> {
    Ok(record(data.py(), &Scene::of_draft(&documents::text(data, ErrorKind::Level)?)?)?)
}

/// A picture of a level file's data, valid or not.
#[pyfunction]
#[pyo3(signature = (data, *, caption = None))]
fn draw_draft(data: &Object<'_>, caption: Option<&str>) -> Fallible<Picture> {
    Picture::of(data.py(), Subject::Draft(&documents::text(data, ErrorKind::Level)?), caption)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(draft_scene, module)?)?;
    module.add_function(wrap_pyfunction!(draw_draft, module)?)?;
    module.add_class::<Picture>()?;
    module.add_function(wrap_pyfunction!(sheet, module)?)
}
