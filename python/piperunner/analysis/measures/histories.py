"""Hands the moves that changed a route back to the core, some attempts at a time."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..._core import Level
from ..data import Data, runs

_MOVES_AT_ONCE = 200_000
_CELLS = ["retracted", "cleared", "laid"]


class Histories(NamedTuple):
    """Some attempts, as the core takes them."""

    levels: list[Level]
    lengths: list[int]
    """How many changes each has."""
    ops: list[str]
    changes: NDArray[np.uint32]
    """For each: the system, its place in `ops`, and the cells retracted, cleared and laid."""
    cells: NDArray[np.uint8]
    """Those that were laid."""
    moves: pd.DataFrame
    """The row of `moves` that each change is."""


def histories(data: Data, attempts: Any) -> Histories:
    """The attempts at Pipe Runner with these indexes, in this order."""
    attempts = np.asarray(attempts, np.int32)
    moves = data.needed_moves()
    owners = moves["attempt_index"].to_numpy()
    starts = owners.searchsorted(attempts)
    counts = owners.searchsorted(attempts, "right") - starts
    rows = runs(starts, counts)
    retracted, cleared, laid = (moves[name].array[rows].to_numpy(np.int32) for name in _CELLS)
    changed = np.flatnonzero(retracted + cleared + laid)
    places = np.repeat(np.arange(len(attempts)), counts)[changed]
    moves = moves.take(rows[changed])
    retracted, cleared, laid = retracted[changed], cleared[changed], laid[changed]

    _, firsts, setting_of = np.unique(
        data.setting_of[attempts], return_index=True, return_inverse=True
    )
    levels = [data.setting(attempts[first]).level for first in firsts]
    names = moves["system"].cat.categories
    keys, key_of = np.unique(
        setting_of[places] * len(names) + moves["system"].cat.codes.to_numpy(), return_inverse=True
    )
    ids = [[system.id for system in level.systems] for level in levels]
    systems = [ids[key // len(names)].index(names[key % len(names)]) for key in keys]
    ops = moves["op"].cat.codes.to_numpy()
    columns = [np.array(systems, int)[key_of], ops, retracted, cleared, laid]
    first_laid = data.move_cells.starts[moves.index] + retracted + cleared
    return Histories(
        [levels[it] for it in setting_of],
        np.bincount(places, minlength=len(attempts)).tolist(),
        list(moves["op"].cat.categories),
        np.stack(columns, axis=1, dtype=np.uint32, casting="unsafe"),
        data.move_cells.cells[runs(first_laid, laid)],
        moves,
    )


def in_parts(data: Data) -> Iterator[Histories]:
    """All of the attempts, in parts that are small enough to hold. There is always one."""
    part = data.attempts["moves"].to_numpy(np.int64).cumsum() // _MOVES_AT_ONCE
    for attempts in np.split(data.attempts.index.to_numpy(), np.flatnonzero(np.diff(part)) + 1):
        yield histories(data, attempts)
