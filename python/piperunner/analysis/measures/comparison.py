"""Differences between groups, level by level and with each player counted once."""

import itertools
import warnings
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import special, stats

from ..data import Data
from .intervals import AnalysisWarning, Estimate, Values, arrangements, contrast, is_well_behaved
from .metrics import finite_values, group_names, player_codes

_MOST_NAMED = 8
# Far past this, scipy's search takes minutes. From here on the limit for a large t is as good.
_LARGE_T = 200


class Side(NamedTuple):
    """One group, over the levels that are compared."""

    scores: Values
    """A value for each player. Their mean is the group's, and their spread its uncertainty."""
    freedom: float
    means: Values
    """Each player's mean, as if they had played the same levels as the rest."""
    attempts: int
    unfinished: int


class Pair(NamedTuple):
    """Two groups, made alike."""

    reference: Side
    other: Side
    levels: int
    left_out: pd.DataFrame
    """The attempts at other levels."""


def _rows(data: Data, metric: str, by: str, same_levels: bool) -> pd.DataFrame:
    """The attempts at the games that have the metric, with what a comparison needs of each."""
    is_pooled = not same_levels or by == "level"
    columns = {
        "value": finite_values(data, metric),
        "player": player_codes(data),
        "group": data.attempts[by].astype(object),
        "level": data.attempts["level"],
        "completed": data.attempts["completed"],
        "stratum": "" if is_pooled else data.attempts["level"],
        "family": "" if is_pooled else data.of_settings("family"),
    }
    rows = pd.DataFrame(columns)
    has_metric = rows["value"].notna().groupby(data.of_settings("game")).transform("any")
    return rows[has_metric] if has_metric.any() else rows


def _side(rows: pd.DataFrame, weights: Values) -> Side:
    """Each level's mean is over its players, and the group's is over the levels by their weight.

    A player's score is their pull on that, in the scale of one player's mean. Where everyone
    played every level it is simply that mean.
    """
    given = rows[rows["value"].notna() & rows["stratum"].isin(weights.index)]
    cells = given.groupby(["stratum", "player"])["value"].mean()
    by_level = cells.groupby("stratum")
    players = given["player"].nunique()
    counts = by_level.transform("count")
    own_weights = weights.reindex(cells.index.get_level_values("stratum")).to_numpy()
    # A departure from a level's own mean is smaller than one from the truth.
    correction = np.sqrt(counts / (counts - 1).clip(lower=1) * (players - 1) / max(players, 1))
    mean = (weights * by_level.mean()).sum()
    departures = cells - by_level.transform("mean")
    pulls = departures * own_weights / counts * correction
    scores = mean + players * pulls.groupby("player").sum()
    freedom = players * (1 - (weights / by_level.count()).sum())
    unfinished = int((rows["value"].isna() & ~rows["completed"]).sum())
    return Side(scores, freedom, mean + departures.groupby("player").mean(), len(given), unfinished)


def _pair(rows: pd.DataFrame, names: tuple[Any, Any]) -> Pair:
    rows = rows[rows["group"].isin(names)]
    rows = rows.assign(side=rows["group"].isin(names[1:]))

    def players(rows: pd.DataFrame) -> pd.DataFrame:
        counts = rows.groupby(["stratum", "side"])["player"].nunique().unstack()
        return pd.DataFrame(counts).reindex(columns=[False, True]).fillna(0)

    # A level that was dealt to one player is a draw from its family, and is compared as one.
    is_own = rows["stratum"].map(players(rows).max(axis=1)) < 2
    rows = rows.assign(stratum=rows["stratum"].mask(is_own, rows["family"]))
    given = rows[rows["value"].notna()]
    counts = players(given)
    fewest = counts.min(axis=1)
    counts = counts[fewest >= (2 if fewest.max() > 1 else 1)]
    # This is how much a level says of the difference.
    weights = counts.prod(axis=1) / counts.sum(axis=1)
    weights /= weights.sum()
    is_compared = given["stratum"].isin(weights.index)
    reference, other = (_side(rows[rows["side"] == side], weights) for side in (False, True))
    return Pair(reference, other, given["level"][is_compared].nunique(), given[~is_compared])


