"""The command that replays and checks the logs of any game."""

from pathlib import Path
from typing import Annotated

import typer

import piperunner as pr

from .. import terminal
from .._features import AnyGame
from .._logfiles import numbered_lines, read_blocks
from .output import AsJson, SvgFile, complain, console, fault_data, print_json


def _check(text: bytes | pr.LogError) -> tuple[AnyGame | None, list[str], list[pr.Fault]]:
    """The game that a log leads to, and what is wrong with the log on its own puzzle."""
    try:
        if isinstance(text, pr.LogError):
            raise text
        game: AnyGame = pr.replay(text)
    except pr.LogError as error:
        return None, [str(error)], error.faults
    verdict: pr.Verdict[object]
    if isinstance(game, pr.Game):
        verdict = pr.verify(text, game.level, scoring=game.scoring)
    else:
        verdict = pr.verify(text, game.setup)
    return game, verdict.problems, list(verdict.faults)


def _describe(game: AnyGame | None) -> dict[str, object]:
    if game is None:
        return {}
    if isinstance(game, pr.Game):
        return {"level": game.level.id, "routes": game.routes, "result": game.result}
    return {"setup": game.setup, "result": game.result}


def replay(
    file: Annotated[Path, typer.Argument(help="One attempt log, or one per line.")],
    as_json: AsJson = False,
    svg: SvgFile = None,
) -> None:
    """Replay the logs of any game and check their results. --json prints a line for each."""
    pictures = []
    count = 0
    failures = 0
    for line, text in numbered_lines(read_blocks(file)):
        game, problems, faults = _check(text)
        count += 1
        failures += bool(problems)
        if game and svg:
            pictures.append(game.draw())
        if as_json:
            report = {"line": line, "ok": not problems, "problems": problems}
            print_json({**report, "faults": [fault_data(it) for it in faults], **_describe(game)})
            continue
        if game:
            console.print(terminal.game_summary(game))
        for problem in problems:
            complain(f"{file}, line {line}: {problem}")
    if svg and pictures:
        pr.sheet(pictures).save(svg)
    if not count:
        complain(f"{file} holds no logs")
    if failures or not count:
        raise typer.Exit(1)
