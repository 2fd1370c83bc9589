"""Attempt logs in, a study out."""

import json
import re
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any

import numpy as np
import pandas as pd

from ... import _core
from ..._logfiles import Block
from ..long_work import progress_bar, thread_count
from ..study import Study
from .columns import Parts, frame, stack
from .growing import Growing
from .problems import Problem, announce
from .sources import Archives, Logs, Source, find_sources
from .study_store import warn_of_designs
from .superseded import find_superseded
from .tables import WORK_LIMIT, assemble


def _tabulate(block: Block, file: str | None, moves: bool) -> Parts:
    parts = Parts.from_core(_core.tabulate_logs(block.text, moves))
    parts.problems = [it._replace(file=file, line=block.lines[it.line]) for it in parts.problems]
    if block.damage:
        parts.problems.append(Problem(file, block.lines[0], "unreadable", block.damage, False))
    return parts


class _Read:
    """The logs read so far. An attempt's `source` is its place among them."""

    def __init__(self, sources: int, moves: bool) -> None:
        self.parts = _tabulate(Block(b"", []), None, moves)
        self.lines = Growing(np.empty(0, np.int32))
        """The line of each log, whether or not it was kept."""
        self.counts = [0] * sources
        """How many logs each source has."""

    def add(self, parts: Parts, lines: Growing, origin: int, share: float) -> None:
        """Appends logs of the source at `origin`, which make this `share` of the input read."""
        parts.shift_sources(len(self.lines.values))
        self.parts.add(parts, share)
        self.lines.add(lines, share)
        self.counts[origin] += len(lines.values)


class _Progress:
    """Counts the bytes of the sources as they are read."""

    def __init__(self, total: int, on_read: Callable[[int], object] = int) -> None:
        self._total = total
        self._on_read = on_read
        self._done = 0

    def update(self, count: int) -> None:
        """Notes `count` more."""
        self._done += count
        self._on_read(count)

    @property
    def share(self) -> float:
        """How much has been read; 1 if that is not known."""
        return self._done / self._total if 0 < self._done < self._total else 1


def _read(
    sources: Sequence[Source], archives: Archives, progress: _Progress, moves: bool, threads: int
) -> _Read:
    read = _Read(len(sources), moves)
    waiting: deque[tuple[Future[Parts], Growing, int, float]] = deque()

    def add_oldest() -> None:
        job, lines, origin, share = waiting.popleft()
        read.add(job.result(), lines, origin, share)

    with ThreadPoolExecutor(threads) as pool:
        for origin, source in enumerate(sources):
            for block in source.blocks(archives, progress.update):
                job = pool.submit(_tabulate, block, source.file, moves)
                lines = Growing(np.array(block.lines, np.int32))
                waiting.append((job, lines, origin, progress.share))
                if len(waiting) > threads:
                    add_oldest()
        while waiting:
            add_oldest()
    return read


def _read_on_worker(source: Source, moves: bool) -> _Read:
    with closing(Archives()) as archives:
        return _read([source], archives, _Progress(source.size), moves, 1)


def _read_on_cluster(
    sources: Sequence[Source], client: Any, progress: _Progress, moves: bool
) -> _Read:
    read = _Read(len(sources), moves)
    jobs = deque(client.submit(_read_on_worker, it, moves, pure=False) for it in sources)
    for origin, source in enumerate(sources):
        own = jobs.popleft().result()
        progress.update(source.size)
        read.add(own.parts, own.lines, origin, progress.share)
    return read


def _attempts(read: _Read) -> pd.DataFrame:
    """The attempts at every game, in the order of the input.

    Each has its `origin` among the sources, its `place` in that one, and its `line`.
    """
    whole, counts = read.parts, read.counts
    firsts = np.cumsum([0, *counts])
    tables = {"runner": whole.attempts} | {game: it.attempts for game, it in whole.netflow.items()}
    frames = [frame(table).assign(game=game) for game, table in tables.items()]
    attempts = stack([it for it in frames if len(it)] or frames[:1])
    if not attempts["source"].is_monotonic_increasing:
        attempts = attempts.sort_values("source", ignore_index=True)
    logs = attempts.pop("source").to_numpy()
    attempts["origin"] = np.repeat(np.arange(len(counts), dtype=np.int32), counts)[logs]
    attempts["place"] = logs - firsts[attempts["origin"]]
    attempts["line"] = read.lines.values[logs]
    return attempts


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
        size = sum(source.size for source in sources)
        with progress_bar(progress, "Replaying", size or None, "B") as bar:
            counter = _Progress(size, bar.update)
            if client is None:
                read = _read(sources, archives, counter, moves, threads)
            else:
                read = _read_on_cluster(sources, client, counter, moves)
        whole, attempts = read.parts, _attempts(read)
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
