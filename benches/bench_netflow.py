"""The Netwalk generator beside Simon Tatham's, and both autopilots."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from functools import partial
from itertools import product

from harness import Row, best_rates, run_json, seconds, versus
from piperunner import netflow

SIZES = [(7, 7, 2000), (13, 11, 600), (25, 25, 100), (100, 100, 4)]
"""Columns, rows, and how many boards make one timing."""
SEEDS = 1000


def _generate(cols: int, rows: int, count: int, wrap: bool, branching: float) -> list[str]:
    ids = []
    for seed in range(count):
        grid = netflow.FlowGrid(cols, rows, seed=seed, wrap=wrap)
        grid.generate_net(branching=branching)
        ids.append(grid.to_net_id())
    return ids


def _peer(size: str, count: int) -> list[str]:
    program = shutil.which("sgt-net", path=f"{os.environ['PATH']}:/usr/games")
    if not program:
        raise SystemExit("the netflow section needs sgt-net, from the package sgt-puzzles")
    command = [program, "--generate", str(count), f"{size}#1"]
    return subprocess.check_output(command, text=True).split()


def _generator_rows() -> Iterator[Row]:
    for (cols, rows, count), wrap in product(SIZES, [False, True]):
        size = f"{cols}x{rows}{'w' * wrap}"
        for game_id in _peer(f"{size}b0.1", min(count, 20)):
            assert netflow.FlowGrid.from_net_id(game_id).count_solutions() == 1, game_id
        ours = [partial(_generate, cols, rows, count, wrap, branching) for branching in (0, 0.5, 1)]
        *rates, peer = best_rates(count, *ours, partial(_peer, size, count))
        # The peer's time includes starting a process, which is no part of its generator.
        start_up = min(seconds(partial(_peer, "3x3", 1)) for _ in range(5))
        job = f"Netwalk boards, {cols}×{rows}{' wrapped' * wrap}, slowest branching"
        yield versus(job, min(rates), "sgt-net", count / (count / peer - start_up), "5×")
    for side, count in [(25, 1000), (100, 60), (1024, 1)]:
        jobs = (
            partial(_generate, side, side, count, *kind)
            for kind in product([False, True], [0, 0.5, 1])
        )
        per_cell = [seconds(job) / count / side**2 * 1e9 for job in jobs]
        yield Row(
            f"  time per cell, {side}×{side}", f"{min(per_cell):.0f} to {max(per_cell):.0f} ns"
        )


def rows() -> Iterator[Row]:
    """This section of the table."""
    yield from _generator_rows()
    results = run_json(["node", "benches/autopilot.mjs"], {"levels": [6, 8], "seeds": SEEDS})
    for (level, target), (won, per_decision) in zip([(6, 85), (8, 60)], results, strict=True):
        runs = (netflow.PipeRun(10, 7, seed=seed, level=level) for seed in range(1, SEEDS + 1))
        greedy = sum(netflow.PipeAutopilot(run).play_round() == "won" for run in runs)
        yield Row(
            f"Planner in wasm, level {level}",
            f"wins {won / SEEDS:.1%}, {per_decision * 1e3:.2f} ms a piece",
            f"greedy wins {greedy / SEEDS:.1%}",
            target=f"{target}%, 2 ms",
        )
