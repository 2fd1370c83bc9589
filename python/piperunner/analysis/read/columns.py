"""The core's columns: from one block of input, or from many joined."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from ..._core import Level
from ...records import Scoring
from .problems import Problem

_MISSING = np.iinfo(np.int32).min


class Column(NamedTuple):
    """Values as the core gives them, in one or more pieces."""

    kind: str
    pieces: list[Any]
    names: list[str]

    def take(self, keep: NDArray[np.bool_] | None = None) -> Any:
        """The values as pandas holds them. The pieces are given up, to save memory."""
        pieces = self.pieces[:]
        self.pieces.clear()
        if self.kind == "text":
            return pa.concat_arrays(pieces).to_pandas().array
        values = np.concatenate(pieces)
        values = values if keep is None else values[keep]
        if self.kind == "sparse":
            return pd.arrays.IntegerArray(values, values == _MISSING)
        if self.kind == "names":
            return pd.Categorical.from_codes(values, pd.Index(self.names), validate=False)
        return values


Table = dict[str, Column]


def _table(columns: dict[str, tuple[str, Any, list[str]]]) -> Table:
    return {
        name: Column(
            kind, [pa.array(values, pa.large_string()) if kind == "text" else values], names
        )
        for name, (kind, values, names) in columns.items()
    }


@dataclass
class Parts:
    """Attempts, before they become a study. It can be pickled, to come back from a worker."""

    settings: list[tuple[Level, Scoring]]
    attempts: Table
    routes: Table
    moves: Table
    route_cells: list[NDArray[np.uint8]]
    move_cells: list[NDArray[np.uint8]]
    problems: list[Problem]

    @classmethod
    def from_core(cls, tables: tuple[Any, ...]) -> Self:
        """What the core returns. A problem's line is its source."""
        settings, attempts, routes, moves, found, route_cells, move_cells = tables
        columns = [found[name][1] for name in ("source", "kind", "reason", "kept")]
        problems = [
            Problem(None, int(line), kind, reason, bool(kept))
            for line, kind, reason, kept in zip(*columns, strict=True)
        ]
        frames = _table(attempts), _table(routes), _table(moves)
        return cls(settings, *frames, [route_cells], [move_cells], problems)

    @property
    def count(self) -> int:
        """The number of attempts."""
        return sum(len(piece) for piece in self.attempts["source"].pieces)

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        """All of `parts`, in order. They are used up."""
        places: dict[tuple[str, str, Scoring], int] = {}
        settings: list[tuple[Level, Scoring]] = []
        for part in parts:
            for level, scoring in part.settings:
                if (level.id, level.rules_hash, scoring) not in places:
                    places[level.id, level.rules_hash, scoring] = len(settings)
                    settings.append((level, scoring))
            moved = [places[level.id, level.rules_hash, it] for level, it in part.settings]
            pieces = part.attempts["setting"].pieces
            pieces[:] = [np.array(moved, np.int32)[piece] for piece in pieces]
        whole = parts[0]
        whole.settings = settings
        for part in parts[1:]:
            for table in ("attempts", "routes", "moves"):
                for name, column in getattr(part, table).items():
                    getattr(whole, table)[name].pieces.extend(column.pieces)
                    column.pieces.clear()
            whole.route_cells += part.route_cells
            whole.move_cells += part.move_cells
            whole.problems += part.problems
        return whole


def frame(table: Table, keep: NDArray[np.bool_] | None = None) -> pd.DataFrame:
    """The table, or the rows of it to `keep`. It is used up."""
    return pd.DataFrame({name: column.take(keep) for name, column in table.items()}, copy=False)
