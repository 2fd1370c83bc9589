//! `FlowGrid`.

use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2};
use piperunner::netflow::{self, FlowConfig, MAX_SIDE};
use piperunner::scene::Scene;
use piperunner::svg::Subject;
use piperunner::{ErrorKind, Limits, check};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::Fallible;
use crate::input::{Number, cell_at};
use crate::long_call::{limits, long_call};
use crate::picture::Picture;
use crate::records::{Object, record};
use crate::shared::Shared;
use crate::{documents, files};

/// A board of tiles for Netwalk and Pipe Mania, from 1×1 to 1,024×1,024. It starts empty.
///
/// `wrap` joins opposite borders. `seed` decides its puzzles, layouts and deals.
#[pyclass(frozen, module = "piperunner.netflow")]
pub struct FlowGrid(pub Shared<netflow::FlowGrid>);

/// As numbers, since bytes would become `bytes`.
fn by_row(grid: &netflow::FlowGrid, turns: Option<Vec<u8>>) -> Option<Vec<Vec<u32>>> {
    let row = |row: &[u8]| row.iter().map(|&turns| turns.into()).collect();
    Some(turns?.chunks(grid.cols() as usize).map(row).collect())
}

impl FlowGrid {
    pub fn of(grid: netflow::FlowGrid) -> Self {
        Self(Shared::new(grid))
    }
}

#[pymethods]
impl FlowGrid {
    #[new]
    #[pyo3(signature = (cols, rows, *, seed = Number(1.0), wrap = false), text_signature = "(cols, rows, *, seed=1, wrap=False)")]
    fn new(cols: Number, rows: Number, seed: Number, wrap: bool) -> Fallible<Self> {
        let cols = cols.whole("cols", 1..=MAX_SIDE)?;
        let rows = rows.whole("rows", 1..=MAX_SIDE)?;
        let config = FlowConfig { cols, rows, seed: seed.count("seed")?, wrap };
        Ok(Self::of(netflow::FlowGrid::new(config)?))
    }

    /// The board in a game ID of Simon Tatham's Net, such as `3x3:4683fc291`, or in its web address.
    #[staticmethod]
    fn from_net_id(id: &str) -> Fallible<Self> {
        Ok(Self::of(netflow::FlowGrid::from_net_id(id)?))
    }

