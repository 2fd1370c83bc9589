"""Finds the last answer in a reply. No pattern here goes back, so the time is in step with it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from .._core import Level
from ..records import Cell, System
from .writing import names_of

Answer: TypeAlias = dict[str, list[Cell]]
"""Each system's cells, by its id."""

_X, _Y = (rf"""\s*+(?:["']?{axis}["']?\s*+[:=]\s*+)?(-?[0-9]{{1,6}})\s*+""" for axis in "xy")
_CELL = re.compile(rf"[(\[{{]{_X},{_Y}[)\]}}]")
_LIST_NUMBER = r"[0-9]{1,5}[.)]"
_BETWEEN_CELLS = rf"(?:[\s,;*`$>→–—-]|\\to|\\rightarrow|{_LIST_NUMBER})*+"
_RUN = re.compile(rf"{_CELL.pattern}(?:{_BETWEEN_CELLS}{_CELL.pattern})++")
_WORD = re.compile(r"[^\W_]++")
_LETTER = re.compile(r"[^\W\d_]")
_OPENING = re.compile("<answer>", re.IGNORECASE)
_CLOSING = re.compile("</answer>", re.IGNORECASE)
_LABEL_REACH = 100
"""How many characters before its cells a route's name is looked for."""


class _Route(NamedTuple):
    system: str
    cells: list[Cell]
    follows_words: bool


def _cells(run: str, system: System, most: int) -> list[Cell]:
    """A finished route ends with its line, so a remark below it may begin with a cell."""
    cells: list[Cell] = []
    position = 0
    for found in islice(_CELL.finditer(run), most):
        is_finished = bool(cells) and {cells[0], cells[-1]} == {system.start, system.end}
        if is_finished and "\n" in run[position : found.start()]:
            break
        cells.append((int(found[1]), int(found[2])))
        position = found.end()
    return cells


def _begins_a_route(cells: Sequence[Cell], system: System) -> bool:
    (x, y), (next_x, next_y), *_ = cells
    return (x, y) in (system.start, system.end) and abs(next_x - x) + abs(next_y - y) == 1


def _names_the_ends(cells: Sequence[Cell], system: System) -> bool:
    return sorted(cells) == sorted([system.start, system.end])


def _route(before: str, run: str, systems: Mapping[str, System], most: int) -> _Route | None:
    """The route in a run of cells, if the text before it names one.

    A name and a colon are enough, unless only the two endpoints follow. In any looser form it could
    be a remark, so there the cells must also set out from an endpoint.
    """
    reach = max(0, len(before) - _LABEL_REACH)
    for distance, word in enumerate(reversed(list(_WORD.finditer(before, reach)))):
        system = systems.get(word[0].lower())
        if system is None:
            continue
        cells = _cells(run, system, most)
        is_labelled = distance == 0 and ":" in before[word.end() :]
        if (is_labelled and not _names_the_ends(cells, system)) or _begins_a_route(cells, system):
            return _Route(system.id, cells, _LETTER.search(before, 0, word.start()) is not None)
    return None


def _routes(text: str, level: Level) -> Iterator[_Route]:
    names = names_of(level)
    systems = {names[system.id].lower(): system for system in level.systems}
    # A longer route has gone wrong by then.
    most = level.cols * level.rows + 1
    position = 0
    for run in _RUN.finditer(text):
        if route := _route(text[position : run.start()], run[0], systems, most):
            yield route
        position = run.end()


def _last_part(routes: Sequence[_Route], *, words_divide: bool) -> Answer:
    """A part ends where one of its systems comes again."""
    part: Answer = {}
    for system, cells, follows_words in routes:
        if system in part or (words_divide and follows_words):
            part = {}
        part[system] = cells
    return part


def _last_in(text: str, level: Level) -> Answer:
    routes = list(_routes(text, level))
    order = [system.id for system in level.systems]
    # Drafts may come before a whole answer, which is known by being in one piece or in order.
    if len(together := _last_part(routes, words_divide=True)) == len(order):
        return together
    if [route.system for route in routes[-len(order) :]] == order:
        routes = routes[-len(order) :]
    return _last_part(routes, words_divide=False)


def last_answer(reply: str, level: Level) -> Answer:
    """What is in the last answer tags that hold a cell, unless a whole answer comes after them.
    The closing tag may be cut off."""
    limit = len(reply)
    for opening in reversed(list(_OPENING.finditer(reply))):
        closing = _CLOSING.search(reply, opening.end(), limit)
        end = closing.start() if closing else limit
        if _CELL.search(reply, opening.end(), end):
            later = _last_in(reply[end:], level)
            is_whole = len(later) == len(level.systems)
            return later if is_whole else _last_in(reply[opening.end() : end], level)
        limit = opening.start()
    return _last_in(reply, level)
