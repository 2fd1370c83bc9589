"""A level and its routes on matplotlib's axes, as the core's scene describes them."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator

from ..._core import Level, NetwalkGame
from ...errors import PipeRunnerError
from ...records import Branches, Routes
from ...scene import CELL_SIZE, RING_WIDTH, Scene, SceneCell, Shape
from ..puzzles import Puzzle
from .text import literal

_MOST_GRID_LINES = 40
_LARGEST_LABEL = 9
# Print is smaller than a screen, so a label may cover the ring of its endpoint.
_LABEL_SCALE = 1.3
_SOLUTION_WORK = 10_000_000

_PIPES = 3
_ENDPOINTS = 4
"""Layers: pipes lie over a heatmap and its grid, and under the endpoints."""


def _cell_points(artist: Artist, renderer: RendererBase) -> float:
    (left, _), (right, _) = artist.get_transform().transform([(0, 0), (1, 0)])
    return float((right - left) / np.asarray(renderer.points_to_pixels(1)))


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
        self.set_linewidth(list(np.multiply(self.widths, _cell_points(self, renderer))))
        super().draw(renderer)


class _Label(Text):
    """Text whose height is in cells."""

    def __init__(self, cell: SceneCell, shape: Shape, colour: str) -> None:
        super().__init__(
            cell.x, cell.y, literal(shape.text), color=colour, ha="center", va="center"
        )
        self.set(fontweight="bold", zorder=_ENDPOINTS + 1, in_layout=False)
        self.height = _LABEL_SCALE * shape.size / CELL_SIZE

    def draw(self, renderer: RendererBase) -> None:
        """As for the shapes."""
        self.set_fontsize(min(self.height * _cell_points(self, renderer), _LARGEST_LABEL))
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


def _draw_solution(axes: Axes, puzzle: Puzzle) -> None:
    """A Netwalk's tiles as they should lie, as thin lines."""
    setup = {
        "net_id" if key == "netId" else key: it for key, it in puzzle.setup.items() if key != "game"
    }
    grid = NetwalkGame(**setup).grid
    try:
        turns = grid.solve(work_limit=_SOLUTION_WORK)
    except PipeRunnerError:
        turns = None
    for y, row in enumerate(turns or ()):
        for x, steps in enumerate(row):
            grid.rotate(x, y, steps)
    lines = [
        np.array(shape.points) / CELL_SIZE + (cell.x, cell.y)
        for cell, shape in _shapes(grid.scene())
        if shape.role == "pipe" and shape.form == "line"
    ]
    for colour, width in [("white", 2.2), ("black", 0.8)]:
        axes.add_collection(LineCollection(lines, colors=colour, linewidths=width), autolim=False)


def floor_height(board: Level | Puzzle, width: float) -> float:
    """The inches that a panel needs for a floor this wide, with its title and ticks."""
    return float(np.clip(width * board.rows / board.cols, 0.9, 3.4)) + 0.6


def draw_floor(axes: Axes, board: Level | Puzzle, title: str = "") -> None:
    """The grid, and what stands on it."""
    axes.set(xlim=(-0.5, board.cols - 0.5), ylim=(board.rows - 0.5, -0.5), aspect="equal")
    axes.set(xlabel="x (cells)", ylabel="y (cells)")
    axes.set_title(title, fontsize="medium")
    for axis, size in [(axes.xaxis, board.cols), (axes.yaxis, board.rows)]:
        axis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
        axis.set_ticks(np.arange(size if size <= _MOST_GRID_LINES else 0) + 0.5, minor=True)
    axes.grid(which="minor", color="#00000018")
    axes.tick_params(which="both", length=0)
    if isinstance(board, Puzzle):
        if board.game == "netwalk" and max(board.cols, board.rows) <= _MOST_GRID_LINES:
            _draw_solution(axes, board)
        return
    scene = board.scene()
    _draw_obstacles(axes, scene)
    _paint(axes, scene, [it for it in _shapes(scene) if not it[1].text], zorder=_ENDPOINTS)
    for cell, shape in _shapes(scene):
        if shape.text:
            axes.add_artist(_Label(cell, shape, scene.paints[shape.paint].color))


def draw_routes(
    axes: Axes, level: Level, routes: Routes, abandoned: Branches | None = None, **style: Any
) -> None:
    """Pipes and the branches that were given up, over a floor that `draw_floor` has drawn."""
    scene = level.scene(routes, abandoned=abandoned)
    pipes = [(cell, shape) for cell, shape in _shapes(scene) if shape.role != "endpoint"]
    _paint(axes, scene, pipes, **{"zorder": _PIPES, **style})
