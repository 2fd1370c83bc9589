"""Writes a study's tables to files."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

from .. import _core
from .._files import StrPath, replacing
from .data import Data
from .measures import statistics

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_PLAIN = re.compile(
    r"[\s'=+\-@#$€£(.,\d＝＋－＠]|(true|false)\s*$"  # noqa: RUF001
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d",
    re.IGNORECASE,
)
_OGD_COLUMNS = [
    "session_id",
    "app_id",
    "timestamp",
    "event_name",
    "event_data",
    "event_source",
    "app_version",
    "app_branch",
    "log_version",
    "offset",
    "user_id",
    "user_data",
    "game_state",
    "index",
]
_MOVE_DATA = ["time", "system", "x", "y", "effect", "reason", "laid", "retracted", "cleared"]
_RESULT_DATA = [
    "seconds",
    "score",
    "stars",
    "grade",
    "regret",
    "crossings",
    "reroutes",
    "hint_used",
]


def _tables(data: Data, folder: StrPath, ending: str) -> Iterator[tuple[Path, pd.DataFrame]]:
    each = zip(data.routes.index, data.routes["length"], strict=True)
    cells = [json.dumps(data.route_cells.of(*row), separators=(",", ":")) for row in each]
    tables = {
        "attempts": data.attempts,
        "routes": data.routes.assign(cells=cells),
        "moves": data.moves,
        "players": statistics.players(data),
        "problems": data.problems,
    }
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        if table is not None:
            yield Path(folder, f"{name}.{ending}"), table


def to_parquet(data: Data, folder: StrPath) -> None:
    """A file for each table."""
    for path, table in _tables(data, folder, "parquet"):
        with replacing(path) as file:
            table.to_parquet(file, index=False)


def _guarded(value: Any) -> Any:
    return f"'{value}" if isinstance(value, str) and _NOT_PLAIN.match(value) else value


def to_csv(data: Data, folder: StrPath) -> None:
    """A file for each table, in UTF-8 with the byte-order mark that Excel needs."""
    for path, table in _tables(data, folder, "csv"):
        texts = [str(name) for name in table if table[name].dtype.kind not in "biufM"]
        table = table.assign(**{name: table[name].map(_guarded, "ignore") for name in texts})
        with replacing(path) as file:
            table = table.rename(columns=_guarded)
            table.to_csv(file, index=False, encoding="utf-8-sig", lineterminator="\r\n")


def _as_json(table: pd.DataFrame) -> list[str]:
    if table.empty:
        return ["{}"] * len(table)
    return table.to_json(orient="records", lines=True, date_format="iso").split("\n")[:-1]


def _events(data: Data) -> pd.DataFrame:
    """Each attempt's start, its moves and its end, in order within each session."""
    attempts, moves = data.attempts, data.needed_moves()
    moved_at = moves["real_time"].fillna(moves["time"]).fillna(0)
    last_move = moved_at.groupby(moves["attempt_index"]).max().reindex(attempts.index)
    ended_at = pd.concat([last_move, attempts["seconds"]], axis=1).max(axis=1).fillna(0)
    endings = attempts["completed"].map({True: "level_complete", False: "level_quit"})
    kinds: list[tuple[Any, Any, Any, Any]] = [
        (attempts, 0.0, "level_start", "{}"),
        (moves, moved_at, moves["op"].astype(str), _as_json(moves[_MOVE_DATA])),
        (attempts, ended_at, endings, _as_json(attempts[_RESULT_DATA])),
    ]
    events: pd.DataFrame = pd.concat(
        table[["attempt_index"]].assign(after=after, event_name=name, event_data=details)
        for table, after, name, details in kinds
    )
    unnamed = "attempt-" + attempts["attempt_index"].astype(str)
    shared = attempts[["play_number"]].assign(
        session_id=attempts["session"].astype(object).where(attempts["session"].notna(), unnamed),
        started_at=attempts["started_at"].fillna(pd.Timestamp(0, tz="UTC")),
        user_id=attempts["player"],
        user_data=_as_json(attempts[data.labels]),
        game_state=_as_json(attempts[["level", "attempt", "attempt_number"]]),
    )
    events = events.join(shared, on="attempt_index")
    return events.sort_values(["session_id", "started_at", "attempt_index"], kind="stable")


def to_open_game_data(data: Data, path: StrPath, app_id: str) -> None:
    """One tab-separated file of events."""
    events = _events(data)
    times = events["started_at"] + pd.to_timedelta(events["after"].clip(upper=1e9).round(6), "s")
    events = events.assign(
        app_id=app_id,
        timestamp=times.dt.strftime("%Y-%m-%dT%H:%M:%S.%f"),
        event_source="GAME",
        app_version=_core.__version__,
        app_branch="main",
        log_version=1,
        offset="UTC+00:00",
        index=events.groupby("session_id").cumcount().to_numpy(),
    )
    with replacing(path) as file:
        events[_OGD_COLUMNS].to_csv(file, sep="\t", index=False, lineterminator="\n")
