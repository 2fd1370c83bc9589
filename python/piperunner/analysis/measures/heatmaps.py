"""What happens in each cell of a level. Every player has the same weight."""

import warnings
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from scipy import sparse

from ..._causes import input_error
from ..._core import Level
from ..data import Data, LevelKey, check_system
from ..long_work import thread_count
from ..puzzles import TITLES, Puzzle
from . import review, walks
from .histories import in_parts
from .intervals import AnalysisWarning, Precision
from .map_test import compare_cells
from .metrics import group_names, player_codes

HeatmapKind: TypeAlias = Literal[
    "use", "crossings", "hesitation", "retraction", "visits", "mistakes"
]
_THOUGHT = "seconds of thought per attempt"
UNITS = {
    "runner": {
        "use": "pipes per attempt",
        "crossings": "crossings per attempt",
        "hesitation": _THOUGHT,
        "retraction": "retractions per attempt",
        "visits": "visits per attempt",
        "mistakes": "mistakes per attempt",
    },
    "netwalk": {
        "use": "quarter turns per attempt",
        "hesitation": _THOUGHT,
        "mistakes": "turns away from right per attempt",
    },
    "mania": {
        "use": "pieces laid per run",
        "hesitation": "seconds of thought per run",
        "mistakes": "pieces wasted per run",
    },
}
_NETFLOW_COLUMNS = {
    ("netwalk", "use"): "quarter_turns",
    ("netwalk", "mistakes"): "turned_away",
    ("mania", "mistakes"): "wasted",
}


def game_of(board: Level | Puzzle) -> str:
    """What the `game` column has for it."""
    return board.game if isinstance(board, Puzzle) else "runner"


class Map(NamedTuple):
    """One kind of map of one level, with the attempts that go into it."""

    data: Data
    board: Level | Puzzle
    kind: str
    system: str | None

    @classmethod
    def of(cls, data: Data, which: LevelKey | None, kind: str, system: str | None) -> "Map":
        """It checks the kind and the system."""
        data, board = data.on_board(which)
        if kind not in UNITS[game_of(board)]:
            raise input_error("kind", "not-one-of", got=kind, allowed=list(UNITS[game_of(board)]))
        if system is not None:
            if isinstance(board, Puzzle):
                raise input_error("system", "only-runner", game=TITLES[board.game])
            check_system(board, system)
        return cls(data, board, kind, system)

    @property
    def is_of_routes(self) -> bool:
        """Whether it shows where the pipes ended up, which an abandoned board does not say."""
        return isinstance(self.board, Level) and self.kind in ("use", "crossings")

    def finished(self) -> "Map":
        """The same of the attempts that were completed, or that finished its system."""
        attempts, routes = self.data.attempts, self._of_system(self.data.routes)
        keep: Any = attempts["completed"]
        if self.system is not None:
            keep = attempts.index.isin(routes["attempt_index"][routes["completed"]])
        return self._replace(data=self.data.subset(keep))

    def _of_system(self, table: pd.DataFrame) -> pd.DataFrame:
        return table if self.system is None else table[table["system"] == self.system]

    def _matrix(self, attempts: Any, cells: Any, values: Any = 1.0) -> Any:
        rows = self.data.attempts.index.get_indexer(pd.Index(attempts))
        places = np.asarray(cells, np.int64) @ [1, self.board.cols]
        shape = len(self.data.attempts), self.board.rows * self.board.cols
        values = np.broadcast_to(np.asarray(values, float), len(rows))
        return sparse.csr_array((values, (rows, places)), shape)

    def _at(self, table: pd.DataFrame, x: str, y: str, column: str | None = None) -> Any:
        table = self._of_system(table).dropna(subset=[x, column or y])
        return self._matrix(table["attempt_index"], table[[x, y]], table[column] if column else 1)

    def _runs(self, table: pd.DataFrame, column: str, cells: Any) -> Any:
        counts = table[column].to_numpy(np.int64)
        attempts = table["attempt_index"].to_numpy().repeat(counts)
        return self._matrix(attempts, cells.gather(table.index, counts))

    def _hesitation(self) -> Any:
        """Thought before a move that changes nothing is put where the player acts next."""
        moves = self.data.needed_moves()
        if len(moves) and moves["think_time"].isna().all():
            raise input_error("kind", "needs-times")
        table = moves[["attempt_index", "think_time"]].copy()
        if isinstance(self.board, Puzzle):
            acts = moves["x"].notna() & ~moves["refused"]
            places = moves[["x", "y"]].astype(float).where(acts)
        else:
            acts = moves["laid"] + moves["retracted"] + moves["cleared"] > 0
            places = moves[["head_x", "head_y"]].astype(float).set_axis(["x", "y"], axis=1)
            # A route that is laid whole had no head before it.
            whole = moves.index[acts & places["x"].isna()]
            places.loc[whole] = self.data.move_cells.gather(whole, np.ones(len(whole)))
            places["system"] = moves["system"]
        ahead = places.where(acts).groupby(moves["attempt_index"]).bfill()
        return self._at(table.join(ahead.where(ahead["x"].notna(), places)), "x", "y", "think_time")

    def per_attempt(self) -> Any:
        """A sparse matrix with a row for each attempt and a column for each cell."""
        data = self.data
        if self.kind == "hesitation":
            return self._hesitation()
        if isinstance(self.board, Puzzle):
            moves = data.needed_moves()
            column = _NETFLOW_COLUMNS.get((self.board.game, self.kind))
            return self._at(moves[~moves["refused"]], "x", "y", column)
        if self.kind == "retraction":
            return self._runs(self._of_system(data.needed_moves()), "retracted", data.move_cells)
        if self.kind == "visits":
            return sum(self._at(walks.trajectory(part), "x", "y") for part in in_parts(data))
        if self.kind == "mistakes":
            found = review.mistakes(data, review.WORK_PER_MOVE, thread_count(None), progress=True)
            return self._at(found, "cell_x", "cell_y")
        own = self._runs(self._of_system(data.routes), "length", data.route_cells)
        if self.kind == "use":
            return own
        crossings = self._runs(data.routes, "length", data.route_cells)
        crossings.data -= 1
        return crossings if self.system is None else (crossings > 0) * own

    def per_player(self, attempts: Any, keep: Any) -> tuple[Any, Any]:
        """Each player's mean over the `attempts` to `keep`, and those players' codes."""
        if self.kind == "hesitation":
            keep = keep & self.data.attempts["seconds"].notna()
        rows = np.flatnonzero(keep)
        own = player_codes(self.data).to_numpy()[rows]
        players, places, counts = np.unique(own, return_inverse=True, return_counts=True)
        shares = (1 / counts[places], (places, rows))
        return sparse.csr_array(shares, (len(players), attempts.shape[0])) @ attempts, players


