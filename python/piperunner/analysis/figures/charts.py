"""Figures of means, each with its interval and the players behind it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .drawing import DASHES, style_of
from .text import literal, spoken, wrapped

MOST_TICKS = 32
_MOST_DOTS = 300
_MOST_LINES = 40
_UNITS = {
    "points": "score regret route_cost base_score time_penalty crossing_penalty rework_penalty "
    "budget_penalty excess_pipe_penalty out_of_order_penalty hint_penalty efficiency_bonus",
    "cells": "length shortest walked budget over_budget_cells excess_cells",
    "s": "time real_time think_time",
    "share": "completed hint_used hinted all_optimal assisted refused",
    "%": "accuracy",
    "quarter turns": "extra_turns fewest_turns",
    "tiles": "turned_away",
    "pieces": "wasted replaced",
    "pipes ahead": "lead",
}
_UNIT_OF = {name: unit for unit, names in _UNITS.items() for name in names.split()}


def with_unit(metric: str) -> str:
    """Its name, and its unit unless it is a count of what it names."""
    return spoken(metric) + (f" ({_UNIT_OF[metric]})" if metric in _UNIT_OF else "")


def rows_height(count: int, each: float = 0.24) -> float:
    """The inches that a panel needs for so many named rows."""
    return 0.7 + each * min(max(count, 1), MOST_TICKS)


def name_rows(axes: Axes, names: Iterable[object], label: str) -> None:
    """The first is at the top. Past some dozens, only some are named."""
    shown = [wrapped(literal(name), 16) for name in names]
    step = (len(shown) - 1) // MOST_TICKS + 1 or 1
    axes.set_yticks(range(0, len(shown), step), shown[::step])
    axes.set(ylim=(max(len(shown), 1) - 0.5, -0.5), ylabel=label)


def note_rows(axes: Axes, notes: Iterable[str]) -> None:
    """A few words above the right end of each row."""
    for row, note in zip(range(MOST_TICKS), notes, strict=False):
        axes.text(
            0.98,
            row - 0.45,
            note,
            transform=axes.get_yaxis_transform(),
            ha="right",
            va="top",
            size=7,
            bbox={"facecolor": "white", "linewidth": 0, "pad": 0.5},
        )


def p_text(p_value: float) -> str:
    """As a paper gives it."""
    if np.isnan(p_value):
        return "no test"
    return "p < 0.001" if p_value < 0.001 else f"p = {p_value:.2g}"


def label_across(axes: Axes, label: str, table: pd.DataFrame | None = None) -> None:
    """The x label, with a word on hollow markers if `table`, as for `means`, has any."""
    is_doubtful = table is not None and not table.iloc[:, 3].fillna(True).all()
    axes.set_xlabel(wrapped(label, 38) + "\nhollow: do not rely on the interval" * is_doubtful)


def players(
    axes: Axes, values: Iterable[float], row: float, group: int = 0, spread: float = 0.22
) -> None:
    """A faint dot for each player, or for some hundreds at even steps of their order."""
    ordered = np.sort(pd.Series(list(values), dtype=float).dropna().to_numpy())
    shown = ordered[np.linspace(0, len(ordered) - 1, min(len(ordered), _MOST_DOTS)).astype(int)]
    # Steps of the golden ratio keep equal values apart, the same way every time.
    jitter = (np.arange(len(shown)) * 0.618 + 0.5) % 1 * 2 - 1
    axes.plot(shown, row + spread * jitter, ls="", ms=2.2, mew=0, alpha=0.4, **style_of(group))


def means(axes: Axes, table: pd.DataFrame, group: int = 0, shift: float = 0) -> Any:
    """A marker on a bar for each row of mean, low, high and whether those can be relied on."""
    mean, low, high, is_reliable = table.astype(float).to_numpy().T
    rows = np.arange(len(mean)) + shift
    axes.hlines(rows, low, high, "black", linewidth=1.2, zorder=3)
    axes.grid(axis="x", alpha=0.3)
    style: dict[str, Any] = {
        "ls": "",
        "mec": "black",
        "ms": 5,
        "mew": 0.8,
        "zorder": 4,
        **style_of(group),
    }
    axes.plot(mean[is_reliable == 0], rows[is_reliable == 0], mfc="white", **style)
    return axes.plot(mean[is_reliable != 0], rows[is_reliable != 0], **style)[0]


def with_ends(table: pd.DataFrame, name: str) -> pd.DataFrame:
    """The columns that `means` takes."""
    return table[[name, f"{name}_low", f"{name}_high", f"{name}_reliable"]]


def legend(axes: Axes, entries: Mapping[Any, Any], title: str | None = None) -> None:
    """Above the panel, where it hides nothing."""
    # Matplotlib leaves out a name that begins with an underscore.
    names = [f" {literal(name)}" for name in entries]
    columns = 3 if max(map(len, names)) < 12 else 1
    axes.legend(
        list(entries.values()),
        names,
        title=title,
        loc="lower center",
        bbox_to_anchor=(0.5, 1),
        ncols=columns,
        frameon=False,
        borderpad=0,
        columnspacing=0.8,
        handletextpad=0.2,
        markerscale=0.8,
    )


def grouped_rows(
    axes: Axes, groups: Mapping[Any, tuple[pd.DataFrame, Sequence[Iterable[float]]]]
) -> dict[Any, Any]:
    """Each group's means and players, side by side in every row. Returns their markers."""
    lane = 0.8 / len(groups)
    markers = {}
    for place, (name, (table, behind)) in enumerate(groups.items()):
        shift = (place + 0.5) * lane - 0.4
        for row, values in enumerate(behind):
            players(axes, values, row + shift, place, 0.3 * lane)
        markers[name] = means(axes, table, place, shift)
    return markers


def curve(axes: Axes, table: pd.DataFrame, over: str, each: pd.DataFrame, group: int) -> Any:
    """One group's mean, over a thin line for each player in the columns of `each`."""
    style = style_of(group)
    shown = each.iloc[:, :: len(each.columns) // _MOST_LINES + 1].reindex(table[over])
    steps = table[over] if pd.api.types.is_numeric_dtype(table[over]) else table[over].map(literal)
    dashes = DASHES[group % len(DASHES)]
    if len(shown.columns):
        axes.plot(steps, shown.to_numpy(), ls=dashes, lw=0.4, alpha=0.3, ms=1.5, **style)
    axes.vlines(steps, table["low"], table["high"], style["color"], linewidth=1.5, zorder=3)
    [line] = axes.plot(
        steps, table["mean"], ls=dashes, lw=1.8, mec="black", mew=0.6, ms=5, zorder=4, **style
    )
    is_doubtful = ~(table["reliable"] & table["same_levels"])
    axes.plot(
        steps[is_doubtful], table["mean"][is_doubtful], ls="", mfc="white", ms=5, zorder=5, **style
    )
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
    return line


def still_playing(axes: Axes, table: pd.DataFrame, over: str, group: int) -> None:
    """The share of one group's players who have an attempt at each point."""
    steps = table[over] if pd.api.types.is_numeric_dtype(table[over]) else table[over].map(literal)
    axes.plot(steps, 1 - table["stopped"], ls=DASHES[group % len(DASHES)], **style_of(group))
    axes.set(xlabel=spoken(over), ylabel="players", ylim=(0, 1.15))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
