"""The benchmark's players that need no training. Each plays in the environment, like any policy."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count, pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .. import _core
from .._core import Level
from ..errors import RouteError
from ..records import Cell
from .runner import Observation

Policy: TypeAlias = Callable[..., Any]
"""From a batch of observations, their masks and perhaps `rng`, to an action for each."""
Routes: TypeAlias = Mapping[str, Sequence[Cell]]

NAMES = {
    "Route": ["random", "naive", "hints", "best"],
    "Netwalk": ["random", "best"],
    "PipeMania": ["random", "planner"],
}
_ACTION_BY_STEP = {(0, -1): 0, (1, 0): 1, (0, 1): 2, (-1, 0): 3}
_RETRACT = 4


def naive_routes(level: Level) -> Routes | None:
    """Each system's shortest route; None if they cross on a level that forbids it."""
    routes = _core.solve_level(level).routes
    try:
        _core.score_routes(level, routes)
    except RouteError:
        return None
    return routes


def _actions(level: Level, routes: Routes | None) -> list[int]:
    """A finish makes the next system in routing order active, so none has to be selected."""
    if routes is None:
        return []
    steps = (pair for system in level.routing_order for pair in pairwise(routes[system]))
    return [_ACTION_BY_STEP[x - from_x, y - from_y] for (from_x, from_y), (x, y) in steps]


def _laying(levels: Sequence[Level], find: Callable[[Level], Routes | None]) -> Policy:
    plans = [_actions(level, find(level)) for level in levels]
    steps = count()

    def policy(observations: Observation, masks: NDArray[np.bool_]) -> list[int]:
        step = next(steps)
        return [plan[step] if step < len(plan) else _RETRACT for plan in plans]

    return policy


def baseline(name: str, envs: Any, deals: Sequence[Any], rng: np.random.Generator) -> Policy:
    """The policy of that name, for one episode of `envs` on `deals`."""
    if name == "random":
        return lambda _, masks: (masks * (1 + rng.random(masks.shape))).argmax(-1)
    if name == "naive":
        return _laying(deals, naive_routes)
    if name == "hints":
        return _laying(deals, _core.solve_by_hints)
    return lambda observations, masks: envs.expert_action()
