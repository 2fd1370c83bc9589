"""The part of a study that returns tables. The figures are drawn from it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal, Self, TypeAlias, Unpack

import numpy as np
import pandas as pd

from ..._causes import input_error
from ..._core import Level
from ...records import BestSolution, Routes
from ..data import Data, LevelKey
from . import heatmaps, statistics
from .bootstrap import Bootstrap, Resampling
from .distances import Layouts, Metric
from .review import WORK_PER_MOVE, Review, review
from .strategies import Strategies, find

HeatmapKind: TypeAlias = Literal["use", "crossings", "hesitation", "retraction"]


class MeasuredStudy:
    """The tables of a study, and every analysis of them."""

    def __init__(self, data: Data) -> None:
        self._data = data

    @property
    def attempts(self) -> pd.DataFrame:
        """A row for each attempt. Columns that you add work as labels do."""
        return self._data.attempts

    @property
    def routes(self) -> pd.DataFrame:
        """A row for each system of each attempt."""
        return self._data.routes

    @property
    def moves(self) -> pd.DataFrame:
        """A row for each move, refused ones included."""
        return self._data.needed_moves()

    @cached_property
    def players(self) -> pd.DataFrame:
        """A row for each player."""
        return statistics.players(self._data)

    @property
    def problems(self) -> pd.DataFrame:
        """A row for each thing that was wrong with the input, with its file, line and reason."""
        return self._data.problems

    @property
    def labels(self) -> list[str]:
        """The columns of `attempts` that came from the host."""
        return list(self._data.labels)

    @property
    def levels(self) -> Mapping[str, Level]:
        """Each level that was played, by its name in the tables."""
        return self._data.levels()

    @property
    def is_simulated(self) -> bool:
        """Whether any of the players is simulated."""
        return self._data.is_simulated

    def routes_of(self, attempt: int) -> Routes:
        """The cells of one attempt's pipes, each from the endpoint that it was begun at."""
        return self._data.routes_of(attempt)

    def best(self, level: LevelKey | None = None) -> BestSolution:
        """The best routes of a level, under the scoring of its first attempt."""
        data, _ = self._data.on_level(level)
        return data.setting(data.attempts.index[0]).best

    def filter(self, where: Callable[[pd.DataFrame], Any] | Any = None, /, **equal: Any) -> Self:
        """The attempts that pass: `filter(cohort="A", level=[8, 9])`.

        `where` is a truth value for each attempt, or a function from `attempts` to those.
        """
        keep = np.ones(len(self), bool)
        if where is not None:
            given = where(self.attempts) if callable(where) else where
            is_aligned = isinstance(given, pd.Series)
            flags = pd.array(
                given.reindex(self.attempts.index) if is_aligned else np.atleast_1d(given)
            )
            if len(flags) != len(self) or (len(self) and flags.dtype.kind != "b"):
                raise input_error("where", "not-truth-values")
            keep &= flags.to_numpy(bool, na_value=False)
        for name, value in equal.items():
            column = self._data.column(name, "filter")
            is_many = isinstance(value, Iterable) and not isinstance(value, str)
            values = list(value) if is_many else [value]
            values = list(map(self._data.level_name, values)) if name == "level" else values
            keep &= (column.isin(values) | (column.isna() & (None in values))).to_numpy(bool)
        return type(self)(self._data.subset(keep))

    def groupby(self, by: str | Sequence[str]) -> dict[Any, Self]:
        """A study for each value of a column, or for each tuple of values of several."""
        keys = [self._data.column(name, "by") for name in ([by] if isinstance(by, str) else by)]
        groups = self.attempts.groupby(
            keys[0] if isinstance(by, str) else keys, dropna=False, observed=True
        )
        index = self.attempts.index
        return {key: type(self)(self._data.subset(index.isin(rows.index))) for key, rows in groups}

    def heatmap(
        self, level: LevelKey | None = None, kind: HeatmapKind = "use", *, system: str | None = None
    ) -> pd.DataFrame:
        """A value for each cell, with a row for each y: the mean over players of theirs."""
        return heatmaps.heatmap(self._data, level, kind, system)

    def heatmap_difference(
        self,
        level: LevelKey | None = None,
        kind: HeatmapKind = "use",
        *,
        by: str,
        groups: Sequence[Any] | None = None,
        system: str | None = None,
        **resampling: Unpack[Resampling],
    ) -> pd.DataFrame:
        """A row for each cell: the second group's value less the first's, with an interval."""
        bootstrap = Bootstrap(**resampling)
        return heatmaps.difference(self._data, level, kind, system, by, groups, bootstrap)

    def distances(
        self,
        level: LevelKey | None = None,
        system: str | None = None,
        *,
        metric: Metric = "jaccard",
    ) -> pd.DataFrame:
        """The distances between one system's finished routes, or between completed attempts."""
        return Layouts.of(self._data, level, system).matrix(metric)

    def strategies(
        self,
        level: LevelKey | None = None,
        system: str | None = None,
        *,
        k: int | None = None,
        metric: Metric = "jaccard",
        seed: int = 0,
    ) -> Strategies:
        """Clusters one system's finished routes, or the completed attempts, and finds outliers."""
        return find(Layouts.of(self._data, level, system), metric, k, seed)

    def review(self, attempt: int, *, work_limit: int = WORK_PER_MOVE) -> Review:
        """One attempt beside the optimum, and the moves at which its best finish got worse."""
        return review(self._data, attempt, work_limit)

    def routing_order(
        self, level: LevelKey | None = None, **resampling: Unpack[Resampling]
    ) -> pd.DataFrame:
        """When each system was started and finished, against its priority, by level."""
        data = self._data if level is None else self._data.on_level(level)[0]
        return statistics.routing_order(data, Bootstrap(**resampling))

    def learning_curve(
        self,
        metric: str = "score",
        *,
        over: str = "attempt_number",
        by: str | None = None,
        **resampling: Unpack[Resampling],
    ) -> pd.DataFrame:
        """The metric at each attempt at a level, or at each `play_number`, and the drop-out."""
        return statistics.learning_curve(self._data, metric, over, by, Bootstrap(**resampling))

    def difficulty(self, **resampling: Unpack[Resampling]) -> pd.DataFrame:
        """For each level: completion, score, regret, time and hint use, with intervals."""
        return statistics.difficulty(self._data, Bootstrap(**resampling))

    def item_matrix(
        self,
        metric: str = "completed",
        *,
        attempt: Literal["first", "last", "max", "min", "mean"] = "first",
    ) -> pd.DataFrame:
        """Players by levels, for item-response models. A level that was not played is NaN."""
        return statistics.item_matrix(self._data, metric, attempt)

    def compare(
        self,
        metric: str,
        by: str,
        *,
        groups: Sequence[Any] | None = None,
        **resampling: Unpack[Resampling],
    ) -> pd.DataFrame:
        """For each pair of groups: the players, the difference and Hedges' g, with intervals."""
        return statistics.compare(self._data, metric, by, groups, Bootstrap(**resampling))

    def __len__(self) -> int:
        return len(self.attempts)

    def __repr__(self) -> str:
        players = f"{self.attempts['player'].nunique():,} {'simulated ' * self.is_simulated}players"
        counts = f"{len(self.levels):,} levels, {len(self.problems):,} problems"
        return f"<Study: {len(self):,} attempts, {players}, {counts}>"
