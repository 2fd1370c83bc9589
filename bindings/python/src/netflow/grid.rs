//! `FlowGrid`.

use numpy::ndarray::Array2;
use numpy::{IntoPyArray, PyArray2};
use piperunner::netflow::{self, FlowConfig, MAX_SIDE};
use piperunner::{ErrorKind, Limits, check, svg};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::Fallible;
use crate::files;
use crate::input::{self, Number, cell_at};
use crate::long_call::{limits, long_call};
use crate::picture::Picture;
use crate::records::{Object, record};

/// A board of tiles for Netwalk and Pipe Mania, from 1×1 to 1,024×1,024. It starts empty.
///
/// `wrap` joins opposite borders. `seed` decides its puzzles, layouts and deals.
#[pyclass(eq, module = "piperunner.netflow")]
#[derive(PartialEq)]
pub struct FlowGrid(pub netflow::FlowGrid);

impl FlowGrid {
    /// As numbers, since bytes would become `bytes`.
    fn by_row(&self, turns: Option<Vec<u8>>) -> Option<Vec<Vec<u32>>> {
        let row = |row: &[u8]| row.iter().map(|&turns| turns.into()).collect();
        Some(turns?.chunks(self.0.cols() as usize).map(row).collect())
    }
}

#[pymethods]
impl FlowGrid {
    #[new]
    #[pyo3(signature = (cols, rows, *, seed = Number(1.0), wrap = false), text_signature = "(cols, rows, *, seed=1, wrap=False)")]
    fn new(cols: Number, rows: Number, seed: Number, wrap: bool) -> Fallible<Self> {
        let (cols, rows) = (cols.whole("cols", 1..=MAX_SIDE)?, rows.whole("rows", 1..=MAX_SIDE)?);
        Ok(Self(netflow::FlowGrid::new(FlowConfig {
            cols,
            rows,
            seed: seed.count("seed")?,
            wrap,
        })?))
    }

    /// The board in a game ID of Simon Tatham's Net, such as `3x3:4683fc291`.
    #[staticmethod]
    fn from_net_id(id: &str) -> Fallible<Self> {
        Ok(Self(netflow::FlowGrid::from_net_id(id)?))
    }

    /// Its game ID for Simon Tatham's Net, which has no room for locks or the source.
    fn to_net_id(&self) -> String {
        self.0.to_net_id()
    }

    /// The number of columns.
    #[getter]
    fn cols(&self) -> u32 {
        self.0.cols()
    }

    /// The number of rows.
    #[getter]
    fn rows(&self) -> u32 {
        self.0.rows()
    }

    /// Whether opposite borders are joined.
    #[getter]
    fn wrap(&self) -> bool {
        self.0.wrap()
    }

    /// A copy of every tile's mask, as `[y, x]`.
    #[getter]
    fn masks<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<u8>> {
        let mut masks = Array2::zeros((self.0.rows() as usize, self.0.cols() as usize));
        masks.iter_mut().zip(self.0.tiles()).for_each(|(mask, tile)| *mask = tile.mask);
        masks.into_pyarray(py)
    }

