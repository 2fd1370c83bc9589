"""The whole walk: every cell that a head was on."""

from itertools import pairwise

import pandas as pd

from ... import _core
from ...records import Branches, Routes
from .histories import Histories

_SHOWN = ["attempt_index", "move", "time", "system", "op"]


def trajectory(histories: Histories) -> pd.DataFrame:
    """A row for each cell, in turn."""
    visits = _core.trace_visits(histories)
    moves = histories.moves[_SHOWN].take(visits.pop("change")).reset_index(drop=True)
    return moves.assign(**visits)


def abandoned(walk: pd.DataFrame, routes: Routes) -> Branches:
    """The steps of a trajectory that `routes` do not have, each once."""
    branches: Branches = {}
    for system, own in walk.groupby("system", observed=True):
        cells = list(zip(own["x"].tolist(), own["y"].tolist(), strict=True))
        seen = {frozenset(step) for step in pairwise(routes[str(system)])}
        found = branches.setdefault(str(system), [])
        for step, is_step in zip(pairwise(cells), own["is_step"].iloc[1:], strict=True):
            if not is_step or frozenset(step) in seen:
                continue
            seen.add(frozenset(step))
            if not found or found[-1][-1] != step[0]:
                found.append([step[0]])
            found[-1].append(step[1])
    return {system: found for system, found in branches.items() if found}
