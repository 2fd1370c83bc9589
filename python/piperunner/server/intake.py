"""Stores a checked log once, in the place of any earlier part of it."""

import dataclasses
import json
from collections.abc import Iterable
from sqlite3 import Connection

from .. import _core
from .._study.design import Task
from .._study.records import Flag, LogSummary, Participant, body_of, logs_of, logs_of_attempt
from ..errors import LogError
from .checking import Arrival, flag
from .refusals import MIB, MOST_BYTES_EACH, MOST_LOGS_EACH, Refusal

SECONDS_OF_GRACE = 5
"""A page sees that time is up only at its next tick, which a busy phone delays."""
_MOST_RIVALS = 3
"""Comparing is slow, and only a forger has more logs than this under one id."""


def _extends(later: bytes, earlier: bytes) -> bool:
    """The token says whose both are, so the players that they name do not count."""
    try:
        return _core.log_extends(*(json.loads(it) | {"player": None} for it in (later, earlier)))
    except (LogError, ValueError):
        return False


def _one_of_each(flags: Iterable[Flag]) -> str:
    return json.dumps(list({it["code"]: it for it in flags}.values()))


def _past_limits(task: Task, attempts: int, seconds: float) -> list[Flag]:
    flags = []
    if attempts > task["attempts"]:
        flags.append(flag("too-many-attempts", most=task["attempts"]))
    if task["time_limit"] is not None and seconds > task["time_limit"] + SECONDS_OF_GRACE:
        flags.append(flag("over-time", got=f"{seconds:.6g}", most=f"{task['time_limit']:g}"))
    return flags


def _put(
    connection: Connection,
    participant: Participant,
    arrival: Arrival,
    replaced: LogSummary | None,
    now: float,
) -> None:
    own_id = replaced.id if replaced else None
    others = connection.execute(
        """SELECT count(*) AS logs, total(size) AS size,
            total(is_usable AND task_number = :task) AS attempts,
            total(seconds) FILTER (WHERE is_usable AND task_number = :task) AS seconds
        FROM logs WHERE participant = :participant AND id IS NOT :own""",
        {"participant": participant.id, "task": arrival.task_number, "own": own_id},
    ).fetchone()
    if others["logs"] >= MOST_LOGS_EACH or others["size"] + len(arrival.body) > MOST_BYTES_EACH:
        raise Refusal(413, "too-many-logs", most=MOST_LOGS_EACH, mib=MOST_BYTES_EACH // MIB)
    # A flag outlives the part that earned it.
    flags = [*(replaced.flags if replaced else []), *arrival.flags]
    if arrival.is_usable and arrival.task_number:
        task = participant.tasks[arrival.task_number - 1]
        flags += _past_limits(task, others["attempts"] + 1, others["seconds"] + arrival.seconds)
        # Logs come in any order, so the last to come need not be the one too many.
        if others["attempts"] == task["attempts"]:
            for log in logs_of(connection, participant):
                if log.task_number == arrival.task_number and log.is_usable:
                    _add_flags(connection, log, [flag("too-many-attempts", most=task["attempts"])])
    connection.execute(
        "REPLACE INTO logs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            own_id,
            participant.id,
            arrival.task_number,
            arrival.attempt,
            arrival.digest,
            len(arrival.body),
            arrival.moves,
            arrival.seconds,
            arrival.is_finished,
            arrival.is_usable,
            _one_of_each(flags),
            arrival.started_at,
            now,
            arrival.body,
        ],
    )


def _add_flags(connection: Connection, log: LogSummary, flags: Iterable[Flag]) -> None:
    merged = _one_of_each([*log.flags, *flags])
    connection.execute("UPDATE logs SET flags = ? WHERE id = ?", [merged, log.id])


def store(connection: Connection, participant: Participant, arrival: Arrival, now: float) -> None:
    """A log that cannot be used never takes the place of one that can."""
    query = "SELECT 1 FROM logs WHERE participant = ? AND attempt IS ? AND digest = ?"
    if connection.execute(query, [participant.id, arrival.attempt, arrival.digest]).fetchone():
        return
    connection.execute("UPDATE participants SET seen_at = ? WHERE id = ?", [now, participant.id])
    namesakes = logs_of_attempt(connection, participant, arrival.attempt)
    rivals = [it for it in namesakes if it.is_usable == arrival.is_usable][-_MOST_RIVALS:]
    for rival in rivals:
        body = body_of(connection, rival)
        if rival.moves >= arrival.moves and _extends(body, arrival.body):
            _add_flags(connection, rival, arrival.flags)
            return
        if rival.moves <= arrival.moves and _extends(arrival.body, body):
            _put(connection, participant, arrival, rival, now)
            return
    if rivals and arrival.is_usable:
        forked = flag("other-play")
        arrival = dataclasses.replace(arrival, flags=[*arrival.flags, forked])
        for rival in rivals:
            _add_flags(connection, rival, [forked])
    _put(connection, participant, arrival, None, now)
