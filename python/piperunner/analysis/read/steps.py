"""A table with one row for each step in, a study out."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from ... import _core
from ..._causes import input_error
from ..._core import Level
from ..._files import StrPath
from ...records import Scoring
from ..data import runs
from ..study import Study
from .columns import Parts, frame
from .problems import announce
from .sheets import Header, read_sheet
from .step_rows import StepRows
from .tables import WORK_LIMIT, assemble
from .values import SECONDS_IN

Levels: TypeAlias = Level | Iterable[Level | StrPath | int] | Mapping[str, Level]


def _levels_by_name(levels: Levels) -> dict[str, Level]:
    if isinstance(levels, Mapping):
        levels = [Level.from_dict({**it.to_dict(), "id": str(id)}) for id, it in levels.items()]
    own: dict[str, Level] = {}
    for given in [levels] if isinstance(levels, Level | str | os.PathLike) else levels:
        level = Level.load(given) if isinstance(given, str | os.PathLike) else given
        level = level if isinstance(level, Level) else _core.level(level)
        if own.setdefault(level.id, level) != level:
            raise input_error("levels", "same-level-id", got=level.id)
    forms = ("{}", "{:02}", "{}.0", "{},0", "level_{}", "level {}")
    return {form.format(it.number): it for it in _core.levels() for form in forms} | own


def from_steps(
    steps: pd.DataFrame | StrPath,
    *,
    levels: Levels = (),
    columns: Mapping[str, str] | None = None,
    y_up: bool = False,
    origin: int = 0,
    scoring: Scoring | Mapping[str, float] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    decimal: str | None = None,
    day_first: bool | None = None,
    time_unit: str | None = None,
    moves: bool = True,
    progress: bool = True,
    work_limit: int = WORK_LIMIT,
) -> Study:
    """Reads a frame, or a CSV, TSV, xlsx or Parquet file, with a row for each step.

    Its columns are `player`, `level`, `x`, `y`, and optionally `attempt`, `system` and `time`.
    Any other becomes a label or, if it varies by step, a column of `moves`.
    `columns={"player": "Subject"}` maps other names. `levels` are those outside the catalogue.
    `y_up` counts rows from the bottom, and `origin=1` counts from 1. `sheet`, `encoding`,
    `decimal`, `day_first` and `time_unit` settle what a file leaves in doubt. See also `load`.
    """
    for name, value, allowed in [
        ("origin", origin, [0, 1]),
        ("decimal", decimal, [None, ".", ","]),
        ("time_unit", time_unit, [None, *SECONDS_IN]),
    ]:
        if value not in allowed:  # type: ignore[operator]
            raise input_error(name, "not-one-of", got=value, allowed=allowed)
    cleaned = StepRows(read_sheet(steps, Header(columns), sheet, encoding))
    played = cleaned.read_ids(_levels_by_name(levels))
    cleaned.read_cells(played, origin, y_up)
    walks, rows = cleaned.order(decimal, day_first, time_unit), cleaned.rows
    tables = _core.tabulate_walks(
        [played[name] for name in walks["level"]],
        rows.groupby("walk").size().tolist(),
        np.ascontiguousarray(rows[["x", "y", "system"]].to_numpy(float).clip(-1e9, 1e9), np.int32),
        rows["time"].to_numpy(float),
        scoring,
        moves,
    )
    parts = Parts.from_core(tables)
    attempts = frame(parts.attempts).drop(columns="labels").assign(game="runner")
    sources = attempts.pop("source")
    kept = walks.iloc[sources].reset_index(drop=True)
    attempts["player"] = kept["player"].astype(str)
    attempts["attempt"] = kept["attempt"].astype(str).mask(kept["attempt"] == "")
    attempts[["started_at", "line"]] = kept[["started_at", "line"]]
    attempts["file"] = pd.Categorical([cleaned.sheet.file] * len(kept))
    attempts["seconds"] = attempts["seconds"].where(kept["is_timed"])
    labels, per_step = cleaned.other_columns(decimal)
    labels = labels.iloc[sources].reset_index(drop=True)
    problems = announce(cleaned.explain(parts.problems, walks, kept))
    options: dict[str, Any] = {"moves": moves, "progress": progress, "work_limit": work_limit}
    is_numbered = kept["attempt"].str.fullmatch(r"\d{1,15}").all()
    data = assemble(
        parts,
        attempts,
        labels,
        problems,
        keep=np.ones(len(kept), bool),
        order=kept["attempt"].astype(np.int64) if is_numbered else None,
        **options,
    )
    if data.moves is not None:
        data.moves["op"] = pd.Categorical(["step"]).repeat(len(data.moves))
        data.moves.loc[
            ~kept["is_timed"].to_numpy()[data.moves["attempt_index"]], ["time", "think_time"]
        ] = np.nan
        # The clock starts at the first step, so the thought before it is not known.
        data.moves.loc[data.moves["move"] == 1, "think_time"] = np.nan
        # An attempt's moves are the first rows of its walk.
        firsts = np.searchsorted(rows["walk"].to_numpy(), sources.to_numpy())
        per_step = per_step.iloc[runs(firsts, data.attempts["moves"])]
        for label, column in per_step.items():
            name = str(label)
            while name in data.moves:
                name = f"step_{name}"
            data.moves[name] = column.array
    return Study(data)
