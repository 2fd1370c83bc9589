"""The stated limits, and the answer to a request that is refused."""

import math
from collections.abc import Mapping
from time import monotonic

from .._causes import fault
from ..errors import PipeRunnerError

MIB = 1 << 20
MOST_LOG_BYTES = 8 * MIB
"""About 150,000 moves."""
MOST_FORM_BYTES = 2 * MIB
MOST_BYTES_EACH = 128 * MIB
MOST_LOGS_EACH = 5_000
MOST_PARTICIPANTS = 100_000
MOST_BYTES_ARRIVING = 512 * MIB
LONGEST_SILENCE_IN_A_BODY = 60
LONGEST_ID = 200
LONGEST_ANSWER = 2_000


class Refusal(PipeRunnerError):
    """A request that has changed nothing.

    With `retry_after`, in seconds, it may pass. `more` goes into the answer beside the reason.
    """

    def __init__(
        self,
        status: int,
        code: str,
        *,
        retry_after: float | None = None,
        more: Mapping[str, object] | None = None,
        **values: object,
    ) -> None:
        self.status = status
        self.fault = fault("", code, **values)
        self.more = more or {}
        self.retry_after = None if retry_after is None else math.ceil(retry_after)
        super().__init__(self.fault.message, [self.fault])


class RateLimit:
    """Each caller may make `burst` requests at once, and then `per_second`."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst = burst
        self._per_second = per_second
        self._allowances: dict[str, tuple[float, float]] = {}

    def spend(self, caller: str) -> None:
        """Counts a request, or refuses it."""
        now = monotonic()
        left, then = self._allowances.get(caller, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        if left < 1:
            wait = (1 - left) / self._per_second
            raise Refusal(
                429, "too-often", retry_after=wait, burst=self._burst, rate=self._per_second
            )
        self._allowances[caller] = (left - 1, now)
