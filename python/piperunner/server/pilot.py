"""Takes simulated players through a design, by the server's own steps, in a store of its own."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing, nullcontext
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from sqlite3 import Connection
from statistics import median
from typing import NamedTuple

from .._causes import input_error
from .._study import database
from .._study.records import Participant, all_participants, logs_of
from .._study.steps import endings_of, steps_of
from . import checking, enrolment, identity, intake, progress, simulated
from .overview import Balance, balance
from .refusals import Refusal
from .study import OpenStudy


class Outcome(NamedTuple):
    """How one condition went."""

    people: Balance
    endings: Counter[str]
    """Of its attempts."""
    minutes: float | None
    """The median time in play of those who finished."""


def _take_part(
    connection: Connection, study: OpenStudy, id: str, dropout: float, random: Random
) -> None:
    joining = enrolment.Joining(participant=id, consent=True)

    def as_stored() -> Participant:
        return identity.authenticate(connection, study, joining.token)

    now = time.time()
    participant = enrolment.join(connection, study, joining, now, random)
    steps = steps_of(participant)
    last_step = random.randrange(len(steps) - 1) if random.random() < dropout else len(steps) - 1
    for index, step in enumerate(steps[:last_step]):
        answers = {}
        if step.kind == "before" or step.kind == "after":
            answers = {it["id"]: simulated.answer(it, random) for it in study.design[step.kind]}
        elif step.kind == "task":
            game = simulated.play(participant.tasks[step.task_number - 1], random)
            log = game.log(
                attempt=f"{id}-{step.task_number}",
                started_at=datetime.fromtimestamp(int(now) + index, UTC),
                labels={"task_number": step.task_number},
            )
            arrival = checking.check(
                json.dumps(log).encode(), participant, lambda: nullcontext(connection)
            )
            intake.store(connection, participant, arrival, now)
        report = progress.Report(step=index + 1, answers=answers)
        progress.record(connection, as_stored(), report, now)
    if steps[last_step].kind == "end":
        progress.finish(connection, study, as_stored(), progress.Report(), now)


def _outcomes(connection: Connection, study: OpenStudy) -> Iterator[Outcome]:
    minutes = defaultdict(list)
    endings: dict[str, Counter[str]] = defaultdict(Counter)
    for participant in all_participants(connection):
        logs = logs_of(connection, participant)
        endings[participant.condition].update(endings_of(participant, logs).values())
        if participant.finished_at is not None:
            minutes[participant.condition].append(sum(it.seconds for it in logs) / 60)
    for people in balance(connection, study, time.time()):
        own = minutes[people.condition]
        yield Outcome(people, endings[people.condition], median(own) if own else None)


def run_pilot(folder: Path, players: int, dropout: float, seed: int) -> list[Outcome]:
    """Replaces the last pilot's data. The players come one by one, and stop if the study fills."""
    random = Random(seed)
    with closing(OpenStudy(folder, pilot=True)) as study:
        study.record_design()
        # One who has left is known to have, and so holds no place against the next.
        study.file = study.file.model_copy(update={"entry": "open", "idle_minutes": 0})
        with database.exclusive(study.path) as connection:
            connection.execute("DELETE FROM participants")
            for number in range(1, players + 1):
                try:
                    _take_part(connection, study, f"sim-{number}", dropout, random)
                except Refusal as refusal:
                    if refusal.fault.code == "study-full":
                        break
                    raise input_error(
                        "pilot", "pilot-stuck", player=f"sim-{number}", detail=str(refusal)
                    ) from None
            return list(_outcomes(connection, study))
