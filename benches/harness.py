"""What the benchmarks share: timing, and a row of the table."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent


@dataclass(frozen=True)
class Row:
    """Our figure, and the peer's from the same run."""

    job: str
    ours: str
    peer: str = ""
    ratio: float | None = None
    target: str = ""


def per_second(rate: float) -> str:
    """A rate with three significant digits."""
    for size, suffix in [(1e6, "M"), (1e3, "k")]:
        if rate >= size:
            return f"{rate / size:.3g}{suffix}/s"
    return f"{rate:.3g}/s"


def versus(job: str, ours: float, peer_name: str, peer: float, target: str) -> Row:
    """A row for two rates."""
    return Row(job, per_second(ours), f"{peer_name} {per_second(peer)}", ours / peer, target)


@contextmanager
def one_core() -> Iterator[None]:
    """Keeps this thread, and those that it starts, on one core."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def seconds(job: Callable[[], object]) -> float:
    """How long one call takes."""
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def best_rates(items: int, *jobs: Callable[[], object], duration: float = 3.0) -> list[float]:
    """Each job's items a second at its fastest. They take turns, to meet the same noise."""
    rounds: list[list[float]] = []
    end = time.perf_counter() + duration
    while len(rounds) < 2 or time.perf_counter() < end:
        rounds.append([seconds(job) for job in jobs])
    return [items / min(times) for times in zip(*rounds, strict=True)]


def run_json(command: list[str], given: object) -> Any:
    """Runs a program that reads JSON and prints JSON."""
    done = subprocess.run(
        command, input=json.dumps(given), stdout=subprocess.PIPE, text=True, check=True, cwd=ROOT
    )
    return json.loads(done.stdout)
