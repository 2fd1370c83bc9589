"""A study's data as files: the logs for `analysis.load`, and tables for a spreadsheet."""

import csv
import io
import json
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import IO

from .._causes import input_error
from .._files import replacing, replacing_together
from .._spreadsheet import guarded
from .._study.database import EXPORT_MANIFEST, EXPORTED_LOGS, VERSION
from .._study.labels import every_log
from .._study.records import all_logs, all_participants, body_of, logs_of
from .overview import where_is

_SET_ASIDE = "set-aside.jsonl"


def _time(seconds: float | None) -> datetime | None:
    return None if seconds is None else datetime.fromtimestamp(int(seconds), UTC)


def _as_csv(rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    """In UTF-8, with the byte-order mark that Excel needs."""
    yield "\ufeff".encode()
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(map(guarded, row))
        yield line.getvalue().encode(errors="replace")


def _flags_by_line(connection: Connection) -> Iterator[dict[str, object]]:
    lines: Counter[str] = Counter()
    for _, log in all_logs(connection):
        file = EXPORTED_LOGS if log.is_usable else _SET_ASIDE
        lines[file] += 1
        place = {"file": file, "line": lines[file], "analysed": log.is_usable}
        yield from ({**place, "reason": flag["message"]} for flag in log.flags)


def _manifest(connection: Connection) -> Iterator[bytes]:
    query = """SELECT id, contents FROM designs WHERE id IN (SELECT design FROM participants)
        ORDER BY first_served_at"""
    manifest = {
        "format": "piperunner-study-export",
        "version": VERSION,
        "designs": {row["id"]: json.loads(row["contents"]) for row in connection.execute(query)},
        "flags": list(_flags_by_line(connection)),
    }
    yield json.dumps(manifest, indent=1).encode()


def _participant_rows(connection: Connection) -> Iterator[list[object]]:
    everyone = list(all_participants(connection))
    questions = list(dict.fromkeys(it["id"] for each in everyone for it in each.questions))
    about = ["participant", "condition", "design", "status", "tasks", "joined_at", "finished_at"]
    yield [*about, "code", "flags", "lost_logs", "simulated", *questions]
    for each in everyone:
        yield [
            each.id,
            each.condition,
            each.design_id,
            where_is(each),
            " ".join(task["name"] for task in each.tasks),
            _time(each.joined_at),
            _time(each.finished_at),
            each.code,
            sum(len(log.flags) for log in logs_of(connection, each)),
            each.lost_logs,
            each.is_simulated,
            *(each.answers.get(id) for id in questions),
        ]


def _flag_rows(connection: Connection) -> Iterator[list[object]]:
    yield [
        "participant",
        "log",
        "attempt",
        "task_number",
        "received_at",
        "analysed",
        "code",
        "reason",
    ]
    for each, log in all_logs(connection):
        about = [each.id, log.id, log.attempt, log.task_number, _time(log.received_at)]
        for flag in log.flags:
            yield [*about, log.is_usable, flag["code"], flag["message"]]


def _usable_logs(connection: Connection) -> Iterator[bytes]:
    return (f"{text}\n".encode() for _, text in every_log(connection) if text)


def _logs_set_aside(connection: Connection) -> Iterator[bytes]:
    for each, log in all_logs(connection):
        if not log.is_usable:
            sent = body_of(connection, log).decode()
            line = json.dumps({"participant": each.id, "log": log.id, "sent": sent})
            yield f"{line}\n".encode()


FILES: dict[str, Callable[[Connection], Iterable[bytes]]] = {
    EXPORTED_LOGS: _usable_logs,
    "participants.csv": lambda connection: _as_csv(_participant_rows(connection)),
    "flags.csv": lambda connection: _as_csv(_flag_rows(connection)),
    _SET_ASIDE: _logs_set_aside,
    EXPORT_MANIFEST: _manifest,
}


def write_zip(connection: Connection, file: IO[bytes]) -> None:
    """Every file, in one archive."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in FILES.items():
            with archive.open(name, "w", force_zip64=True) as member:
                member.writelines(contents(connection))


def write(connection: Connection, target: Path) -> None:
    """A zip or a folder, which takes the place of an earlier export only once it is whole."""
    if target.suffix.lower() in (".csv", ".json", ".jsonl", ".xlsx", ".sqlite"):
        raise input_error(str(target), "not-an-export")
    if target.suffix.lower() == ".zip":
        with replacing(target) as file:
            write_zip(connection, file)
        return
    with replacing_together(target, FILES) as drafts:
        for name, contents in FILES.items():
            with (drafts / name).open("wb") as file:
                file.writelines(contents(connection))
