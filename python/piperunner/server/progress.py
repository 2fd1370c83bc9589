"""Where a participant is: their reports, their answers, and whether they have finished."""

import json
from collections import defaultdict
from sqlite3 import Connection
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from .._study.design import LARGEST_NUMBER, Answer, Question, Task
from .._study.records import LogSummary, Participant, logs_of
from .._study.steps import by_task, is_out_of_time, steps_of
from . import identity
from .refusals import LONGEST_ANSWER, MOST_LOGS_EACH, Refusal
from .study import OpenStudy

Count = Annotated[int, Field(ge=0, le=MOST_LOGS_EACH)]


class Extent(BaseModel):
    """How far a page says that one of its logs goes."""

    attempt: str
    moves: int
    seconds: float


class Report(BaseModel):
    """What a page tells the server as it goes. It can be sent again, or late."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False)

    step: Count = 0
    answers: dict[str, Answer] = {}
    logs: list[Extent] = []
    lost: Count = 0
    """How many logs the browser has lost for good."""


def _is_played(task: Task, logs: list[LogSummary]) -> bool:
    """A log that failed counts, so that a fault of ours traps nobody. It has its flag."""
    if any(task["skip"] or it.is_finished or not it.is_usable for it in logs):
        return True
    return is_out_of_time(task, logs)


def steps_undone(participant: Participant, logs: list[LogSummary]) -> list[int]:
    """The indexes of the steps of which the server lacks a log or an answer."""
    played = by_task(logs)
    undone = []
    for index, step in enumerate(steps_of(participant)):
        if step.kind == "task":
            is_done = _is_played(participant.tasks[step.task_number - 1], played[step.task_number])
        elif step.kind == "before" or step.kind == "after":
            required = [it["id"] for it in participant.design[step.kind] if it["required"]]
            is_done = all(id in participant.answers for id in required)
        else:
            is_done = True
        if not is_done:
            undone.append(index)
    return undone


def _fits(question: Question, answer: Answer) -> bool:
    if answer is None:
        return not question["required"]
    if question["kind"] == "choice":
        return answer in question["choices"]
    if question["kind"] == "text":
        return isinstance(answer, str) and 0 < len(answer) <= LONGEST_ANSWER
    if isinstance(answer, str) or abs(answer) > LARGEST_NUMBER:
        return False
    least, most = question["least"], question["most"]
    is_in_range = (least is None or answer >= least) and (most is None or answer <= most)
    return is_in_range and (isinstance(answer, int) or not question["whole"])


def record(connection: Connection, participant: Participant, report: Report, now: float) -> None:
    """A step is never taken back, and the first answer to a question stands."""
    questions = {it["id"]: it for it in participant.questions}
    for id, answer in report.answers.items():
        if id not in questions or not _fits(questions[id], answer):
            raise Refusal(400, "bad-answer", question=id[:100])
    last_step = len(steps_of(participant)) - 1
    connection.execute(
        "UPDATE participants SET step = ?, answers = ?, lost_logs = ?, seen_at = ? WHERE id = ?",
        [
            min(max(participant.step, report.step), last_step),
            json.dumps(report.answers | participant.answers),
            max(participant.lost_logs, report.lost),
            now,
            participant.id,
        ],
    )


def finish(
    connection: Connection, study: OpenStudy, participant: Participant, report: Report, now: float
) -> str:
    """The completion code, if the server holds every task's log and each that the page lists."""
    logs = logs_of(connection, participant)
    extents = defaultdict(list)
    for log in logs:
        extents[log.attempt].append((log.moves, log.seconds))
    missing = [
        it.attempt
        for it in report.logs
        if not any(held >= (it.moves, it.seconds) for held in extents[it.attempt])
    ]
    undone = steps_undone(participant, logs)
    if missing or undone:
        raise Refusal(409, "not-finished", more={"missing": missing, "steps": undone})
    if participant.code is not None:
        return participant.code
    code = study.file.completion.code or identity.own_code(study, participant.id)
    connection.execute(
        "UPDATE participants SET finished_at = ?, code = ?, step = ? WHERE id = ?",
        [now, code, len(steps_of(participant)) - 1, participant.id],
    )
    return code
