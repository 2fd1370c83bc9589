//! `EnvBatch`.

use numpy::{PyArray2, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArrayDyn};
use piperunner::env::{Batch, BatchOptions, Frame, Restart, Spaces, Task, Transitions};
use piperunner::{Limits, document};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple, PyType};

use super::games::{Games, each};
use super::infos::{self, Infos};
use super::state::EnvState;
use crate::documents::read_options;
use crate::errors::Fallible;
use crate::input::{Number, optional_count};
use crate::long_call::long_call;
use crate::netflow::FlowGrid;
use crate::records::Object;
use crate::routing::{Game, Level};
use crate::shared::Shared;

type Array<'py, T> = PyReadwriteArrayDyn<'py, T>;
type Column<'py, T> = PyReadwriteArray1<'py, T>;
type Buffers<'py> = (Array<'py, u8>, Array<'py, f32>, Array<'py, f32>, Array<'py, i8>);

fn frame<'a>((board, table, status, mask): &'a mut Buffers<'_>) -> PyResult<Frame<'a>> {
    Ok(Frame {
        board: board.as_slice_mut()?,
        table: table.as_slice_mut()?,
        status: status.as_slice_mut()?,
        mask: mask.as_slice_mut()?,
    })
}

/// For each environment, its index, any new seed for its generator, and any level or seed to play.
type Restarts<'py> = Vec<(usize, Option<u64>, Option<Object<'py>>)>;

fn reset<T: Task>(
    py: Python<'_>,
    batch: &mut Batch<T>,
    asked: &Restarts<'_>,
    read_deal: impl Fn(&T, &Object<'_>) -> Fallible<T::Deal>,
) -> Fallible<Infos> {
    let mut restarts = Vec::with_capacity(asked.len());
    for &(index, seed, ref deal) in asked {
        let deal = deal.as_ref().map(|deal| read_deal(batch.task(), deal)).transpose()?;
        restarts.push(Restart { index, seed, deal });
    }
    long_call(py, Limits::NONE, |budget| batch.reset(&restarts, budget))
}

/// Environments of one game, stepped together into numpy arrays.
#[pyclass(frozen, module = "piperunner._core")]
pub struct EnvBatch {
    games: Shared<Games>,
    count: usize,
    /// What it reports at every step. A v0 environment has none.
    figure_names: &'static [&'static str],
    /// What it was made from, for pickling.
    arguments: Py<PyTuple>,
}

impl EnvBatch {
    fn report<'py>(
        &self,
        py: Python<'py>,
        infos: &Infos,
        as_columns: bool,
    ) -> Fallible<Bound<'py, PyDict>> {
        if !self.figure_names.is_empty() {
            let rows = PyArray2::zeros(py, [self.figure_names.len(), self.count], false);
            let mut writable = rows.readwrite();
            let values = writable.as_slice_mut().map_err(PyErr::from)?;
            self.games.read(py, |games| each!(games, it => it.figures(values)))??;
            return Ok(match as_columns {
                true => infos::figure_columns(self.figure_names, &rows, values),
                false => infos::plain_figures(py, self.figure_names, values),
            }?);
        }
        Ok(if as_columns {
            infos::columns(py, infos, self.count)
        } else {
            infos::plain(py, infos)
        }?)
    }
}

