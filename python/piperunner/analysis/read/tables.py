"""Lays the core's columns out as the study's tables."""

import dataclasses
import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from tqdm.auto import tqdm

from ... import _core
from ...records import Scoring
from ..data import Data, Ragged, Setting
from .columns import Parts, frame

WORK_LIMIT = 100_000_000
"""About ten seconds, for a level that cannot be proved sooner."""
_KEYS = ["attempt_index", "player", "level", "attempt_number"]
_FIRST = [*_KEYS, "play_number", "completed", "score", "stars", "grade", "accuracy", "regret"]
_IN_RESULTS = ["n", "attempts", "players", "mean", "low", "high", "dropped_out"]
_LAST = ["scoring", "attempt", "session", "started_at", "file", "line"]


def progress_bar(is_shown: bool, title: str, total: int | None, unit: str) -> Any:
    """A bar that appears only if the work takes a while."""
    return tqdm(
        desc=title,
        total=total,
        unit=unit,
        unit_scale=True,
        delay=2,
        leave=False,
        disable=not is_shown,
    )


def _solve(parts: Parts, progress: bool, work_limit: int) -> list[Setting]:
    namesakes = Counter(id for id, _ in {(it.id, it.rules_hash) for it, _ in parts.settings})
    settings = []
    with progress_bar(progress, "Solving", len(parts.settings), "level") as bar:
        for level, scoring in parts.settings:
            is_clear = namesakes[level.id] == 1 or level.number
            name = level.id if is_clear else f"{level.id}@{level.rules_hash[:8]}"
            best = _core.solve_best(level, scoring=scoring, work_limit=work_limit)
            settings.append(Setting(name, level, scoring, best))
            bar.update()
    return settings


def _scoring_name(scoring: Scoring) -> str:
    terms = dataclasses.asdict(scoring).items()
    changed = {name: value for name, value in terms if value != getattr(_core.SCORING_CONFIG, name)}
    return json.dumps(changed) if changed else "default"


def _count_in_order(attempts: pd.DataFrame, keys: list[str], order: Any = None) -> "pd.Series[int]":
    """Numbers each group's attempts: by `order`, by start time if all have one, or as read."""
    groups = attempts.groupby(keys, dropna=False, sort=False).ngroup()
    is_undated = attempts["started_at"].isna().groupby(groups).transform("any")
    order = attempts["started_at"].mask(is_undated) if order is None else order
    groups = groups.take(order.sort_values(kind="stable").index)
    return groups.groupby(groups).cumcount().sort_index().astype(np.int32) + 1


def _ragged(pieces: list[NDArray[np.uint8]], counts: Any, keep: Any) -> Ragged:
    cells = np.concatenate(pieces)
    pieces.clear()
    starts = np.cumsum(counts, dtype=np.int64)
    starts -= counts
    return Ragged(cells, starts if keep is None else starts[keep])


def _with_keys(
    table: pd.DataFrame, attempts: pd.DataFrame, counts: Any, extra: dict[str, Any]
) -> pd.DataFrame:
    """The table, led by the keys of each row's attempt. Ids are categories, to save memory."""
    keys: dict[str, Any] = {}
    for name in _KEYS:
        column = attempts[name]
        is_id = name in ("player", "level")
        keys[name] = (pd.Categorical(column) if is_id else column.to_numpy()).repeat(counts)
    rest = {name: table[name] for name in table if name not in extra}
    return pd.DataFrame(keys | extra | rest, copy=False)


def _places(counts: Any) -> NDArray[np.int32]:
    """Each row's place among those of its attempt, from 0."""
    starts = np.repeat((np.cumsum(counts) - counts).astype(np.int32), counts)
    np.subtract(np.arange(len(starts), dtype=np.int32), starts, out=starts)
    return starts


def _system_names(settings: Sequence[Setting], setting_of: Any, counts: Any, indexes: Any) -> Any:
    ids = [[system.id for system in setting.level.systems] for setting in settings]
    # Each level's ids follow a missing one, for the rows whose index is -1.
    names = pd.Categorical([name for own in ids for name in [None, *own]])
    firsts = np.cumsum([1, *(len(own) + 1 for own in ids)], dtype=np.int32)
    codes = names.codes[np.repeat(firsts[setting_of], counts) + indexes]
    return pd.Categorical.from_codes(codes, names.categories, validate=False)


def assemble(
    parts: Parts,
    attempts: pd.DataFrame,
    labels: pd.DataFrame,
    problems: pd.DataFrame,
    *,
    keep: NDArray[np.bool_],
    moves: bool,
    progress: bool,
    work_limit: int,
    order: "pd.Series[int] | None" = None,
) -> Data:
    """The data of the `attempts` to `keep`, which came from `parts`."""
    settings = _solve(parts, progress, work_limit)
    sizes = np.array([len(setting.level.systems) for setting in settings], np.int32)
    kept_routes = kept_moves = None
    if not keep.all():
        kept_routes = keep.repeat(sizes[attempts["setting"]])
        kept_moves = keep.repeat(attempts["moves"]) if moves else None
        attempts, labels = (it[keep].reset_index(drop=True) for it in (attempts, labels))
    setting_of = attempts.pop("setting").to_numpy()

    def per_setting(values: list[Any], kind: type) -> Any:
        return pd.Series(values, dtype=kind).array.take(setting_of)

    attempts["attempt_index"] = np.arange(len(attempts), dtype=np.int32)
    attempts["level"] = per_setting([setting.name for setting in settings], str)
    attempts["scoring"] = pd.Categorical([_scoring_name(it.scoring) for it in settings])[setting_of]
    least = [setting.best.cost if setting.best.proved else None for setting in settings]
    attempts["regret"] = attempts["route_cost"] - per_setting(least, float)
    attempts["attempt_number"] = _count_in_order(attempts, ["player", "level"], order)
    attempts["play_number"] = _count_in_order(attempts, ["player"])
    middle = [name for name in attempts if name not in (*_FIRST, *_LAST, "digest")]
    columns = {name: attempts[name] for name in (*_FIRST, *middle, *_LAST)}
    label_names = []
    for label in labels:
        name = str(label)
        while name in columns or name in parts.routes or name in _IN_RESULTS:
            name = f"label_{name}"
        columns[name] = labels[label]
        label_names.append(name)
    attempts = pd.DataFrame(columns, copy=False)

    def total(table: Any, *names: str) -> Any:
        return sum(np.concatenate(table[name].pieces) for name in names)

    route_cells = _ragged(parts.route_cells, total(parts.routes, "length"), kept_routes)
    counts = sizes[setting_of]
    systems = _system_names(settings, setting_of, counts, _places(counts))
    routes = _with_keys(frame(parts.routes, kept_routes), attempts, counts, {"system": systems})

    changes = total(parts.moves, "laid", "retracted", "cleared")
    move_cells, table = _ragged(parts.move_cells, changes, kept_moves), None
    if moves:
        table, counts = frame(parts.moves, kept_moves), attempts["moves"].to_numpy()
        indexes = table["system"].to_numpy(np.int32, na_value=-1)
        systems = _system_names(settings, setting_of, counts, indexes)
        table = _with_keys(
            table, attempts, counts, {"move": _places(counts) + 1, "system": systems}
        )
    return Data(
        attempts,
        routes,
        table,
        problems,
        label_names,
        settings,
        setting_of,
        route_cells,
        move_cells,
    )
