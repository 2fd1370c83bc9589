"""Stores a checked log once, in the place of any earlier part of it."""

import dataclasses
import json
from collections.abc import Iterable
from sqlite3 import Connection

from .. import _core
from .._study.records import Flag, LogSummary, Participant, body_of, logs_of
from ..errors import LogError
from .checking import Arrival, flag
from .refusals import MIB, MOST_BYTES_EACH, MOST_LOGS_EACH, Refusal

SECONDS_OF_GRACE = 5
"""A page sees that time is up only at its next tick, which a busy phone delays."""
_MOST_RIVALS = 10


def _extends(later: bytes, earlier: bytes) -> bool:
    """The token says whose both are, so the players that they name do not count."""
    try:
        return _core.log_extends(*(json.loads(it) | {"player": None} for it in (later, earlier)))
    except (LogError, ValueError):
        return False


def _one_of_each(flags: Iterable[Flag]) -> str:
    return json.dumps(list({it["code"]: it for it in flags}.values()))


def _past_limits(
    arrival: Arrival, participant: Participant, others: list[LogSummary]
) -> list[Flag]:
    if not arrival.is_usable or arrival.task_number is None:
        return []
    task = participant.tasks[arrival.task_number - 1]
    at_task = [it for it in others if it.task_number == arrival.task_number and it.is_usable]
    flags = []
    if len(at_task) >= task["attempts"]:
        flags.append(flag("too-many-attempts", most=task["attempts"]))
    seconds = arrival.seconds + sum(it.seconds for it in at_task)
    if task["time_limit"] is not None and seconds > task["time_limit"] + SECONDS_OF_GRACE:
        flags.append(flag("over-time", got=f"{seconds:.0f}", most=f"{task['time_limit']:g}"))
    return flags


def _put(
    connection: Connection,
    participant: Participant,
    arrival: Arrival,
    held: list[LogSummary],
    replaced: LogSummary | None,
    now: float,
) -> None:
    others = [it for it in held if it is not replaced]
    size = len(arrival.body) + sum(it.size for it in others)
    if len(others) >= MOST_LOGS_EACH or size > MOST_BYTES_EACH:
        raise Refusal(413, "too-many-logs", most=MOST_LOGS_EACH, mib=MOST_BYTES_EACH // MIB)
    # A flag outlives the part that earned it.
    flags = [*(replaced.flags if replaced else []), *arrival.flags]
    flags += _past_limits(arrival, participant, others)
    connection.execute(
        "REPLACE INTO logs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            replaced.id if replaced else None,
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
            now,
            arrival.body,
        ],
    )


def store(connection: Connection, participant: Participant, arrival: Arrival, now: float) -> None:
    """A log that cannot be used never takes the place of one that can."""
    held = logs_of(connection, participant)
    if any(it.digest == arrival.digest for it in held):
        return
    connection.execute("UPDATE participants SET seen_at = ? WHERE id = ?", [now, participant.id])
    rivals = [
        it
        for it in held
        if arrival.attempt is not None
        and (it.attempt, it.is_usable) == (arrival.attempt, arrival.is_usable)
    ]
    for rival in rivals[-_MOST_RIVALS:]:
        body = body_of(connection, rival)
        if _extends(body, arrival.body):
            flags = _one_of_each([*rival.flags, *arrival.flags])
            connection.execute("UPDATE logs SET flags = ? WHERE id = ?", [flags, rival.id])
            return
        if _extends(arrival.body, body):
            _put(connection, participant, arrival, held, rival, now)
            return
    if rivals and arrival.is_usable:
        flags_too = [*arrival.flags, flag("other-play")]
        aside = dataclasses.replace(arrival, is_usable=False, is_finished=False, flags=flags_too)
        store(connection, participant, aside, now)
    else:
        _put(connection, participant, arrival, held, None, now)
