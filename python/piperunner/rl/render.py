"""The `ansi` and `rgb_array` pictures."""

import io
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from rich.console import Console

from .. import netflow, terminal
from .._core import FlowGrid, Game

CELL = 32
_FLOOR, _GRID, _DARK, _WALL = "#13305a", "#27497d", "#061226", "#56688a"
_DRY, _LIT, _WATER = "#8296b5", "#ffc24b", "#38d0ff"
_SIDES = {netflow.UP: (0, -1), netflow.RIGHT: (1, 0), netflow.DOWN: (0, 1), netflow.LEFT: (-1, 0)}


def as_text(game: Game | FlowGrid) -> str:
    """The board in colour, over a line of figures."""
    if isinstance(game, Game):
        drawing = terminal.board(game.level, game.routes)
        footer = f"{game.level.id}: {game.hud.score} points, active {game.active or '-'}"
    elif status := game.pipe_status:
        drawing = terminal.tiles(game)
        queue = " ".join(terminal.PIPE_GLYPHS[mask] for mask in game.queue)
        footer = f"{status.filled}/{status.target} filled, {status.score:g} points, next {queue}"
    else:
        drawing, footer = terminal.tiles(game), f"{game.connectivity().lit_count} lit"
    text = io.StringIO()
    console = Console(file=text, force_terminal=True, color_system="256", width=4096)
    console.print(drawing, terminal.plain(footer), sep="\n")
    return text.getvalue()


class _Sheet:
    """A floor to draw on in cell coordinates, with a spare row at the bottom."""

    def __init__(self, cols: int, rows: int) -> None:
        self.image = Image.new("RGB", (cols * CELL, (rows + 1) * CELL), _DARK)
        self.pen = ImageDraw.Draw(self.image)

    def square(self, x: int, y: int, fill: str) -> None:
        self.pen.rectangle((x * CELL, y * CELL, (x + 1) * CELL, (y + 1) * CELL), fill, _GRID)

    def line(self, cells: Sequence[tuple[float, float]], colour: str, width: int) -> None:
        points = [((x + 0.5) * CELL, (y + 0.5) * CELL) for x, y in cells]
        if len(points) > 1:
            self.pen.line(points, colour, width, "curve")

    def disc(
        self, x: int, y: int, radius: int, fill: str | None, rim: str, label: str = ""
    ) -> None:
        centre = ((x + 0.5) * CELL, (y + 0.5) * CELL)
        corners = [centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius]
        self.pen.ellipse(corners, fill, rim, 2)
        self.pen.text(centre, label, "white", anchor="mm")

    def stubs(self, x: int, y: int, mask: int, colour: str) -> None:
        for edge, (dx, dy) in _SIDES.items():
            if mask & edge:
                self.line([(x - dx / 9, y - dy / 9), (x + dx * 0.47, y + dy * 0.47)], colour, 7)

    def caption(self, x: int, text: str) -> None:
        self.pen.text((x * CELL + 6, self.image.height - CELL / 2), text, "white", anchor="lm")


def _draw_game(sheet: _Sheet, game: Game) -> None:
    for y, row in enumerate(game.level.grid):
        for x, glyph in enumerate(row):
            sheet.square(x, y, _FLOOR if glyph == "." else _WALL)
    routes = game.routes
    for system in game.level.systems:
        sheet.line(routes[system.id], _DARK, 11)
        sheet.line(routes[system.id], system.color, 7)
    for system in game.level.systems:
        for x, y in (system.start, system.end):
            sheet.disc(x, y, 13, _DARK, system.color, system.symbol)
    if game.active:
        sheet.disc(*routes[game.active][-1], 15, None, "white")
    sheet.caption(0, f"{game.hud.score} points")


def _draw_grid(sheet: _Sheet, grid: FlowGrid) -> None:
    status, network = grid.pipe_status, grid.connectivity()
    for y, x in np.ndindex(grid.rows, grid.cols):
        tile = grid.tile(x, y)
        colour = _LIT if not status and network.lit[y * grid.cols + x] else _DRY
        sheet.square(x, y, _WALL if tile.locked and not tile.mask else _FLOOR)
        sheet.stubs(x, y, tile.mask, colour)
        sheet.stubs(x, y, grid.filled_edges(x, y), _WATER)
        if tile.kind != "normal":
            sheet.disc(x, y, 10, _DARK, colour, tile.kind[0].upper())
        elif tile.mask.bit_count() == 1:
            sheet.disc(x, y, 7, colour, colour)
    if not status:
        sheet.caption(0, f"{network.lit_count} lit")
        return
    if status.head:
        sheet.disc(*status.head, 15, None, _WATER)
    for x, mask in enumerate(grid.queue):
        sheet.square(x, grid.rows, _DARK)
        sheet.stubs(x, grid.rows, mask, _DRY)
    sheet.caption(len(grid.queue), f"{status.filled}/{status.target}, {status.score:g} points")


def as_pixels(game: Game | FlowGrid, rows: int, cols: int) -> NDArray[np.uint8]:
    """The board as `[y, x, rgb]`. Its size is set by the spaces, so every frame has the same."""
    sheet = _Sheet(cols, rows)
    if isinstance(game, Game):
        _draw_game(sheet, game)
    else:
        _draw_grid(sheet, game)
    return np.array(sheet.image)
