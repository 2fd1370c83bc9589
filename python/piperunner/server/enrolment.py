"""Lets a participant in."""

import functools
import json
import secrets
from random import Random, SystemRandom
from sqlite3 import Connection
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from .._study.records import Participant, find_participant
from . import identity
from .balance import assign, tallies
from .refusals import MOST_PARTICIPANTS, Refusal
from .study import OpenStudy


class Joining(BaseModel):
    """The body of a request to join."""

    model_config = ConfigDict(strict=True)

    participant: str | int | None = None
    consent: bool = False
    design: str | None = None
    """The one whose consent they were shown."""
    signature: Annotated[str | None, Field(alias="pass")] = None
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,200}$")] = Field(
        default_factory=lambda: secrets.token_urlsafe(32)
    )
    """A page chooses its own and stores it first, so a lost answer locks nobody out."""


def _id_of(study: OpenStudy, joining: Joining) -> str:
    entry = study.file.entry
    if entry == "personal" and joining.signature is None:
        raise Refusal(403, "needs-link")
    if joining.participant not in (None, ""):
        return identity.clean_id(joining.participant)
    if entry == "address":
        raise Refusal(400, "needs-id", name=study.file.id_parameter)
    return identity.made_up_id()


def _enrol(
    connection: Connection, study: OpenStudy, id: str, now: float, simulated: Random | None
) -> None:
    counts = tallies(connection, study.active_since(now))
    places = study.file.places
    is_full = places is not None and sum(it.finished + it.playing for it in counts) >= places
    if is_full or sum(it.joined for it in counts) >= MOST_PARTICIPANTS:
        raise Refusal(403, "study-full")
    design_of = functools.partial(study.designs.get, connection)
    condition, sequence, task_order = assign(
        study.design, counts, design_of, simulated or SystemRandom()
    )
    connection.execute(
        """INSERT INTO participants (id, handle, design, condition, sequence, task_order,
            is_simulated, joined_at, seen_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        [
            id,
            secrets.token_hex(12),
            study.design_id,
            condition,
            sequence,
            json.dumps(task_order),
            simulated is not None,
            now,
            now,
        ],
    )


def join(
    connection: Connection,
    study: OpenStudy,
    joining: Joining,
    now: float,
    simulated: Random | None = None,
) -> Participant:
    """Enrols a newcomer, or lets in someone who has their token or their personal link.

    A simulated player brings the random numbers that choose their condition.
    """
    if holder := identity.holder_of(connection, study, joining.token):
        return holder
    id = _id_of(study, joining)
    if joining.signature is not None:
        identity.check_pass(study, id, joining.signature)
    is_known = find_participant(connection, id, study.designs) is not None
    # Without consent, only the holder of a personal link learns whether the id has joined.
    if not joining.consent and not (is_known and joining.signature):
        raise Refusal(400, "needs-consent")
    if is_known and joining.signature is None:
        raise Refusal(409, "id-taken")
    if not is_known:
        if joining.design not in (None, study.design_id):
            raise Refusal(409, "design-changed")
        _enrol(connection, study, id, now, simulated)
    identity.grant(connection, id, joining.token)
    return identity.authenticate(connection, study, joining.token)
