//! Serialises the core's results into frozen dataclasses.
//!
//! A struct becomes the dataclass of the same name, and a cell becomes an `(x, y)` tuple.

use std::cell::RefCell;
use std::fmt;

use piperunner::Cell;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use pyo3::{IntoPyObjectExt, intern};
use rustc_hash::FxHashMap;
use serde::ser::{self, Impossible, Serialize};

use crate::cell_tuples;
use crate::names::snake_case;

pub type Object<'py> = Bound<'py, PyAny>;

/// Where the dataclasses are.
const MODULES: [&str; 3] = ["piperunner.records", "piperunner.scene", "piperunner.netflow.records"];
const ITEMS_BETWEEN_SIGNAL_CHECKS: usize = 256;

pub fn record<'py, T: Serialize + ?Sized>(py: Python<'py>, value: &T) -> PyResult<Object<'py>> {
    value.serialize(Recorder(py)).map_err(|Raised(error)| error)
}

#[derive(Debug)]
struct Raised(PyErr);

type Made<T> = Result<T, Raised>;

impl fmt::Display for Raised {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Raised {}

impl ser::Error for Raised {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(PyTypeError::new_err(message.to_string()))
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

/// The class or attribute name for `name`, made once. Structs are capitalised and fields are not,
/// so they can share the table.
fn cached<'py>(
    py: Python<'py>,
    name: &'static str,
    make: impl FnOnce() -> PyResult<Object<'py>>,
) -> PyResult<Object<'py>> {
    thread_local! {
        static KNOWN: RefCell<FxHashMap<&'static str, Py<PyAny>>> = RefCell::default();
    }
    if let Some(known) =
        KNOWN.with_borrow(|known| known.get(name).map(|object| object.bind(py).clone()))
    {
        return Ok(known);
    }
    let made = make()?;
    KNOWN.with_borrow_mut(|known| known.insert(name, made.clone().unbind()));
    Ok(made)
}

fn find_class<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    for module in MODULES {
        if let Some(class) = py.import(module)?.getattr_opt(name)? {
            return Ok(class);
        }
    }
    Err(PyTypeError::new_err(format!("no record is called {name}")))
}

#[derive(Clone, Copy)]
struct Recorder<'py>(Python<'py>);

