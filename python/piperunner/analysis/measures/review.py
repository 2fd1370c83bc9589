"""One attempt, move by move, against the best finish that was still open."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from ... import _core
from ..._core import Level
from ...records import BestSolution, Routes
from ..data import Data

WORK_PER_MOVE = 5_000_000
_SHOWN = ["move", "time", "system", "op", "x", "y", "effect", "reason"]


@dataclass(frozen=True)
class Review:
    """What `Study.review` found."""

    level: Level
    attempt: "pd.Series[Any]"
    """Its row of the attempts."""
    best: BestSolution
    moves: pd.DataFrame
    """After each move, the route cost of the best finish that keeps every cell laid."""
    boards: list[Routes]
    """The pipes before the first move, and after each."""
    finishes: list[Routes | None]
    """The best finish of each of those boards; None at a dead end."""
    is_simulated: bool

    @property
    def routes(self) -> Routes:
        """The player's pipes at the end."""
        return self.boards[-1]

    @property
    def mistakes(self) -> pd.DataFrame:
        """The moves at which the best finish got worse."""
        return self.moves[self.moves["change"] > 0]

    def _repr_html_(self) -> str:
        return self.mistakes.to_html(index=False)


def _keeps(finish: Routes, board: Routes) -> bool:
    def begins(route: list[Any], laid: list[Any]) -> bool:
        return laid in (route[: len(laid)], route[::-1][: len(laid)])

    return all(begins(finish[system], laid) for system, laid in board.items())


def _range(best: BestSolution) -> tuple[float, float]:
    """The least cost lies between these."""
    bound = np.inf if best.bound is None else best.bound
    return bound, np.inf if best.cost is None else best.cost


def review(data: Data, attempt: int, work_limit: int) -> Review:
    """Solves again only where a move leaves the best finish so far."""
    _, level, scoring, best = data.setting(attempt)
    moves = data.needed_moves()
    moves = moves[moves["attempt_index"] == attempt]
    boards: list[Routes] = [{system.id: [] for system in level.systems}]
    solved = [best]
    changes = moves["system"], moves["retracted"] + moves["cleared"], moves["laid"]
    for row, system, removed, laid in zip(moves.index, *changes, strict=True):
        board, finish = boards[-1], solved[-1]
        if removed or laid:
            kept = board[system][: len(board[system]) - removed]
            board = board | {system: kept + data.move_cells.of(row, removed + laid)[removed:]}
            known = [best] if removed else [finish]
            fitting = [it for it in known if it.routes and _keeps(it.routes, board)]
            if fitting:
                finish = fitting[0]
            elif removed or finish.status != "impossible":
                finish = _core.solve_best(level, keep=board, scoring=scoring, work_limit=work_limit)
        boards.append(board)
        solved.append(finish)

    low, high = np.array([_range(it) for it in solved]).T
    is_proved, is_same = (
        low == high,
        np.array([a is b for a, b in pairwise(solved)], bool),
    )
    with np.errstate(invalid="ignore"):
        change = np.where(is_same | (high[1:] == high[:-1]), 0, high[1:] - high[:-1])
        least, most = low[1:] - high[:-1], high[1:] - low[:-1]
    is_exact = is_proved[1:] & is_proved[:-1]
    table = moves[_SHOWN].assign(
        best_cost=high[1:],
        bound=low[1:],
        change=change,
        change_low=np.where(is_exact, change, least),
        change_high=np.where(is_exact, change, most),
        exact=is_exact,
    )
    finishes = [it.routes for it in solved]
    row = data.attempts.loc[[attempt]].iloc[0]
    is_simulated = data.subset(data.attempts.index == attempt).is_simulated
    return Review(level, row, best, table.reset_index(drop=True), boards, finishes, is_simulated)
