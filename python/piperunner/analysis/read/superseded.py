"""Of several logs of one attempt, keeps the one that goes furthest."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ... import _core
from ..._logfiles import numbered_lines
from .problems import Problem
from .sources import Archives, Source

_MARK = ["moves", "seconds", "digest"]


def _extended(source: Source, archives: Archives, doubts: dict[int, list[Any]]) -> set[int]:
    """The rows that the log in their place in `source` goes on from.

    Keeping every log in memory would cost too much, so those in doubt are read again.
    """
    extended = set()
    for place, (_, text) in enumerate(numbered_lines(source.blocks(archives))):
        if place in doubts and isinstance(text, bytes):
            marks = [(row.moves, row.seconds, row.digest) for row in doubts[place]]
            answers = zip(doubts[place], _core.extends_marks(text, marks), strict=True)
            extended |= {row.Index for row, is_extended in answers if is_extended}
    return extended


def find_superseded(
    attempts: pd.DataFrame, sources: Sequence[Source], archives: Archives
) -> tuple[NDArray[np.bool_], list[Problem]]:
    """Which rows to leave out, and a problem for each that the kept log does not extend."""
    is_superseded = np.zeros(len(attempts), bool)
    named = attempts[["player", "attempt", "origin", "place", "line", "labels", *_MARK]]
    named = named[named["attempt"].notna() & named["attempt"].duplicated(keep=False)]
    named = named.fillna({"labels": ""}).sort_values(
        ["moves", "seconds"], ascending=False, kind="stable"
    )
    groups = named.groupby(["player", "attempt"], dropna=False, sort=False)
    is_superseded[named.index[groups.cumcount() > 0]] = True
    kept = (
        groups[["origin", "place", "line", "digest", "labels"]]
        .transform("first")
        .add_prefix("kept_")
    )
    is_same_play = named["digest"] == kept["kept_digest"]
    is_copy = is_same_play & (named["labels"] == kept["kept_labels"])
    rows: list[Any] = list(named.join(kept)[~is_copy].itertuples())

    doubts: dict[int, dict[int, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        if row.digest != row.kept_digest:
            doubts[row.kept_origin][row.kept_place].append(row)
    extended = set()
    for origin, by_place in doubts.items():
        extended |= _extended(sources[origin], archives, by_place)
    conflicts = []
    for row in rows:
        if row.Index not in extended:
            place = ", ".join(
                filter(None, [sources[row.kept_origin].file, f"line {row.kept_line}"])
            )
            clash = "its labels conflict" if row.digest == row.kept_digest else "it conflicts"
            reason = f"{clash} with another log of the same attempt, which is kept: {place}"
            conflicts.append(Problem(sources[row.origin].file, row.line, "conflict", reason, False))
    return is_superseded, conflicts
