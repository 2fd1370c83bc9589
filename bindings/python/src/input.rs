//! Reads Python values: numbers and cells.

use std::ops::RangeInclusive;

use piperunner::document::Json;
use piperunner::{Cell, ErrorKind, cause, check};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::errors::{Failure, Fallible};
use crate::{cell_tuples, documents};

/// Any real number. It is checked later, so that -1 or 1.5 for a count gets an error that names it.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl FromPyObject<'_, '_> for Number {
    type Error = PyErr;

    fn extract(value: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match value.extract::<f64>() {
            Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => {
                Ok(Self(if value.lt(0)? { f64::MIN } else { f64::MAX }))
            }
            number => number.map(Self),
        }
    }
}

impl Number {
    pub const ZERO: Self = Self(0.0);

    pub fn count(self, place: &str) -> piperunner::Result<u32> {
        self.whole(place, 0..=u32::MAX)
    }

    pub fn whole(self, place: &str, range: RangeInclusive<u32>) -> piperunner::Result<u32> {
        check::whole(place, self.0, range)
    }
}

pub fn optional_count(place: &str, value: Option<Number>) -> piperunner::Result<Option<u32>> {
    value.map(|value| value.count(place)).transpose()
}

pub fn cell_at(x: Number, y: Number) -> piperunner::Result<Cell> {
    Cell::from_numbers(x.0, y.0)
}

/// An `(x, y)` pair, or anything else that reads as a cell in a document.
pub fn cell(value: &Bound<'_, PyAny>) -> Fallible<Cell> {
    match plain_pair(value) {
        Some(cell) => Ok(cell),
        None => Ok(Json(&documents::data(value, ErrorKind::Input)?).read(ErrorKind::Input)?),
    }
}

#[inline(always)]
fn plain_pair(value: &Bound<'_, PyAny>) -> Option<Cell> {
    if let Some(cell) = cell_tuples::recognise(value) {
        return Some(cell);
    }
    let pair = value.cast_exact::<PyTuple>().ok().filter(|pair| pair.len() == 2)?;
    let coordinate =
        |index| i32::try_from(pair.get_borrowed_item(index).ok()?.extract::<i64>().ok()?).ok();
    Some(Cell::new(coordinate(0)?, coordinate(1)?))
}

/// Any iterable of cells, an N×2 array included. `place` names it in errors.
pub fn cells(value: &Bound<'_, PyAny>, place: &str) -> Fallible<Vec<Cell>> {
    let mut cells = Vec::new();
    read_cells(value, place, &mut cells).map(|()| cells)
}

/// [`cells`] into a list that is there already.
pub fn read_cells(value: &Bound<'_, PyAny>, place: &str, cells: &mut Vec<Cell>) -> Fallible<()> {
    cells.clear();
    if let Ok(list) = value.cast_exact::<PyList>() {
        let length = list.len();
        cells.extend((0..length).map_while(|index| plain_pair(&list.get_item(index).ok()?)));
        if cells.len() == length {
            return Ok(());
        }
        cells.clear();
    }
    let items =
        value.try_iter().map_err(|_| ErrorKind::Route.because(place, cause::not_cells()))?;
    // One more than the largest board holds, so that an endless iterator ends as a broken route.
    let most = piperunner::routing::MAX_SIDE.pow(2) as usize + 1;
    let outcome = items.take(most).try_for_each(|item| cell(&item?).map(|cell| cells.push(cell)));
    outcome.map_err(|failure| match failure {
        Failure::Core(error) => {
            error.within(ErrorKind::Route, &format!("{place}[{}]", cells.len())).into()
        }
        python => python,
    })
}
