"""All that a study's participants meet, as the plain data that is stored with their logs."""

import hashlib
import json
from typing import Any, Literal, TypeAlias, TypedDict

Answer: TypeAlias = str | int | float | None
"""None is a question that was left blank."""
Order: TypeAlias = Literal["fixed", "shuffled", "counterbalanced"]
QuestionKind: TypeAlias = Literal["choice", "scale", "number", "text"]

TAKEN_NAMES = {
    *("condition", "design", "task_number", "practice", "time_limit", "ending", "flagged"),
    *("finished_study", "lost_logs", "simulated"),
    *("participant", "status", "tasks", "joined_at", "finished_at", "code", "flags"),
}
"""The labels, and the columns of an export, that stand beside the answers."""
LARGEST_NUMBER = 1e15
"""In an answer. JavaScript holds every whole number up to it."""


class Question(TypedDict):
    """One question. `ends` are the words at the two ends of a scale."""

    id: str
    text: str
    kind: QuestionKind
    choices: list[str]
    least: float | None
    most: float | None
    whole: bool
    ends: list[str]
    required: bool


class Task(TypedDict):
    """One puzzle, and the terms on which it is played."""

    game: Literal["runner", "netwalk", "mania"]
    name: str
    log: dict[str, Any]
    """A log with no moves. It names the puzzle and the scoring, and holds a custom level whole."""
    features: dict[str, bool]
    time_limit: float | None
    attempts: int
    skip: bool


class Condition(TypedDict):
    """The `practice` comes first, and then the `tasks` in their `order`."""

    instructions: str
    practice: list[Task]
    tasks: list[Task]
    order: Order


class Design(TypedDict):
    """The texts are Markdown."""

    title: str
    language: str
    messages: dict[str, Any]
    theme: str
    consent: str
    instructions: str
    pictures: dict[str, str]
    """The hash of each that the texts show."""
    before: list[Question]
    after: list[Question]
    conditions: dict[str, Condition]


def design_id(design: Design) -> str:
    """A short name that changes with anything in the design."""
    digest = hashlib.sha256(json.dumps(design, sort_keys=True).encode()).hexdigest()
    # The letter keeps a spreadsheet from reading it as a number.
    return f"d{digest[:8]}"


def differences(old: object, new: object, place: str = "") -> list[str]:
    """The keys in which two designs differ, such as `conditions.timed.tasks.time_limit`."""
    if old == new:
        return []
    found = []
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for before, after in zip(old, new, strict=True):
            found += differences(before, after, place)
        return list(dict.fromkeys(found))
    if place.endswith((".log", ".name")):
        return [f"{place.rpartition('.')[0]} (a puzzle, or its scoring)"]
    if not isinstance(old, dict) or not isinstance(new, dict) or place == "messages":
        return [place]
    for key in old | new:
        found += differences(old.get(key), new.get(key), f"{place}.{key}".removeprefix("."))
    return list(dict.fromkeys(found))
