"""The levels that a Route environment plays."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np

from .. import _core
from .._causes import input_error
from .._core import Level
from .._suites import suite

Levels: TypeAlias = int | Level | str | Mapping[str, Any] | Iterable["Levels"]
"""A catalogue number; a Level, or its dict or JSON text; the arguments of `level_pool` as a dict;
`{"suite": name, "split": split}`; or a list of those."""


def level_pool(
    difficulty: str,
    seeds: int | Iterable[int],
    *,
    exclude: Levels = (),
    up_to_symmetry: bool = False,
    **options: Any,
) -> list[Level]:
    """The levels that `generate_level` makes of `seeds`, a range or a count from 0.

    A level is left out if an earlier one, or one in `exclude`, is the same puzzle; and with
    `up_to_symmetry`, if one has the walls and endpoints of some turn or mirror of it.
    """
    each = seeds if isinstance(seeds, Iterable) else range(seeds)
    levels = [_core.generate_level(difficulty, seed, **options) for seed in each]
    if up_to_symmetry:
        return _core.unlike_levels(levels, resolve(exclude), once=True)
    return _core.distinct_levels(levels, resolve(exclude))


def take_levels(options: dict[str, Any]) -> tuple[list[Level], list[Level]]:
    """Takes `levels` and `exclude` out of an environment's options."""
    levels = options.pop("levels", None)
    chosen = _core.levels() if levels is None else resolve(levels)
    return chosen, resolve(options.pop("exclude", None) or ())


def _of_suite(named: Mapping[str, Any]) -> list[Level]:
    if unknown := sorted(named.keys() - {"suite", "split"}):
        raise input_error("levels", "unknown-option", key=unknown[0])
    if named["suite"] not in _core.ROUTE_SUITES:
        raise input_error("suite", "not-one-of", got=named["suite"], allowed=_core.ROUTE_SUITES)
    return suite(named["suite"], named.get("split", "train"))


def resolve(levels: Levels) -> list[Level]:
    """The levels that an option names."""
    if isinstance(levels, Level):
        return [levels]
    if isinstance(levels, int | np.integer):
        return [_core.level(int(levels))]
    if isinstance(levels, str) and levels.startswith("{"):
        return [Level.from_dict(levels)]
    if isinstance(levels, Mapping):
        if "suite" in levels:
            return _of_suite(levels)
        return [Level.from_dict(levels)] if "grid" in levels else level_pool(**levels)
    if isinstance(levels, Iterable) and not isinstance(levels, str | bytes):
        return [level for part in levels for level in resolve(part)]
    raise input_error("levels", "not-levels", got=levels)


def resolve_one(level: Levels, known: Mapping[str, Level]) -> Level:
    """The level that `reset` is asked for. An id is looked up in `known`."""
    if isinstance(level, str):
        if level in known:
            return known[level]
        if not level.startswith("{"):
            raise input_error("level", "not-in-pool", got=level)
    if len(found := resolve(level)) != 1:
        raise input_error("level", "level-count", got=len(found))
    return found[0]