def heatmap(found: Map) -> pd.DataFrame:
    """A row for each y and a column for each x."""
    means, players = found.per_player(found.per_attempt(), np.ones(len(found.data.attempts), bool))
    values = (means.sum(0) / (len(players) or np.nan)).reshape(found.board.rows, found.board.cols)
    table = pd.DataFrame(values).rename_axis(index="y", columns="x")
    table.attrs = {"players": len(players)}
    return table


def difference(
    found: Map, by: str, groups: Sequence[Any] | None, finished: bool | None, precision: Precision
) -> pd.DataFrame:
    """A row for each cell: the second group's value less the first's."""
    names = group_names(found.data, by, groups)
    if len(names) > 2:
        raise input_error("groups", "too-many-groups", by=by, groups=names)
    count = found.data.attempts[by].isin(names).sum()
    if found.is_of_routes if finished is None else finished:
        found = found.finished()
    attempts, column = found.per_attempt(), found.data.attempts[by]
    sides = [found.per_player(attempts, column.isin([name])) for name in names]
    sizes = [len(players) for _, players in sides]
    if 0 in sizes:
        message = (
            f"{names[sizes.index(0)]!r} has nothing to map; finished=False takes every attempt"
        )
        warnings.warn(message, AnalysisWarning, stacklevel=3)
    y, x = np.divmod(np.arange(attempts.shape[1]), found.board.cols)
    table = pd.DataFrame({"x": x, "y": y, **compare_cells(sides[0], sides[1], precision)})
    table.attrs = {
        "reference": names[0],
        "group": names[1],
        "reference_n": sizes[0],
        "n": sizes[1],
        "unfinished": int(count - column.isin(names).sum()),
    }
    return table
