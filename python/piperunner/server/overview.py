"""What the researcher is shown: the balance, who is where, and one participant's attempts."""

from collections import Counter
from sqlite3 import Connection
from typing import Any, NamedTuple

from .._study.design import differences
from .._study.records import Participant, logs_of
from .._study.steps import endings_of, steps_of
from . import identity
from .balance import tallies
from .study import OpenStudy

PAGE_SIZE = 100
_WHERE = {
    "before": "questions before",
    "instructions": "instructions",
    "after": "questions after",
    "end": "sending logs",
}


class Balance(NamedTuple):
    """The people in one condition. Those who have `left` may still come back."""

    condition: str
    joined: int
    playing: int
    left: int
    finished: int


def balance(connection: Connection, study: OpenStudy, now: float) -> list[Balance]:
    """A row for each condition of the design, and for any that an earlier one had."""
    counts = tallies(connection, study.active_since(now))
    rows = []
    for name in dict.fromkeys([*study.design["conditions"], *(it.condition for it in counts)]):
        own = [it for it in counts if it.condition == name]
        joined = sum(it.joined for it in own)
        playing = sum(it.playing for it in own)
        finished = sum(it.finished for it in own)
        rows.append(Balance(name, joined, playing, joined - playing - finished, finished))
    return rows


def where_is(participant: Participant) -> str:
    """The page that they last reported, in words."""
    if participant.finished_at is not None:
        return "finished"
    step = steps_of(participant)[participant.step]
    if step.kind != "task":
        return _WHERE[step.kind]
    # They are numbered as on the participant's own screen.
    practice = participant.practice_count
    if step.task_number <= practice:
        return f"practice {step.task_number} of {practice}"
    return f"task {step.task_number - practice} of {len(participant.tasks) - practice}"


def _row(
    connection: Connection, study: OpenStudy, participant: Participant, now: float
) -> dict[str, Any]:
    query = "SELECT count(*), coalesce(sum(flags != '[]'), 0) FROM logs WHERE participant = ?"
    logs, flagged = connection.execute(query, [participant.id]).fetchone()
    is_finished = participant.finished_at is not None
    return {
        "id": participant.id,
        "condition": participant.condition,
        "design": participant.design_id,
        "where": where_is(participant),
        "hasLeft": not is_finished and participant.seen_at <= study.active_since(now),
        "isSimulated": participant.is_simulated,
        "joinedAt": participant.joined_at,
        "seenAt": participant.seen_at,
        "logs": logs,
        "flagged": flagged,
        "lostLogs": participant.lost_logs,
        "code": participant.code,
    }


def _designs(connection: Connection, study: OpenStudy) -> list[dict[str, Any]]:
    """Those that anyone has joined under, and today's."""
    joined = Counter(row[0] for row in connection.execute("SELECT design FROM participants"))
    stored = connection.execute("SELECT id FROM designs ORDER BY first_served_at").fetchall()
    return [
        {
            "id": id,
            "joined": joined[id],
            "differences": differences(study.designs.get(connection, id), study.design),
        }
        for (id,) in stored
        if joined[id] or id == study.design_id
    ]


def overview(
    connection: Connection, study: OpenStudy, now: float, find: str, only_flagged: bool, page: int
) -> dict[str, Any]:
    """The totals, and a page of the participants whose id or code holds `find`, latest first."""
    matching = """FROM participants
        WHERE (instr(lower(id), lower(:find)) OR instr(lower(code), lower(:find)))
        AND (NOT :flagged OR lost_logs
            OR id IN (SELECT participant FROM logs WHERE flags != '[]'))"""
    values = {"find": find, "flagged": only_flagged, "size": PAGE_SIZE, "skip": page * PAGE_SIZE}
    rows = connection.execute(
        f"SELECT * {matching} ORDER BY joined_at DESC, id LIMIT :size OFFSET :skip", values
    )
    participants = [Participant.of(connection, row, study.designs) for row in rows]
    count_flagged = "SELECT count(*) FROM logs WHERE flags != '[]'"
    return {
        "title": study.design["title"],
        "isPilot": study.is_pilot,
        "url": study.file.url,
        "now": now,
        "balance": [it._asdict() for it in balance(connection, study, now)],
        "designs": _designs(connection, study),
        "logs": connection.execute("SELECT count(*) FROM logs").fetchone()[0],
        "flagged": connection.execute(count_flagged).fetchone()[0],
        "matching": connection.execute(f"SELECT count(*) {matching}", values).fetchone()[0],
        "pageSize": PAGE_SIZE,
        "participants": [_row(connection, study, it, now) for it in participants],
    }


def details(
    connection: Connection, study: OpenStudy, participant: Participant, now: float
) -> dict[str, Any]:
    """One participant's answers and attempts, and the link that lets them back in."""
    logs = logs_of(connection, participant)
    endings = endings_of(participant, logs)
    attempts = [
        {
            "id": log.id,
            "taskNumber": log.task_number,
            "task": participant.tasks[log.task_number - 1]["name"] if log.task_number else None,
            "moves": log.moves,
            "seconds": log.seconds,
            "ending": endings.get(log.id, "set aside"),
            "flags": [it["message"] for it in log.flags],
        }
        for log in logs
    ]
    answers = [
        {"question": it["text"], "answer": participant.answers[it["id"]]}
        for it in participant.questions
        if it["id"] in participant.answers
    ]
    return {
        **_row(connection, study, participant, now),
        "link": identity.personal_link(study, participant.id),
        "answers": answers,
        "attempts": attempts,
    }
