"""The command that scores policies."""

import pkgutil
import runpy
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .._causes import input_error
from .._files import write_atomically
from .output import AsJson, complain, print_json, say

if TYPE_CHECKING:
    from ..rl import Evaluation

_POLICIES = (
    "A baseline (random, naive, hints, best, planner), or a function as FILE.py:NAME or "
    "MODULE:NAME. Give one for each training seed."
)
_SUITES = "easy, medium, hard, expert, dense, netwalk or mania."


def _policy(name: str) -> Any:
    """A baseline's name stays a name."""
    if name.endswith(".py"):
        detail = f"name its function too, as in {name}:policy"
        raise input_error("policy", "policy-not-found", got=name, detail=detail)
    place, _, attribute = name.rpartition(":")
    if not place:
        return name
    try:
        if not place.endswith(".py"):
            sys.path.insert(0, "")
            return pkgutil.resolve_name(name)
        sys.path.insert(0, str(Path(place).parent))
        names = runpy.run_path(place)
    except (ImportError, AttributeError, ValueError) as error:
        raise input_error("policy", "policy-not-found", got=name, detail=str(error)) from error
    if attribute not in names:
        detail = f"the file defines no {attribute}"
        raise input_error("policy", "policy-not-found", got=name, detail=detail)
    return names[attribute]


def _describe(result: "Evaluation") -> None:
    say(f"{result.suite}, {result.split} split, fingerprint {result.fingerprint}")
    options = ", ".join(f"{name} {value}" for name, value in result.options.items())
    say(f"piperunner {result.version}, with {options or 'the default observation'}")
    line = f"Normalised score: {result.normalised:.3f}"
    if result.interval:
        low, high = result.interval
        runs = ", ".join(f"{run:.3f}" for run in result.runs)
        line += f", the interquartile mean of {runs}. 95% interval: {low:.3f} to {high:.3f}"
    say(line, "bold")
    say(f"Finished: {result.finished:.1%}. Mean score: {result.score:,.1f}.")


def evaluate(
    policies: Annotated[list[str], typer.Argument(metavar="POLICY...", help=_POLICIES)],
    suite: Annotated[str, typer.Option(help=_SUITES)] = "expert",
    split: Annotated[str, typer.Option(help="train, validation or test.")] = "test",
    observation: Annotated[str | None, typer.Option(help="planes, centred or compact.")] = None,
    radius: Annotated[int | None, typer.Option(help="How far a centred view reaches.")] = None,
    layout: Annotated[str | None, typer.Option(help="plain, masked or rllib.")] = None,
    seed: Annotated[int, typer.Option(help="For a policy that draws its actions.")] = 0,
    batch_size: Annotated[int, typer.Option(help="Levels played at once.")] = 1000,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write each level's result as CSV.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score a policy or a baseline on a suite of the benchmark."""
    try:
        from .. import rl
    except ModuleNotFoundError as error:
        complain(str(error))
        raise typer.Exit(1) from None

    given = {"observation": observation, "radius": radius, "layout": layout}
    options = {name: value for name, value in given.items() if value is not None}
    # What a policy prints would spoil the JSON.
    with redirect_stdout(sys.stderr):
        each = [_policy(name) for name in policies]
        result = rl.evaluate(each, suite, split, seed=seed, batch_size=batch_size, **options)
    if as_json:
        print_json({name: value for name, value in vars(result).items() if name != "table"})
    else:
        _describe(result)
    if table:
        write_atomically(table, result.table.to_csv(index=False, lineterminator="\n"))
