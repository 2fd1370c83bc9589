//! What is worked out by going through the moves again: walks, choices and reviews.

use std::sync::Arc;

use numpy::{Element, IntoPyArray, PyReadonlyArray2};
use piperunner::analysis::{self, Change, Feature, Finish, History, Manner, Reviewer};
use piperunner::{Cell, Limits, routing};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::{feature, split};
use crate::errors::Fallible;
use crate::input::Number;
use crate::long_call::{limits, long_call, long_calls};
use crate::records::{Object, record};
use crate::routing::Level;

/// The moves that changed a route, as `measures/histories.py` packs them.
#[derive(FromPyObject)]
struct Packed<'py> {
    levels: Vec<PyRef<'py, Level>>,
    lengths: Vec<usize>,
    ops: Vec<String>,
    changes: PyReadonlyArray2<'py, u32>,
    cells: PyReadonlyArray2<'py, u8>,
}

impl Packed<'_> {
    fn unpacked<T>(&self, job: impl FnOnce(&[History<'_>]) -> Fallible<T>) -> Fallible<T> {
        let (cells, _) = self.cells.as_slice().map_err(PyErr::from)?.as_chunks();
        let cells: Vec<_> = cells.iter().map(|&[x, y]| Cell::new(x.into(), y.into())).collect();
        let (rows, _) = self.changes.as_slice().map_err(PyErr::from)?.as_chunks::<5>();
        let counts: Vec<_> = rows.iter().map(|&[.., laid]| laid as usize).collect();
        let manners: Vec<_> = self.ops.iter().map(|op| Manner::of(op.parse().ok())).collect();
        let change = |(&[system, op, retracted, cleared, _], laid): (&[u32; 5], _)| Change {
            system: system as usize,
            manner: manners.get(op as usize).copied().unwrap_or(Manner::Played),
            retracted: retracted as usize,
            cleared: cleared as usize,
            laid,
        };
        let changes: Vec<_> = rows.iter().zip(split(&cells, &counts)?).map(change).collect();
        let levels = Level::all(&self.levels);
        let each = levels.iter().zip(split(&changes, &self.lengths)?);
        job(&each.map(|(level, changes)| History { level, changes }).collect::<Vec<_>>())
    }
}

fn column<'py, Row, T: Element>(
    py: Python<'py>,
    rows: &[Row],
    value: impl Fn(&Row) -> T,
) -> Object<'py> {
    rows.iter().map(value).collect::<Vec<_>>().into_pyarray(py).into_any()
}

/// Every cell that a head was on, as columns.
#[pyfunction]
fn trace_visits<'py>(py: Python<'py>, packed: Packed<'py>) -> Fallible<Bound<'py, PyDict>> {
    let visits = packed.unpacked(|histories| {
        long_call(py, Limits::NONE, |budget| analysis::visits(histories, budget))
    })?;
    let columns = [
        ("change", column(py, &visits, |visit| visit.change)),
        ("x", column(py, &visits, |visit| visit.cell.x as i16)),
        ("y", column(py, &visits, |visit| visit.cell.y as i16)),
        ("is_step", column(py, &visits, |visit| visit.is_step)),
    ];
    Ok(columns.into_py_dict(py)?)
}

/// The columns of the choices, and those of their ways.
#[pyfunction]
fn trace_choices<'py>(
    py: Python<'py>,
    packed: Packed<'py>,
    features: Vec<String>,
) -> Fallible<Object<'py>> {
    let features = features.iter().map(|name| feature(name, "features"));
    let features: Vec<_> = features.collect::<piperunner::Result<_>>()?;
    let found = packed.unpacked(|histories| {
        long_call(py, Limits::NONE, |budget| analysis::choices(histories, &features, budget))
    })?;
    let choices = [
        ("change", column(py, &found.choices, |choice| choice.change)),
        ("open", column(py, &found.choices, |choice| choice.open)),
        ("chosen", column(py, &found.choices, |choice| choice.chosen)),
    ];
    let mut ways = vec![
        ("x", column(py, &found.ways, |way| i16::from(way.x))),
        ("y", column(py, &found.ways, |way| i16::from(way.y))),
    ];
    for feature in features {
        let values = match feature {
            Feature::Distance => column(py, &found.ways, |way| i32::from(way.distance)),
            _ => column(py, &found.ways, |way| way.value(feature) as i8),
        };
        ways.push((feature.name(), values));
    }
    Ok((choices.into_py_dict(py)?, ways.into_py_dict(py)?).into_bound_py_any(py)?)
}

/// Some attempts at one level: their count, the scoring, and the best routes with their cost and bound.
type Batch<'py> = (usize, Object<'py>, Option<Object<'py>>, f64, f64);

/// After each change, the best finish's `cost` and `bound`, and whether it `is_same` as the one
/// before. With `with_routes`, also the `routes` of each that is not. Each batch is reviewed by one of the threads.
#[pyfunction]
fn review_histories<'py>(
    packed: Packed<'py>,
    batches: Vec<Batch<'py>>,
    work_limit: Number,
    threads: usize,
    with_routes: bool,
) -> Fallible<Bound<'py, PyDict>> {
    let py = packed.cells.py();
    let work_limit = limits(None, Some(work_limit))?.work;
    let counts: Vec<_> = batches.iter().map(|batch| batch.0).collect();
    let reviews = packed.unpacked(|histories| {
        let mut jobs = Vec::new();
        for (own, (_, scoring, routes, cost, bound)) in
            split(histories, &counts)?.into_iter().zip(&batches)
        {
            let Some(History { level, .. }) = own.first() else { continue };
            let board =
                routes.as_ref().map(|it| crate::routing::board(level, Some(it))).transpose()?;
            let best = Finish {
                routes: board.as_ref().map(routing::Board::routes),
                cost: *cost,
                bound: *bound,
            };
            jobs.push((own, crate::routing::scoring(Some(scoring))?, Arc::new(best)));
        }
        long_calls(py, threads, &jobs, |(histories, scoring, best), budget| {
            let mut reviewer = Reviewer::new(*scoring, best.clone(), work_limit);
            let mut rows = Vec::new();
            for history in *histories {
                let mut last = best.clone();
                for finish in reviewer.review(history, budget)? {
                    rows.push((Arc::ptr_eq(&finish, &last), finish.clone()));
                    last = finish;
                }
            }
            Ok(rows)
        })
    })?;
    let rows: Vec<_> = reviews.into_iter().flatten().collect();
    let mut columns = vec![
        ("cost", column(py, &rows, |(_, finish)| finish.cost)),
        ("bound", column(py, &rows, |(_, finish)| finish.bound)),
        ("is_same", column(py, &rows, |(is_same, _)| *is_same)),
    ];
    if with_routes {
        let new = rows.iter().filter(|(is_same, _)| !is_same);
        let routes: Vec<_> =
            new.map(|(_, finish)| record(py, &finish.routes)).collect::<PyResult<_>>()?;
        columns.push(("routes", routes.into_bound_py_any(py)?));
    }
    Ok(columns.into_py_dict(py)?)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(trace_visits, module)?)?;
    module.add_function(wrap_pyfunction!(trace_choices, module)?)?;
    module.add_function(wrap_pyfunction!(review_histories, module)?)
}
