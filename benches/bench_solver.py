"""solve_best beside CP-SAT, and the level generator."""

import statistics
import time
from collections.abc import Iterator
from itertools import count, islice

import cpsat
import piperunner as pr
from harness import Row, best_rates, per_second
from random_levels import flow_puzzle, random_level, varied_case

PEER_TIME_LIMIT = 20


def _timed(level: pr.Level, *, first_found: bool = False) -> tuple[float, pr.BestSolution]:
    start = time.perf_counter()
    best = pr.solve_best(level, time_limit=60, first_found=first_found)
    return time.perf_counter() - start, best


def _beside_cpsat() -> Iterator[Row]:
    levels = pr.levels() + [pr.generate_level("expert", seed) for seed in range(50)]
    ours, theirs, unproved = [], 0.0, 0
    for level in levels:
        elapsed, best = _timed(level)
        ours.append(elapsed)
        start = time.perf_counter()
        status, cost = cpsat.least_cost(level, time_limit=PEER_TIME_LIMIT)
        theirs += time.perf_counter() - start
        unproved += status != "optimal"
        assert cpsat.agrees(best, status, cost), level.id
    peer = f"CP-SAT {theirs:.0f} s, {unproved} stopped at {PEER_TIME_LIMIT} s"
    yield Row(
        "Prove 32 catalogue and 50 generated levels",
        f"{sum(ours) * 1e3:.0f} ms",
        peer,
        theirs / sum(ours),
        "200×",
    )
    yield Row("  the slowest of them", f"{max(ours) * 1e3:.1f} ms", target="50 ms")


def _agreement(cases: int) -> Row:
    proved = 0
    for seed in range(cases):
        level, scoring, keep = varied_case(seed)
        status, cost = cpsat.least_cost(level, scoring, keep, work_limit=5)
        assert cpsat.agrees(
            pr.solve_best(level, scoring=scoring, keep=keep, time_limit=60), status, cost
        ), seed
        proved += status in ("optimal", "impossible")
    return Row(f"Agreement on {cases} random cases", "all agree", f"CP-SAT proved {proved}")


def _spread(job: str, times: list[float], target: str) -> Row:
    return Row(
        job,
        f"median {statistics.median(times) * 1e3:.0f} ms, max {max(times):.2f} s",
        target=target,
    )


def rows() -> Iterator[Row]:
    """This section of the table."""
    yield from _beside_cpsat()
    yield _agreement(400)

    solved = (_timed(random_level(seed, 12, 10, 5, apart=12)) for seed in count())
    hard = list(islice((pair for pair in solved if 4 <= (pair[1].crossings or 0) <= 18), 100))
    assert all(best.proved for _, best in hard)
    yield _spread(
        "Prove 100 random 12×10 levels, 4 to 18 crossings", [t for t, _ in hard], "0.2 s, 10 s"
    )

    puzzles = [_timed(flow_puzzle(seed, 14), first_found=True) for seed in range(30)]
    assert all(best.routes for _, best in puzzles)
    yield _spread("Solve 30 Flow Free style puzzles, 14×14", [t for t, _ in puzzles], "about 1 s")

    large = random_level(0, 36, 36, 30, apart=10)
    naive = pr.score_routes(large, pr.solve_level(large).routes).route_cost
    yield Row(
        "Route cost after 1 s, 36×36 with 30 systems",
        f"{pr.solve_best(large, time_limit=1).cost:.0f}",
        f"naive routes {naive:.0f}",
    )

    [rate] = best_rates(1000, lambda: [pr.generate_level("expert", seed) for seed in range(1000)])
    yield Row("Generate Expert levels", per_second(rate), target="1k/s")
