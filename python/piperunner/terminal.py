"""Boards and scores for the terminal, as `rich` renderables."""

from collections.abc import Mapping, Sequence

from rich.columns import Columns
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ._core import FlowGrid, Game, Level, NetwalkGame
from ._features import AnyGame
from .records import Cell, Score
from .scene import Scene, SceneCell

LARGEST_DRAWN = 10_000
"""A board with more cells than this would only flood the terminal."""


PIPE_GLYPHS = [
    " ● ", " ╹ ", " ╺━", " ┗━", " ╻ ", " ┃ ", " ┏━", " ┣━",
    "━╸ ", "━┛ ", "━━━", "━┻━", "━┓ ", "━┫ ", "━┳━", "━╋━",
]  # fmt: skip
"""By edge mask: up 1, right 2, down 4, left 8."""
_STRUCTURE = {"w-flange": "[W]", "bar-joist": "[J]", "cmu-wall": "[M]", "column": "[C]"}
_VALVES = {"source": "S", "drain": "D"}


def plain(text: str, style: str = "") -> Text:
    """A user's text, with nothing in it that could steer the terminal."""
    return Text("".join(c if c.isprintable() or c == "\n" else " " for c in text), style)


def _cell(cell: SceneCell, scene: Scene) -> Text:
    for shape in cell.shapes:
        if shape.role == "endpoint" and shape.text:
            rim = next(it for it in cell.shapes if it.role == "endpoint")
            return plain(f"{shape.text:^3.3}", f"bold black on {scene.paints[rim.paint].color}")
    valve = next((_VALVES[it.role] for it in cell.shapes if it.role in _VALVES), None)
    if not cell.pipes and not valve:
        if cell.ground in _STRUCTURE:
            return Text(_STRUCTURE[cell.ground], "grey70 on grey23")
        return Text("▒▒▒" if cell.ground == "wall" else " · ", "grey50")
    sides = {lane.side for pipe in cell.pipes for lane in pipe.lanes}
    left, middle, right = tuple(PIPE_GLYPHS[sum(sides)])
    paints = [scene.paints[pipe.paint] for pipe in cell.pipes]
    water = [scene.paints[shape.paint] for shape in cell.shapes if shape.role == "water"]
    style = [*paints, *water][-1].color if paints else ""
    if len({paint.system for paint in paints}) > 1:
        style += " on grey37"
    return Text(left + (valve or middle) + right, style)


def picture(scene: Scene) -> Text:
    """A scene, three characters to a cell. A cell that systems share is highlighted."""
    rows = [[Text(" · ", "grey50")] * scene.cols for _ in range(scene.rows)]
    for cell in scene.cells:
        rows[cell.y][cell.x] = _cell(cell, scene)
    return Text("\n", no_wrap=True, overflow="crop").join(Text().join(row) for row in rows)


def board(level: Level, routes: Mapping[str, Sequence[Cell]] | None = None) -> Text:
    """The level with `routes` on it."""
    return picture(level.scene(routes))


def tiles(grid: FlowGrid) -> Text:
    """A Netwalk with its lit network, or a Pipe Mania board with its water."""
    return picture(grid.scene())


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


def _outcome(game: AnyGame) -> Table | Text:
    if game.result is None:
        return Text(f"Unfinished after {game.seconds:.1f} s")
    if isinstance(game, Game):
        return breakdown(game.result)
    if isinstance(game, NetwalkGame):
        hud = game.hud
        counts = f"Turns: {hud.turns}\nHints: {hud.hints}\nUndos: {hud.undos}"
        return Text(f"Solved in {hud.seconds:.1f} s\n{counts}")
    run = game.hud
    assisted = "\nAssisted by the autopilot" if run.assisted else ""
    return Text(
        f"Over after {run.seconds:.1f} s\nLevel: {run.level}\nScore: {run.score:g}{assisted}"
    )


def game_summary(game: AnyGame) -> Columns:
    """A game's board, beside what it came to."""
    if isinstance(game, Game):
        return Columns([framed(board(game.level, game.routes), game.level.title), _outcome(game)])
    grid = game.grid
    if grid.cols * grid.rows > LARGEST_DRAWN:
        return Columns([_outcome(game)])
    title = "Netwalk" if isinstance(game, NetwalkGame) else "Pipe Mania"
    return Columns([framed(tiles(grid), title), _outcome(game)])
