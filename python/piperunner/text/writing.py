"""A level and its routes in words."""

import re
from collections.abc import Iterable, Mapping

from .. import _core
from .._causes import input_error
from .._core import OPTIMAL_MARGIN, SCORING_CONFIG, TERRAIN_GLYPHS, Level
from ..records import Cell, System

_NAME = r"[A-Za-z][A-Za-z0-9]{0,15}"
"""What a system can be called in a prompt."""

_PROMPT = """\
Route pipes across a floor plan of {cols} columns and {rows} rows.

A cell is written (x,y). x is the column, from 0 at the left, and y is the row, from 0 at the top.
In the plan, "." is open floor, "#" is blocked, and a name is an endpoint of that system.

{plan}

Systems:
{systems}

Rules:
- Give every system one route from one of its endpoints to the other.
- Each step goes to the next cell up, down, left or right, and stays on the plan.
- A route may not enter a blocked cell or another system's endpoint, or use a cell twice.
- {sharing}
- A route's length is its number of cells, both endpoints included.
- The order in which you give the routes does not matter.

Find the routes with the least cost. The cost is the sum of:
{costs}

End your reply with one line for each system: its name, a colon, and every cell of its route in
order. Put the lines between <answer> and </answer>, in this form:
NAME: (x,y) (x,y) (x,y)"""


def check_level(level: object) -> None:
    """Arguments in the wrong order would otherwise earn 0 for every reply."""
    if not isinstance(level, Level):
        raise input_error("level", "not-a-level", got=type(level).__name__)


def names_of(level: Level) -> dict[str, str]:
    """What each system is called, by its id: that id, unless one could be misread or misused."""
    check_level(level)
    ids = [system.id for system in level.systems]
    are_distinct = len({it.lower() for it in ids}) == len(ids)
    if are_distinct and all(re.fullmatch(_NAME, it) for it in ids):
        return {it: it for it in ids}
    return {it: f"S{number}" for number, it in enumerate(ids, 1)}


def _cells(cells: Iterable[Cell]) -> str:
    return " ".join(f"({x},{y})" for x, y in cells)


def _plan(level: Level, names: Mapping[str, str]) -> str:
    is_open = level.terrain == TERRAIN_GLYPHS.index(".")
    rows = [["." if cell else "#" for cell in row] for row in is_open]
    for system in level.systems:
        for x, y in (system.start, system.end):
            rows[y][x] = names[system.id]
    table = [["", *(f"x={x}" for x in range(level.cols))]]
    table += [[f"y={y}", *row] for y, row in enumerate(rows)]
    width = max(len(entry) for row in table for entry in row)
    return "\n".join(" ".join(entry.rjust(width) for entry in row) for row in table)


def _system(system: System, name: str) -> str:
    budget = "no budget" if system.budget is None else f"a budget of {system.budget} cells"
    return (
        f"- {name} joins {_cells([system.start])} and {_cells([system.end])}. Its shortest length "
        f"is {system.shortest} cells, and it has {budget}."
    )


def _costs(level: Level) -> Iterable[str]:
    budgets = [system.budget for system in level.systems]
    if level.allow_crossings:
        yield f"{SCORING_CONFIG.crossing_penalty:g} for each route beyond the first in each cell;"
    if any(budget is not None for budget in budgets):
        points = SCORING_CONFIG.over_budget_penalty_per_cell
        yield f"{points:g} for each cell by which a route is longer than its budget;"
    if None in budgets:
        yield (
            f"{SCORING_CONFIG.excess_pipe_penalty_per_cell:g} for each cell by which a route with "
            f"no budget is longer than its shortest length plus {OPTIMAL_MARGIN};"
        )
    yield (
        f"minus {SCORING_CONFIG.efficiency_bonus:g}, once, if no route is longer than its shortest "
        f"length plus {OPTIMAL_MARGIN}."
    )


def prompt(level: Level) -> str:
    """The level, its rules, its costs and the form of an answer."""
    names = names_of(level)
    may_share = "Routes may share cells, at a cost."
    return _PROMPT.format(
        cols=level.cols,
        rows=level.rows,
        plan=_plan(level, names),
        systems="\n".join(_system(system, names[system.id]) for system in level.systems),
        sharing=may_share if level.allow_crossings else "No two routes may share a cell.",
        costs="\n".join(f"- {cost}" for cost in _costs(level)),
    )


def answer(level: Level, routes: Mapping[str, Iterable[Cell]]) -> str:
    """Routes as the lines that the prompt asks for. They need not be legal."""
    names = names_of(level)
    for system in routes:
        # It raises the usual error for an id that the level lacks.
        _core.calculate_optimal_length(level, system)
    return "\n".join(f"{name}: {_cells(routes[it])}" for it, name in names.items() if it in routes)
