"""An array that is added to piece by piece."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Room that is never written to takes no memory, and growing again would take a copy.
_MARGIN = 1.1
_LEAST_GROWTH = 1.5
# The first files may be all the logs that there are, however much else is still to be read.
_MOST_GROWTH = 256


class Growing:
    """Keeping the pieces and joining them at the end would fill twice as much fresh memory."""

    def __init__(self, first: NDArray[Any]) -> None:
        self._room = first
        self._length = len(first)

    @property
    def values(self) -> NDArray[Any]:
        """What it holds, with no copy."""
        return self._room[: self._length]

    def add(self, other: "Growing", share: float) -> None:
        """Appends `other`, after which it holds about this `share` of all that it will."""
        length = self._length + other._length
        if length > len(self._room):
            growth = min(max(_MARGIN / share, _LEAST_GROWTH), _MOST_GROWTH)
            room = np.empty((int(length * growth), *self._room.shape[1:]), self._room.dtype)
            room[: self._length] = self.values
            self._room = room
        if other._length:
            self._room[self._length : length] = other.values
        self._length = length

    def __reduce__(self) -> tuple[Any, ...]:
        return Growing, (self.values,)
