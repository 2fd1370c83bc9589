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
from .growing import Growing
from .problems import Problem

_MISSING = np.iinfo(np.int32).min


class Column(NamedTuple):
    """Values as the core gives them. Text is kept in pieces, and all else in one array."""

    kind: str
    pieces: list[Any]
    names: list[str]

    @property
    def values(self) -> NDArray[Any]:
        """The numbers of a column that is not text, with no copy."""
        array: Growing = self.pieces[0]
        return array.values

    def add(self, other: "Column", share: float) -> None:
        """Appends `other`. See `Growing.add`."""
        if self.kind == "text":
            self.pieces.extend(other.pieces)
        else:
            self.pieces[0].add(other.pieces[0], share)

    def take(self, keep: NDArray[np.bool_] | None = None) -> Any:
        """The values as pandas holds them. They are given up, to save memory."""
        pieces = self.pieces[:]
        self.pieces.clear()
        if self.kind == "text":
            return pa.concat_arrays(pieces).to_pandas().array
        values = pieces[0].values if keep is None else pieces[0].values[keep]
        if self.kind == "sparse":
            return pd.arrays.IntegerArray(values, values == _MISSING)
        if self.kind == "names":
            return pd.Categorical.from_codes(values, pd.Index(self.names), validate=False)
        return values


Table = dict[str, Column]


def _text(ends: NDArray[np.int64], *buffers: bytes) -> Any:
    return pa.LargeStringArray.from_buffers(len(ends) - 1, *map(pa.py_buffer, (ends, *buffers)))


def _table(columns: dict[str, tuple[str, Any, list[str]]]) -> Table:
    return {
        name: Column(kind, [_text(*values) if kind == "text" else Growing(values)], names)
        for name, (kind, values, names) in columns.items()
    }


class FlowParts(NamedTuple):
    """The attempts at Netwalk, or at Pipe Mania."""

    attempts: Table
    moves: Table


@dataclass
class Parts:
    """Attempts, before they become a study. It can be pickled, to come back from a worker."""

    settings: dict[tuple[str, str, Scoring], tuple[int, Level]]
    """By the level's id and hash and the scoring, their number in `attempts` and the level."""
    attempts: Table
    routes: Table
    moves: Table
    route_cells: Growing
    move_cells: Growing
    problems: list[Problem]
    netflow: dict[str, FlowParts]

    @classmethod
    def from_core(cls, tables: tuple[Any, ...]) -> Self:
        """What the core returns. A problem's line is its source."""
        played, attempts, routes, moves, found, route_cells, move_cells, *flows = tables
        settings = {
            (level.id, level.rules_hash, scoring): (number, level)
            for number, (level, scoring) in enumerate(played)
        }
        kinds, reasons = (_text(*found[name][1]).to_pylist() for name in ("kind", "reason"))
        rows = zip(found["source"][1], kinds, reasons, found["kept"][1], strict=True)
        problems = [
            Problem(None, int(line), kind, reason, bool(kept)) for line, kind, reason, kept in rows
        ]
        frames = _table(attempts), _table(routes), _table(moves)
        netflow = {
            game: FlowParts(*map(_table, flow))
            for game, flow in zip(("netwalk", "mania"), flows, strict=True)
        }
        return cls(settings, *frames, Growing(route_cells), Growing(move_cells), problems, netflow)

    def _tables(self) -> list[Table]:
        flows = [table for flow in self.netflow.values() for table in flow]
        return [self.attempts, self.routes, self.moves, *flows]

    def shift_sources(self, count: int) -> None:
        """Makes room for `count` logs before these."""
        for table in [self.attempts, *(flow.attempts for flow in self.netflow.values())]:
            table["source"].values[:] += count

    def add(self, other: Self, share: float = 1) -> None:
        """Appends `other`, which is used up. See `Growing.add`."""
        numbers = [
            self.settings.setdefault(key, (len(self.settings), level))[0]
            for key, (_, level) in other.settings.items()
        ]
        setting = other.attempts["setting"].values
        setting[:] = np.array(numbers, np.int32)[setting]
        for ours, theirs in zip(self._tables(), other._tables(), strict=True):
            for name, column in theirs.items():
                ours[name].add(column, share)
        self.route_cells.add(other.route_cells, share)
        self.move_cells.add(other.move_cells, share)
        self.problems += other.problems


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
