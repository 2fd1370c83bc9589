"""Attempt logs as the actions of a v1 environment."""

import json
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

from .. import _core
from .._causes import input_error
from .._logfiles import numbered_lines
from ..analysis import ProblemsWarning
from ..analysis.read.sources import Archives, Logs, find_sources
from ..errors import PipeRunnerError
from ..netflow import NetwalkGame
from .runner import Deal

GAMES = ["Route", "Netwalk"]
"""Pipe Mania is played in real time, which the environment's steps cannot follow."""
_BOARD_OPTIONS = ("cols", "rows", "wrap", "branching")


class Demonstration(NamedTuple):
    """One attempt."""

    deal: Deal
    board: dict[str, Any]
    """The options that a Netwalk environment needs in order to deal it."""
    actions: list[int]
    is_exact: bool
    player: str | None
    attempt: str | None


def _follow(text: bytes, game: str) -> Demonstration:
    if game == "Route":
        level, actions, is_exact = _core.follow_routes(text)
        log = json.loads(text)
        return Demonstration(level, {}, actions, is_exact, log.get("player"), log.get("attempt"))
    actions = _core.follow_turns(text)
    log = json.loads(text)
    played = _core.replay(text)
    assert isinstance(played, NetwalkGame)
    setup = played.setup
    if "seed" not in setup or "source" in setup:
        raise input_error("setup", "not-dealt")
    board = {name: setup[name] for name in _BOARD_OPTIONS}
    is_exact = played.hud.hints == 0
    return Demonstration(
        setup["seed"], board, actions, is_exact, log.get("player"), log.get("attempt")
    )


def _texts(logs: Logs) -> Iterator[tuple[str, bytes | PipeRunnerError]]:
    """Each log, or what is wrong in its place, with where it is."""
    with closing(Archives()) as archives:
        for source in find_sources(logs, archives):
            if source.error:
                yield (
                    str(source.file),
                    input_error("logs", "damaged-file", detail=str(source.error)),
                )
                continue
            for line, text in numbered_lines(source.blocks(archives)):
                yield f"{source.file or 'logs'}, line {line}", text


def read(logs: Logs, game: str) -> list[Demonstration]:
    """The attempts at `game` that have an action. Of several logs of one, the longest is kept.

    What cannot be followed is left out with a warning, as is a Netwalk board of another size or
    kind than the first.
    """
    attempts: dict[object, Demonstration] = {}
    left_out = []
    for count, (place, text) in enumerate(_texts(logs)):
        try:
            if not isinstance(text, bytes):
                raise text
            found = _follow(text, game)
            if found.board != next(iter(attempts.values()), found).board:
                raise input_error("setup", "other-board")
        except PipeRunnerError as error:
            left_out.append(f"{place}: {error}")
            continue
        key = count if found.attempt is None else (found.player, found.attempt)
        if len(found.actions) >= len(attempts.get(key, found).actions):
            attempts[key] = found
    if left_out:
        message = f"Logs left out: {len(left_out)}. The first is {left_out[0]}"
        warnings.warn(message, ProblemsWarning, stacklevel=3)
    return [attempt for attempt in attempts.values() if attempt.actions]
