"""Takes the logs out of a study's database, which its server may be writing to."""

import json
from pathlib import Path

from ..._study.database import snapshot
from ..._study.records import all_participants, labelled, logs_of
from .cells import Numbered
from .problems import Problem


def read_store(path: Path) -> tuple[Numbered, list[Problem]]:
    """The usable logs, each with its number in the store, and a problem for each flag."""
    logs: Numbered = []
    flags = []
    with snapshot(path) as connection:
        for participant in all_participants(connection):
            for log in logs_of(connection, participant):
                if log.is_usable:
                    text = json.dumps(labelled(connection, participant, log), separators=(",", ":"))
                    logs.append((log.id, text))
                for flag in log.flags:
                    flags.append(
                        Problem(str(path), log.id, "flagged", flag["message"], log.is_usable)
                    )
    return logs, flags
