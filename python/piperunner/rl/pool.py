"""The levels that a Route environment plays."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np

from .. import _core
from .._causes import input_error
from .._core import Level

Levels: TypeAlias = int | Level | Mapping[str, Any] | Iterable["Levels"]
"""A catalogue number, a Level, the arguments of `level_pool` as a dict, or a list of those."""


def level_pool(
    difficulty: str, seeds: int | Iterable[int], *, exclude: Levels = (), **options: Any
) -> list[Level]:
    """The levels that `generate_level` makes of `seeds`, a range or a count from 0.

    A level is left out if an earlier one, or one in `exclude`, is the same puzzle.
    """
    each = seeds if isinstance(seeds, Iterable) else range(seeds)
    levels = [_core.generate_level(difficulty, seed, **options) for seed in each]
    return _core.distinct_levels(levels, resolve(exclude))


def resolve(levels: Levels) -> list[Level]:
    """The levels that an option names."""
    if isinstance(levels, Level):
        return [levels]
    if isinstance(levels, int | np.integer):
        return [_core.level(int(levels))]
    if isinstance(levels, Mapping):
        return [Level.from_dict(levels)] if "grid" in levels else level_pool(**levels)
    if isinstance(levels, Iterable) and not isinstance(levels, str | bytes):
        return [level for part in levels for level in resolve(part)]
    raise input_error("levels", "not-levels", got=levels)


def resolve_one(level: Levels, known: Mapping[str, Level]) -> Level:
    """The level that `reset` is asked for. An id is looked up in `known`."""
    if isinstance(level, str):
        if level not in known:
            raise input_error("level", "not-in-pool", got=level)

        return known[level]
    if len(found := resolve(level)) != 1:
        raise input_error("level", "level-count", got=len(found))
    return found[0]
