"""What long jobs share: their threads and their progress bar."""

import os
from typing import Any

from tqdm.auto import tqdm

from .._causes import input_error

_USUAL_THREADS = 4


def thread_count(threads: int | None) -> int:
    """The number that was asked for, or else up to four."""
    threads = min(os.cpu_count() or 1, _USUAL_THREADS) if threads is None else threads
    if not (isinstance(threads, int) and 1 <= threads <= 256):
        raise input_error("threads", "not-whole", got=threads, least=1, most=256)
    return threads


def progress_bar(is_shown: bool, title: str, total: int | None, unit: str) -> Any:
    """A bar that appears only if the work takes a while."""
    return tqdm(
        desc=title,
        total=total,
        unit=unit,
        unit_scale=True,
        delay=2,
        leave=False,
        disable=not is_shown,
    )
