"""A player for a run or a `ManiaGame`."""

import json
from typing import Any, Generic, Self

from typing_extensions import TypeVar

from .._core import AutopilotState, ManiaGame
from .records import ManiaPhase, PipeAct, Strategy
from .run import PipeRun, RoundCallback, Snapshot

FRAME = 1 / 60
_Run = TypeVar("_Run", bound=PipeRun | ManiaGame, default=PipeRun)


class PipeAutopilot(Generic[_Run]):
    """Plays the rounds of a run or a `ManiaGame`, one act every `pace` seconds (by default 0.8).

    It hurries the water once the route has `margin` fills to spare (by default 2). The `greedy`
    strategy follows `suggest`, and `plan` searches for a whole route. It leaves starting the next
    round to you.
    """

    def __init__(
        self,
        run: _Run,
        *,
        pace: float | None = None,
        margin: float | None = None,
        strategy: Strategy = "greedy",
    ) -> None:
        if not isinstance(run, PipeRun | ManiaGame):
            raise TypeError(f"run: got {type(run).__name__}, expected a PipeRun or a ManiaGame")
        self._run: _Run = run
        self._state = AutopilotState({"pace": pace, "margin": margin, "strategy": strategy})

    @classmethod
    def _of(cls, state: AutopilotState, run: Any) -> Self:
        pilot = cls.__new__(cls)
        pilot._state = state
        pilot._run = run
        return pilot

    @classmethod
    def restore(cls, snapshot: Snapshot, round: RoundCallback | None = None) -> Self:
        """The autopilot in a snapshot, with what it plays as `run`."""
        state, played = AutopilotState.restore(snapshot)
        if not isinstance(played, ManiaGame):
            return cls._of(state, PipeRun.__new__(PipeRun)._adopt(played, round))
        if round is not None:
            raise TypeError("round: a ManiaGame takes no callback")
        return cls._of(state, played)

    @property
    def run(self) -> _Run:
        """The run or game that it plays."""
        return self._run

    def act(self, dt: float) -> PipeAct | None:
        """Lets `dt` seconds pass, and acts at most once. Call it before `step` or `tick`."""
        run: PipeRun | ManiaGame = self._run
        if isinstance(run, ManiaGame):
            return self._state.act_in(run, dt)
        with run._turn:
            return self._state.act(run._state, run._grid, dt)

    def play_round(self) -> ManiaPhase:
        """Plays to the end of the round at 60 frames a second, and returns the phase."""
        run: PipeRun | ManiaGame = self._run
        pass_time = run.tick if isinstance(run, ManiaGame) else run.step
        while run.phase == "playing":
            self.act(FRAME)
            pass_time(FRAME)
        return run.phase

    def snapshot(self) -> dict[str, Any]:
        """The autopilot and what it plays, as plain data."""
        run: PipeRun | ManiaGame = self._run
        if isinstance(run, ManiaGame):
            text = self._state.snapshot_in(run)
        else:
            with run._turn:
                text = self._state.snapshot(run._state, run._grid)
        data: dict[str, Any] = json.loads(text)
        return data

    def clone(self) -> Self:
        """A copy that plays a copy of the run."""
        return self._of(self._state.clone(), self._run.clone())

    __copy__ = clone

    @classmethod
    def _unpickle(cls, snapshot: Snapshot, run: _Run) -> Self:
        return cls._of(AutopilotState.restore(snapshot)[0], run)

    def __reduce__(self) -> tuple[Any, ...]:
        # The run goes in as an object, so that a run pickled beside it is still the one it plays.
        return type(self)._unpickle, (self.snapshot(), self._run)

    def __repr__(self) -> str:
        return f"<PipeAutopilot {self._state.describe()}>"
