"""A player for a run."""

import json
from typing import Any, Self

from .._core import AutopilotState
from .records import PipeAct, PipeRunPhase, Strategy
from .run import PipeRun, RoundCallback, Snapshot

FRAME = 1 / 60


class PipeAutopilot:
    """Plays the rounds of a run, one act every `pace` seconds (by default 0.8).

    It hurries the water once the route has `margin` fills to spare (by default 2). The `greedy`
    strategy follows `suggest`, and `plan` searches for a whole route. It leaves starting the next
    round to you.
    """

    def __init__(
        self,
        run: PipeRun,
        *,
        pace: float | None = None,
        margin: float | None = None,
        strategy: Strategy = "greedy",
    ) -> None:
        if not isinstance(run, PipeRun):
            raise TypeError(f"run: got {type(run).__name__}, expected a PipeRun")
        self._run = run
        self._state = AutopilotState({"pace": pace, "margin": margin, "strategy": strategy})

    @classmethod
    def _of(cls, state: AutopilotState, run: PipeRun) -> Self:
        pilot = cls.__new__(cls)
        pilot._state, pilot._run = state, run
        return pilot

    @classmethod
    def restore(cls, snapshot: Snapshot, round: RoundCallback | None = None) -> Self:
        """The autopilot in a snapshot, with its run as `run`."""
        state, parts = AutopilotState.restore(snapshot)
        return cls._of(state, PipeRun.__new__(PipeRun)._adopt(parts, round))

    @property
    def run(self) -> PipeRun:
        """The run that it plays."""
        return self._run

    def act(self, dt: float) -> PipeAct | None:
        """Lets `dt` seconds pass, and acts at most once. Call it before the run's `step`."""
        return self._state.act(self._run._state, self._run.grid, dt)

    def play_round(self) -> PipeRunPhase:
        """Plays to the end of the round at 60 frames a second, and returns the run's phase."""
        while self._run.phase == "playing":
            self.act(FRAME)
            self._run.step(FRAME)
        return self._run.phase

    def snapshot(self) -> dict[str, Any]:
        """The autopilot and its run as plain data."""
        data: dict[str, Any] = json.loads(self._state.snapshot(self._run._state, self._run.grid))
        return data

    def clone(self) -> Self:
        """A copy that plays a copy of the run."""
        return self._of(self._state.clone(), self._run.clone())

    __copy__ = clone

    @classmethod
    def _unpickle(cls, snapshot: Snapshot, run: PipeRun) -> Self:
        return cls._of(AutopilotState.restore(snapshot)[0], run)

    def __reduce__(self) -> tuple[Any, ...]:
        # The run goes in as an object, so that a run pickled beside it is still the one it plays.
        return type(self)._unpickle, (self.snapshot(), self._run)

    def __repr__(self) -> str:
        return f"<PipeAutopilot {self._state.describe()}>"
