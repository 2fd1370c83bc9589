//! Distances between routes.

use numpy::{IntoPyArray, PyArrayMethods};
use piperunner::analysis::{self, Metric};
use piperunner::{Cell, ErrorKind, Limits};
use pyo3::prelude::*;

use crate::errors::Fallible;
use crate::input;
use crate::long_call::long_call;
use crate::records::Object;

/// The distance from each route of `rows` to each of `columns`.
#[pyfunction]
fn route_distances<'py>(
    py: Python<'py>,
    rows: Vec<Object<'py>>,
    columns: Vec<Object<'py>>,
    metric: &str,
) -> Fallible<Object<'py>> {
    let named = |error: piperunner::Error| error.within(ErrorKind::Input, "metric");
    let metric: Metric = metric.parse().map_err(named)?;
    let read = |routes: &[Object<'py>]| -> Fallible<Vec<_>> {
        routes.iter().map(|route| py.check_signals().map(|()| packed_or_listed(route))?).collect()
    };
    let (rows, columns) = (read(&rows)?, read(&columns)?);
    let [rows, columns]: [Vec<&[Cell]>; 2] =
        [&rows, &columns].map(|routes| routes.iter().map(Vec::as_slice).collect());
    let found =
        long_call(py, Limits::NONE, |budget| analysis::distances(&rows, &columns, metric, budget))?;
    Ok(found.into_pyarray(py).reshape([rows.len(), columns.len()])?.into_any())
}

/// A study keeps a route as bytes, an x and a y for each cell.
fn packed_or_listed(route: &Object<'_>) -> Fallible<Vec<Cell>> {
    let Ok(bytes) = route.extract::<&[u8]>() else { return input::cells(route, "route") };
    Ok(bytes.as_chunks().0.iter().map(|&[x, y]| Cell::new(x.into(), y.into())).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(route_distances, module)?)
}
