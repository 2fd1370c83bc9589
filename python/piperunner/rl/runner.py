"""What the single and the vector environments share: the core's batch, its spaces and arrays."""

import copy
import secrets
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from .. import _core
from .._causes import input_error
from . import pool

Frame: TypeAlias = tuple[
    NDArray[np.uint8], NDArray[np.float32], NDArray[np.float32], NDArray[np.int8]
]
"""The boards, tables, statuses and masks of a batch."""
Outcomes: TypeAlias = tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]
Info: TypeAlias = dict[str, Any]
Observation: TypeAlias = Any

RENDER_MODES = ["ansi", "rgb_array"]
_TABLE_NAMES = {"route": "systems", "mania": "queue"}
_MANIA_OPTIONS = {"pace", "rounds", "max_steps", "reward_scale", "win_bonus"}


def _empty_frame(shapes: Sequence[tuple[int, ...]]) -> Frame:
    board, table, status, mask = shapes
    return (
        np.empty(board, np.uint8),
        np.empty(table, np.float32),
        np.empty(status, np.float32),
        np.empty(mask, np.int8),
    )


class _LevelsById(dict[str, _core.Level]):
    """Never changed, so a copy of an environment can share it."""

    def __deepcopy__(self, memo: object) -> "_LevelsById":
        return self


class Runner:
    """A batch of one game."""

    def __init__(
        self, game: str, render_mode: str | None, options: Mapping[str, Any], **batch: Any
    ) -> None:
        if render_mode not in [None, *RENDER_MODES]:
            raise input_error("render_mode", "not-one-of", got=render_mode, allowed=RENDER_MODES)
        if "seed" in options:
            raise input_error("seed", "seed-in-options")
        options = dict(options)
        given: Any
        self._levels = _LevelsById()
        if game == "route":
            levels = options.pop("levels", None)
            chosen = _core.levels() if levels is None else pool.resolve(levels)
            given = _core.distinct_levels(chosen, pool.resolve(options.pop("exclude", None) or ()))
            self._levels.update((level.id, level) for level in given)
        else:
            given = {"cols": 10, "rows": 7}
        if game == "mania":
            given |= {key: options.pop(key) for key in options.keys() - _MANIA_OPTIONS}
        batch["seed"] = secrets.randbits(52)
        self.batch = _core.EnvBatch(game, copy.deepcopy(options), batch, given)
        self.levels: tuple[_core.Level, ...] = tuple(given) if game == "route" else ()
        self.count = int(batch["num_envs"])
        self.has_started = False
        self._game, self._render_mode = game, render_mode
        self._table_name = _TABLE_NAMES.get(game)

        planes, size, table, status, most, actions = self.batch.spaces()
        shapes = [(len(planes), *size), table, (status,), (actions,)]
        self._shapes = [(self.count, *shape) for shape in shapes]
        highs = np.broadcast_to(np.array(planes, np.uint8)[:, None, None], shapes[0])
        self.action_space: spaces.Space[Any] = spaces.Discrete(actions)
        self.observation_space: spaces.Space[Any] = spaces.Box(0, highs, dtype=np.uint8)
        if self._table_name:
            self.observation_space = spaces.Dict(
                {
                    "board": self.observation_space,
                    self._table_name: spaces.Box(0, 1, table),
                    "status": spaces.Box(0, most, (status,)),
                }
            )

    def new_frame(self) -> Frame:
        """Arrays for the core to fill."""
        return _empty_frame(self._shapes)

    def new_row(self) -> Frame:
        """The same for a batch of one, without the batch's axis."""
        return _empty_frame(self._row_shapes)

    @cached_property
    def _row_shapes(self) -> list[tuple[int, ...]]:
        return [shape[1:] for shape in self._shapes]

    def new_outcomes(self) -> Outcomes:
        """Arrays for the rewards, terminations and truncations."""
        return np.empty(self.count), np.zeros(self.count, bool), np.zeros(self.count, bool)

    def observation(self, frame: Sequence[NDArray[Any]]) -> Observation:
        """A frame, or one row of it, in the shape of the observation space."""
        if self._table_name is None:
            return frame[0]
        return {"board": frame[0], "status": frame[2], self._table_name: frame[1]}

    def observe(self, frame: Frame | None = None) -> Frame:
        """The batch as it stands, in `frame` or a new one."""
        self.check_started()
        frame = frame or self.new_frame()
        self.batch.observe(frame, None)
        return frame

    def reset(
        self,
        seeds: Sequence[tuple[int, int | None]],
        options: Mapping[str, Any] | None,
        *,
        as_columns: bool,
    ) -> Info:
        """Restarts each environment in `seeds`, a list of indexes with a new seed or None.

        The info is a vector environment's if `as_columns`, here and in `step`.
        """
        allowed = {"level"} if self._game == "route" else set()
        if unknown := sorted((options or {}).keys() - allowed):
            raise input_error("options", "unknown-option", key=unknown[0])
        for _, seed in seeds:
            if seed is not None and not (isinstance(seed, int | np.integer) and seed >= 0):
                raise input_error("seed", "not-from-zero", got=seed)
        asked = (options or {}).get("level")
        level = None if asked is None else pool.resolve_one(asked, self._levels)
        restarts = [(index, None if seed is None else int(seed) % 2**64) for index, seed in seeds]
        info = self.batch.reset(restarts, level, as_columns)
        self.has_started = True
        return info

    def step(
        self,
        actions: object,
        restart_ended: bool,
        frame: Frame,
        outcomes: Outcomes,
        *,
        as_columns: bool,
    ) -> Info:
        """Takes an action in each environment."""
        self.check_started()
        chosen = np.asarray(actions)
        if chosen.dtype.kind not in "iu" or chosen.shape != (self.count,):
            raise input_error(
                "actions", "not-actions", got=str(chosen.dtype), shape=str(chosen.shape)
            )
        chosen = chosen.astype(np.int64, copy=False)
        return self.batch.step(chosen, restart_ended, frame, outcomes, as_columns)

    def set_states(self, states: Sequence[_core.EnvState], redraw: int | None) -> None:
        """Puts back a state for each environment."""
        self.batch.set_states(states, redraw)
        self.has_started = True

    def check_started(self) -> None:
        """Raises unless there is an episode."""
        if not self.has_started:
            raise ResetNeeded("call reset before anything else")

    def game(self, index: int) -> _core.Game | _core.FlowGrid:
        """A copy of one environment's game."""
        self.check_started()
        return self.batch.game(range(self.count)[index])

    def render(self, index: int) -> Any:
        """One environment in the render mode."""
        if self._render_mode is None:
            return None
        from . import render

        if self._render_mode == "ansi":
            return render.as_text(self.game(index))
        return render.as_pixels(self.game(index), *self._shapes[0][2:])
