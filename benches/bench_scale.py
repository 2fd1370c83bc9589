"""How time and memory grow when a job is ten times as large. Each size has its own process."""

import json
import resource
import sys
from collections.abc import Callable, Iterator

import pandas as pd
import piperunner as pr
from harness import Row, run_json, seconds
from piperunner import analysis, netflow

Job = Callable[[], object]


def _snake(cells: int) -> tuple[pr.Level, list[tuple[int, int]]]:
    rows = cells // 250
    route = [(x if y % 2 == 0 else 249 - x, y) for y in range(rows) for x in range(250)]
    system = {"id": "A", "type": "electrical", "start": route[0], "end": route[-1]}
    data = {"id": "snake", "difficulty": "easy", "grid": ["." * 250] * rows, "systems": [system]}
    return pr.Level.from_dict(data), route


def _play(size: int) -> Job:
    level, route = _snake(6000 * size)

    def job() -> None:
        game = pr.Game(level)
        for cell in route:
            game.tap(*cell)
        assert pr.verify(game.log(), level).ok
        pr.Game.restore(game.snapshot()).draw()

    return job


def _steps(size: int) -> Job:
    route = pr.find_optimal_path(pr.level(1), "CW")
    rows = [(it, 1, x, y, t) for it in range(5000 * size) for t, (x, y) in enumerate(route)]
    frame = pd.DataFrame(rows, columns=["player", "level", "x", "y", "time"])
    return lambda: analysis.from_steps(frame, progress=False)


def _statistics(size: int) -> Job:
    study = analysis.load(analysis.simulate(1000 * size, 26, attempts=2), progress=False)
    by = {"by": "attempt_number"}
    return lambda: (
        study.compare("score", **by),
        study.heatmap_difference(**by),
        study.strategies(),
    )


def _netwalk(size: int) -> Job:
    def job() -> None:
        grid = netflow.create_flow_grid(cols=100 * size, rows=300)
        grid.generate_net(branching=0.5)
        netflow.FlowGrid.restore(grid.snapshot())
        assert netflow.FlowGrid.from_net_id(grid.to_net_id()).solve()

    return job


JOBS = {
    "Play, verify, restore and draw a route of 6,000 cells": _play,
    "Read a table of 55,000 steps": _steps,
    "Compare, map and cluster 1,000 players": _statistics,
    "Generate, restore and solve a Netwalk of 30,000 cells": _netwalk,
}


def rows() -> Iterator[Row]:
    """This section of the table."""
    for name in JOBS:
        # By way of a shell, since a child inherits its parent's peak.
        command = ["sh", "-c", '"$@"; true', "sh", sys.executable, __file__]
        (time, peak), (more_time, more_peak) = (run_json(command, [name, it]) for it in (1, 10))
        figures = f"{time:.3f} s to {more_time:.2f} s, {peak:.0f} MB to {more_peak:.0f} MB"
        target = "12× at most" if JOBS[name] is _netwalk else "linear"
        yield Row(f"{name}, then ten times as many", figures, "", more_time / time, target)


if __name__ == "__main__":
    name, size = json.load(sys.stdin)
    job = JOBS[name](size)
    print([min(seconds(job), seconds(job)), resource.getrusage(0).ru_maxrss / 1e3])
