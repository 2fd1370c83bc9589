"""find_smart_path beside an A* library in each language, on the same boards.

A peer gets its grid of costs ready made. In Python and JavaScript we are handed the other routes
on every call, and check them.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import piperunner as pr
import pyastar2d
from harness import Row, best_rates, run_json, versus
from random_levels import random_level

Case = dict[str, Any]


def _cases(level: pr.Level) -> Iterator[Case]:
    """One query per system, with every other system's pipe laid."""
    laid = pr.solve_by_hints(level) or {}
    for index, system in enumerate(level.systems):
        others = {name: route for name, route in laid.items() if name != system.id}
        costs = np.where((level.terrain == 0) & np.isin(level.endpoints, [-1, index]), 1, 0)
        crossing_cost = min((system.budget or 0) - system.shortest + 40 // 15, 10)
        for x, y in {cell for route in others.values() for cell in route}:
            costs[y, x] *= 1 + crossing_cost
        yield {
            "level": level.to_dict(),
            "system": system.id,
            "routes": others,
            "start": system.start,
            "end": system.end,
            "costs": costs.tolist(),
        }


def _python_rates(cases: list[Case]) -> list[float]:
    ours = [(pr.Level.from_dict(case["level"]), case["system"], case["routes"]) for case in cases]
    grids = [np.where(case["costs"], case["costs"], np.inf).astype(np.float32) for case in cases]
    theirs = [
        (grid, case["start"][::-1], case["end"][::-1])
        for grid, case in zip(grids, cases, strict=True)
    ]
    for query, peer_query, grid in zip(ours, theirs, grids, strict=True):
        our_cost = sum(grid[y, x] for x, y in pr.find_smart_path(*query) or [])
        assert our_cost == sum(grid[y, x] for y, x in pyastar2d.astar_path(*peer_query))
    return best_rates(
        len(cases),
        lambda: [pr.find_smart_path(*query) for query in ours],
        lambda: [pyastar2d.astar_path(*query) for query in theirs],
    )


def rows() -> Iterator[Row]:
    """This section of the table."""
    small = pr.levels()[27:] + [pr.generate_level("expert", seed) for seed in range(35)]
    large = [random_level(seed, 128, 128, 5, apart=128) for seed in range(4)]
    for size, levels, targets in [("12×10", small, (3, 3, 5)), ("128×128", large, (1, 1, 1))]:
        cases = [case for level in levels for case in _cases(level)]
        runs = [
            (
                "Rust",
                "pathfinding",
                run_json(["cargo", "bench", "--quiet", "--bench", "paths"], cases),
            ),
            ("Python", "pyastar2d", _python_rates(cases)),
            ("JavaScript", "easystarjs", run_json(["node", "benches/paths.mjs"], cases)),
        ]
        for (language, peer, (ours, theirs)), target in zip(runs, targets, strict=True):
            yield versus(f"Smart path, {size}, {language}", ours, peer, theirs, f"{target}×")
        # The engine knows its own cell tuples by address; any others have to be unpacked.
        for case in cases:
            case["routes"] = {
                name: [(x, y) for x, y in route] for name, route in case["routes"].items()
            }
        ours, theirs = _python_rates(cases)
        yield versus("  Python, routes that the engine did not make", ours, "pyastar2d", theirs, "")
