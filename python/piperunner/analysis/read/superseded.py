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
from .sources import Source

_MARK = ["moves", "seconds", "digest"]


def find_superseded(
    attempts: pd.DataFrame, origins: NDArray[np.int32], sources: Sequence[Source]
) -> tuple[NDArray[np.bool_], list[Problem]]:
    """Which rows to leave out, and a problem for each that the kept log does not extend."""
    is_superseded = np.zeros(len(attempts), bool)
    named = attempts[["player", "attempt", "line", *_MARK]].assign(origin=origins)
    named = named[named["attempt"].notna() & named["attempt"].duplicated(keep=False)]
    named = named.sort_values(["moves", "seconds"], ascending=False, kind="stable")
    groups = named.groupby(["player", "attempt"], dropna=False, sort=False)
    is_superseded[named.index[groups.cumcount() > 0]] = True
    kept = groups[["origin", "line", "digest"]].transform("first")
    differs = named["digest"] != kept["digest"]

    # Keeping every log in memory would cost too much, so those in doubt are read again.
    doubts: dict[int, dict[int, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for row, winner in zip(named[differs].itertuples(), kept[differs].values.tolist(), strict=True):
        doubts[int(winner[0])][int(winner[1])].append(row)
    conflicts = []
    for origin, by_line in doubts.items():
        source, extended = sources[origin], set()
        for line, text in numbered_lines(source.blocks()):
            if line in by_line and isinstance(text, bytes):
                marks = [(row.moves, row.seconds, row.digest) for row in by_line[line]]
                answers = zip(by_line[line], _core.extends_marks(text, marks), strict=True)
                extended |= {row.Index for row, is_extended in answers if is_extended}
        for line, rows in by_line.items():
            place = ", ".join(filter(None, [source.file, f"line {line}"]))
            reason = f"it conflicts with another log of the same attempt, which is kept: {place}"
            conflicts += [
                Problem(sources[row.origin].file, row.line, "conflict", reason, False)
                for row in rows
                if row.Index not in extended
            ]
    return is_superseded, conflicts
