//! Reads Python values: numbers, cells and documents.

use std::ops::RangeInclusive;

use piperunner::{Cell, ErrorKind, check, document};
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PyMapping, PyString, PyTuple};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::cell_tuples;
use crate::errors::{Failure, Fallible, camel_case};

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
        None => Ok(document::read(&to_value(value, ErrorKind::Input)?, ErrorKind::Input)?),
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
    let items = value
        .try_iter()
        .map_err(|_| ErrorKind::Route.at(place, "expected a list of (x, y) cells"))?;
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

/// A document, given as plain data or as JSON text.
pub fn document(value: &Bound<'_, PyAny>, kind: ErrorKind) -> Fallible<Value> {
    if let Ok(text) = value.cast::<PyString>() {
        return Ok(document::parse(&text.to_cow()?, kind)?);
    }
    if let Ok(bytes) = value.cast::<PyBytes>() {
        return Ok(document::parse(&document::decode(bytes.as_bytes(), kind)?, kind)?);
    }
    to_value(value, kind)
}

/// A mapping or record of options, whose keys may be in snake case.
pub fn options(value: Option<&Bound<'_, PyAny>>) -> Fallible<Value> {
    fn in_camel_case(value: Value) -> Value {
        let Value::Object(entries) = value else { return value };
        entries.into_iter().map(|(key, value)| (camel_case(&key), in_camel_case(value))).collect()
    }
    Ok(in_camel_case(value.map_or(Ok(Value::Null), |value| to_value(value, ErrorKind::Input))?))
}

/// [`options`] as a `T`. `None` is the same as no keys.
pub fn read_options<T: DeserializeOwned>(value: Option<&Bound<'_, PyAny>>) -> Fallible<T> {
    let options = match options(value)? {
        Value::Null => Value::Object(Map::new()),
        object @ Value::Object(_) => object,
        _ => return Err(ErrorKind::Input.at("options", "expected a dict or a record").into()),
    };
    Ok(document::read(&options, ErrorKind::Input)?)
}

pub fn to_value(value: &Bound<'_, PyAny>, kind: ErrorKind) -> Fallible<Value> {
    convert(value, kind, 0)
}

fn convert(value: &Bound<'_, PyAny>, kind: ErrorKind, depth: u32) -> Fallible<Value> {
    let nested = |inner: &Bound<'_, PyAny>| convert(inner, kind, depth + 1);
    let refuse = |what: &str, found: &Bound<'_, PyAny>| -> Fallible<Value> {
        Err(kind.at("", format!("got {}, expected {what}", found.get_type().name()?)).into())
    };
    if depth > document::MAX_DEPTH {
        Err(kind.at("", format!("values nest more than {} deep", document::MAX_DEPTH)).into())
    } else if value.is_none() {
        Ok(Value::Null)
    } else if let Ok(flag) = value.cast::<PyBool>() {
        Ok(flag.is_true().into())
    } else if let Ok(text) = value.cast::<PyString>() {
        Ok(text.to_cow()?.into())
    } else if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() {
        Ok(value
            .extract::<i64>()
            .map(Value::from)
            .or_else(|_| value.extract().map(|Number(n)| document::number(n)))?)
    } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        value.try_iter()?.map(|item| nested(&item?)).collect()
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        let mut entries = Map::new();
        for item in mapping.items()? {
            let (key, inner): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item.extract()?;
            let Ok(key) = key.extract() else { return refuse("text as a key", &key) };
            entries.insert(key, nested(&inner)?);
        }
        Ok(document::object(entries))
    } else if value.hasattr("tolist")? {
        nested(&value.call_method0("tolist")?)
    } else if value.hasattr("__dataclass_fields__")? {
        nested(&value.getattr("__dict__")?)
    } else {
        refuse("plain data: dicts, lists, text, numbers or booleans", value)
    }
}
