"""The environments beside Jumanji's Connector and beside a plain copy of their output, on one core.

Our figures include observations, masks and resets. The actions are drawn beforehand from those that
the mask allows, so that every step does something and drawing them is not timed.
"""

import resource
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import connector
import gymnasium
import numpy as np
from harness import Row, best_rates, one_core, per_second, seconds, versus
from piperunner import rl

BATCH = 1024
STEPS = 1000
PEER_STEPS = 50
POOL_SIZE = 10_000


def _batch(game: str, count: int = BATCH, **options: Any) -> Any:
    return gymnasium.make_vec(f"piperunner/{game}-v0", count, **options)


def _batch_v1(game: str, **options: Any) -> Any:
    return gymnasium.make_vec(f"piperunner/{game}-v1", BATCH, **options)


def _roll_out(env: Any, steps: int = STEPS) -> Callable[[], None]:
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


def _row_bytes(envs: Any) -> int:
    """The size of one environment's observation."""
    observations, _ = envs.reset()
    parts = observations.values() if isinstance(observations, dict) else [observations]
    return sum(part[0].nbytes for part in parts)


def _copying(envs: Any) -> Callable[[], None]:
    block = np.ones((BATCH, _row_bytes(envs)), np.uint8)

    def job() -> None:
        for _ in range(STEPS):
            _held = block.copy()

    return job


def _ceiling_row(envs: Any, rate: float, ceiling: float) -> Row:
    peer = f"numpy copying {_row_bytes(envs):,}-byte rows {per_second(ceiling)}"
    return Row("  share of the ceiling", f"{rate / ceiling:.1%}", peer)


def _main_rows(pool: list[Any]) -> Iterator[Row]:
    compact = _batch_v1("Route", levels=pool, observation="compact")
    main = {
        "Route-v1, `compact`, batch 1,024, 10,000 Expert levels": (compact, "10×"),
        "Route-v0, batch 1,024, 10,000 Expert levels": (_batch("Route", levels=pool), "5×"),
        "Netwalk-v0, batch 1,024, 5×5": (_batch("Netwalk"), "3×"),
        "PipeMania-v0, batch 1,024, 10×7": (_batch("PipeMania"), "3×"),
    }
    others = {
        "Route-v1, `planes`": _batch_v1("Route", levels=pool),
        "Netwalk-v1": _batch_v1("Netwalk"),
        "PipeMania-v1": _batch_v1("PipeMania"),
        "Route-v0, five Expert levels": _batch("Route", levels=[28, 29, 30, 31, 32]),
        "Route-v0, `copy=False`": _batch("Route", levels=pool, copy=False),
        "Route-v0, another size, `max_size=(14, 12)`": _batch(
            "Route", levels=pool, max_size=(14, 12)
        ),
        "Route-v0, on the heap, `max_size=(18, 16)`": _batch(
            "Route", levels=pool, max_size=(18, 16)
        ),
    }
    jobs = [job(envs) for envs, _ in main.values() for job in (_roll_out, _copying)]
    jobs += map(_roll_out, others.values())
    peer, *rates = best_rates(BATCH, connector.roll_out(BATCH, PEER_STEPS), *jobs, duration=60)
    peer *= PEER_STEPS
    measured = (rate * STEPS for rate in rates)
    for name, (envs, target) in main.items():
        rate = next(measured)
        yield versus(name, rate, "Jumanji", peer, target)
        yield _ceiling_row(envs, rate, ceiling=next(measured))
    for name, rate in zip(others, measured, strict=True):
        yield versus(name, rate, "Jumanji", peer, "")


def _single(game: str, **options: Any) -> Any:
    return gymnasium.make(f"piperunner/{game}-v0", **options)


def _single_rate(game: str, **options: Any) -> float:
    steps = 5000
    return best_rates(steps, _roll_out(_single(game, **options), steps))[0]


def _batch_rate(count: int, steps: int, game: str, **options: Any) -> float:
    return best_rates(count * steps, _roll_out(_batch(game, count, **options), steps))[0]


def _going_back(game: str, **options: Any) -> float:
    """Pairs of `get_state` and `set_state`, some way into an episode."""
    env = _single(game, **options).unwrapped
    _roll_out(env, 50)

    def job() -> None:
        for _ in range(STEPS):
            env.set_state(env.get_state())

    return best_rates(STEPS, job, duration=2)[0]


def _each_game(name: str, pool: list[Any], measure: Callable[..., float]) -> Row:
    rates = [measure("Route", levels=pool), measure("Netwalk"), measure("PipeMania")]
    return Row(name, ", ".join(map(per_second, rates)))


def _memory_row(pool: list[Any]) -> Row:
    def megabytes() -> float:
        with open("/proc/self/statm") as figures:
            return int(figures.read().split()[1]) * resource.getpagesize() / 1e6

    roll_out = _roll_out(_batch("Route", levels=pool))
    roll_out()
    before = megabytes()
    for _ in range(100):
        roll_out()
    gained = f"{megabytes() - before:.1f} MB"
    return Row("Route-v0, memory gained over 100M steps", gained, target="flat")


def rows() -> Iterator[Row]:
    """This section of the table."""
    pool = rl.level_pool("expert", POOL_SIZE)
    with one_core():
        yield from _main_rows(pool)
        centred = _batch_v1("Route", levels=pool, observation="centred")
        [rate] = best_rates(BATCH * 200, _roll_out(centred, 200))
        yield Row("Route-v1, `centred`", per_second(rate))
        yield _each_game("The three v0, single environment", pool, _single_rate)
        yield _each_game("  `get_state` with `set_state`", pool, _going_back)
        yield _each_game("  batch 16", pool, partial(_batch_rate, 16, STEPS))
        yield _each_game("  batch 16,384", pool, partial(_batch_rate, 16_384, 200))
    two_threads = partial(_batch_rate, BATCH, STEPS, threads=2)
    yield _each_game("  batch 1,024, two threads", pool, two_threads)
    with one_core():
        levels = {"difficulty": "expert", "seeds": POOL_SIZE}
        making = min(seconds(lambda: _batch("Route", levels=levels)) for _ in range(3))
        yield Row("Make Route-v0 with a pool of 10,000 Expert levels", f"{making:.2f} s")
        yield _memory_row(pool)
