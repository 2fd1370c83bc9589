"""What a study holds, and the look-ups that every analysis needs."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .. import _core
from .._causes import input_error
from .._core import Level
from ..records import BestSolution, Cell, Routes, Scoring
from .puzzles import TITLES, Puzzle

GAMES = list(TITLES)
LevelKey: TypeAlias = int | str | Level | Puzzle | Mapping[str, Any]
"""A catalogue number, an id or the level itself; for the other games a name or a setup."""


class Setting(NamedTuple):
    """A level under one scoring, and its best routes."""

    name: str
    level: Level
    scoring: Scoring
    best: BestSolution

    @property
    def game(self) -> str:
        """What the `game` column has for it."""
        return "runner"

    @property
    def family(self) -> str:
        """What it shares with the levels that a generator could have made in its place."""
        level = self.level
        return (
            self.name
            if level.number
            else f"{level.difficulty} {level.cols} {level.rows} {len(level.systems)}"
        )


def runs(starts: Any, counts: Any) -> NDArray[np.int64]:
    """`counts` whole numbers from each of `starts`, end to end."""
    counts = np.asarray(counts, np.int64)
    shifts = starts - (counts.cumsum() - counts)
    places: NDArray[np.int64] = np.repeat(shifts, counts) + np.arange(counts.sum())
    return places


class Ragged(NamedTuple):
    """A run of cells for each row of a table, by its index."""

    cells: NDArray[np.uint8]
    starts: NDArray[np.int64]

    def of(self, row: int, count: int) -> list[Cell]:
        """The first `count` cells of one row."""
        return [(x, y) for x, y in self.cells[self.starts[row] :][:count].tolist()]

    def gather(self, rows: Any, counts: Any) -> NDArray[np.uint8]:
        """The first `counts` cells of each of `rows`, end to end."""
        return self.cells[runs(self.starts[np.asarray(rows)], counts)]


@dataclass(frozen=True)
class Data:
    """Filtering keeps the tables' indexes, so the arrays beside them are shared."""

    attempts: pd.DataFrame
    routes: pd.DataFrame
    moves: pd.DataFrame | None
    problems: pd.DataFrame
    labels: list[str]
    settings: list[Setting | Puzzle]
    setting_of: NDArray[np.int32]
    route_cells: Ragged
    move_cells: Ragged

    def subset(self, keep: Any) -> Self:
        """The attempts where `keep` is true, with their routes and moves."""
        attempts = self.attempts[keep]
        is_kept = np.zeros(len(self.setting_of), bool)
        is_kept[attempts.index] = True

        def part(table: pd.DataFrame) -> pd.DataFrame:
            return table[is_kept[table["attempt_index"].to_numpy()]]

        moves = None if self.moves is None else part(self.moves)
        return dataclasses.replace(self, attempts=attempts, routes=part(self.routes), moves=moves)

    def needed_moves(self) -> pd.DataFrame:
        """The moves table, which has to be there."""
        if self.moves is None:
            raise input_error("moves", "no-moves")
        return self.moves

    def column(self, name: str, place: str) -> "pd.Series[Any]":
        """A column of the attempts."""
        if not isinstance(name, str) or name not in self.attempts:
            raise input_error(place, "not-one-of", got=name, allowed=list(self.attempts.columns))
        return self.attempts[name]

    def played(self) -> list[Setting | Puzzle]:
        """The settings that have an attempt."""
        return [self.settings[index] for index in np.unique(self.setting_of[self.attempts.index])]

    def of_settings(self, attribute: str) -> "pd.Series[Any]":
        """For each attempt, the `game` or the `family` of what was played."""
        values = np.array([getattr(it, attribute) for it in self.settings], object)
        return pd.Series(values[self.setting_of[self.attempts.index]], self.attempts.index)

    def games(self) -> list[str]:
        """The games that have an attempt; Pipe Runner if none has."""
        played = {it.game for it in self.played()}
        return [game for game in GAMES if game in played] or GAMES[:1]

    def of_game(self, game: str) -> Self:
        """The attempts at one game."""
        return self if self.games() == [game] else self.subset(self.of_settings("game") == game)

    def runner(self) -> Self:
        """The attempts at Pipe Runner, for an analysis that the other games do not have."""
        if "runner" not in self.games():
            raise input_error("study", "only-runner", game=TITLES[self.games()[0]])
        return self.of_game("runner")

    def levels(self) -> Mapping[str, Level | Puzzle]:
        """The levels that have an attempt: the catalogue's in order, the others, then puzzles."""
        played = {it.name: it.level if isinstance(it, Setting) else it for it in self.played()}
        return dict(sorted(played.items(), key=lambda it: getattr(it[1], "number", 0) or np.inf))

    def level_name(self, level: LevelKey) -> str:
        """What the `level` column has for it."""
        if isinstance(level, str):
            is_number = level.isdecimal() and all(it.name != level for it in self.settings)
            return f"level_{int(level)}" if is_number else level
        if isinstance(level, Puzzle | Mapping):
            setup = level.setup if isinstance(level, Puzzle) else level
            puzzles = (it for it in self.settings if isinstance(it, Puzzle))
            return next((it.name for it in puzzles if it.setup == setup), str(dict(setup)))
        wanted = level if isinstance(level, Level) else _core.level(level)
        key = wanted.id, wanted.rules_hash
        levels = (it for it in self.settings if isinstance(it, Setting))
        return next(
            (it.name for it in levels if (it.level.id, it.level.rules_hash) == key), wanted.id
        )

    def on_board(self, level: LevelKey | None) -> tuple[Self, Level | Puzzle]:
        """The attempts at one level or puzzle, which need not be named if there is no other."""
        levels = self.levels()
        name = self.level_name(level) if level is not None else None
        name = next(iter(levels)) if name is None and len(levels) == 1 else name
        if name is None or name not in levels:
            raise input_error("level", "not-in-study", got=name, allowed=list(levels))
        data = self if len(levels) == 1 else self.subset(self.attempts["level"] == name)
        return data, levels[name]

    def on_level(self, level: LevelKey | None) -> tuple[Self, Level]:
        """The attempts at one level of Pipe Runner."""
        data, board = (self.runner() if level is None else self).on_board(level)
        if isinstance(board, Puzzle):
            raise input_error("level", "only-runner", game=TITLES[board.game])
        return data, board

    def setting(self, attempt: int) -> Setting:
        """The level and scoring of the attempt at Pipe Runner with this `attempt_index`."""
        if not isinstance(attempt, int | np.integer) or attempt not in self.attempts.index:
            raise input_error("attempt", "not-an-attempt", got=attempt)
        setting = self.settings[int(self.setting_of[attempt])]
        if isinstance(setting, Puzzle):
            raise input_error("attempt", "only-runner", game=TITLES[setting.game])
        return setting

    def routes_of(self, attempt: int) -> Routes:
        """The pipes at the end of one attempt."""
        self.setting(attempt)
        rows = self.routes[self.routes["attempt_index"] == attempt]
        each = zip(rows.index, rows["system"], rows["length"], strict=True)
        return {system: self.route_cells.of(row, length) for row, system, length in each}

    @property
    def is_simulated(self) -> bool:
        """Whether any of the players is simulated."""
        return "simulated" in self.labels and bool(self.attempts["simulated"].eq(True).any())


def check_system(level: Level, system: str) -> str:
    """The id, if the level has such a system."""
    if system not in level.routing_order:
        raise input_error("system", "unknown-system", got=system, allowed=level.routing_order)
    return system
