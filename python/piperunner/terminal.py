"""Boards and scores for the terminal, as `rich` renderables."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from rich.columns import Columns
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ._core import FlowGrid, Game, Level, create_grid
from .records import Cell, GridCell, Score

PIPE_GLYPHS = [
    " ● ", " ╹ ", " ╺━", " ┗━", " ╻ ", " ┃ ", " ┏━", " ┣━",
    "━╸ ", "━┛ ", "━━━", "━┻━", "━┓ ", "━┫ ", "━┳━", "━╋━",
]  # fmt: skip
"""By edge mask: up 1, right 2, down 4, left 8."""
_EDGE_BITS = {(0, -1): 1, (1, 0): 2, (0, 1): 4, (-1, 0): 8}


def plain(text: str, style: str = "") -> Text:
    """A user's text, with nothing in it that could steer the terminal."""
    return Text("".join(c if c.isprintable() or c == "\n" else " " for c in text), style)


def board(level: Level, routes: Mapping[str, Sequence[Cell]] | None = None) -> Text:
    """The level with `routes` on it, three characters to a cell. Shared cells are highlighted."""
    systems = {system.id: system for system in level.systems}
    edges: dict[Cell, int] = {}
    users: dict[Cell, list[str]] = {}
    for system_id, route in (routes or {}).items():
        for cell in route:
            users.setdefault(cell, []).append(system_id)
        for a, b in pairwise(route):
            edges[a] = edges.get(a, 0) | _EDGE_BITS[b[0] - a[0], b[1] - a[1]]
            edges[b] = edges.get(b, 0) | _EDGE_BITS[a[0] - b[0], a[1] - b[1]]
    glyphs = level.grid

    def draw(cell: GridCell) -> Text:
        here = users.get((cell.x, cell.y))
        if cell.system is not None:
            system = systems[cell.system]
            return plain(f"{system.symbol:^3.3}", f"bold black on {system.color}")
        if here:
            background = " on grey37" if len(here) > 1 else ""
            pipe = PIPE_GLYPHS[edges.get((cell.x, cell.y), 0)]
            return Text(pipe, systems[here[-1]].color + background)
        if cell.type == "structural":
            return Text(f"[{glyphs[cell.y][cell.x]}]", "grey70 on grey23")
        return Text("▒▒▒" if cell.type == "wall" else " · ", "grey50")

    rows = (Text().join(draw(cell) for cell in row) for row in create_grid(level))
    return Text("\n", no_wrap=True, overflow="crop").join(rows)


def tiles(grid: FlowGrid) -> Text:
    """A Netwalk with its lit network, or a Pipe Mania board with its water."""
    lit = None if grid.pipe_status else grid.connectivity().lit

    def draw(x: int, y: int) -> Text:
        tile = grid.tile(x, y)
        if not tile.mask and tile.kind == "normal":
            return Text("▒▒▒" if tile.locked else " · ", "grey50")
        left, middle, right = tuple(PIPE_GLYPHS[tile.mask])
        middle = {"source": "S", "drain": "D"}.get(tile.kind, middle)
        wet = "bright_cyan" if grid.is_filled(x, y) else "grey62"
        return Text(left + middle + right, "yellow" if lit and lit[y * grid.cols + x] else wet)

    rows = (Text().join(draw(x, y) for x in range(grid.cols)) for y in range(grid.rows))
    return Text("\n", no_wrap=True, overflow="crop").join(rows)


def framed(drawing: Text, title: str, footer: str = "") -> Panel:
    """A board in a frame, with a line of figures under it."""
    body = Text("\n", no_wrap=True, overflow="crop").join([drawing, plain(footer)])
    return Panel(body if footer else drawing, title=plain(title), expand=False, padding=0)


def side_by_side(panels: Sequence[Panel]) -> Columns:
    """Frames in a row, which wraps if the terminal is narrow."""
    return Columns(panels)


def breakdown(result: Score) -> Table:
    """Every term of a score."""
    table = Table(box=None, show_header=False)
    table.add_column()
    table.add_column(justify="right")
    table.add_column(justify="right")
    table.add_row("Start", "", f"{result.base_score + result.time_penalty:g}")
    for name, count, points in [
        ("Time", f"{result.seconds:.1f} s", -result.time_penalty),
        ("Crossings", result.crossings, -result.crossing_penalty),
        ("Reroutes", result.reroutes, -result.rework_penalty),
        ("Cells over budget", result.over_budget_cells, -result.budget_penalty),
        ("Excess cells", result.excess_cells, -result.excess_pipe_penalty),
        ("Out of order", result.out_of_order, -result.out_of_order_penalty),
        ("Hint", "yes" if result.hint_used else "no", -result.hint_penalty),
        ("Efficiency bonus", "yes" if result.all_optimal else "no", result.efficiency_bonus),
    ]:
        table.add_row(name, str(count), f"{round(points, 1):+g}" if points else "0")
    table.add_row("Score", stars(result.stars), str(result.score), style="bold")
    table.add_row("Grade", f"{result.accuracy}% accuracy", result.grade, style="bold")
    return table


def stars(count: int) -> str:
    """A rating out of three."""
    return "★" * count + "☆" * (3 - count)


def game_summary(game: Game) -> Columns:
    """A game's board, beside its score breakdown once it is finished."""
    panel = framed(board(game.level, game.routes), game.level.title)
    unfinished = Text(f"Unfinished after {game.seconds:.1f} s")
    return Columns([panel, breakdown(game.result) if game.result else unfinished])
