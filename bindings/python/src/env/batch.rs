//! `EnvBatch`.

use numpy::{PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArrayDyn};
use piperunner::env::{
    Batch, Figure, Frame, Info, ManiaOptions, ManiaTask, NetwalkTask, Restart, RouteTask, Spaces,
    Task, Transitions,
};
use piperunner::{ErrorKind, Limits, cause};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple, PyType};

use super::state::EnvState;
use crate::documents::read_options;
use crate::errors::Fallible;
use crate::input::{Number, optional_count};
use crate::long_call::long_call;
use crate::netflow::FlowGrid;
use crate::records::Object;
use crate::routing::{Game, Level};
use crate::shared::Shared;

#[derive(Clone)]
enum Games {
    Route(Batch<RouteTask>),
    Netwalk(Batch<NetwalkTask>),
    Mania(Batch<ManiaTask>),
}

/// Runs the same code on whichever batch it is.
macro_rules! each {
    ($games:expr, $batch:ident => $body:expr) => {
        match $games {
            Games::Route($batch) => $body,
            Games::Netwalk($batch) => $body,
            Games::Mania($batch) => $body,
        }
    };
}

type Array<'py, T> = PyReadwriteArrayDyn<'py, T>;
type Column<'py, T> = PyReadwriteArray1<'py, T>;
type Buffers<'py> = (Array<'py, u8>, Array<'py, f32>, Array<'py, f32>, Array<'py, i8>);
type Infos<'py> = Vec<(usize, Bound<'py, PyDict>)>;

fn frame<'a>((board, table, status, mask): &'a mut Buffers<'_>) -> PyResult<Frame<'a>> {
    Ok(Frame {
        board: board.as_slice_mut()?,
        table: table.as_slice_mut()?,
        status: status.as_slice_mut()?,
        mask: mask.as_slice_mut()?,
    })
}

fn dicts(py: Python<'_>, infos: Vec<(usize, Info)>) -> Fallible<Infos<'_>> {
    let convert = |(index, info): (usize, Info)| {
        let dict = PyDict::new(py);
        for (key, figure) in info {
            let key = PyString::intern(py, key);
            match figure {
                Figure::Flag(value) => dict.set_item(key, value),
                Figure::Count(value) => dict.set_item(key, value),
                Figure::Number(value) => dict.set_item(key, value),
                Figure::Text(value) => dict.set_item(key, value),
            }?;
        }
        Ok((index, dict))
    };
    infos.into_iter().map(convert).collect()
}

fn reset<T: Task>(
    py: Python<'_>,
    batch: &mut Batch<T>,
    seeds: &[(usize, Option<u64>)],
    deal: Option<T::Deal>,
) -> Fallible<Vec<(usize, Info)>> {
    let restart = |&(index, seed)| Restart { index, seed, deal: deal.clone() };
    let restarts: Vec<_> = seeds.iter().map(restart).collect();
    long_call(py, Limits::NONE, |budget| batch.reset(&restarts, budget))
}

/// Environments of one game, stepped together into numpy arrays.
#[pyclass(frozen, module = "piperunner._core")]
pub struct EnvBatch {
    games: Shared<Games>,
    /// What it was made from, for pickling.
    arguments: Py<PyTuple>,
}

#[pymethods]
impl EnvBatch {
    /// `given` is the levels of `route`, or the run's options of `mania`.
    #[new]
    fn new<'py>(
        game: &str,
        options: &Object<'py>,
        batch: &Object<'py>,
        given: &Object<'py>,
    ) -> Fallible<Self> {
        let arguments = (game, options, batch, given).into_pyobject(options.py())?.unbind();
        let (options, batch) = (Some(options), read_options(Some(batch))?);
        let games = match game {
            "route" => {
                let levels = Level::all(&given.extract::<Vec<_>>()?);
                Games::Route(Batch::new(RouteTask::new(read_options(options)?, &levels)?, batch)?)
            }
            "netwalk" => {
                Games::Netwalk(Batch::new(NetwalkTask::new(read_options(options)?)?, batch)?)
            }
            "mania" => {
                let options =
                    ManiaOptions { run: read_options(Some(given))?, ..read_options(options)? };
                Games::Mania(Batch::new(ManiaTask::new(options)?, batch)?)
            }
            _ => {
                let cause = cause::not_one_of(game, ["route", "netwalk", "mania"].as_slice());
                return Err(ErrorKind::Input.because("game", cause).into());
            }
        };
        Ok(Self { games: Shared::new(games), arguments })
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
        restarts: Vec<(usize, Option<u64>)>,
        level: Option<&Level>,
    ) -> Fallible<Infos<'py>> {
        let infos = self.games.write(py, |games| match (games, level) {
            (Games::Route(batch), Some(level)) => {
                let deal = batch.task().deal_of(&level.0)?;
                reset(py, batch, &restarts, Some(deal))
            }
            (games, _) => each!(games, batch => reset(py, batch, &restarts, None)),
        })?;
        dicts(py, infos?)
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
    ) -> Fallible<Infos<'py>> {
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
        dicts(py, infos?)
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
            Ok(match games {
                Games::Route(batch) => {
                    let slot = batch.slot(index)?;
                    Game::of(batch.task().game(slot.episode(), slot.actions())?)
                        .into_bound_py_any(py)
                }
                Games::Netwalk(batch) => {
                    FlowGrid::of(batch.slot(index)?.episode().grid.clone()).into_bound_py_any(py)
                }
                Games::Mania(batch) => FlowGrid::of(batch.slot(index)?.episode().run.grid.clone())
                    .into_bound_py_any(py),
            }?)
        })?
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Object<'_>) -> PyResult<Self> {
        let py = _memo.py();
        Ok(Self {
            games: Shared::new(self.games.copy(py)?),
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
