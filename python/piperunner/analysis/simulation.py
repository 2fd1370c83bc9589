"""Example data from simulated players."""

import hashlib
import random
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, TypeAlias

import pandas as pd

from .. import _core
from .._causes import input_error
from .._core import Level
from .measures.choice_fit import ChoiceFit

_FIRST_START = datetime(2030, 1, 1, 9, tzinfo=UTC)
Levels: TypeAlias = int | Level | Iterable[int | Level]
Labels: TypeAlias = Mapping[str, str | float | bool]
Model: TypeAlias = "ChoiceFit | Mapping[str, float] | pd.Series[float]"
"""A fit, or a weight for each of the features that matter."""


def _plays(players: int, levels: Levels, attempts: int) -> list[Level]:
    """What each player plays, in turn."""
    for name, count in {"players": players, "attempts": attempts}.items():
        if count < 0:
            raise input_error(name, "not-from-zero", got=count)
    each = levels if isinstance(levels, Iterable) else [levels]
    return [
        it if isinstance(it, Level) else _core.level(it) for it in each for _ in range(attempts)
    ]


def _stream(seed: int, player: str) -> Callable[[], float]:
    # Python promises the stream of random() for a whole number, and of nothing else.
    return random.Random(int(hashlib.sha256(f"{seed} {player}".encode()).hexdigest(), 16)).random


def _weights(model: Model) -> list[tuple[str, float]]:
    weights = model.weights if isinstance(model, ChoiceFit) else model
    is_by_group = isinstance(weights, pd.Series) and weights.index.nlevels > 1
    if is_by_group or isinstance(weights, pd.DataFrame):
        raise input_error("model", "not-one-model")
    return [(str(name), weight) for name, weight in weights.items()]


def simulate(
    players: int = 20,
    levels: Levels = (8, 17, 26),
    *,
    attempts: int = 3,
    skill: float = 0.5,
    spread: float = 0.15,
    learning: float = 0.1,
    dropout: float = 0.0,
    labels: Labels | None = None,
    prefix: str = "sim",
    seed: int = 0,
    model: "Model | None" = None,
) -> list[dict[str, Any]]:
    """Attempt logs of simulated players, each labelled `simulated`. They model no real people.

    Each plays each level `attempts` times. A player's skill, from 0 to 1, starts within `spread` of
    `skill`, and each attempt closes `learning` of the gap to 1. After each attempt a player leaves
    with the chance `dropout`. Players are called `prefix-1` and so on: give each cohort its own.

    With a `model`, they have no skill, and pick each step with the chances that it gives.
    """
    shares = {"skill": skill, "spread": spread, "learning": learning, "dropout": dropout}
    for name, share in shares.items():
        if not 0 <= share <= 1:
            raise input_error(name, "out-of-range", got=share, least=0, most=1)
    plays = _plays(players, levels, attempts)
    weights = None if model is None else _weights(model)
    logs = []
    for number in range(1, players + 1):
        player = f"{prefix}-{number}"
        draw = _stream(seed, player)
        ability, clock = min(max(skill + spread * (2 * draw() - 1), 0), 1), _FIRST_START
        for turn, level in enumerate(plays, 1):
            own_seed = int(draw() * 2**53)
            if weights is None:
                game = _core.simulate_attempt(level, ability, own_seed)
            else:
                game = _core.simulate_choices(level, weights, own_seed)
            logs.append(
                game.log(
                    player=player,
                    attempt=f"{player}-{seed}-{turn}",
                    session=f"{player}-{seed}",
                    started_at=clock,
                    labels={**(labels or {}), "simulated": True},
                )
            )
            ability += learning * (1 - ability)
            clock += timedelta(seconds=int(game.seconds) + 15)
            if draw() < dropout:
                break
    return logs


def simulate_steps(
    players: int,
    levels: Levels,
    model: Model,
    *,
    attempts: int = 1,
    labels: Labels | None = None,
    prefix: str = "sim",
    seed: int = 0,
) -> pd.DataFrame:
    """A table of steps by simulated walkers, as `from_steps` reads it. See `simulate`.

    A walker may step to any open neighbour, so it can also go round in a loop.
    """
    plays = _plays(players, levels, attempts)
    weights = _weights(model)
    rows = []
    for number in range(1, players + 1):
        player = f"{prefix}-{number}"
        draw = _stream(seed, player)
        for turn, level in enumerate(plays, 1):
            ids = [system.id for system in level.systems]
            steps = _core.simulate_steps(level, weights, int(draw() * 2**53))
            rows += [
                (player, level.id, turn, ids[system], x, y, time) for system, x, y, time in steps
            ]
    table = pd.DataFrame(rows, columns=["player", "level", "attempt", "system", "x", "y", "time"])
    return table.assign(**{**(labels or {}), "simulated": True})
