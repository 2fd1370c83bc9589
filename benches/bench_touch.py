"""A drag by touch in Chromium, with the processor slowed to a phone's."""

from collections.abc import Iterator

import numpy as np
from harness import Row, run_json

SLOWDOWN = 4
FRAME = 16
"""In milliseconds."""


def rows() -> Iterator[Row]:
    """This section of the table."""
    job = {"levels": [28, 29, 30, 31, 32], "slowdown": SLOWDOWN}
    times = np.array(run_json(["node", "benches/touch.mjs"], job))
    median, slow = np.percentile(times, [50, 95])
    yield Row(
        f"A step of a drag on an Expert level, with its frame, slowed {SLOWDOWN}×",
        f"median {median:.1f} ms, 95% within {slow:.1f} ms",
        target=f"{FRAME} ms",
    )
    yield Row(f"  steps within {FRAME} ms", f"{(times <= FRAME).sum()} of {len(times)}")
