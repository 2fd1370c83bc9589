"""A figure for each analysis."""

import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.ticker import MaxNLocator

from ...errors import InputError
from ..data import LevelKey
from ..measures import comparison
from ..measures.heatmaps import HeatmapKind, Map
from ..measures.intervals import AnalysisWarning, Precision, summarise
from ..measures.metrics import (
    HEADLINES,
    is_share,
    main_metric,
    metric_values,
    player_codes,
    warn_of_ungrouped,
)
from ..measures.study import MeasuredStudy
from . import boards, charts
from .drawing import Picture, Where, canvas
from .floor import draw_floor, draw_routes, floor_height
from .text import literal, spoken, wrapped

__all__ = ["Picture", "Plots"]

_MOST_PLAYERS_FITTED = 100
_DISTANCES = {
    "jaccard": "share of edges not in both",
    "frechet": "widest gap (cells)",
    "dtw": "sum of gaps (cells)",
}


def _confidence(options: dict[str, Any]) -> float:
    return float(options.get("confidence", Precision.confidence))


class Plots:
    """`study.plot`. Each method draws on `ax` and returns it, or else returns a new Figure.

    A plot with several panels takes a list of axes, and draws as many panels as it is given.
    """

    def __init__(self, study: MeasuredStudy) -> None:
        self._study = study
        self._data = study._data

    def _player_means(self, metric: str, *keys: Any) -> "pd.Series[float]":
        values = metric_values(self._data, metric)
        return values.groupby([*keys, player_codes(self._data)], observed=True).mean()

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
        return boards.difference(ax, found, table, by, f"{_confidence(options) * 100:g}% interval")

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
        data, played = self._data.on_level(level)
        table = self._study.routing_order(next(iter(data.levels())), **options)
        routes = data.subset(data.attempts["completed"]).routes
        groups = {}
        for name, column in [("started", "start_order"), ("finished", "finish_order")]:
            each = (
                routes.groupby(["player", "system"], observed=True, dropna=False)[column]
                .mean()
                .unstack()
            )
            behind = [each.get(system, ()) for system in table["system"]]
            groups[name] = charts.with_ends(table, column), behind
        title = f"{literal(played.title)}: routing order"
        heights = [charts.rows_height(len(table), 0.34) + 0.3, floor_height(played, 2.6)]
        key = charts.key(
            _confidence(options), table["start_order_reliable"], table["finish_order_reliable"]
        )
        with canvas(ax, title, data.is_simulated, heights, key) as ([axes, *floors], result):
            markers = charts.grouped_rows(axes, groups)
            [asked] = axes.plot(table["priority"].astype(float).rank(), table.index, "k|", ms=16)
            charts.legend(
                axes, markers | ({"priority": asked} if table["priority"].count() else {})
            )
            charts.name_rows(axes, table["system"], "system")
            axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
            axes.set_xlabel("place in the order")
            for floor in floors:
                draw_floor(floor, played, "Best routes")
                draw_routes(floor, played, self._study.best(level).routes or {})
        return result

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
        metric = main_metric(self._data) if metric is None else metric
        table = self._study.learning_curve(metric, over=over, by=by, **options)
        attempts = self._data.attempts
        groups = pd.Series("", attempts.index) if by is None else attempts[by]
        behind = self._player_means(metric, groups, attempts[over])
        curves = {
            name: charts.Curve(own.set_index(over), behind.xs(name).unstack())
            for name, own in (table.groupby(by, observed=True) if by else [("", table)])
            if len(own)
        }
        steps = pd.Index(table[over].drop_duplicates().sort_values())
        doubt = "other levels, or an unreliable interval"
        key = charts.key(_confidence(options), table["reliable"], table["same_levels"], doubt=doubt)
        is_simulated = self._study.is_simulated
        with canvas(ax, "Learning curve", is_simulated, [2.4, 0.8], key) as (panels, result):
            lines = charts.curves(panels[0], curves, steps)
            if by and lines:
                charts.legend(panels[0], lines, spoken(by))
            panels[0].set(xlabel=spoken(over), ylabel=wrapped(charts.with_unit(metric), 28))
            for axes in panels[1:]:
                charts.still_playing(axes, curves, steps)
                axes.set(xlabel=spoken(over), xlim=panels[0].get_xlim())
        return result

    def difficulty(self, *, ax: Where = None, **options: Any) -> Any:
        """By level: completion, score and regret, or the like for the other games."""
        table = self._study.difficulty(**options)
        table = table.nlargest(charts.MOST_TICKS, "attempts").sort_index().reset_index(drop=True)
        metrics = dict.fromkeys(name for game in self._data.games() for name in HEADLINES[game])
        tables = {name: table[table[name].notna()] for name in metrics}
        heights = [charts.rows_height(len(own), 0.2) for own in tables.values()]
        title = "Level difficulty" + ", for the most played" * (
            len(table) < len(self._study.levels)
        )
        key = charts.key(
            _confidence(options), *(it[f"{name}_reliable"] for name, it in tables.items())
        )
        with canvas(ax, title, self._study.is_simulated, heights, key) as (panels, result):
            for axes, (name, own) in zip(panels, tables.items(), strict=False):
                behind = self._player_means(name, self._data.attempts["level"])
                ends = charts.with_ends(own, name)
                charts.grouped_rows(axes, {"": (ends, [behind[level] for level in own["level"]])})
                charts.name_rows(axes, own["level"], "")
                charts.label_across(axes, charts.with_unit(name))
        return result

    def item_matrix(self, metric: str = "completed", *, ax: Where = None, **options: Any) -> Any:
        """Players by levels. A level that was not played is hatched."""
        table = self._study.item_matrix(metric, **options)
        heights = [charts.rows_height(len(table), 0.115) + 0.8]
        label = f"{charts.with_unit(metric)}, {options.get('attempt', 'first')} attempt"
        with canvas(ax, "Players by levels", self._study.is_simulated, heights) as ([axes], result):
            axes.set_xlabel("level" + " (hatched: no result)" * bool(table.isna().any(axis=None)))
            axes.patch.set(hatch="////", edgecolor="#999999")
            image = axes.imshow(table, "cividis", aspect="auto", interpolation="none")
            axes.figure.colorbar(image, ax=axes, label=wrapped(label, 30))
            step = table.shape[1] // 14 + 1
            names = [literal(name) for name in table.columns[::step]]
            axes.set_xticks(range(0, table.shape[1], step), names, rotation=90)
            charts.name_rows(axes, table.index, "player")
        return result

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
        confidence = Precision(**options).confidence
        pairs = comparison.make_alike(self._data, metric, by, groups, same_levels)
        warn_of_ungrouped(self._data, by)
        table = comparison.compare(pairs, confidence)
        sides: dict[Any, comparison.Side] = {}
        for (reference, other), pair in pairs.items():
            sides.setdefault(reference, pair.reference)
            sides.setdefault(other, pair.other)
        scores = pd.concat([side.scores for side in sides.values()], keys=range(len(sides)))
        keys = [scores.index.get_level_values(place) for place in (0, 1)]
        ends = summarise(
            scores, keys[1], keys[:1], confidence, is_share=is_share(self._data, metric)
        )
        ends = ends.reindex(range(len(sides)))[["mean", "low", "high", "reliable"]]

        title = f"{spoken(metric).capitalize()} by {spoken(by)}"
        heights = [charts.rows_height(len(sides), 0.35), charts.rows_height(len(table), 0.3)]
        key = charts.key(confidence, ends["reliable"], table["reliable"])
        with canvas(ax, title, self._study.is_simulated, heights, key) as ([axes, *rest], result):
            charts.grouped_rows(axes, {"": (ends, [side.means for side in sides.values()])})
            charts.name_rows(
                axes, [f"{name} (n={len(it.scores)})" for name, it in sides.items()], ""
            )
            charts.label_across(axes, charts.with_unit(metric))
            for differences in rest:
                ends = table[["difference", "low", "high", "reliable"]]
                charts.means(differences, ends)
                differences.axvline(0, color="black", linewidth=0.8)
                charts.name_rows(
                    differences,
                    [f"{it.group} minus {it.reference}" for it in table.itertuples()],
                    "",
                )
                charts.note_rows(differences, map(charts.p_text, table["p_value"]))
                charts.label_across(differences, f"difference in {charts.with_unit(metric)}")
        return result

    def fit_choices(
        self,
        features: Sequence[str] = ("distance", "turn"),
        *,
        by: str | None = None,
        ax: Where = None,
        **options: Any,
    ) -> Any:
        """Each weight with its interval, over the weights of up to 100 players fitted alone."""
        options["folds"] = 0
        by = None if by == "player" else by
        table = self._study.fit_choices(features, by=by, **options).coefficients
        tables = (
            {"": table}
            if by is None
            else {name: own.droplevel(0) for name, own in table.groupby(level=0, observed=True)}
        )
        groups = {}
        for name, own in tables.items():
            study = (
                self._study
                if by is None
                else self._study.filter(self._study.attempts[by].isin([name]))
            )
            alone = _fitted_alone(study, list(own.index), options)
            groups[name] = (
                own[["estimate", "low", "high"]].assign(reliable=True),
                [alone.get(it, ()) for it in own.index],
            )
        first = next(iter(tables.values()))
        heights = [charts.rows_height(len(first), 0.15 + 0.15 * len(groups)) + 0.4]
        title = "Why a way is taken"
        key = charts.key(_confidence(options))
        with canvas(ax, title, self._study.is_simulated, heights, key) as ([axes], result):
            markers = charts.grouped_rows(axes, groups)
            axes.axvline(0, color="black", linewidth=0.8)
            if by:
                charts.legend(axes, markers, spoken(by))
            unsettled = table["estimate"].isna().groupby("feature").any()
            charts.name_rows(
                axes, [f"{it}{' (no estimate)' * bool(unsettled[it])}" for it in first.index], ""
            )
            charts.label_across(axes, "weight (log odds per unit)")
        return result


def _fitted_alone(
    study: MeasuredStudy, features: list[str], options: dict[str, Any]
) -> pd.DataFrame:
    """A row for each of some players, and a column for each feature."""
    players = study.attempts["player"].dropna().unique()
    some = study.filter(
        player=players[np.arange(0, len(players), len(players) // _MOST_PLAYERS_FITTED + 1)]
    )
    with warnings.catch_warnings():
        # One player often has too few choices to settle a weight, and then has no dot.
        warnings.simplefilter("ignore", AnalysisWarning)
        try:
            return pd.DataFrame(
                some.fit_choices(features, by="player", **options)
                .coefficients["estimate"]
                .unstack()
            )
        except InputError:
            return pd.DataFrame()