    /// Its game ID for Simon Tatham's Net, which has no room for locks or the source.
    fn to_net_id(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, netflow::FlowGrid::to_net_id)
    }

    /// The number of columns.
    #[getter]
    fn cols(&self, py: Python<'_>) -> PyResult<u32> {
        self.0.read(py, netflow::FlowGrid::cols)
    }

    /// The number of rows.
    #[getter]
    fn rows(&self, py: Python<'_>) -> PyResult<u32> {
        self.0.read(py, netflow::FlowGrid::rows)
    }

    /// Whether opposite borders are joined.
    #[getter]
    fn wrap(&self, py: Python<'_>) -> PyResult<bool> {
        self.0.read(py, netflow::FlowGrid::wrap)
    }

    /// A copy of every tile's mask, as `[y, x]`.
    #[getter]
    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<u8>>> {
        self.0.read(py, |grid| {
            let mut masks = Array2::zeros((grid.rows() as usize, grid.cols() as usize));
            for (mask, tile) in masks.iter_mut().zip(grid.tiles()) {
                *mask = tile.mask;
            }
            masks.into_pyarray(py)
        })
    }

    /// What a cell holds now.
    fn tile<'py>(&self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        let cell = cell_at(x, y)?;
        Ok(record(py, &self.0.read(py, |grid| grid.tile(cell))??)?)
    }

    /// Puts a `Tile`, or a dict of its fields, in a cell. A source replaces the previous source.
    fn set_tile(&self, py: Python<'_>, x: Number, y: Number, tile: &Object<'_>) -> Fallible<()> {
        let cell = cell_at(x, y)?;
        let tile = documents::read_options(Some(tile))?;
        Ok(self.0.write(py, |grid| grid.set_tile(cell, tile))??)
    }

    /// The source's cell.
    #[getter]
    fn server_pos<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.read(py, netflow::FlowGrid::server_pos)?)
    }

    /// Turns a tile clockwise by quarter turns, or back if negative. A locked tile stays as it is.
    #[pyo3(signature = (x, y, steps = Number(1.0)), text_signature = "($self, x, y, steps=1)")]
    fn rotate(&self, py: Python<'_>, x: Number, y: Number, steps: Number) -> Fallible<()> {
        let cell = cell_at(x, y)?;
        let steps = check::whole("steps", steps.0, i32::MIN..=i32::MAX)?;
        Ok(self.0.write(py, |grid| grid.rotate(cell, steps))??)
    }

    /// Locks or unlocks a tile.
    #[pyo3(signature = (x, y, on = true))]
    fn lock(&self, py: Python<'_>, x: Number, y: Number, on: bool) -> Fallible<()> {
        let cell = cell_at(x, y)?;
        Ok(self.0.write(py, |grid| grid.lock(cell, on))??)
    }

    /// The edges of a cell that have a barrier. Only a board read from a Net ID has any.
    fn barriers(&self, py: Python<'_>, x: Number, y: Number) -> Fallible<u8> {
        let cell = cell_at(x, y)?;
        Ok(self.0.read(py, |grid| grid.barriers(cell))??)
    }

    /// The cells that matching stubs join to the source.
    fn connectivity<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.read(py, netflow::FlowGrid::connectivity)?)
    }

    /// Whether there is a source, every tile with a stub is lit, and no stub is loose.
    #[getter]
    fn solved(&self, py: Python<'_>) -> PyResult<bool> {
        self.0.read(py, netflow::FlowGrid::is_solved)
    }

    /// Why the board is not solved. It can be all lit and still have loose stubs.
    fn problems<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.read(py, netflow::FlowGrid::problems)?)
    }

    /// Replaces the board with a scrambled Netwalk that has exactly one solution.
    ///
    /// `branching` runs from 0, for long winding lines, to 1, which branches everywhere. `source` is
    /// the server's cell, by default a random one.
    #[pyo3(signature = (**options), text_signature = "($self, *, branching=0, source=None, version=None)")]
    fn generate_net(&self, py: Python<'_>, options: Option<&Bound<'_, PyDict>>) -> Fallible<()> {
        let options = documents::read_options(options.map(Bound::as_any))?;
        self.0.write(py, |grid| {
            // Ctrl-C can come just as it finishes, and must not leave the board changed.
            let mut generated = grid.clone();
            long_call(py, Limits::NONE, |budget| generated.generate_net(&options, budget))?;
            *grid = generated;
            Ok(())
        })?
    }

    /// The clockwise turns, `[y][x]`, back to a generated board's solution; otherwise None.
    fn solve_net(&self, py: Python<'_>) -> PyResult<Option<Vec<Vec<u32>>>> {
        self.0.read(py, |grid| by_row(grid, grid.solve_net()))
    }

    /// The clockwise turns, `[y][x]`, that solve any board with its locked tiles as they are.
    ///
    /// None means that there is no solution. At its limit, by default 10 s, it raises `GaveUpError`.
    #[pyo3(signature = (*, time_limit = None, work_limit = None))]
    fn solve(
        &self,
        py: Python<'_>,
        time_limit: Option<Number>,
        work_limit: Option<Number>,
    ) -> Fallible<Option<Vec<Vec<u32>>>> {
        let grid = self.0.copy(py)?;
        let turns = long_call(py, limits(time_limit, work_limit)?, |budget| grid.solve(budget))?;
        Ok(by_row(&grid, turns))
    }

    /// How many solutions there are, up to `limit`. Turns that look the same count once.
    #[pyo3(
        signature = (limit = Number(2.0), *, time_limit = None, work_limit = None),
        text_signature = "($self, limit=2, *, time_limit=None, work_limit=None)"
    )]
    fn count_solutions(
        &self,
        py: Python<'_>,
        limit: Number,
        time_limit: Option<Number>,
        work_limit: Option<Number>,
    ) -> Fallible<u32> {
        let limit = check::count_or_infinity("limit", limit.0)?;
        let grid = self.0.copy(py)?;
        long_call(py, limits(time_limit, work_limit)?, |budget| grid.count_solutions(limit, budget))
    }

    /// The next tile to turn. None if the board is solved, or cannot be.
    #[pyo3(signature = (*, time_limit = None, work_limit = None))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        time_limit: Option<Number>,
        work_limit: Option<Number>,
    ) -> Fallible<Object<'py>> {
        let grid = self.0.copy(py)?;
        let hint = long_call(py, limits(time_limit, work_limit)?, |budget| grid.hint(budget))?;
        Ok(record(py, &hint)?)
    }

    /// Starts a Pipe Mania round. It empties the board, apart from the tiles that you have locked.
    ///
    /// `PipeOptions` describes the keywords.
    #[pyo3(signature = (**options))]
    fn start_pipes(&self, py: Python<'_>, options: Option<&Bound<'_, PyDict>>) -> Fallible<()> {
        let options = documents::read_options(options.map(Bound::as_any))?;
        Ok(self.0.write(py, |grid| grid.start_pipes(&options))??)
    }

    /// A copy of the pieces to come, as masks. Assign to it to change them.
    #[getter]
    fn queue(&self, py: Python<'_>) -> PyResult<Vec<u32>> {
        self.0.read(py, |grid| grid.queue().iter().map(|&mask| mask.into()).collect())
    }

    #[setter]
    fn set_queue(&self, py: Python<'_>, masks: Vec<f64>) -> Fallible<()> {
        Ok(self.0.write(py, |grid| grid.set_queue(&masks))??)
    }

    /// The fills so far in this round, the start included.
    #[getter]
    fn filled_dist(&self, py: Python<'_>) -> PyResult<u32> {
        self.0.read(py, netflow::FlowGrid::filled_dist)
    }

    /// Lays the first piece of the queue in an empty cell, or over a dry pipe.
    fn place_pipe<'py>(&self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        let cell = cell_at(x, y)?;
        Ok(record(py, &self.0.write(py, |grid| grid.place_pipe(cell))?)?)
    }

    /// Fills the head now, whatever the clock says, and moves it on.
    fn advance_flow<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.write(py, netflow::FlowGrid::advance_flow)?)
    }

    /// Lets `dt` seconds pass, and returns the steps that fell due.
    fn advance<'py>(&self, py: Python<'py>, dt: Number) -> Fallible<Object<'py>> {
        Ok(record(py, &self.0.write(py, |grid| grid.advance(dt.0))??)?)
    }

    /// Ends the delay, and sets the water's speed for the rest of the round.
    fn hurry(&self, py: Python<'_>, seconds_per_pipe: Number) -> Fallible<()> {
        Ok(self.0.write(py, |grid| grid.hurry(seconds_per_pipe.0))??)
    }

    /// Where the round stands; None before one is started.
    #[getter]
    fn pipe_status<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.read(py, netflow::FlowGrid::pipe_status)?)
    }

    /// Where a greedy player would lay the next piece; None if there is nothing worth doing.
    fn suggest_pipe<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.read(py, netflow::FlowGrid::suggest_pipe)?)
    }

    /// Whether the water has filled the pipe in a cell.
    fn is_filled(&self, py: Python<'_>, x: Number, y: Number) -> Fallible<bool> {
        let cell = cell_at(x, y)?;
        Ok(self.0.read(py, |grid| grid.is_filled(cell))??)
    }

    /// The edges of a cell that the water has run through.
    fn filled_edges(&self, py: Python<'_>, x: Number, y: Number) -> Fallible<u8> {
        let cell = cell_at(x, y)?;
        Ok(self.0.read(py, |grid| grid.filled_edges(cell))??)
    }

    /// A hex digit for each mask, and a line for each row.
    fn debug_masks(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, netflow::FlowGrid::debug_masks)
    }

    /// The whole grid as plain data, for `FlowGrid.restore`.
    fn snapshot<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        files::plain_data(py, &self.0.read(py, netflow::FlowGrid::snapshot)?)
    }

    /// The grid in a snapshot, or in its JSON text.
    #[staticmethod]
    fn restore(snapshot: &Object<'_>) -> Fallible<Self> {
        let text = documents::text(snapshot, ErrorKind::Snapshot)?;
        Ok(Self::of(netflow::FlowGrid::restore(&text)?))
    }

    /// A copy that plays on by itself, and deals the same pieces.
    fn clone(&self, py: Python<'_>) -> PyResult<Self> {
        self.0.copy(py).map(Self::of)
    }

    /// The board as data to draw.
    pub fn scene<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.read(py, Scene::of_grid)?)
    }

    /// A picture of the board.
    #[pyo3(signature = (*, caption = None))]
    pub fn draw(&self, py: Python<'_>, caption: Option<&str>) -> Fallible<Picture> {
        Picture::of(py, Subject::Grid(&self.0.copy(py)?), caption)
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        self.0.read(py, |grid| {
            let state = match grid.pipe_status() {
                Some(it) => format!("{}, {}/{} filled", it.phase, it.filled, it.target),
                None if grid.is_solved() => "solved".to_owned(),
                None => format!("{} lit", grid.connectivity().lit_count),
            };
            let wrap = if grid.wrap() { " wrapped" } else { "" };
            format!("<FlowGrid {}×{}{wrap}: {state}>", grid.cols(), grid.rows())
        })
    }

    pub fn _repr_svg_(&self, py: Python<'_>) -> Fallible<Option<String>> {
        // A notebook would choke on a larger picture.
        if self.cols(py)? * self.rows(py)? > 10_000 {
            return Ok(None);
        }
        Ok(Some(self.draw(py, None)?.0.to_string()))
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.0.equals(py, &other.0)
    }

    fn __copy__(&self, py: Python<'_>) -> PyResult<Self> {
        self.clone(py)
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object<'_>) -> PyResult<Self> {
        self.clone(_memo.py())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        let snapshot = this.get().0.read(this.py(), netflow::FlowGrid::snapshot)?;
        Ok((this.get_type().getattr("restore")?, (snapshot,)))
    }
}
