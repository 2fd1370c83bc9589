"""Figures, and a level's floor plan to draw on."""

import io
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator

from .._core import Level
from ..records import Routes

COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"]
"""Okabe and Ito's, which stay apart under colour-blindness. A name or a marker goes with each."""
MARKERS = "os^Dv<>"
_MOST_LETTERS = 40


class Picture(Figure):
    """A figure that shows itself in a notebook, and that pyplot does not hold on to."""

    def _repr_png_(self) -> bytes:
        data = io.BytesIO()
        self.savefig(data, format="png")
        return data.getvalue()


def literal(text: object) -> str:
    """Users' text as matplotlib has to be given it: with no mathematics, and not too long."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text))
    shown = shown if len(shown) <= _MOST_LETTERS else f"{shown[: _MOST_LETTERS - 1]}…"
    return shown.replace("$", r"\$")


def new_figure(title: str, is_simulated: bool, width: float, height: float) -> Picture:
    """An empty figure with its title."""
    figure = Picture((width, height), layout="constrained")
    figure.suptitle(title + " (simulated players)" * is_simulated, fontweight="bold", wrap=True)
    return figure


def draw_floor(axes: Axes, level: Level, title: str = "") -> None:
    """The grid, the obstacles and the endpoints."""
    axes.set(xlim=(-0.5, level.cols - 0.5), ylim=(level.rows - 0.5, -0.5), aspect="equal")
    axes.set(xlabel="x", ylabel="y")
    axes.set_title(title, fontsize="medium")
    for axis, size in [(axes.xaxis, level.cols), (axes.yaxis, level.rows)]:
        axis.set_major_locator(MaxNLocator(12, integer=True))
        axis.set_ticks(np.arange(size if size <= 40 else 0) + 0.5, minor=True)
    axes.grid(which="minor", color="#00000018")
    axes.tick_params(which="both", length=0, labelsize="small")
    wall = {"facecolor": "#c9ccd1", "edgecolor": "#7d828b", "hatch": "////", "linewidth": 0}
    for y, row in enumerate(level.terrain):
        edges = np.flatnonzero(np.diff(row > 0, prepend=False, append=False))
        for left, right in edges.reshape(-1, 2):
            axes.add_artist(Rectangle((left - 0.5, y - 0.5), right - left, 1, **wall))  # type: ignore[arg-type]
    for index, system in enumerate(level.systems):
        rim = COLOURS[index % len(COLOURS)]
        for cell in (system.start, system.end):
            axes.add_artist(Circle(cell, 0.43, facecolor="white", edgecolor=rim, lw=1.8, zorder=4))
            points = min(8, 75 / max(level.cols, level.rows))
            axes.text(
                *cell, literal(system.id[:4]), ha="center", va="center", size=points, zorder=5
            )


def draw_routes(axes: Axes, level: Level, routes: Routes, **style: Any) -> None:
    """Pipes, each a little off the centre so that those which share a cell can all be seen."""
    count = len(level.systems)
    for index, system in enumerate(level.systems):
        if cells := routes.get(system.id):
            x, y = (np.array(cells) + 0.36 * ((index + 0.5) / count - 0.5)).T
            casing = [withStroke(linewidth=5, foreground="white")]
            colour = COLOURS[index % len(COLOURS)]
            axes.plot(x, y, **{"color": colour, "lw": 2.8, "path_effects": casing, **style})


def floor_panels(
    level: Level, count: int, title: str, is_simulated: bool
) -> tuple[Picture, list[Axes]]:
    """A figure with `count` axes in the shape of the level, three to a row."""
    cols, rows = min(count, 3), -(-count // 3)
    height = float(np.clip(3.7 * level.rows / level.cols, 1.5, 5)) + 0.8
    figure = new_figure(title, is_simulated, max(4.2 * cols, 6), height * rows + 0.4)
    return figure, [figure.add_subplot(rows, cols, at + 1) for at in range(count)]
