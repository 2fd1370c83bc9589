"""Writes to the database from one thread, with one wait for the disk for all the jobs in hand."""

import sqlite3
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from .._study.database import connect, transaction

Result = TypeVar("Result")
Job: TypeAlias = Callable[[sqlite3.Connection], Result]


class Writer:
    """A job reads and writes in one transaction, so it is safe beside other processes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._waiting: deque[tuple[Job[Any], Future[Any]]] = deque()
        self._thread = ThreadPoolExecutor(1, "study-writer")
        self._connection: sqlite3.Connection | None = None

    def submit(self, job: Job[Result]) -> Future[Result]:
        """The job's result comes once it is on disk. A job that raises has changed nothing."""
        future: Future[Result] = Future()
        self._waiting.append((job, future))
        self._thread.submit(self._write_waiting)
        return future

    def close(self) -> None:
        """Finishes the jobs in hand, and closes the database until the next one."""
        self._thread.submit(self._disconnect).result()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _write_waiting(self) -> None:
        waiting = [self._waiting.popleft() for _ in range(len(self._waiting))]
        batch = [(job, future) for job, future in waiting if future.set_running_or_notify_cancel()]
        if not batch:
            return
        try:
            self._connection = self._connection or connect(self._path)
            with transaction(self._connection):
                outcomes = [_try(self._connection, job) for job, _ in batch]
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, future), outcome in zip(batch, outcomes, strict=True):
            if isinstance(outcome, Exception):
                future.set_exception(outcome)
            else:
                future.set_result(outcome)


def _try(connection: sqlite3.Connection, job: Job[Result]) -> Result | Exception:
    outcome: Result | Exception
    connection.execute("SAVEPOINT job")
    try:
        outcome = job(connection)
    except sqlite3.OperationalError:
        # A full disk may have undone the whole transaction.
        raise
    except Exception as error:
        connection.execute("ROLLBACK TO job")
        outcome = error
    connection.execute("RELEASE job")
    return outcome
