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


class FlowParts(NamedTuple):
    """The attempts at Netwalk, or at Pipe Mania."""

    attempts: Table
    moves: Table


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
    netflow: dict[str, FlowParts]

    @classmethod
    def from_core(cls, tables: tuple[Any, ...]) -> Self:
        """What the core returns. A problem's line is its source."""
        settings, attempts, routes, moves, found, route_cells, move_cells, *flows = tables
        columns = [found[name][1] for name in ("source", "kind", "reason", "kept")]
        problems = [
            Problem(None, int(line), kind, reason, bool(kept))
            for line, kind, reason, kept in zip(*columns, strict=True)
        ]
        frames = _table(attempts), _table(routes), _table(moves)
        netflow = {
            game: FlowParts(*map(_table, flow))
            for game, flow in zip(("netwalk", "mania"), flows, strict=True)
        }
        return cls(settings, *frames, [route_cells], [move_cells], problems, netflow)

    def _tables(self) -> list[Table]:
        flows = [table for flow in self.netflow.values() for table in flow]
        return [self.attempts, self.routes, self.moves, *flows]

    def shift_sources(self, count: int) -> None:
        """Makes room for `count` logs before these."""
        for table in [self.attempts, *(flow.attempts for flow in self.netflow.values())]:
            for piece in table["source"].pieces:
                piece += count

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
            for ours, theirs in zip(whole._tables(), part._tables(), strict=True):
                for name, column in theirs.items():
                    ours[name].pieces.extend(column.pieces)
                    column.pieces.clear()
            whole.route_cells += part.route_cells
            whole.move_cells += part.move_cells
            whole.problems += part.problems
        return whole


def frame(table: Table, keep: NDArray[np.bool_] | None = None) -> pd.DataFrame:
    """The table, or the rows of it to `keep`. It is used up."""
    return pd.DataFrame({name: column.take(keep) for name, column in table.items()}, copy=False)


def _common_type(columns: list["pd.Series[Any]"], has_gaps: bool) -> Any:
    types = [column.dtype for column in columns]
    if isinstance(types[0], pd.CategoricalDtype):
        names = (name for column in columns for name in column.cat.categories)
        return pd.CategoricalDtype(list(dict.fromkeys(names)))
    if not has_gaps and all(it == types[0] for it in types):
        return types[0]
    kinds = {it.kind for it in types}
    for kind, with_gaps in {"f": float, "i": "Int32", "b": "boolean"}.items():
        if kind in kinds:
            return with_gaps
    return types[0]


def stack(frames: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """The rows of several games as one table. A column is null for a game that lacks it."""
    if len(frames) == 1:
        return frames[0]
    columns = {}
    for name in dict.fromkeys(name for it in frames for name in it.columns):
        present = [it[name] for it in frames if name in it]
        kind = _common_type(present, len(present) < len(frames))
        pieces = [
            it[name].astype(kind) if name in it else pd.Series(None, it.index, kind)
            for it in frames
        ]
        columns[name] = pd.concat(pieces, ignore_index=True)
    return pd.DataFrame(columns, copy=False)