    /// What a cell holds now.
    fn tile<'py>(&self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        Ok(record(py, &self.0.tile(cell_at(x, y)?)?)?)
    }

    /// Puts a `Tile`, or a dict of its fields, in a cell. A source replaces the previous source.
    fn set_tile(&mut self, x: Number, y: Number, tile: &Object<'_>) -> Fallible<()> {
        Ok(self.0.set_tile(cell_at(x, y)?, input::read_options(Some(tile))?)?)
    }

    /// The source's cell.
    #[getter]
    fn server_pos<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.server_pos())
    }

    /// Turns a tile clockwise by quarter turns, or back if negative. A locked tile stays as it is.
    #[pyo3(signature = (x, y, steps = Number(1.0)), text_signature = "($self, x, y, steps=1)")]
    fn rotate(&mut self, x: Number, y: Number, steps: Number) -> Fallible<()> {
        Ok(self.0.rotate(cell_at(x, y)?, check::whole("steps", steps.0, i32::MIN..=i32::MAX)?)?)
    }

    /// Locks or unlocks a tile.
    #[pyo3(signature = (x, y, on = true))]
    fn lock(&mut self, x: Number, y: Number, on: bool) -> Fallible<()> {
        Ok(self.0.lock(cell_at(x, y)?, on)?)
    }

    /// The edges of a cell that have a barrier. Only a board read from a Net ID has any.
    fn barriers(&self, x: Number, y: Number) -> Fallible<u8> {
        Ok(self.0.barriers(cell_at(x, y)?)?)
    }

    /// The cells that matching stubs join to the source.
    fn connectivity<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.connectivity())
    }

    /// Whether there is a source, every tile with a stub is lit, and no stub is loose.
    #[getter]
    fn solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Why the board is not solved. It can be all lit and still have loose stubs.
    fn problems<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.problems())
    }

    /// Replaces the board with a scrambled Netwalk that has exactly one solution.
    ///
    /// `branching` runs from 0, for long winding lines, to 1, which branches everywhere. `source` is
    /// the server's cell, by default a random one.
    #[pyo3(signature = (**options), text_signature = "($self, *, branching=0, source=None, version=None)")]
    fn generate_net(
        &mut self,
        py: Python<'_>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> Fallible<()> {
        let options = input::read_options(options.map(Bound::as_any))?;
        // Ctrl-C can come just as it finishes, and must not leave the board changed.
        let mut grid = self.0.clone();
        long_call(py, Limits::NONE, |budget| grid.generate_net(&options, budget))?;
        self.0 = grid;
        Ok(())
    }

    /// The clockwise turns, `[y][x]`, back to a generated board's solution; otherwise None.
    fn solve_net(&self) -> Option<Vec<Vec<u32>>> {
        self.by_row(self.0.solve_net())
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
        Ok(self
            .by_row(long_call(py, limits(time_limit, work_limit)?, |budget| self.0.solve(budget))?))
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
        long_call(py, limits(time_limit, work_limit)?, |budget| {
            self.0.count_solutions(limit, budget)
        })
    }

    /// The next tile to turn. None if the board is solved, or cannot be.
    #[pyo3(signature = (*, time_limit = None, work_limit = None))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        time_limit: Option<Number>,
        work_limit: Option<Number>,
    ) -> Fallible<Object<'py>> {
        Ok(record(
            py,
            &long_call(py, limits(time_limit, work_limit)?, |budget| self.0.hint(budget))?,
        )?)
    }

    /// Starts a Pipe Mania round. It empties the board, apart from the tiles that you have locked.
    ///
    /// `PipeOptions` describes the keywords.
    #[pyo3(signature = (**options))]
    fn start_pipes(&mut self, options: Option<&Bound<'_, PyDict>>) -> Fallible<()> {
        Ok(self.0.start_pipes(&input::read_options(options.map(Bound::as_any))?)?)
    }

    /// A copy of the pieces to come, as masks. Assign to it to change them.
    #[getter]
    fn queue(&self) -> Vec<u32> {
        self.0.queue().iter().map(|&mask| mask.into()).collect()
    }

    #[setter]
    fn set_queue(&mut self, masks: Vec<f64>) -> PyResult<()> {
        Ok(self.0.set_queue(&masks).map_err(crate::errors::Failure::from)?)
    }

    /// The fills so far in this round, the start included.
    #[getter]
    fn filled_dist(&self) -> u32 {
        self.0.filled_dist()
    }

    /// Lays the first piece of the queue in an empty cell, or over a dry pipe.
    fn place_pipe<'py>(&mut self, py: Python<'py>, x: Number, y: Number) -> Fallible<Object<'py>> {
        Ok(record(py, &self.0.place_pipe(cell_at(x, y)?))?)
    }

    /// Fills the head now, whatever the clock says, and moves it on.
    fn advance_flow<'py>(&mut self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.advance_flow())
    }

    /// Lets `dt` seconds pass, and returns the steps that fell due.
    fn advance<'py>(&mut self, py: Python<'py>, dt: Number) -> Fallible<Object<'py>> {
        Ok(record(py, &self.0.advance(dt.0)?)?)
    }

    /// Ends the delay, and sets the water's speed for the rest of the round.
    fn hurry(&mut self, seconds_per_pipe: Number) -> Fallible<()> {
        Ok(self.0.hurry(seconds_per_pipe.0)?)
    }

    /// Where the round stands; None before one is started.
    #[getter]
    fn pipe_status<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.pipe_status())
    }

    /// Where a greedy player would lay the next piece; None if there is nothing worth doing.
    fn suggest_pipe<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        record(py, &self.0.suggest_pipe())
    }

    /// Whether the water has filled the pipe in a cell.
    fn is_filled(&self, x: Number, y: Number) -> Fallible<bool> {
        Ok(self.0.is_filled(cell_at(x, y)?)?)
    }

    /// The edges of a cell that the water has run through.
    fn filled_edges(&self, x: Number, y: Number) -> Fallible<u8> {
        Ok(self.0.filled_edges(cell_at(x, y)?)?)
    }

    /// A hex digit for each mask, and a line for each row.
    fn debug_masks(&self) -> String {
        self.0.debug_masks()
    }

    /// The whole grid as plain data, for `FlowGrid.restore`.
    fn snapshot<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        files::plain_data(py, &self.0.snapshot())
    }

    /// The grid in a snapshot, or in its JSON text.
    #[staticmethod]
    fn restore(snapshot: &Object<'_>) -> Fallible<Self> {
        Ok(Self(netflow::FlowGrid::restore_value(&input::document(
            snapshot,
            ErrorKind::Snapshot,
        )?)?))
    }

    /// A copy that plays on by itself, and deals the same pieces.
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    /// A picture of the board.
    #[pyo3(signature = (*, caption = None))]
    fn draw(&self, caption: Option<&str>) -> Picture {
        Picture(svg::draw_grid(&self.0, caption))
    }

    fn __repr__(&self) -> String {
        let state = match self.0.pipe_status() {
            Some(status) => format!("{}, {}/{} filled", status.phase, status.filled, status.target),
            None if self.0.is_solved() => "solved".to_owned(),
            None => format!("{} lit", self.0.connectivity().lit_count),
        };
        let wrap = if self.0.wrap() { " wrapped" } else { "" };
        format!("<FlowGrid {}×{}{wrap}: {state}>", self.0.cols(), self.0.rows())
    }

    fn _repr_svg_(&self) -> Option<String> {
        // A notebook would choke on a larger picture.
        (self.0.tiles().len() <= 10_000).then(|| self.draw(None).0.to_string())
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object<'_>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Object<'py>, (String,))> {
        Ok((this.get_type().getattr("restore")?, (this.try_borrow()?.0.snapshot(),)))
    }
}