def _noncentralities(found: Estimate, tail: float) -> Any:
    """The least and the most that could have given this t."""
    t = found.value / found.error
    if abs(t) < _LARGE_T:
        return special.nctdtrinc(found.freedom, [1 - tail, tail], t)
    scaled = np.sort(t * np.sqrt(stats.chi2.ppf([tail, 1 - tail], found.freedom) / found.freedom))
    return t + np.hypot(scaled - t, stats.norm.ppf(tail)) * [-1, 1]


def _effect_size(pair: Pair, found: Estimate, tail: float) -> tuple[float, float, float]:
    """Hedges' g, and the interval that comes of the noncentral t distribution."""
    sides = pair.reference, pair.other
    freedom = sum(side.freedom for side in sides)
    squares = sum(side.freedom * side.scores.var() for side in sides if side.freedom)
    largest = max(side.scores.abs().max() for side in sides)
    if not squares > 1e-18 * largest**2:
        return np.nan, np.nan, np.nan
    spread = np.sqrt(squares / freedom)
    low, high = _noncentralities(found, tail) * found.error / spread
    return found.value / spread * (1 - 3 / (4 * freedom - 1)), low, high


def _row(pair: Pair, confidence: float, tests: int) -> dict[str, Any]:
    reference, other = pair.reference, pair.other
    found = contrast(reference.scores, other.scores, (reference.freedom, other.freedom))
    sizes = len(reference.scores), len(other.scores)
    pairs = len(reference.scores.index.intersection(other.scores.index))
    p_value = found.p_value
    if np.isnan(found.error) and min(sizes) > 1:
        # With no spread, only this deal of the players and its mirror differ as much.
        is_same = np.isclose(other.scores.mean(), reference.scores.mean(), atol=1e-12)
        p_value = 1.0 if is_same else 2 / arrangements(*sizes, pairs)
    is_paired = pairs == max(sizes)
    samples = [other.scores - reference.scores] if is_paired else [reference.scores, other.scores]
    low, high = found.ends(confidence, tests)
    size, size_low, size_high = _effect_size(pair, found, (1 - confidence) / tests / 2)
    return {
        "n": sizes[1],
        "reference_n": sizes[0],
        "attempts": other.attempts,
        "reference_attempts": reference.attempts,
        "mean": other.scores.mean(),
        "reference_mean": reference.scores.mean(),
        "difference": found.value,
        "low": low,
        "high": high,
        "effect_size": size,
        "effect_low": size_low,
        "effect_high": size_high,
        "p_value": np.minimum(p_value * tests, 1),
        "p_uncorrected": p_value,
        "reliable": not np.isnan(found.error) and is_well_behaved(*samples),
        "pairs": pairs,
        "levels": pair.levels,
        "left_out": len(pair.left_out),
        "unfinished": other.unfinished,
        "reference_unfinished": reference.unfinished,
    }


def make_alike(
    data: Data, metric: str, by: str, groups: Sequence[Any] | None, same_levels: bool
) -> dict[tuple[Any, Any], Pair]:
    """Each pair of groups, the reference first."""
    names = group_names(data, by, groups)
    rows = _rows(data, metric, by, same_levels)
    return {pair: _pair(rows, pair) for pair in itertools.combinations(names, 2)}


def compare(pairs: dict[tuple[Any, Any], Pair], confidence: float) -> pd.DataFrame:
    """A row for each pair. It warns of the levels that were left out."""
    levels = sorted({name for pair in pairs.values() for name in pair.left_out["level"]})
    if levels:
        named = ", ".join(levels[:_MOST_NAMED]) + " and more" * (len(levels) > _MOST_NAMED)
        message = (
            f"Only levels that both groups have results on, from two players each, are compared. "
            f"That leaves out attempts at {named}. same_levels=False compares them regardless."
        )
        warnings.warn(message, AnalysisWarning, stacklevel=3)
    tested = [
        it for it in pairs.values() if min(len(it.reference.scores), len(it.other.scores)) > 1
    ]
    return pd.DataFrame(
        {"group": other, "reference": reference, **_row(pair, confidence, len(tested) or 1)}
        for (reference, other), pair in pairs.items()
    )
