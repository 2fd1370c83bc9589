"""Each log as the server vouches for it."""

import json
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

from .design import Answer
from .records import LogSummary, Participant, all_participants, body_of, logs_of
from .steps import Ending, endings_of


def _labels(participant: Participant, log: LogSummary, ending: Ending) -> dict[str, Answer]:
    number = log.task_number or 0
    labels: dict[str, Answer] = {
        "condition": participant.condition,
        "design": participant.design_id,
        "task_number": number,
        "practice": participant.is_practice(number),
        "time_limit": participant.tasks[number - 1]["time_limit"],
        "ending": ending,
        "flagged": bool(log.flags),
        "finished_study": participant.finished_at is not None,
        "lost_logs": participant.lost_logs,
        "simulated": participant.is_simulated or None,
        **participant.answers,
    }
    return {name: value for name, value in labels.items() if value is not None}


def _labelled(body: bytes, participant: Participant, log: LogSummary, ending: Ending) -> str:
    sent: dict[str, Any] = json.loads(body)
    sent["player"] = participant.id
    sent["labels"] = _labels(participant, log, ending)
    sent["features"] = participant.tasks[(log.task_number or 0) - 1]["features"]
    # Of logs that share an id, an analysis would keep only the longest.
    if any(flag["code"] == "other-play" for flag in log.flags):
        sent["attempt"] = f"{log.attempt}~{log.id}"
    return json.dumps(sent, separators=(",", ":"))


def every_log(connection: Connection) -> Iterator[tuple[LogSummary, str | None]]:
    """A usable one comes with its text, with the server's player, labels and switches."""
    for participant in all_participants(connection):
        logs = logs_of(connection, participant)
        endings = endings_of(participant, logs)
        for log in logs:
            text = None
            if log.is_usable:
                text = _labelled(body_of(connection, log), participant, log, endings[log.id])
            yield log, text