#[pymethods]
impl EnvBatch {
    /// See `Games::new` for `given`.
    #[new]
    fn new<'py>(
        game: &str,
        options: &Object<'py>,
        batch: &Object<'py>,
        given: &Object<'py>,
    ) -> Fallible<Self> {
        let arguments = (game, options, batch, given).into_pyobject(options.py())?.unbind();
        let batch: BatchOptions = read_options(Some(batch))?;
        let games = Games::new(game, options, batch, given)?;
        let figure_names = each!(&games, it => it.task().figure_names());
        let count = batch.num_envs as usize;
        Ok(Self { games: Shared::new(games), count, figure_names, arguments })
    }

    fn spaces<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let Spaces { planes, board, table, status, actions } =
            self.games.read(py, |games| each!(games, it => it.spaces().clone()))?;
        let planes: Vec<u32> = planes.iter().map(|&most| most.into()).collect();
        (planes, board, table, status, Spaces::MAX_STATUS, actions).into_bound_py_any(py)
    }

    fn reset<'py>(
        &self,
        py: Python<'py>,
        restarts: Restarts<'py>,
        as_columns: bool,
    ) -> Fallible<Bound<'py, PyDict>> {
        let infos = self.games.write(py, |games| {
            each!(games, batch =>
                route: reset(py, batch, &restarts, |task, level| {
                    Ok(task.deal_of(&level.cast::<Level>().map_err(PyErr::from)?.get().0)?)
                }),
                grid: reset(py, batch, &restarts, |_, seed| Ok(seed.extract::<u32>()?))
            )
        })?;
        self.report(py, &infos?, as_columns)
    }

    fn observe(
        &self,
        py: Python<'_>,
        mut frame: Buffers<'_>,
        indexes: Option<Vec<usize>>,
    ) -> Fallible<()> {
        let frame = self::frame(&mut frame)?;
        let observe = |games: &Games| each!(games, it => it.observe(frame, indexes.as_deref()));
        Ok(self.games.read(py, observe)??)
    }

    fn step<'py>(
        &self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        restart_ended: bool,
        mut frame: Buffers<'py>,
        mut outcomes: (Column<'py, f64>, Column<'py, bool>, Column<'py, bool>),
        as_columns: bool,
    ) -> Fallible<Bound<'py, PyDict>> {
        // A copy, since another thread could change them between the check and the step.
        let actions = actions.as_array().to_vec();
        let frame = self::frame(&mut frame)?;
        let outcomes = Transitions {
            rewards: outcomes.0.as_slice_mut().map_err(PyErr::from)?,
            terminated: outcomes.1.as_slice_mut().map_err(PyErr::from)?,
            truncated: outcomes.2.as_slice_mut().map_err(PyErr::from)?,
        };
        let infos = self.games.write(py, |games| {
            py.detach(|| each!(games, it => it.step(&actions, restart_ended, frame, outcomes)))
        })?;
        self.report(py, &infos?, as_columns)
    }

    /// The task's options, with the defaults filled in.
    fn options_json(&self, py: Python<'_>) -> PyResult<String> {
        self.games.read(py, |games| each!(games, it => document::write(it.task().options())))
    }

    fn expert_actions(&self, py: Python<'_>) -> Fallible<Vec<i64>> {
        self.games.write(py, |games| {
            long_call(py, Limits::NONE, |budget| each!(games, it => it.expert_actions(budget)))
        })?
    }

    fn get_state(&self, py: Python<'_>, index: usize) -> Fallible<EnvState> {
        Ok(self
            .games
            .read(py, |games| each!(games, it => it.get_state(index).map(EnvState::of)))??)
    }

    fn set_states(
        &self,
        py: Python<'_>,
        states: Vec<PyRef<'_, EnvState>>,
        redraw: Option<Number>,
    ) -> Fallible<()> {
        let redraw = optional_count("redraw", redraw)?;
        self.games.write(py, |games| {
            each!(games, batch => {
                let states = states.iter().map(|state| state.on(batch.task()));
                Ok(batch.set_states(states.collect::<Result<_, _>>()?, redraw)?)
            })
        })?
    }

    /// A copy of one environment's `Game` or `FlowGrid`.
    fn game<'py>(&self, py: Python<'py>, index: usize) -> Fallible<Object<'py>> {
        self.games.read(py, |games| {
            Ok(each!(games, batch =>
                route: {
                    let slot = batch.slot(index)?;
                    let game = batch.task().game(slot.episode(), slot.actions())?;
                    Game::of(game).into_bound_py_any(py)
                },
                grid: {
                    let grid = batch.task().grid(batch.slot(index)?.episode())?;
                    FlowGrid::of(grid).into_bound_py_any(py)
                }
            )?)
        })?
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object<'_>) -> PyResult<Self> {
        let py = _memo.py();
        Ok(Self {
            games: Shared::new(self.games.copy(py)?),
            count: self.count,
            figure_names: self.figure_names,
            arguments: self.arguments.clone_ref(py),
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Py<PyTuple>, Vec<EnvState>) {
        let states = (0..).map_while(|index| self.get_state(py, index).ok()).collect();
        (py.get_type::<Self>(), self.arguments.clone_ref(py), states)
    }

    #[pyo3(signature = (states, /))]
    fn __setstate__(&self, py: Python<'_>, states: Vec<PyRef<'_, EnvState>>) -> Fallible<()> {
        self.set_states(py, states, None)
    }
}
