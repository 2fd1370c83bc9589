"""A level and its routes on matplotlib's axes, as the core's scene describes them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator

from ..._core import Level
from ...records import Routes
from ...scene import CELL_SIZE, RING_WIDTH, Scene, SceneCell, Shape
from .text import literal

_MOST_GRID_LINES = 40

_PIPES = 3
_ENDPOINTS = 4
"""Layers: pipes lie over a heatmap and its grid, and under the endpoints."""


class _Shapes(PathCollection):
    """Lines, discs and rings in order. Their widths are in cells, however large the figure is."""

    def __init__(self, scene: Scene, shapes: list[tuple[SceneCell, Shape]], **style: Any) -> None:
        paths, faces, edges = [], [], []
        self.widths = []
        for cell, shape in shapes:
            points = np.array(shape.points) / CELL_SIZE + (cell.x, cell.y)
            size = shape.size / CELL_SIZE
            colour = to_rgba(scene.paints[shape.paint].color, shape.opacity)
            is_line = shape.form == "line"
            is_filled = shape.form == "disc"
            paths.append(Path(points) if is_line else Path.circle(points[0], size / 2))
            faces.append(colour if is_filled else (0, 0, 0, 0))
            edges.append((0, 0, 0, 0) if is_filled else colour)
            self.widths.append(size if is_line else RING_WIDTH / CELL_SIZE)
        super().__init__(
            paths, facecolors=faces, edgecolors=edges, capstyle="butt", joinstyle="round", **style
        )

    def draw(self, renderer: RendererBase) -> None:
        """Matplotlib wants widths in points, which are known only now."""
        (left, _), (right, _) = self.get_transform().transform([(0, 0), (1, 0)])
        pixels_per_point = np.asarray(renderer.points_to_pixels(1))
        self.set_linewidth([width * (right - left) / pixels_per_point for width in self.widths])
        super().draw(renderer)


def _shapes(scene: Scene) -> Iterator[tuple[SceneCell, Shape]]:
    return ((cell, shape) for cell in scene.cells for shape in cell.shapes)


def _paint(axes: Axes, scene: Scene, shapes: list[tuple[SceneCell, Shape]], **style: Any) -> None:
    if shapes:
        axes.add_collection(_Shapes(scene, shapes, **style), autolim=False)


def _draw_obstacles(axes: Axes, scene: Scene) -> None:
    is_solid = np.zeros((scene.rows, scene.cols), bool)
    for cell in scene.cells:
        is_solid[cell.y, cell.x] = cell.ground != "floor"
    for y, row in enumerate(is_solid):
        edges = np.flatnonzero(np.diff(row, prepend=False, append=False))
        for left, right in edges.reshape(-1, 2):
            wall = Rectangle((left - 0.5, y - 0.5), right - left, 1, hatch="////", linewidth=0)
            wall.set(facecolor="#c9ccd1", edgecolor="#7d828b")
            axes.add_artist(wall)


def draw_floor(axes: Axes, level: Level, title: str = "") -> None:
    """The grid, the obstacles and the endpoints."""
    scene = level.scene()
    axes.set(xlim=(-0.5, scene.cols - 0.5), ylim=(scene.rows - 0.5, -0.5), aspect="equal")
    axes.set(xlabel="x", ylabel="y")
    axes.set_title(title, fontsize="medium")
    for axis, size in [(axes.xaxis, scene.cols), (axes.yaxis, scene.rows)]:
        axis.set_major_locator(MaxNLocator(12, integer=True))
        axis.set_ticks(np.arange(size if size <= _MOST_GRID_LINES else 0) + 0.5, minor=True)
    axes.grid(which="minor", color="#00000018")
    axes.tick_params(which="both", length=0, labelsize="small")
    _draw_obstacles(axes, scene)
    _paint(axes, scene, [it for it in _shapes(scene) if not it[1].text], zorder=_ENDPOINTS)
    points = min(8, 75 / max(scene.cols, scene.rows))
    for cell, shape in _shapes(scene):
        if shape.text:
            label = axes.text(cell.x, cell.y, literal(shape.text), ha="center", va="center")
            label.set(size=points, color=scene.paints[shape.paint].color, zorder=_ENDPOINTS + 1)


def draw_routes(axes: Axes, level: Level, routes: Routes, **style: Any) -> None:
    """Pipes, over a floor that `draw_floor` has drawn."""
    scene = level.scene(routes)
    pipes = [(cell, shape) for cell, shape in _shapes(scene) if shape.role != "endpoint"]
    _paint(axes, scene, pipes, **{"zorder": _PIPES, **style})
