"""Attempt logs in, a study out."""

import json
import re
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ... import _core
from ..._logfiles import Block
from ..long_work import progress_bar, thread_count
from ..study import Study
from .columns import Parts, frame, stack
from .problems import Problem, announce
from .sources import Archives, Logs, Source, find_sources
from .study_store import warn_of_designs
from .superseded import find_superseded
from .tables import WORK_LIMIT, assemble


class _Read(NamedTuple):
    """One source. Its attempts' `source` is their place among its logs."""

    parts: Parts
    lines: NDArray[np.int32]
    """The line of each log, whether or not it was kept."""


def _tabulate(block: Block, file: str | None, first: int, moves: bool) -> Parts:
    parts = Parts.from_core(_core.tabulate_logs(block.text, moves))
    parts.shift_sources(first)
    parts.problems = [it._replace(file=file, line=block.lines[it.line]) for it in parts.problems]
    if block.damage:
        parts.problems.append(Problem(file, block.lines[0], "unreadable", block.damage, False))
    return parts


def _read(source: Source, blocks: Iterable[Block], moves: bool, threads: int) -> _Read:
    parts = []
    lines: list[int] = []
    with ThreadPoolExecutor(threads) as pool:
        waiting: deque[Future[Parts]] = deque()
        for block in blocks:
            waiting.append(pool.submit(_tabulate, block, source.file, len(lines), moves))
            lines += block.lines
            if len(waiting) > threads:
                parts.append(waiting.popleft().result())
        parts += [future.result() for future in waiting]
    whole = Parts.join(parts or [_tabulate(Block(b"", []), None, 0, moves)])
    return _Read(whole, np.array(lines, np.int32))


def _read_on_worker(source: Source, moves: bool) -> _Read:
    with closing(Archives()) as archives:
        return _read(source, source.blocks(archives), moves, 1)


def _join(reads: list[_Read]) -> tuple[Parts, pd.DataFrame]:
    """Everything, and the attempts at every game in the order of the input.

    Each has its `origin` among the sources, its `place` in that one, and its `line`.
    """
    counts = [len(read.lines) for read in reads]
    firsts = np.cumsum([0, *counts])
    for read, first in zip(reads, firsts, strict=False):
        read.parts.shift_sources(int(first))
    whole = Parts.join([read.parts for read in reads])
    tables = {"runner": whole.attempts} | {game: it.attempts for game, it in whole.netflow.items()}
    frames = [frame(table).assign(game=game) for game, table in tables.items()]
    attempts = stack([it for it in frames if len(it)] or frames[:1])
    if not attempts["source"].is_monotonic_increasing:
        attempts = attempts.sort_values("source", ignore_index=True)
    logs = attempts.pop("source").to_numpy()
    attempts["origin"] = np.repeat(np.arange(len(reads), dtype=np.int32), counts)[logs]
    attempts["place"] = logs - firsts[attempts["origin"]]
    attempts["line"] = np.concatenate([read.lines for read in reads])[logs]
    return whole, attempts


def _label_columns(labels: "pd.Series[Any]") -> pd.DataFrame:
    """A column for each label and feature. Each distinct set of them is parsed once."""
    codes, distinct = pd.factorize(labels.fillna("[{},{}]"))
    rows = []
    for text in distinct:
        named, features = json.loads(text)
        snake = (re.sub("(?<=[a-z])(?=[A-Z])", "_", name).lower() for name in features)
        rows.append(
            named | {f"feature_{it}": on for it, on in zip(snake, features.values(), strict=True)}
        )
    columns = {}
    for name in dict.fromkeys(name for row in rows for name in row):
        values = [row.get(name) for row in rows]
        kinds = {type(value) for value in values} - {type(None)}
        if len(kinds) > 1 and kinds != {int, float}:
            values = [it if it is None or isinstance(it, str) else json.dumps(it) for it in values]
        has_gaps = None in values and kinds in ({bool}, {int})
        columns[name] = pd.Series(pd.array(values) if has_gaps else values).array.take(codes)
    return pd.DataFrame(columns, index=labels.index)


def load(
    logs: Logs,
    *,
    moves: bool = True,
    progress: bool = True,
    threads: int | None = None,
    client: Any = None,
    work_limit: int = WORK_LIMIT,
) -> Study:
    """Replays attempt logs, and recomputes their results.

    `logs` is a file, a zip, a folder, a study's folder, a glob pattern, a frame with logs in a
    column, a log of any game as a dict or as JSON text, or a list of any of those. `moves=False`
    leaves out the largest table. With a Dask `client`, each file is read by a worker.
    `work_limit` is what `solve_best` may spend on each level.
    """
    threads = thread_count(threads)
    with closing(Archives()) as archives:
        sources = find_sources(logs, archives)
        sizes = [source.size for source in sources]
        with progress_bar(progress, "Replaying", sum(sizes) or None, "B") as bar:
            if client is None:
                reads = [
                    _read(it, it.blocks(archives, bar.update), moves, threads) for it in sources
                ]
            else:
                jobs = deque(
                    client.submit(_read_on_worker, it, moves, pure=False) for it in sources
                )
                reads = []
                for size in sizes:
                    reads.append(jobs.popleft().result())
                    bar.update(size)
        whole, attempts = _join(reads)
        is_superseded, conflicts = find_superseded(attempts, sources, archives)

    del attempts["place"]
    attempts["file"] = pd.Categorical([it.file for it in sources]).take(
        attempts.pop("origin").to_numpy()
    )
    attempts["started_at"] = pd.to_datetime(
        attempts["started_at"], format="ISO8601", utc=True, errors="coerce"
    )
    labels = _label_columns(attempts.pop("labels"))
    warn_of_designs(labels)
    replayed = {(it.file, it.line, it.reason) for it in whole.problems}
    flags = [it for source in sources for it in source.flags]
    flags = [it for it in flags if (it.file, it.line, it.reason) not in replayed]
    problems = announce([*whole.problems, *conflicts, *flags])
    options: dict[str, Any] = {"moves": moves, "progress": progress, "work_limit": work_limit}
    return Study(assemble(whole, attempts, labels, problems, keep=~is_superseded, **options))
