//! One shared `(x, y)` tuple for each cell of a small board.
//!
//! A route is then made without allocating its cells, and when it comes back they are known by
//! their addresses. On a catalogue level, converting tuples would take longer than the search.

use std::sync::OnceLock;

use piperunner::Cell;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyList;
use rustc_hash::FxHashMap;

const SIDE: i32 = 32;

struct Shared {
    /// Row by row. They live for ever, so no other object can have one of their addresses.
    tuples: Vec<Py<PyAny>>,
    by_address: FxHashMap<usize, Cell>,
}

static SHARED: OnceLock<Shared> = OnceLock::new();

pub fn prepare(py: Python<'_>) -> PyResult<()> {
    let cells = (0..SIDE * SIDE).map(|index| Cell::new(index % SIDE, index / SIDE));
    let tuples: Vec<_> =
        cells.clone().map(|cell| (cell.x, cell.y).into_py_any(py)).collect::<PyResult<_>>()?;
    let by_address = tuples.iter().map(|tuple| tuple.as_ptr().addr()).zip(cells).collect();
    SHARED.get_or_init(|| Shared { tuples, by_address });
    Ok(())
}

#[inline]
pub fn recognise(value: &Bound<'_, PyAny>) -> Option<Cell> {
    SHARED.get()?.by_address.get(&value.as_ptr().addr()).copied()
}

#[inline]
pub fn tuple(py: Python<'_>, Cell { x, y }: Cell) -> PyResult<Bound<'_, PyAny>> {
    match SHARED.get().filter(|_| (0..SIDE).contains(&x) && (0..SIDE).contains(&y)) {
        Some(shared) => Ok(shared.tuples[(y * SIDE + x) as usize].bind(py).clone()),
        None => (x, y).into_bound_py_any(py),
    }
}

pub fn cell_list<'py>(py: Python<'py>, cells: &[Cell]) -> PyResult<Bound<'py, PyList>> {
    struct Tuple(Cell);
    impl<'py> IntoPyObject<'py> for Tuple {
        type Target = PyAny;
        type Output = Bound<'py, PyAny>;
        type Error = PyErr;

        fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
            tuple(py, self.0)
        }
    }
    PyList::new(py, cells.iter().copied().map(Tuple))
}
