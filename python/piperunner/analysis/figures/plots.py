"""A figure for each analysis."""

from collections.abc import Sequence
from typing import Any

from ..data import LevelKey
from ..measures.heatmaps import HeatmapKind, Map
from ..measures.study import MeasuredStudy
from . import boards, summaries
from .drawing import Picture, Where, canvas

__all__ = ["Picture", "Plots"]

_DISTANCES = {
    "jaccard": "share of edges not in both",
    "frechet": "widest gap (cells)",
    "dtw": "sum of gaps (cells)",
}


class Plots:
    """`study.plot`. Each method draws on `ax` and returns it, or else returns a new Figure.

    A plot with several panels takes a list of axes, and draws as many panels as it is given.
    """

    def __init__(self, study: MeasuredStudy) -> None:
        self._study = study
        self._data = study._data

    def heatmap(
        self,
        level: LevelKey | None = None,
        kind: HeatmapKind = "use",
        *,
        system: str | None = None,
        finished: bool = False,
        ax: Where = None,
    ) -> Any:
        """The level, shaded by cell."""
        table = self._study.heatmap(level, kind, system=system, finished=finished)
        return boards.heatmap(ax, Map.of(self._data, level, kind, system), table)

    def heatmap_difference(
        self,
        level: LevelKey | None = None,
        kind: HeatmapKind = "use",
        *,
        by: str,
        ax: Where = None,
        **options: Any,
    ) -> Any:
        """The level, shaded by the difference. A ring marks a cell whose interval leaves out 0."""
        table = self._study.heatmap_difference(level, kind, by=by, **options)
        found = Map.of(self._data, level, kind, options.get("system"))
        return boards.difference(ax, found, table, by, summaries.confidence_of(options))

    def mistakes(self, level: LevelKey | None = None, *, ax: Where = None, **options: Any) -> Any:
        """Where on the level players went wrong. It takes the options of `heatmap`."""
        return self.heatmap(level, "mistakes", ax=ax, **options)

    def distances(
        self,
        level: LevelKey | None = None,
        system: str | None = None,
        *,
        ax: Where = None,
        **options: Any,
    ) -> Any:
        """The distance matrix, with the attempts in order of strategy."""
        members = self._study.strategies(level, system, **options).members
        order = members.sort_values(["strategy", "distance"]).index
        values = self._study.distances(level, system, **options).loc[order, order]
        label = _DISTANCES[options.get("metric", "jaccard").strip().lower()]
        with canvas(ax, "Distances between routes", self._study.is_simulated, [2.6]) as (
            [axes],
            result,
        ):
            axes.set(xlabel="attempts, by strategy", ylabel="attempts, by strategy")
            bar = axes.inset_axes((1.04, 0, 0.05, 1))
            axes.figure.colorbar(axes.imshow(values, "cividis"), cax=bar, label=label)
            bar.tick_params(labelsize="small")
        return result

    def strategies(
        self,
        level: LevelKey | None = None,
        system: str | None = None,
        *,
        ax: Where = None,
        **options: Any,
    ) -> Any:
        """Each strategy's typical routes, and the furthest outlier if there is one."""
        found = self._study.strategies(level, system, **options)
        outlier = None
        if len(found.outliers):
            routes = self._study.routes_of(found.outliers.index[0])
            outlier = {system: routes[system] for system in found.typical[1]}
        return boards.strategies(ax, found, outlier, self._study.is_simulated)

    def trajectory(self, attempt: int, *, ax: Where = None) -> Any:
        """One attempt's pipes, over the branches that it gave up."""
        walk = self._study.trajectory(attempt)
        own = self._data.subset(self._data.attempts.index == attempt)
        level, routes = own.setting(attempt).level, own.routes_of(attempt)
        return boards.trajectory(ax, level, own.attempts.iloc[0], routes, walk, own.is_simulated)

    def review(self, attempt: int, *, ax: Where = None, **options: Any) -> Any:
        """The player's whole walk, the optimum, and the cost of the best finish after each move."""
        return boards.review(ax, self._study.review(attempt, **options))

    def routing_order(
        self, level: LevelKey | None = None, *, ax: Where = None, **options: Any
    ) -> Any:
        """When each system was started and finished against its priority, and the best routes."""
        return summaries.routing_order(ax, self._study, level, options)

    def learning_curve(
        self,
        metric: str | None = None,
        *,
        over: str = "attempt_number",
        by: str | None = None,
        ax: Where = None,
        **options: Any,
    ) -> Any:
        """The metric over the attempts, and the share of players who have an attempt there."""
        return summaries.learning_curve(ax, self._study, metric, over, by, options)

    def difficulty(self, *, ax: Where = None, **options: Any) -> Any:
        """By level: completion, score and regret, or the like for the other games."""
        return summaries.difficulty(ax, self._study, options)

    def item_matrix(self, metric: str = "completed", *, ax: Where = None, **options: Any) -> Any:
        """Players by levels. A level that was not played is hatched."""
        return summaries.item_matrix(ax, self._study, metric, options)

    def compare(
        self,
        metric: str,
        by: str,
        *,
        groups: Sequence[Any] | None = None,
        same_levels: bool = True,
        ax: Where = None,
        **options: Any,
    ) -> Any:
        """The players and mean of each group, and the differences between the groups."""
        return summaries.compare(ax, self._study, metric, by, groups, same_levels, options)

    def fit_choices(
        self,
        features: Sequence[str] = ("distance", "turn"),
        *,
        by: str | None = None,
        ax: Where = None,
        **options: Any,
    ) -> Any:
        """Each weight with its interval, over the weights of up to 100 players fitted alone."""
        return summaries.fit_choices(ax, self._study, features, by, options)
