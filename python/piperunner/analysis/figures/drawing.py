"""Empty figures, and the colours and markers of groups."""

import io

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..._core import Level
from .floor import draw_floor, draw_routes
from .text import literal

__all__ = [
    "COLOURS",
    "MARKERS",
    "Picture",
    "draw_floor",
    "draw_routes",
    "floor_panels",
    "literal",
    "new_figure",
]


COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"]
"""Okabe and Ito's, which stay apart under colour-blindness. A name or a marker goes with each."""
MARKERS = "os^Dv<>"


class Picture(Figure):
    """A figure that shows itself in a notebook, and that pyplot does not hold on to."""

    def _repr_png_(self) -> bytes:
        data = io.BytesIO()
        self.savefig(data, format="png")
        return data.getvalue()


def new_figure(title: str, is_simulated: bool, width: float, height: float) -> Picture:
    """An empty figure with its title."""
    figure = Picture((width, height), layout="constrained")
    figure.suptitle(title + " (simulated players)" * is_simulated, fontweight="bold", wrap=True)
    return figure


def floor_panels(
    level: Level, count: int, title: str, is_simulated: bool
) -> tuple[Picture, list[Axes]]:
    """A figure with `count` axes in the shape of the level, three to a row."""
    cols, rows = min(count, 3), -(-count // 3)
    height = float(np.clip(3.7 * level.rows / level.cols, 1.5, 5)) + 0.8
    figure = new_figure(title, is_simulated, max(4.2 * cols, 6), height * rows + 0.4)
    return figure, [figure.add_subplot(rows, cols, at + 1) for at in range(count)]
