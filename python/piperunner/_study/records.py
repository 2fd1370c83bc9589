"""The rows of the database."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection, Row
from typing import Self, TypedDict

from .design import Answer, Design, Question, Task

_SUMMARY = """id, task_number, attempt, moves, seconds, is_finished, is_usable, flags, started_at,
    received_at"""


class Flag(TypedDict):
    """One thing that is wrong with a log."""

    code: str
    message: str


class Designs:
    """The stored designs by their ids. They never change, so each is parsed once."""

    def __init__(self) -> None:
        self._parsed: dict[str, Design] = {}

    def get(self, connection: Connection, id: str) -> Design:
        """The design, which has to be stored."""
        if id not in self._parsed:
            row = connection.execute("SELECT contents FROM designs WHERE id = ?", [id]).fetchone()
            self._parsed[id] = json.loads(row["contents"])
        return self._parsed[id]


@dataclass(frozen=True)
class Participant:
    """Someone who has consented, with the design that they joined under."""

    id: str
    handle: str
    """What their browser calls them. It is random, so no two studies share what it stores."""
    design_id: str
    design: Design
    condition: str
    tasks: list[Task]
    """In the order of play."""
    is_simulated: bool
    joined_at: float
    seen_at: float
    step: int
    """How far their page says that they have got."""
    answers: dict[str, Answer]
    lost_logs: int
    finished_at: float | None
    code: str | None

    @classmethod
    def of(cls, connection: Connection, row: Row, designs: Designs) -> Self:
        """The participant in a row of their table."""
        design = designs.get(connection, row["design"])
        condition = design["conditions"][row["condition"]]
        ordered = [condition["tasks"][index] for index in json.loads(row["task_order"])]
        return cls(
            id=row["id"],
            handle=row["handle"],
            design_id=row["design"],
            design=design,
            condition=row["condition"],
            tasks=condition["practice"] + ordered,
            is_simulated=bool(row["is_simulated"]),
            joined_at=row["joined_at"],
            seen_at=row["seen_at"],
            step=row["step"],
            answers=json.loads(row["answers"]),
            lost_logs=row["lost_logs"],
            finished_at=row["finished_at"],
            code=row["code"],
        )

    @property
    def questions(self) -> list[Question]:
        """Those before the tasks, and those after."""
        return self.design["before"] + self.design["after"]

    @property
    def practice_count(self) -> int:
        """How many of the tasks, which come first, are for practice."""
        return len(self.design["conditions"][self.condition]["practice"])

    def is_practice(self, task_number: int) -> bool:
        """Whether the task at that place, from 1, is for practice."""
        return task_number <= self.practice_count


@dataclass(frozen=True)
class LogSummary:
    """A stored log, but for its text."""

    id: int
    task_number: int | None
    attempt: str | None
    moves: int
    seconds: float
    is_finished: bool
    is_usable: bool
    """Whether it is possible play at its task, and so is to be analysed, flagged or not."""
    flags: list[Flag]
    started_at: str | None
    """As the log gives it, by the participant's clock."""
    received_at: float

    @classmethod
    def of(cls, row: Row) -> Self:
        """The log in a row of its table."""
        values = dict(row)
        values["flags"] = json.loads(row["flags"])
        values["is_finished"] = bool(row["is_finished"])
        values["is_usable"] = bool(row["is_usable"])
        return cls(**values)


def find_participant(connection: Connection, id: str, designs: Designs) -> Participant | None:
    """The participant with that id."""
    row = connection.execute("SELECT * FROM participants WHERE id = ?", [id]).fetchone()
    return Participant.of(connection, row, designs) if row else None


def all_participants(connection: Connection) -> Iterator[Participant]:
    """In the order in which they joined."""
    designs = Designs()
    for row in connection.execute("SELECT * FROM participants ORDER BY joined_at, id"):
        yield Participant.of(connection, row, designs)


def logs_of(connection: Connection, participant: Participant) -> list[LogSummary]:
    """In the order in which they first came."""
    query = f"SELECT {_SUMMARY} FROM logs WHERE participant = ? ORDER BY id"
    return [LogSummary.of(row) for row in connection.execute(query, [participant.id])]


def all_logs(connection: Connection) -> Iterator[tuple[Participant, LogSummary]]:
    """Each participant's in turn."""
    for participant in all_participants(connection):
        for log in logs_of(connection, participant):
            yield participant, log


def logs_of_attempt(
    connection: Connection, participant: Participant, attempt: str | None
) -> list[LogSummary]:
    """Those with an id. There are several only if it forked, or some were set aside."""
    query = f"SELECT {_SUMMARY} FROM logs WHERE participant = ? AND attempt = ? ORDER BY id"
    return [LogSummary.of(row) for row in connection.execute(query, [participant.id, attempt])]


def body_of(connection: Connection, log: LogSummary) -> bytes:
    """The log as it was sent."""
    return bytes(connection.execute("SELECT body FROM logs WHERE id = ?", [log.id]).fetchone()[0])
