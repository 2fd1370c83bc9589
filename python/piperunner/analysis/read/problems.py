"""What is wrong with the input."""

import warnings
from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd


class ProblemsWarning(UserWarning):
    """Some input could not be taken as it stood. `study.problems` says which, and why."""


class Problem(NamedTuple):
    """A row of `study.problems`."""

    file: str | None
    line: int
    kind: str
    reason: str
    kept: bool
    """Whether the attempt is in the tables all the same."""


def announce(problems: Iterable[Problem]) -> pd.DataFrame:
    """The table of problems, in order. One warning gives their count."""
    rows = sorted(problems, key=lambda problem: (problem.file or "", problem.line))
    if rows:
        count = "1 problem" if len(rows) == 1 else f"{len(rows)} problems"
        place = ", ".join(filter(None, [rows[0].file, f"line {rows[0].line}"]))
        message = f"{count} in the input; see study.problems. The first, {place}: {rows[0].reason}"
        warnings.warn(message, ProblemsWarning, stacklevel=3)
    return pd.DataFrame(rows, columns=Problem._fields).astype({"line": int, "kept": bool})
