"""A drag by touch in Chromium, with the processor slowed to a phone's."""

from collections.abc import Iterator

import numpy as np
from harness import Row, run_json
from numpy.typing import NDArray

SLOWDOWN = 4
FRAME = 16
"""In milliseconds."""


def _row(job: str, times: NDArray[np.float64]) -> Row:
    median, slow = np.percentile(times, [50, 95])
    within = (times <= FRAME).mean()
    figures = f"median {median:.1f} ms, 95th percentile {slow:.1f} ms, {within:.0%} within"
    return Row(job, figures, target=f"{FRAME} ms")


def rows() -> Iterator[Row]:
    """This section of the table."""
    job = {"levels": [28, 29, 30, 31, 32], "slowdown": SLOWDOWN}
    times = run_json(["node", "benches/touch.mjs"], job)
    handling, with_frame = np.array(times["steps"]).T
    yield _row(f"Handle a step of a drag on an Expert level, slowed {SLOWDOWN}×", handling)
    yield _row("  and lay out and paint its frame", with_frame)
    yield _row("  a redraw of the figures, with its frame", np.array(times["redraws"])[:, 1])
