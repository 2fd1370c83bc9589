"""Loading logs beside orjson only parsing them, and the heavy analyses."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import orjson
import piperunner as pr
from harness import Row, best_rates, one_core, seconds, versus
from piperunner import analysis

COUNT = 100_000
_MEASURE = """
import resource, sys, time
from piperunner import analysis
start = time.perf_counter()
study = analysis.load(sys.argv[1:], moves=False, progress=False, threads=1)
print(len(study), time.perf_counter() - start, resource.getrusage(0).ru_maxrss / 1e6)
"""


def _lean_row(files: list[Path]) -> Row:
    # By way of a shell, since a child inherits its parent's peak.
    command = ["sh", "-c", '"$@"; true', "sh", sys.executable, "-c", _MEASURE, *map(str, files)]
    count, elapsed, gigabytes = map(float, subprocess.check_output(command).split())
    figures = f"{elapsed:.1f} s, {gigabytes:.2f} GB"
    return Row(f"  {count:,.0f} with `moves=False`", figures, target="linear, under 2 GB")


def _loading_rows(path: Path) -> Iterator[Row]:
    def parse() -> None:
        with path.open("rb") as file:
            for line in file:
                orjson.loads(line)

    def load(threads: int = 1, moves: bool = True) -> analysis.Study:
        return analysis.load(path, progress=False, threads=threads, moves=moves)

    with one_core():
        peer, one, lean = best_rates(COUNT, parse, load, lambda: load(moves=False), duration=30)
    two = best_rates(COUNT, lambda: load(threads=2), duration=10)[0]
    yield versus("Load, replay and tabulate 100,000 Expert attempts", one, "orjson", peer, "2×")
    yield versus("  `moves=False`", lean, "orjson", peer, "")
    yield versus("  two threads", two, "orjson", peer, "")


def _choice_rows(study: analysis.Study) -> Iterator[Row]:
    ways = 0

    def list_ways() -> None:
        nonlocal ways
        ways = len(study.choices())

    elapsed = min(seconds(list_ways), seconds(list_ways))
    yield Row(
        f"`choices()` of 100,000 Expert attempts, {ways / 1e6:.0f}M rows",
        f"{elapsed:.1f} s",
        target="seconds",
    )
    yield Row("  `fit_choices()`, with five folds", f"{seconds(study.fit_choices):.1f} s")


def _mistake_rows() -> Iterator[Row]:
    study = analysis.load(analysis.simulate(40, range(28, 33), attempts=1, skill=0.4))
    reviews = [study.review(attempt) for attempt in study.attempts.index]

    def solve_afresh() -> None:
        for review in reviews:
            steps = zip(review.boards[1:], review.boards, review.finishes, strict=False)
            for board, before, finish in steps:
                if board != before and not (finish and _keeps(finish, board)):
                    pr.solve_best(review.level, keep=board)

    def mistakes(threads: int) -> None:
        study.mistakes(threads=threads, progress=False)

    peer, one, two = best_rates(len(study), solve_afresh, lambda: mistakes(1), lambda: mistakes(2))
    yield versus("`mistakes()` of 200 Expert attempts", one, "`solve_best`", peer, "")
    yield versus("  two threads", two, "`solve_best`", peer, "10×")


def _keeps(finish: pr.Routes, board: pr.Routes) -> bool:
    return all(
        laid in (finish[system][: len(laid)], finish[system][::-1][: len(laid)])
        for system, laid in board.items()
    )


def rows() -> Iterator[Row]:
    """This section of the table."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{part}.jsonl") for part in range(10)]
        with files[0].open("w") as file:
            for batch in range(100):
                logs = analysis.simulate(50, range(28, 33), attempts=4, prefix=f"sim{batch}")
                file.writelines(json.dumps(log, separators=(",", ":")) + "\n" for log in logs)

        yield from _loading_rows(files[0])
        yield _lean_row(files[:1])
        for part, path in enumerate(files[1:]):
            path.write_bytes(files[0].read_bytes().replace(b'"sim', b'"%dsim' % part))
        yield _lean_row(files)
        yield from _choice_rows(analysis.load(files[0], progress=False))
    yield from _mistake_rows()

    study = analysis.load(analysis.simulate(1100, 32, attempts=100, learning=0), moves=False)
    count = len(study.filter(completed=True))
    elapsed = seconds(study.strategies)
    yield Row(f"Cluster {count:,} attempts of five routes", f"{elapsed:.1f} s")
