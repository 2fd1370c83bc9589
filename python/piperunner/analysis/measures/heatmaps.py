"""What happens in each cell of a level. Every player has the same weight."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from ..._causes import input_error
from ..._core import Level
from ..data import Data, LevelKey, check_system
from .bootstrap import Bootstrap, player_codes
from .statistics import group_names

UNITS = {
    "use": "pipes per attempt",
    "crossings": "crossings per attempt",
    "hesitation": "seconds of thought per attempt",
    "retraction": "retractions per attempt",
}


def _per_attempt(data: Data, level: Level, kind: str, system: str | None) -> Any:
    """A sparse matrix with a row for each attempt and a column for each cell."""
    if kind not in UNITS:
        raise input_error("kind", "not-one-of", got=kind, allowed=list(UNITS))

    def of_system(table: pd.DataFrame) -> pd.DataFrame:
        return table if system is None else table[table["system"] == check_system(level, system)]

    def matrix(table: pd.DataFrame, counts: Any, cells: Any, values: Any = 1.0) -> Any:
        rows = data.attempts.index.get_indexer(pd.Index(table["attempt_index"])).repeat(counts)
        places = cells.astype(np.int64) @ [1, level.cols]
        shape = len(data.attempts), level.rows * level.cols
        return sparse.csr_array((np.broadcast_to(values, len(rows)), (rows, places)), shape)

    def pipes(routes: pd.DataFrame) -> Any:
        lengths = routes["length"]
        return matrix(routes, lengths, data.route_cells.gather(routes.index, lengths))

    if kind == "use":
        return pipes(of_system(data.routes))
    if kind == "crossings":
        crossings = pipes(data.routes)
        crossings.data -= 1
        return crossings if system is None else (crossings > 0) * pipes(of_system(data.routes))
    moves = of_system(data.needed_moves())
    if kind == "retraction":
        counts = moves["retracted"]
        return matrix(moves, counts, data.move_cells.gather(moves.index, counts))
    if len(moves) and moves["think_time"].isna().all():
        raise input_error("kind", "needs-times")
    moves = moves.dropna(subset=["head_x", "think_time"])
    return matrix(moves, 1, moves[["head_x", "head_y"]].to_numpy(int), moves["think_time"])


def _per_player(data: Data, attempts: Any, players: Any, keep: Any, kind: str) -> tuple[Any, Any]:
    """Each player's mean over the attempts to `keep`, and whether they have any."""
    if kind == "hesitation":
        keep = keep & data.attempts["seconds"].notna()
    rows = np.flatnonzero(keep)
    counts = np.bincount(players[rows], minlength=players.max() + 1)
    shares = (1 / counts[players[rows]], (players[rows], rows))
    return sparse.csr_array(shares, (len(counts), len(players))) @ attempts, counts > 0


def heatmap(data: Data, which: LevelKey | None, kind: str, system: str | None) -> pd.DataFrame:
    """A row for each y and a column for each x."""
    data, level = data.on_level(which)
    attempts, players = _per_attempt(data, level, kind, system), player_codes(data).to_numpy()
    means, has_played = _per_player(data, attempts, players, np.ones(len(players), bool), kind)
    values = (means.sum(0) / has_played.sum()).reshape(level.rows, level.cols)
    return pd.DataFrame(values).rename_axis(index="y", columns="x")


def difference(
    data: Data,
    which: LevelKey | None,
    kind: str,
    system: str | None,
    by: str,
    groups: Sequence[Any] | None,
    bootstrap: Bootstrap,
) -> pd.DataFrame:
    """A row for each cell: the second group's value less the first's."""
    data, level = data.on_level(which)
    names = group_names(data, by, groups)
    if len(names) > 2:
        raise input_error("groups", "too-many-groups", by=by, groups=names)
    attempts, players = _per_attempt(data, level, kind, system), player_codes(data).to_numpy()
    sides = [
        _per_player(data, attempts, players, data.attempts[by].isin([name]), kind) for name in names
    ]
    used = np.flatnonzero(attempts.sum(0))

    def means(weights: Any, cells: Any) -> list[Any]:
        return [weights @ own[:, cells] / (weights @ is_in)[:, None] for own, is_in in sides]

    strata = sides[0][1] + 2 * sides[1][1]
    draws = np.concatenate(
        [np.diff(means(it, used), axis=0)[0] for it in bootstrap.weights(strata)]
    )
    fewest = min(is_in.sum() for _, is_in in sides)
    ends = np.full((2, level.rows * level.cols), 0.0 if fewest > 1 else np.nan)
    ends[:, used] = bootstrap.interval(draws, fewest)
    [reference], [mean] = means(np.ones((1, len(strata))), slice(None))
    y, x = np.divmod(np.arange(len(mean)), level.cols)
    columns = {"mean": mean, "reference_mean": reference, "difference": mean - reference}
    table = pd.DataFrame({"x": x, "y": y, **columns, "low": ends[0], "high": ends[1]})
    table.attrs = {"reference": names[0], "group": names[1]}
    return table