macro_rules! scalars {
    ($($method:ident: $type:ty),+) => {
        $(fn $method(self, value: $type) -> Made<Object<'py>> { Ok(value.into_bound_py_any(self.0)?) })+
    };
}

macro_rules! unsupported {
    ($($method:ident $(<$generic:ident>)? ($($argument:ty),*) -> $made:ty;)+) => {
        $(fn $method $(<$generic: Serialize + ?Sized>)? (self, $(_: $argument),*) -> Made<$made> {
            Err(ser::Error::custom(concat!("no record uses ", stringify!($method))))
        })+
    };
}

impl<'py> ser::Serializer for Recorder<'py> {
    type Ok = Object<'py>;
    type Error = Raised;
    type SerializeSeq = Items<'py>;
    type SerializeMap = Entries<'py>;
    type SerializeStruct = Fields<'py>;
    type SerializeTuple = Impossible<Self::Ok, Raised>;
    type SerializeTupleStruct = Impossible<Self::Ok, Raised>;
    type SerializeTupleVariant = Impossible<Self::Ok, Raised>;
    type SerializeStructVariant = Impossible<Self::Ok, Raised>;

    scalars!(
        serialize_bool: bool, serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_f32: f32,
        serialize_f64: f64, serialize_char: char, serialize_str: &str, serialize_bytes: &[u8]
    );

    unsupported! {
        serialize_unit_struct(&'static str) -> Self::Ok;
        serialize_unit_variant(&'static str, u32, &'static str) -> Self::Ok;
        serialize_newtype_struct<T>(&'static str, &T) -> Self::Ok;
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T) -> Self::Ok;
        serialize_tuple(usize) -> Self::SerializeTuple;
        serialize_tuple_struct(&'static str, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Self::SerializeStructVariant;
    }

    fn serialize_none(self) -> Made<Object<'py>> {
        Ok(self.0.None().into_bound(self.0))
    }

    fn serialize_unit(self) -> Made<Object<'py>> {
        self.serialize_none()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Made<Object<'py>> {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Made<Items<'py>> {
        Ok(Items(PyList::empty(self.0)))
    }

    fn serialize_map(self, _: Option<usize>) -> Made<Entries<'py>> {
        Ok(Entries { dict: PyDict::new(self.0), key: None })
    }

    fn serialize_struct(self, name: &'static str, _: usize) -> Made<Fields<'py>> {
        let py = self.0;
        if name == "Cell" {
            return Ok(Fields::Pair(py, Cell::default()));
        }
        if name == "Fault" {
            return Ok(Fields::Fault(PyDict::new(py)));
        }
        let class = cached(py, name, || find_class(py, name))?;
        // Filling in `__dict__` takes a fraction of the time of a frozen dataclass's `__init__`.
        let instance = class.call_method1(intern!(py, "__new__"), (&class,))?;
        let attributes = instance.getattr(intern!(py, "__dict__"))?;
        Ok(Fields::Record { instance, attributes })
    }
}

struct Items<'py>(Bound<'py, PyList>);

impl<'py> ser::SerializeSeq for Items<'py> {
    type Ok = Object<'py>;
    type Error = Raised;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Made<()> {
        self.0.append(record(self.0.py(), value)?)?;
        if self.0.len().is_multiple_of(ITEMS_BETWEEN_SIGNAL_CHECKS) {
            self.0.py().check_signals()?;
        }
        Ok(())
    }

    fn end(self) -> Made<Object<'py>> {
        Ok(self.0.into_any())
    }
}

struct Entries<'py> {
    dict: Bound<'py, PyDict>,
    key: Option<Object<'py>>,
}

impl<'py> ser::SerializeMap for Entries<'py> {
    type Ok = Object<'py>;
    type Error = Raised;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Made<()> {
        self.key = Some(record(self.dict.py(), key)?);
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Made<()> {
        Ok(self.dict.set_item(self.key.take(), record(self.dict.py(), value)?)?)
    }

    fn end(self) -> Made<Object<'py>> {
        Ok(self.dict.into_any())
    }
}

enum Fields<'py> {
    Pair(Python<'py>, Cell),
    /// The keywords of a `Fault`, which is a tuple.
    Fault(Bound<'py, PyDict>),
    Record {
        instance: Object<'py>,
        attributes: Object<'py>,
    },
}

impl<'py> ser::SerializeStruct for Fields<'py> {
    type Ok = Object<'py>;
    type Error = Raised;

    fn serialize_field<T: Serialize + ?Sized>(
        &mut self,
        name: &'static str,
        value: &T,
    ) -> Made<()> {
        match self {
            Self::Pair(py, cell) => {
                let coordinate = if name == "x" { &mut cell.x } else { &mut cell.y };
                *coordinate = record(*py, value)?.extract()?;
            }
            Self::Fault(keywords) => keywords.set_item(name, record(keywords.py(), value)?)?,
            Self::Record { attributes, .. } => {
                let py = attributes.py();
                let name =
                    cached(py, name, || Ok(PyString::intern(py, &snake_case(name)).into_any()))?;
                attributes.set_item(name, record(py, value)?)?;
            }
        }
        Ok(())
    }

    fn end(self) -> Made<Object<'py>> {
        match self {
            Self::Pair(py, cell) => Ok(cell_tuples::tuple(py, cell)?),
            Self::Fault(keywords) => {
                let class = keywords.py().import("piperunner.errors")?.getattr("Fault")?;
                Ok(class.call((), Some(&keywords))?)
            }
            Self::Record { instance, .. } => Ok(instance),
        }
    }
}
