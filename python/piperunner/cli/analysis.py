"""The command that analyses logs."""

import warnings
from pathlib import Path
from typing import Annotated

import typer

from .output import AsJson, complain, print_json, say

_MOST_PROBLEMS_SHOWN = 20


def analyse(
    logs: Annotated[list[str], typer.Argument(help="Files, zips, folders or patterns of logs.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="The report.")] = Path("report.html"),
    by: Annotated[str | None, typer.Option(help="A label whose groups to compare.")] = None,
    title: str = "Pipe Runner study",
    as_json: AsJson = False,
    practice: Annotated[bool, typer.Option("--practice", help="Keep a study's practice.")] = False,
) -> None:
    """Write a self-contained HTML report on attempt logs."""
    try:
        from .. import analysis
        from ..analysis.read.study_store import is_of_a_study
    except ModuleNotFoundError as error:
        complain(str(error))
        raise typer.Exit(1) from None

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", analysis.ProblemsWarning)
        study = analysis.load(logs)
    problems = study.problems.to_dict("records")
    if is_of_a_study(study.attempts) and not practice:
        study = study.filter(~study.attempts["practice"].eq(True))
        title = f"{title}, without practice"
    for problem in [] if as_json else problems[:_MOST_PROBLEMS_SHOWN]:
        complain(f"{problem['file']}, line {problem['line']}: {problem['reason']}")
    if len(study):
        study.to_html(out, by=by, title=title)
    if as_json:
        report = str(out) if len(study) else None
        print_json({"report": report, "attempts": len(study), "problems": problems})
    elif len(study):
        say(f"Wrote {out}. Attempts: {len(study):,}. Problems: {len(problems):,}.")
    else:
        complain("there are no attempts to report on")
    if not len(study):
        raise typer.Exit(1)
