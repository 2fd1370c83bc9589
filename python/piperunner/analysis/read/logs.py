"""Attempt logs in, a study out."""

import json
import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import numpy as np
import pandas as pd

from ... import _core
from ..._causes import input_error
from ..._logfiles import Block
from ..study import Study
from .columns import Parts, frame
from .problems import Problem, announce
from .sources import Logs, Source, find_sources
from .superseded import find_superseded
from .tables import WORK_LIMIT, assemble, progress_bar


def _tabulate(block: Block, moves: bool) -> tuple[Parts, int, str | None]:
    tables, breaks = _core.tabulate_logs(block.text, moves)
    return Parts.from_core(tables), breaks, block.damage


def _read_source(
    source: Source, moves: bool, threads: int, on_read: Callable[[int], object] = int
) -> Parts:
    def tabulated() -> Iterator[tuple[Parts, int, str | None]]:
        with ThreadPoolExecutor(threads) as pool:
            waiting: deque[Future[Any]] = deque()
            try:
                for block in source.blocks(on_read):
                    waiting.append(pool.submit(_tabulate, block, moves))
                    if len(waiting) > threads:
                        yield waiting.popleft().result()
            except OSError as error:
                waiting.append(pool.submit(_tabulate, Block(b"", str(error)), moves))
            yield from (future.result() for future in waiting)

    parts, first = [], 1
    for part, breaks, damage in tabulated():
        part.attempts["source"].pieces[0] += first
        part.problems = [
            it._replace(file=source.file, line=it.line + first) for it in part.problems
        ]
        first += breaks
        if damage:
            part.problems.append(Problem(source.file, first, "unreadable", damage, False))
        parts.append(part)
    return Parts.join(parts)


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

    `logs` is a file, a folder, a glob pattern, a log as a dict or as JSON text, or a list of any
    of those. `moves=False` leaves out the largest table. With a Dask `client`, each file is read
    by a worker. `work_limit` is what `solve_best` may spend on each level.
    """
    threads = min(os.cpu_count() or 1, 4) if threads is None else threads
    if not (isinstance(threads, int) and 1 <= threads <= 256):
        raise input_error("threads", "not-whole", got=threads, least=1, most=256)
    sources = find_sources(logs)
    sizes = [source.size for source in sources]
    with progress_bar(progress, "Replaying", sum(sizes) or None, "B") as bar:
        if client is None:
            parts = [_read_source(source, moves, threads, bar.update) for source in sources]
        else:
            jobs = deque(client.submit(_read_source, it, moves, 1, pure=False) for it in sources)
            parts = []
            for size in sizes:
                parts.append(jobs.popleft().result())
                bar.update(size)

    origins = np.repeat(np.arange(len(sources), dtype=np.int32), [part.count for part in parts])
    whole = Parts.join(parts)
    del parts
    attempts = frame(whole.attempts).rename(columns={"source": "line"})
    is_superseded, conflicts = find_superseded(attempts, origins, sources)
    files = pd.Categorical([source.file for source in sources])
    attempts["file"] = files.take(origins)
    attempts["started_at"] = pd.to_datetime(
        attempts["started_at"], format="ISO8601", utc=True, errors="coerce"
    )
    labels = _label_columns(attempts.pop("labels"))
    problems = announce([*whole.problems, *conflicts])
    options: dict[str, Any] = {"moves": moves, "progress": progress, "work_limit": work_limit}
    return Study(assemble(whole, attempts, labels, problems, keep=~is_superseded, **options))
