"""Where a plot is drawn, and the colours and markers of groups."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeAlias

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..._causes import input_error
from .floor import draw_floor, draw_routes
from .text import literal, wrapped

__all__ = ["COLOURS", "MARKERS", "Picture", "draw_floor", "draw_routes", "literal"]

Where: TypeAlias = Axes | Iterable[Axes] | None
"""Axes to draw on, one for each panel. With fewer, the later panels are left out."""

COLOURS = ["#0072b2", "#e69f00", "#000000", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"]
"""Okabe and Ito's, in an order that also sets the first ones apart in grey."""
MARKERS = "os^Dv<>"
DASHES = ["-", "--", ":", "-."]
COLUMN_INCHES = 3.4
_MOST_PANELS_IN_A_COLUMN = 3
_SCREEN_DPI = 170
_KEY: dict[str, Any] = {"size": 7, "color": "#444444", "ha": "center"}
_LINE_INCHES = 0.16
_LEGEND_GAP_POINTS = 3
_STYLE: dict[Any, Any] = {
    "font.size": 8,
    "axes.titlesize": 8,
    "figure.titlesize": 8.5,
    "xtick.labelsize": 7,
    "ytick.labelsize": 7,
    "legend.fontsize": 7,
    "legend.title_fontsize": 7,
    "lines.markersize": 4,
}


class Picture(Figure):
    """A figure that shows itself in a notebook, and that pyplot does not hold on to."""

    def _repr_png_(self) -> bytes:
        data = io.BytesIO()
        self.savefig(data, format="png")
        return data.getvalue()


class Canvas(NamedTuple):
    """The panels to draw, and what to hand back."""

    panels: list[Axes]
    result: Any


def style_of(group: int) -> dict[str, Any]:
    """A colour, and a marker that tells it apart in grey."""
    return {"color": COLOURS[group % len(COLOURS)], "marker": MARKERS[group % len(MARKERS)]}


def _given(ax: Axes | Iterable[Axes]) -> list[Axes]:
    panels = list(np.ravel(np.array(ax, object)))
    if not panels or not all(isinstance(it, Axes) for it in panels):
        raise input_error("ax", "not-axes", got=type(ax).__name__)
    return panels


def _add_title(axes: Axes, title: str) -> None:
    """Above the panel's own title, and above its legend."""
    pad = matplotlib.rcParams["axes.titlepad"]
    if legend := axes.get_legend():
        pad += legend.get_window_extent().height * 72 / axes.figure.dpi + _LEGEND_GAP_POINTS
    axes.set_title(f"{title}\n{axes.get_title()}".strip(), size="medium", pad=pad)


@contextmanager
def canvas(
    ax: Where, title: str, is_simulated: bool, heights: Sequence[float], key: str = ""
) -> Iterator[Canvas]:
    """The user's axes, in the user's style; or else a figure whose panels are one column wide.

    `key` says what the marks mean, and goes at the foot.
    """
    title = wrapped(title + " (simulated\0players)" * is_simulated).replace("\0", " ")
    if ax is not None:
        panels = _given(ax)[: len(heights)]
        yield Canvas(panels, ax)
        _add_title(panels[0], title)
        if key:
            foot = panels[-1].xaxis.label
            panels[-1].annotate(key, (0.5, 0), (0, -3), foot, "offset points", va="top", **_KEY)
        return
    cols = 1 if len(heights) <= _MOST_PANELS_IN_A_COLUMN else 2
    ratios = heights[::cols]
    with matplotlib.rc_context(_STYLE):
        height = sum(ratios) + _LINE_INCHES * len(f"{title}\n\n{key}".splitlines())
        figure = Picture((COLUMN_INCHES * cols, height), _SCREEN_DPI, layout="compressed")
        figure.suptitle(title, fontweight="bold")
        if key:
            figure.supxlabel(key, **_KEY)
        grid = figure.add_gridspec(len(ratios), cols, height_ratios=ratios)
        panels = [figure.add_subplot(grid[place]) for place in range(len(heights))]
        yield Canvas(panels, figure)
        # Ticks are made as they are drawn, when the style no longer holds.
        for axes in figure.axes:
            axes.tick_params(labelsize=_STYLE["xtick.labelsize"])
