"""Example data from simulated players."""

import hashlib
import random
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from .. import _core
from .._causes import input_error
from .._core import Level

_FIRST_START = datetime(2030, 1, 1, 9, tzinfo=UTC)


def simulate(
    players: int = 20,
    levels: int | Level | Iterable[int | Level] = (8, 17, 26),
    *,
    attempts: int = 3,
    skill: float = 0.5,
    spread: float = 0.15,
    learning: float = 0.1,
    dropout: float = 0.0,
    labels: Mapping[str, str | float | bool] | None = None,
    prefix: str = "sim",
    seed: int = 0,
) -> list[dict[str, Any]]:
    """Attempt logs of simulated players, each labelled `simulated`. They model no real people.

    Each plays each level `attempts` times. A player's skill, from 0 to 1, starts within `spread` of
    `skill`, and each attempt closes `learning` of the gap to 1. After each attempt a player leaves
    with the chance `dropout`. Players are called `prefix-1` and so on: give each cohort its own.
    """
    shares = {"skill": skill, "spread": spread, "learning": learning, "dropout": dropout}
    for name, share in shares.items():
        if not 0 <= share <= 1:
            raise input_error(name, "out-of-range", got=share, least=0, most=1)
    for name, count in {"players": players, "attempts": attempts}.items():
        if count < 0:
            raise input_error(name, "not-from-zero", got=count)
    each = levels if isinstance(levels, Iterable) else [levels]
    plays = [
        it if isinstance(it, Level) else _core.level(it) for it in each for _ in range(attempts)
    ]
    logs = []
    for number in range(1, players + 1):
        player = f"{prefix}-{number}"
        # Python promises the stream of random() for a whole number, and of nothing else.
        draw = random.Random(
            int(hashlib.sha256(f"{seed} {player}".encode()).hexdigest(), 16)
        ).random
        ability, clock = min(max(skill + spread * (2 * draw() - 1), 0), 1), _FIRST_START
        for turn, level in enumerate(plays, 1):
            game = _core.simulate_attempt(level, ability, int(draw() * 2**53))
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
