"""What a participant's page is told. None of it gives away the completion code."""

import json
from sqlite3 import Connection
from typing import Any

from .._study.design import Design
from .._study.records import LogSummary, Participant, body_of, logs_of
from .._study.steps import Step, by_task, instructions_of, steps_of
from .progress import steps_undone
from .prose import as_html
from .study import OpenStudy


def _look(design: Design) -> dict[str, Any]:
    return {
        "title": design["title"],
        "language": design["language"],
        "messages": design["messages"],
        "theme": design["theme"],
    }


def front_page(study: OpenStudy) -> dict[str, Any]:
    """What anyone may know."""
    return {
        "id": study.id,
        "design": study.design_id,
        "look": _look(study.design),
        "consent": as_html(study.design["consent"]),
        "entry": study.file.entry,
        "idParameter": study.file.id_parameter,
        "sharedDevices": study.file.shared_devices,
    }


def _resumable(logs: list[LogSummary]) -> list[LogSummary]:
    return [it for it in logs if it.is_usable and it.attempt is not None]


def _describe(step: Step, participant: Participant, logs: list[LogSummary]) -> dict[str, Any]:
    if step.kind == "before" or step.kind == "after":
        return {"kind": "questions", "questions": participant.design[step.kind]}
    if step.kind == "instructions":
        return {"kind": "instructions", "html": as_html(instructions_of(participant))}
    if step.kind == "end":
        return {"kind": "end"}
    task = participant.tasks[step.task_number - 1]
    return {
        "kind": "task",
        "number": step.task_number,
        "isPractice": participant.is_practice(step.task_number),
        "game": task["game"],
        "log": task["log"],
        "features": task["features"],
        "timeLimit": task["time_limit"],
        "attempts": task["attempts"],
        "canSkip": task["skip"],
        "played": [
            {
                "attempt": it.attempt,
                "moves": it.moves,
                "seconds": it.seconds,
                "isFinished": it.is_finished,
            }
            for it in _resumable(logs)
        ],
    }


def session_of(connection: Connection, participant: Participant) -> dict[str, Any]:
    """Their whole plan, so that play goes on offline, and enough to go on from on a new device."""
    logs = logs_of(connection, participant)
    played = by_task(logs)
    steps = steps_of(participant)
    undone = steps_undone(participant, logs)
    described = [_describe(it, participant, played[it.task_number]) for it in steps]
    for index, step in enumerate(steps):
        at_task = _resumable(played[step.task_number])
        if at_task and (index >= participant.step or index in undone):
            described[index]["lastLog"] = json.loads(body_of(connection, at_task[-1]))
    return {
        "participant": participant.id,
        "handle": participant.handle,
        "condition": participant.condition,
        "design": participant.design_id,
        "look": _look(participant.design),
        "steps": described,
        "step": participant.step,
        # A page may report a step before its log has come, and then be lost with that log.
        "undone": undone,
    }
