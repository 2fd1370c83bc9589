"""Distances between routes."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ... import _core
from ..._causes import input_error
from ..._core import Level
from ...records import Routes
from ..data import Data, LevelKey, check_system
from .intervals import Floats

Metric: TypeAlias = Literal["jaccard", "frechet", "dtw"]
Layout: TypeAlias = tuple[bytes, ...]
"""One route for each system, from its `start`, as an x and a y byte for each cell."""
MOST_IN_A_MATRIX = 10_000


def route_distance(
    a: Iterable[Sequence[int]], b: Iterable[Sequence[int]], metric: Metric = "jaccard"
) -> float:
    """How far apart two lists of cells are, whichever way each was laid.

    `jaccard` is the share of their edges that only one has. `frechet` is the widest gap in cells
    and `dtw` the sum of the gaps, when both are walked together in the best way.
    """
    return float(_core.route_distances([a], [b], metric)[0, 0])


def between(rows: Sequence[Layout], columns: Sequence[Layout], metric: Metric) -> Floats:
    """The mean over the systems of the distance from each of `rows` to each of `columns`."""
    total = np.zeros((len(rows), len(columns)))
    for ours, theirs in zip(zip(*rows, strict=True), zip(*columns, strict=True), strict=True):
        # Attempts that differ mostly share their routes, system by system.
        (row_of, own), (column_of, other) = (
            pd.factorize(np.array(it, object)) for it in (ours, theirs)
        )
        total += _core.route_distances(list(own), list(other), metric)[row_of][:, column_of]
    return total / len(rows[0])


class Layouts(NamedTuple):
    """The finished routes of one system, or the completed attempts, of one level."""

    level: Level
    systems: list[str]
    attempts: pd.DataFrame
    distinct: list[Layout]
    codes: NDArray[np.intp]
    """For each attempt, its place in `distinct`."""

    @classmethod
    def of(cls, data: Data, which: LevelKey | None, system: str | None) -> "Layouts":
        """They are told apart by their cells alone."""
        data, level = data.on_level(which)
        routes, chosen = data.routes, level.systems
        if system is None:
            routes = data.subset(data.attempts["completed"]).routes
        else:
            routes = routes[routes["completed"] & (routes["system"] == check_system(level, system))]
            chosen = [it for it in chosen if it.id == system]
        if routes.empty:
            raise input_error("level", "no-finished-routes", level=level.id)
        starts, cells = {bytes(it.start) for it in chosen}, data.route_cells.cells
        packed = []
        for first, length in zip(
            data.route_cells.starts[routes.index], routes["length"], strict=True
        ):
            own = cells[first : first + length]
            packed.append((own if own[0].tobytes() in starts else own[::-1]).tobytes())
        places: dict[Layout, int] = {}
        each = zip(*[iter(packed)] * len(chosen), strict=True)
        codes = np.array([places.setdefault(layout, len(places)) for layout in each])
        attempts = data.attempts.loc[routes["attempt_index"].unique()]
        return cls(level, [it.id for it in chosen], attempts, list(places), codes)

    def routes(self, code: int) -> Routes:
        """One of the distinct layouts, as cells."""
        each = zip(self.systems, self.distinct[code], strict=True)
        return {system: list(zip(it[::2], it[1::2], strict=True)) for system, it in each}

    def matrix(self, metric: Metric) -> pd.DataFrame:
        """Every attempt's distance from every other."""
        if len(self.codes) > MOST_IN_A_MATRIX:
            raise input_error("level", "too-many-routes", got=len(self.codes))
        values = between(self.distinct, self.distinct, metric)[self.codes][:, self.codes]
        index = pd.Index(self.attempts["attempt_index"])
        return pd.DataFrame(values, index, index)
