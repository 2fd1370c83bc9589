"""A figure for each analysis."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ..data import LevelKey
from ..measures.bootstrap import Bootstrap, metric_values, player_codes
from ..measures.heatmaps import UNITS
from ..measures.study import HeatmapKind, MeasuredStudy
from .drawing import (
    COLOURS,
    MARKERS,
    Picture,
    draw_floor,
    draw_routes,
    floor_panels,
    literal,
    new_figure,
)

_MOST_TICKS = 40


def _name(column: str) -> str:
    return literal(column.replace("_", " "))


def _interval(options: dict[str, Any]) -> str:
    return f"{options.get('confidence', Bootstrap.confidence) * 100:g}% interval"


def _name_rows(axes: Axes, names: Iterable[object], label: str) -> None:
    shown = [literal(name) for name in names]
    step = len(shown) // _MOST_TICKS + 1
    axes.set_yticks(range(0, len(shown), step), shown[::step])
    axes.set(ylim=(max(len(shown), 1) - 0.5, -0.5), ylabel=label)


def _dots(axes: Axes, figures: pd.DataFrame, index: int = 0, shift: float = 0) -> Any:
    """A dot on a bar for each row of mean, low and high."""
    mean, low, high = figures.to_numpy(float).T
    rows = np.arange(len(mean)) + shift
    axes.hlines(rows, low, high, COLOURS[index])
    axes.grid(axis="x", alpha=0.3)
    return axes.plot(mean, rows, MARKERS[index], color=COLOURS[index])[0]


def _with_ends(table: pd.DataFrame, name: str) -> pd.DataFrame:
    return table[[name, f"{name}_low", f"{name}_high"]]


class Plots:
    """`study.plot`. Each method returns a matplotlib Figure, which has `savefig`."""

    def __init__(self, study: MeasuredStudy) -> None:
        self._study = study
        self._data = study._data

    def _figure(self, title: str, width: float, height: float) -> Picture:
        return new_figure(title, self._study.is_simulated, width, height)

    def _on_floor(
        self, which: LevelKey | None, values: Any, title: str, unit: str, **colours: Any
    ) -> tuple[Picture, Axes]:
        level = self._data.on_level(which)[1]
        figure = self._figure(
            literal(level.title), 6.4, float(np.clip(5 * level.rows / level.cols, 2, 6)) + 1
        )
        axes = figure.add_subplot()
        extend = "max" if values.max() > colours["vmax"] else "neither"
        figure.colorbar(axes.imshow(values, **colours), label=unit, shrink=0.85, extend=extend)
        draw_floor(axes, level, title)
        return figure, axes

    def heatmap(
        self, level: LevelKey | None = None, kind: HeatmapKind = "use", *, system: str | None = None
    ) -> Picture:
        """The level, shaded by cell."""
        values = self._study.heatmap(level, kind, system=system).to_numpy()
        title = kind.capitalize() + (f" of {literal(system)}" if system else "")
        # Planning is done at the endpoints, and would drown the pauses along the way.
        is_scaled = (self._data.on_level(level)[1].endpoints < 0) | (kind != "hesitation")
        shades = {"cmap": "YlGnBu", "vmin": 0, "vmax": values.max(initial=0, where=is_scaled) or 1}
        return self._on_floor(level, values, title, UNITS[kind], **shades)[0]

    def heatmap_difference(
        self, level: LevelKey | None = None, kind: HeatmapKind = "use", *, by: str, **options: Any
    ) -> Picture:
        """The level, shaded by the difference. A dot marks a cell whose interval leaves out 0."""
        table = self._study.heatmap_difference(level, kind, by=by, **options)
        values = table.pivot(index="y", columns="x", values="difference").to_numpy()
        groups = f"{literal(table.attrs['group'])} minus {literal(table.attrs['reference'])}"
        title = f"{kind.capitalize()} by {_name(by)}: {groups}\n• {_interval(options)} leaves out 0"
        most = np.abs(values).max() or 1
        figure, axes = self._on_floor(
            level, values, title, UNITS[kind], cmap="PuOr_r", vmin=-most, vmax=most
        )
        clear = table[(table["low"] > 0) | (table["high"] < 0)]
        axes.scatter(clear["x"] + 0.3, clear["y"] - 0.3, 22, "black", edgecolors="white", zorder=6)
        return figure

    def distances(
        self, level: LevelKey | None = None, system: str | None = None, **options: Any
    ) -> Picture:
        """The distance matrix, with the attempts in order of strategy."""
        members = self._study.strategies(level, system, **options).members
        order = members.sort_values(["strategy", "distance"]).index
        values = self._study.distances(level, system, **options).loc[order, order]
        figure = self._figure("Distances between routes", 6.4, 5.4)
        axes = figure.add_subplot(xlabel="attempts, by strategy", ylabel="attempts, by strategy")
        figure.colorbar(axes.imshow(values, "cividis"), label=options.get("metric", "jaccard"))
        return figure

    def strategies(
        self, level: LevelKey | None = None, system: str | None = None, **options: Any
    ) -> Picture:
        """Each strategy's typical routes, and the furthest outlier if there is one."""
        found = self._study.strategies(level, system, **options)
        panels = [
            (f"Strategy {rank}: {share:.0%} of attempts", found.typical[rank])
            for rank, share in zip(found.summary["strategy"], found.summary["share"], strict=True)
        ]
        for attempt in found.outliers.index[:1]:
            routes = self._study.routes_of(attempt)
            title = f"Furthest outlier (of {len(found.outliers)})"
            panels.append((title, {it: routes[it] for it in found.typical[1]}))
        title = f"{literal(found.level.title)}: typical routes"
        figure, every_axes = floor_panels(found.level, len(panels), title, self._study.is_simulated)
        for axes, (title, routes) in zip(every_axes, panels, strict=True):
            draw_floor(axes, found.level, title)
            draw_routes(axes, found.level, routes)
        return figure

    def review(self, attempt: int, **options: Any) -> Picture:
        """The player beside the optimum, and the cost of the best finish after each move."""
        found = self._study.review(attempt, **options)
        level, row, moves = found.level, found.attempt, found.moves
        who = "an unnamed player" if pd.isna(row["player"]) else literal(row["player"])
        title = f"{literal(level.title)}: attempt {row['attempt_number']} by {who}"
        figure, (own, best, costs) = floor_panels(level, 3, title, found.is_simulated)
        outcome = f"route cost {row['route_cost']:g}" if row["completed"] else "unfinished"
        draw_floor(own, level, f"Player: {outcome}")
        draw_routes(own, level, found.routes)
        label = "Optimum" if found.best.proved else "Best found"
        cost = "none" if found.best.cost is None else f"route cost {found.best.cost:g}"
        draw_floor(best, level, f"{label}: {cost}")
        draw_routes(best, level, found.best.routes or {})

        finite = moves[["best_cost", "bound"]].replace(np.inf, np.nan)
        costs.step(moves["move"], finite["best_cost"], COLOURS[0], where="post")
        costs.fill_between(
            moves["move"], finite["bound"], finite["best_cost"], step="post", alpha=0.2
        )
        worst = found.mistakes[np.isfinite(found.mistakes["change"])].nlargest(6, "change")
        badge = {"boxstyle": "round,pad=0.2", "facecolor": "black", "linewidth": 0}
        style: dict[str, Any] = {
            "color": "white",
            "size": 7,
            "ha": "center",
            "va": "center",
            "bbox": badge,
        }
        for move in worst.to_dict("records"):
            text = f"{move['move']}{'' if move['exact'] else '?'}"
            costs.text(move["move"], move["best_cost"], text, **style)
            if laid := found.boards[move["move"]][move["system"]]:
                own.text(laid[-1][0], laid[-1][1], text, zorder=6, **style)
        costs.set(xlabel="move (a gap is a dead end; ? is only bounded)", ylabel="route cost")
        costs.set_title("Best finish still open, and the costliest moves", fontsize="medium")
        return figure

    def routing_order(self, level: LevelKey | None = None, **options: Any) -> Picture:
        """The best routes with their priorities, and when each system was started and finished."""
        played = self._data.on_level(level)[1]
        table = self._study.routing_order(level or next(iter(self._study.levels)), **options)
        title = f"{literal(played.title)}: routing order"
        figure, (floor, axes) = floor_panels(played, 2, title, self._study.is_simulated)
        draw_floor(floor, played, "Best routes")
        draw_routes(floor, played, self._study.best(level).routes or {})
        started = _dots(axes, _with_ends(table, "start_order"), 0, -0.15)
        finished = _dots(axes, _with_ends(table, "finish_order"), 1, 0.15)
        [asked] = axes.plot(
            table["priority"].astype(float).rank(), table.index, "k|", markersize=22
        )
        axes.legend([asked, started, finished], ["priority", "started", "finished"])
        _name_rows(axes, table["system"], "system")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.set_xlabel(f"mean place in the order, with {_interval(options)}")
        return figure

    def learning_curve(
        self,
        metric: str = "score",
        *,
        over: str = "attempt_number",
        by: str | None = None,
        **options: Any,
    ) -> Picture:
        """The metric over the attempts, above the share of players who are still playing."""
        table = self._study.learning_curve(metric, over=over, by=by, **options)
        figure = self._figure("Learning curve", 6.4, 5.2)
        curve, staying = figure.subplots(2, sharex=True, height_ratios=[3, 1])
        lines = {}
        for index, (name, own) in enumerate(table.groupby(by) if by else [("", table)]):
            colour, marker = COLOURS[index % len(COLOURS)], MARKERS[index % len(MARKERS)]
            curve.fill_between(own[over], own["low"], own["high"], color=colour, alpha=0.18, lw=0)
            [lines[f" {literal(name)}"]] = curve.plot(
                own[over], own["mean"], color=colour, marker=marker
            )
            staying.plot(own[over], 1 - own["dropped_out"], color=colour, marker=marker)
        if by:
            curve.legend(list(lines.values()), list(lines), title=_name(by))
        curve.set_ylabel(f"mean {_name(metric)}, with {_interval(options)}")
        staying.set(xlabel=_name(over), ylabel="players left", ylim=(0, 1.1))
        staying.yaxis.set_major_formatter(PercentFormatter(1))
        staying.xaxis.set_major_locator(MaxNLocator(integer=True))
        return figure

    def difficulty(self, **options: Any) -> Picture:
        """Completion, score and regret by level."""
        table = self._study.difficulty(**options)
        figure = self._figure("Level difficulty", 9, 1.8 + 0.25 * min(len(table), _MOST_TICKS))
        labels = {"completed": "share completed", "score": "mean score", "regret": "mean regret"}
        for axes, (name, label) in zip(
            figure.subplots(1, 3, sharey=True), labels.items(), strict=True
        ):
            _dots(axes, _with_ends(table, name))
            axes.set_xlabel(f"{label}, with {_interval(options)}")
        _name_rows(figure.axes[0], table["level"], "level")
        return figure

    def item_matrix(self, metric: str = "completed", **options: Any) -> Picture:
        """Players by levels. A level that was not played is blank."""
        table = self._study.item_matrix(metric, **options)
        figure = self._figure("Players by levels", 6.4, 2.2 + 0.16 * min(len(table), _MOST_TICKS))
        axes = figure.add_subplot(xlabel="level")
        label = f"{_name(metric)} ({options.get('attempt', 'first')} attempt; blank if none)"
        figure.colorbar(
            axes.imshow(table, "cividis", aspect="auto", interpolation="none"), label=label
        )
        step = table.shape[1] // _MOST_TICKS + 1
        names = [literal(name) for name in table.columns[::step]]
        axes.set_xticks(range(0, table.shape[1], step), names, rotation=45, ha="right")
        _name_rows(axes, table.index, "player")
        axes.tick_params(labelsize="small")
        return figure

    def compare(self, metric: str, by: str, **options: Any) -> Picture:
        """Each player's mean by group, beside the differences between groups."""
        table = self._study.compare(metric, by, **options)
        names = list(dict.fromkeys([*table["reference"], *table["group"]]))
        height = 2 + 0.45 * min(max(len(table), len(names)), 20)
        figure = self._figure(f"{_name(metric).capitalize()} by {_name(by)}", 9, height)
        players, differences = figure.subplots(1, 2)
        values, who = metric_values(self._data, metric), player_codes(self._data)
        for row, name in enumerate(names):
            means = values[self._study.attempts[by].isin([name])].groupby(who).mean().dropna()
            jitter = np.linspace(-0.2, 0.2, len(means))
            players.plot(means, row + jitter, "o", color=COLOURS[0], alpha=0.45, markersize=4)
            players.plot(means.mean(), row, "k|", markersize=28, markeredgewidth=2)
        _name_rows(players, names, _name(by))
        players.set_xlabel(f"each player's mean {_name(metric)}, and their mean")
        _dots(differences, table[["difference", "low", "high"]], 1)
        differences.axvline(0, color="black", linewidth=0.8)
        pairs = zip(table["group"], table["reference"], table["effect_size"], strict=True)
        _name_rows(differences, [f"{a} minus {b} (g = {size:.2f})" for a, b, size in pairs], "")
        differences.set_xlabel(f"difference, with {_interval(options)}")
        return figure
