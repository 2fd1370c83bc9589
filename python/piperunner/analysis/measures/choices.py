"""The ways that were open at each step, as a table."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ... import _core
from ..._causes import input_error
from ..data import Data
from .histories import in_parts

FEATURES = tuple(_core.CHOICE_FEATURES)
MOST_WAYS = 4
_WAYS_AT_ONCE = 500_000
_KEYS = ["attempt_index", "player", "level", "system", "move"]


class Steps(NamedTuple):
    """Some choices, and their ways end to end."""

    moves: pd.DataFrame
    """For each choice, the move that it was part of."""
    open: NDArray[Any]
    """How many ways each had."""
    chosen: NDArray[Any]
    """Which of them was taken."""
    ways: dict[str, NDArray[Any]]


def feature_list(features: str | Sequence[str], allowed: Sequence[str]) -> list[str]:
    """The names, checked."""
    names = [features] if isinstance(features, str) else list(features)
    if not names or len(set(names)) < len(names):
        raise input_error("features", "no-features")
    for name in names:
        if name not in allowed:
            raise input_error("features", "not-a-feature", got=name, allowed=list(allowed))
    return names


def steps(data: Data, features: list[str]) -> Iterator[Steps]:
    """Every choice of the study, a part at a time."""
    for part in in_parts(data):
        found, ways = _core.trace_choices(part, features)
        yield Steps(part.moves[_KEYS].take(found["change"]), found["open"], found["chosen"], ways)


def table(data: Data, features: list[str]) -> pd.DataFrame:
    """A row for each way. It is joined a column at a time, so it is never held twice."""
    parts = list(steps(data, features))
    counts = np.concatenate([part.open for part in parts])
    columns: dict[str, Any] = {"choice": np.arange(len(counts), dtype=np.int32).repeat(counts)}
    for name in _KEYS:
        columns[name] = pd.concat([part.moves.pop(name) for part in parts]).array.repeat(counts)
    for name in ("x", "y", "chosen", *features):
        if name == "chosen":
            columns[name] = np.zeros(len(columns["choice"]), bool)
            places = counts.cumsum(dtype=np.int64) - counts
            columns[name][places + np.concatenate([part.chosen for part in parts])] = True
        else:
            columns[name] = np.concatenate([part.ways.pop(name) for part in parts])
    return pd.DataFrame(columns, copy=False)


def _check_owners(choices: pd.DataFrame, data: Data) -> None:
    """Another study, or the same logs in another order, has other attempts at these indexes."""
    firsts = choices.drop_duplicates("attempt_index")
    ours = data.attempts.loc[firsts["attempt_index"]]
    for name in {"player", "level"} & set(firsts.columns):
        given, own = (it[name].astype("string").fillna("").tolist() for it in (firsts, ours))
        if given != own:
            raise input_error("choices", "not-choices")


def steps_in(choices: pd.DataFrame, features: list[str], data: Data) -> Iterator[Steps]:
    """The choices in a user's table that are of this study's attempts, a part at a time."""
    if not {"choice", "attempt_index", "chosen"} <= set(choices.columns):
        raise input_error("choices", "not-choices")
    rows = np.flatnonzero(choices["attempt_index"].isin(data.attempts.index))
    rows = rows[np.argsort(choices["choice"].to_numpy()[rows], kind="stable")]
    ids = choices["choice"].to_numpy()[rows]
    for own in np.split(rows, np.unique(ids.searchsorted(ids[::_WAYS_AT_ONCE]))[1:]):
        part = choices.take(own)
        _check_owners(part, data)
        _, firsts, counts = np.unique(part["choice"], return_index=True, return_counts=True)
        taken = np.flatnonzero(part["chosen"].eq(True))
        has_one_each = np.array_equal(
            part["choice"].to_numpy()[taken], part["choice"].to_numpy()[firsts]
        )
        if not has_one_each or counts.max(initial=0) > MOST_WAYS:
            raise input_error("choices", "not-choices")
        ways = {}
        for name in features:
            if not pd.api.types.is_numeric_dtype(part[name]):
                raise input_error("features", "not-numeric", got=name)
            ways[name] = part[name].to_numpy(float, na_value=np.nan)
            if not np.isfinite(ways[name]).all():
                raise input_error("features", "not-finite", got=name)
        yield Steps(part[["attempt_index"]].take(firsts), counts, taken - firsts, ways)
