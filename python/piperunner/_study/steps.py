"""A participant's pages, and how each of their attempts ended."""

from collections import defaultdict
from typing import Literal, NamedTuple, TypeAlias

from .design import Task
from .records import LogSummary, Participant

Ending: TypeAlias = Literal["finished", "restarted", "timed out", "skipped", "open"]
# JavaScript's clock and ours may round a sum of seconds differently.
_ROUNDING = 0.001


class Step(NamedTuple):
    """One page of the study."""

    kind: Literal["before", "instructions", "task", "after", "end"]
    task_number: int = 0


def instructions_of(participant: Participant) -> str:
    """The study's, and then the condition's."""
    design = participant.design
    own = design["conditions"][participant.condition]["instructions"]
    return f"{design['instructions']}\n\n{own}".strip()


def steps_of(participant: Participant) -> list[Step]:
    """Their pages after consent, in order."""
    steps = [Step("before")] if participant.design["before"] else []
    if instructions_of(participant):
        steps.append(Step("instructions"))
    steps += [Step("task", number) for number in range(1, len(participant.tasks) + 1)]
    if participant.design["after"]:
        steps.append(Step("after"))
    return [*steps, Step("end")]


def by_task(logs: list[LogSummary]) -> dict[int | None, list[LogSummary]]:
    """The logs of each task, by its number, in the order in which they were begun."""
    grouped = defaultdict(list)
    for log in sorted(logs, key=lambda it: it.started_at or ""):
        grouped[log.task_number].append(log)
    return grouped


def is_out_of_time(task: Task, logs: list[LogSummary]) -> bool:
    """Whether these attempts have used up the task's time."""
    limit = task["time_limit"]
    return limit is not None and sum(it.seconds for it in logs) >= limit - _ROUNDING


def endings_of(participant: Participant, logs: list[LogSummary]) -> dict[int, Ending]:
    """By the id of each usable log. An `open` one is still in play, or was walked away from."""
    played = by_task([it for it in logs if it.is_usable])
    endings: dict[int, Ending] = {}
    for index, step in enumerate(steps_of(participant)):
        own = played[step.task_number]
        for log in own:
            if log.is_finished:
                endings[log.id] = "finished"
            elif log is not own[-1]:
                endings[log.id] = "restarted"
            elif is_out_of_time(participant.tasks[step.task_number - 1], own):
                endings[log.id] = "timed out"
            else:
                endings[log.id] = "skipped" if participant.step > index else "open"
    return endings
