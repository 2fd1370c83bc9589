"""Finds the last answer in a reply. No pattern here goes back, so the time is in step with it."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple, TypeAlias

from ..records import Cell
from .writing import NAME

Answer: TypeAlias = dict[str, str]
"""The text of each system's cells, by its id."""

_CELL = r"[(\[]\s*+(-?[0-9]{1,6})\s*+,\s*+(-?[0-9]{1,6})\s*+[)\]]"
_BETWEEN_CELLS = r"(?:[\s,;*`$>→–—-]|\\to|\\rightarrow)*+"
_MARKUP = r"""[ \t*_`"'}$]{0,8}+"""
_REMARK = r"(?:\([^()\n]{1,40}+\))?"
_ROUTE = re.compile(
    rf"(?<![A-Za-z0-9])(?P<name>(?>{NAME})){_MARKUP}{_REMARK}{_MARKUP}[:：=]"  # noqa: RUF001
    rf"""[\s*_`"'}}$]*+(?:[(\[]\s*+(?=[(\[]))?(?P<cells>(?:{_CELL}{_BETWEEN_CELLS}){{2,}}+)"""
)
_OPENING = re.compile("<answer>", re.IGNORECASE)
_CLOSING = re.compile("</answer>", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]")


class _Route(NamedTuple):
    system: str
    cells: str
    follows_words: bool


def _routes(text: str, ids: Mapping[str, str]) -> Iterator[_Route]:
    position = 0
    for found in _ROUTE.finditer(text):
        if system := ids.get(found["name"].lower()):
            follows_words = _WORD.search(text, position, found.start()) is not None
            yield _Route(system, found["cells"], follows_words)
            position = found.end()


def _blocks(text: str, ids: Mapping[str, str]) -> list[Answer]:
    """Runs of routes with no words between them, and no system twice."""
    blocks: list[Answer] = []
    for system, cells, follows_words in _routes(text, ids):
        if not blocks or follows_words or system in blocks[-1]:
            blocks.append({})
        blocks[-1][system] = cells
    return blocks


def _last_tagged(reply: str) -> str:
    """What is in the last pair of answer tags that has a cell. The closing one may be cut off."""
    for part in reversed(_OPENING.split(reply)[1:]):
        inside = _CLOSING.split(part, maxsplit=1)[0]
        if re.search(_CELL, inside):
            return inside
    return reply


def last_answer(reply: str, names: Mapping[str, str]) -> Answer:
    """The last block of routes, with the blocks before it for as long as they name other systems.

    So remarks may stand between the routes, but an earlier answer never fills a gap in a later one.
    """
    ids = {name.lower(): system for system, name in names.items()}
    answer: Answer = {}
    for block in reversed(_blocks(_last_tagged(reply), ids)):
        if block.keys() & answer.keys():
            break
        answer |= block
    return answer


def read_cells(text: str, most: int) -> list[Cell]:
    """The first `most` cells of a route."""
    return [(int(found[1]), int(found[2])) for found in islice(re.finditer(_CELL, text), most)]
