"""Intervals that resample players, since one player's attempts are not independent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias, TypedDict

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._causes import input_error
from ..data import Data

Floats: TypeAlias = NDArray[np.float64]
_WEIGHTS_AT_ONCE = 4_000_000


class Resampling(TypedDict, total=False):
    """The options of every interval."""

    confidence: float
    draws: int
    seed: int


@dataclass(frozen=True)
class Bootstrap:
    """A seeded percentile bootstrap."""

    confidence: float = 0.95
    draws: int = 2000
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 < self.confidence < 1:
            raise input_error("confidence", "not-a-share", got=self.confidence)
        if not (isinstance(self.draws, int) and 1 <= self.draws <= 1_000_000):
            raise input_error("draws", "not-whole", got=self.draws, least=1, most=1_000_000)

    def weights(self, strata: NDArray[Any]) -> Iterator[Floats]:
        """How often each player is drawn, a few draws at a time. Strata keep their size."""
        # numpy promises that this generator's stream will never change.
        random, count = np.random.RandomState(self.seed), len(strata)
        members = [np.flatnonzero(strata == stratum) for stratum in np.unique(strata)]
        step = max(1, _WEIGHTS_AT_ONCE // max(count, 1))
        for first in range(0, self.draws, step):
            size = min(step, self.draws - first)
            weights = np.zeros((size, count))
            for own in members:
                picks = random.randint(len(own), size=(size, len(own)), dtype=np.int64)
                picks += np.arange(size)[:, None] * len(own)
                weights[:, own] = np.bincount(picks.ravel(), minlength=picks.size).reshape(size, -1)
            yield weights

    def interval(self, draws: Floats, players: Any) -> tuple[Floats, Floats]:
        """The ends for each column of `draws`. There are none with fewer than two players."""
        tail = (1 - self.confidence) / 2
        ends = pd.DataFrame(draws).replace([np.inf, -np.inf], np.nan).quantile([tail, 1 - tail])
        low, high = np.where(np.asarray(players) > 1, ends.to_numpy(), np.nan)
        return low, high

    def summarise(
        self, values: "pd.Series[float]", players: Any, groups: list[Any]
    ) -> pd.DataFrame:
        """Per group: players and attempts with a value, the mean of players' means, its ends."""
        given = values.groupby([*groups, players], observed=True).agg(["mean", "count"])
        levels = list(range(len(groups)))
        rows = {}
        for key, own in given.groupby(level=levels if len(levels) > 1 else 0, observed=True):
            means = own["mean"].dropna().to_numpy()
            draws = [it @ means / max(len(means), 1) for it in self.weights(np.zeros(len(means)))]
            (low,), (high,) = self.interval(np.concatenate(draws), len(means))
            mean = means.mean() if len(means) else np.nan
            rows[key] = (len(means), own["count"].sum(), mean, low, high)
        index = given.index.droplevel(len(groups))  # type: ignore[arg-type]
        index = index.unique()
        columns = ["n", "attempts", "mean", "low", "high"]
        return pd.DataFrame([rows[key] for key in index], index, columns)


def player_codes(data: Data) -> "pd.Series[int]":
    """A number for each attempt's player. Attempts with no player count as one player's."""
    codes, _ = pd.factorize(data.attempts["player"], sort=True, use_na_sentinel=False)
    return pd.Series(codes, data.attempts.index, name="player")


def metric_values(data: Data, metric: str) -> "pd.Series[float]":
    """A number for each attempt. A column that only the routes have is averaged over them."""
    is_of_routes = metric not in data.attempts and metric in data.routes
    column = data.routes[metric] if is_of_routes else data.column(metric, "metric")
    if not pd.api.types.is_numeric_dtype(column):
        raise input_error("metric", "not-numeric", got=metric)
    numbers = pd.Series(column.to_numpy(float, na_value=np.nan), column.index, name=metric)
    return numbers.groupby(data.routes["attempt_index"]).mean() if is_of_routes else numbers
