"""What is measured, and whose it is."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..._causes import input_error
from ..data import Data
from .intervals import AnalysisWarning

HEADLINES = {
    "runner": ["completed", "score", "regret"],
    "netwalk": ["completed", "extra_turns", "turned_away"],
    "mania": ["points", "wasted_share", "lead"],
}
"""What sums up an attempt at each game."""
_MAIN = {"runner": "score", "netwalk": "extra_turns", "mania": "points"}


def main_metric(data: Data) -> str:
    """What a learning curve shows, unless it is told."""
    return _MAIN[data.games()[0]]


def player_codes(data: Data) -> "pd.Series[int]":
    """A number for each attempt's player. Attempts with no player count as one player's."""
    codes, _ = pd.factorize(data.attempts["player"], sort=True, use_na_sentinel=False)
    return pd.Series(codes, data.attempts.index, name="player")


def _column(data: Data, metric: str) -> tuple["pd.Series[Any]", pd.DataFrame]:
    """The column, and the first table that has it."""
    for table in (data.attempts, data.routes, data.moves):
        if table is not None and isinstance(metric, str) and metric in table:
            return table[metric], table
    return data.column(metric, "metric"), data.attempts


def is_share(data: Data, metric: str) -> bool:
    """Whether it is true or false, so that its mean lies from 0 to 1."""
    return _column(data, metric)[0].dtype.kind == "b"


def metric_values(data: Data, metric: str) -> "pd.Series[float]":
    """A number for each attempt. A column of the routes or the moves is averaged over them."""
    column, table = _column(data, metric)
    if not pd.api.types.is_numeric_dtype(column):
        raise input_error("metric", "not-numeric", got=metric)
    numbers = pd.Series(column.to_numpy(float, na_value=np.nan), column.index, name=metric)
    if metric == "score" and {"runner", "mania"} <= set(data.games()):
        # They are on different scales, and Pipe Mania's is also in `points`.
        return numbers.where(data.of_settings("game") == "runner")
    if table is data.attempts:
        return numbers
    return numbers.groupby(table["attempt_index"]).mean().reindex(data.attempts.index)


def finite_values(data: Data, metric: str) -> "pd.Series[float]":
    """The same, for a mean with an interval."""
    values = metric_values(data, metric)
    if np.isinf(values).any():
        raise input_error("metric", "infinite", got=metric)
    return values


def warn_of_ungrouped(data: Data, by: str | None) -> None:
    """For the caller of a study's method."""
    if by is not None and (count := data.column(by, "by").isna().sum()):
        message = f"{count:,} of {len(data.attempts):,} attempts have no {by}, and are left out."
        warnings.warn(message, AnalysisWarning, stacklevel=3)


def group_names(data: Data, by: str, groups: Sequence[Any] | None) -> list[Any]:
    """The values of `by` to compare, of which there must be two or more."""
    present = data.column(by, "by").dropna().drop_duplicates().sort_values().tolist()
    if by == "level" and groups:
        groups = [data.level_name(level) for level in groups]
    if missing := [group for group in groups or () if group not in present]:
        raise input_error("groups", "unknown-group", got=missing[0], by=by, groups=present)
    chosen = list(dict.fromkeys(groups or present))
    if len(chosen) < 2:
        raise input_error("by", "too-few-groups", by=by, groups=chosen)
    return chosen
