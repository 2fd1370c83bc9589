"""The environments beside Jumanji's Connector, on one core.

Our figures include observations, masks and resets. The actions are drawn beforehand from those that
the mask allows, so that every step does something and drawing them is not timed.
"""

import os
import resource
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import connector
import gymnasium
import numpy as np
import piperunner.rl  # noqa: F401
from harness import Row, best_rates, per_second, versus

BATCH = 1024
PEER_STEPS = 50
EXPERT = {"levels": [28, 29, 30, 31, 32]}


@contextmanager
def _one_core() -> Iterator[None]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def _roll_out(env: Any, steps: int) -> Callable[[], None]:
    random, actions = np.random.default_rng(0), []
    _, info = env.reset(seed=0)
    for _ in range(steps):
        mask = info["action_mask"]
        actions.append((mask * random.random(mask.shape, np.float32)).argmax(-1))
        *_, terminated, truncated, info = env.step(actions[-1])
        if mask.ndim == 1 and (terminated or truncated):
            _, info = env.reset()

    def batched() -> None:
        env.reset(seed=0)
        for action in actions:
            _held = env.step(action)

    def single() -> None:
        env.reset(seed=0)
        for action in actions:
            if any(env.step(action)[2:4]):
                env.reset()

    return single if info["action_mask"].ndim == 1 else batched


def _rate(game: str, steps: int, **options: Any) -> float:
    envs = gymnasium.make_vec(f"piperunner/{game}-v0", BATCH, **options)
    return best_rates(BATCH * steps, _roll_out(envs, steps), duration=10)[0]


def _memory_row() -> Row:
    def megabytes() -> float:
        with open("/proc/self/statm") as figures:
            return int(figures.read().split()[1]) * resource.getpagesize() / 1e6

    roll_out = _roll_out(gymnasium.make_vec("piperunner/Route-v0", BATCH, **EXPERT), 1000)
    roll_out()
    before = megabytes()
    for _ in range(100):
        roll_out()
    return Row("  memory gained over 100M steps", f"{megabytes() - before:.1f} MB", target="flat")


def rows() -> Iterator[Row]:
    """This section of the table."""
    ways = {
        "Route-v0, batch 1,024": EXPERT,
        "  10,000 levels": {"levels": {"difficulty": "expert", "seeds": 10_000}},
        "  `copy=False`": EXPERT | {"copy": False},
    }
    with _one_core():
        batches = (gymnasium.make_vec("piperunner/Route-v0", BATCH, **it) for it in ways.values())
        jobs = [connector.roll_out(BATCH, PEER_STEPS), *(_roll_out(it, 1000) for it in batches)]
        peer, *rates = best_rates(BATCH, *jobs, duration=50)
    for (name, options), rate in zip(ways.items(), rates, strict=True):
        yield versus(name, rate * 1000, "Jumanji", peer * PEER_STEPS, "5×" * (options is EXPERT))
    yield Row("  two threads", per_second(_rate("Route", 1000, threads=2, **EXPERT)))
    with _one_core():
        env = gymnasium.make("piperunner/Route-v0", **EXPERT)
        yield Row("  single environment", per_second(best_rates(5000, _roll_out(env, 5000))[0]))
        size = sum(part.nbytes for part in env.reset()[0].values())
        block = np.ones((BATCH, size), np.uint8)
        copying = best_rates(BATCH, block.copy, duration=1)[0]
        yield Row(f"  ceiling: numpy copying {size:,}-byte rows", per_second(copying))
        yield _memory_row()
        yield Row("Netwalk-v0, 5×5", per_second(_rate("Netwalk", 200)))
        yield Row("PipeMania-v0, 10×7", per_second(_rate("PipeMania", 200)))
