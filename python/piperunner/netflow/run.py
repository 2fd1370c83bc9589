"""A game of Pipe Mania over many rounds."""

import json
import math
import threading
from collections.abc import Callable, Mapping
from typing import Any, Self, TypeAlias

from .._core import FlowGrid, RunState
from ..records import Cell
from .records import (
    FlowStep,
    Ladder,
    Pieces,
    PipeOptions,
    PipePlacement,
    PipeRunPhase,
    PipeStatus,
    ScoringTerms,
)

RoundCallback: TypeAlias = Callable[[int, FlowGrid], PipeOptions | None]
Snapshot: TypeAlias = Mapping[str, Any] | str | bytes


class PipeRun:
    """Rounds on one board, with levels, lives and a total. The first round starts at once.

    Call `step` as time passes, `place` for each piece, and `next` when a round is over.

    `round` is called before each round with its level and the cleared board. It may read the run
    and change the grid, and the options that it returns win over the run's. If it raises, the run
    is as it was. What is left as None takes its default: seed 1, 3 lives (`math.inf` is allowed),
    level 1, a preview of 5, and 0.08 s per pipe once hurried.
    """

    _state: RunState
    _grid: FlowGrid
    _on_round: RoundCallback | None
    _turn: threading.RLock

    def __init__(
        self,
        cols: int,
        rows: int,
        *,
        seed: int | None = None,
        wrap: bool = False,
        lives: float | None = None,
        level: int | None = None,
        ladder: Ladder | None = None,
        scoring: ScoringTerms | None = None,
        pieces: Pieces | None = None,
        preview: int | None = None,
        drain: bool = False,
        require_drain: bool = False,
        hurry: float | None = None,
        round: RoundCallback | None = None,
    ) -> None:
        board = {"cols": cols, "rows": rows, "seed": seed, "wrap": wrap}
        climb = {"lives": lives, "level": level, "ladder": ladder, "hurry": hurry}
        deal = {"scoring": scoring, "pieces": pieces, "preview": preview}
        ending = {"drain": drain, "require_drain": require_drain}
        self._adopt(RunState.create({**board, **climb, **deal, **ending}), round)
        self.restart()

    def _adopt(self, parts: tuple[RunState, FlowGrid], on_round: RoundCallback | None) -> Self:
        if on_round is not None and not callable(on_round):
            raise TypeError(f"round: got {type(on_round).__name__}, expected a function")
        self._state, self._grid = parts
        self._on_round = on_round
        # Opening a round takes three calls, and another thread must not come between them.
        self._turn = threading.RLock()
        return self

    @classmethod
    def restore(cls, snapshot: Snapshot, round: RoundCallback | None = None) -> Self:
        """The run in a snapshot. A snapshot has no round callback, so give it again."""
        return cls.__new__(cls)._adopt(RunState.restore(snapshot), round)

    @property
    def grid(self) -> FlowGrid:
        """The board. It is the same object in every round."""
        return self._grid

    @property
    def level(self) -> int:
        """The level being played, or just played. Assign it to change what comes next."""
        with self._turn:
            return self._state.level()

    @level.setter
    def level(self, level: int) -> None:
        with self._turn:
            self._state.set_level(level)

    @property
    def round(self) -> PipeStatus:
        """The round's status."""
        with self._turn:
            return self._state.round(self._grid)

    @property
    def lives(self) -> float:
        """The rounds that may still be lost: a whole number, or infinity."""
        with self._turn:
            lives = self._state.lives(self._grid)
            return int(lives) if math.isfinite(lives) else lives

    @property
    def total(self) -> float:
        """The points of the rounds that are over."""
        with self._turn:
            return self._state.total(self._grid)

    @property
    def score(self) -> float:
        """The total, and the points of the round in play."""
        with self._turn:
            return self._state.score(self._grid)

    @property
    def phase(self) -> PipeRunPhase:
        """Where the run stands."""
        with self._turn:
            return self._state.phase(self._grid)

    @property
    def require_drain(self) -> bool:
        """Whether this round is won only in a drain."""
        with self._turn:
            return self._state.require_drain(self._grid)

    def restart(self) -> None:
        """Goes back to the level that it started on, with every life and no points."""
        self._open(is_first=True)

    def next(self) -> bool:
        """Starts the next round. False if this one is still being played, or the run is over."""
        return self._open(is_first=False)

    def _open(self, *, is_first: bool) -> bool:
        with self._turn:
            level = self._state.prepare(self._grid, is_first)
            if level is None:
                return False
            try:
                overrides = None if self._on_round is None else self._on_round(level, self._grid)
                self._state.start(self._grid, overrides)
            except BaseException:
                self._state.cancel(self._grid)
                raise
            return True

    def place(self, x: int, y: int) -> PipePlacement:
        """Lays the first piece of the queue."""
        with self._turn:
            return self._grid.place_pipe(x, y)

    def hurry(self) -> None:
        """Sends the water on at the run's hurried speed."""
        with self._turn:
            self._state.hurry(self._grid)

    def suggest(self) -> Cell | None:
        """Where a greedy player would lay the next piece."""
        with self._turn:
            return self._grid.suggest_pipe()

    def step(self, dt: float) -> list[FlowStep]:
        """Lets `dt` seconds pass, and banks the round if it ends."""
        with self._turn:
            return self._state.step(self._grid, dt)

    def snapshot(self) -> dict[str, Any]:
        """The whole run as plain data, apart from its round callback."""
        with self._turn:
            data: dict[str, Any] = json.loads(self._state.snapshot(self._grid))
            return data

    def clone(self) -> Self:
        """A copy that plays on by itself, with the same round callback."""
        with self._turn:
            parts = self._state.clone(), self._grid.clone()
            return type(self).__new__(type(self))._adopt(parts, self._on_round)

    __copy__ = clone

    def __reduce__(self) -> tuple[Any, ...]:
        with self._turn:
            return type(self).restore, (self._state.snapshot(self._grid), self._on_round)

    def __repr__(self) -> str:
        return (
            f"<PipeRun level {self.level}: {self.phase}, {self.lives} lives, score {self.score:g}>"
        )

    def _repr_svg_(self) -> str | None:
        return self._grid._repr_svg_()
