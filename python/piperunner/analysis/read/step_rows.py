"""Cleans a table of steps, and keeps account of what is wrong with it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from ..._core import Level
from . import values
from .problems import Problem
from .sheets import KNOWN, Sheet

_ATTEMPT = ["player", "level", "attempt"]
_LIKE_ATTEMPT = {"trial", "try", "run", "round", "episode", "block", "session", "repetition"}


class StepRows:
    """The rows, cleaned column by column. One that cannot be read becomes a problem."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.problems = list(sheet.problems)
        self.rows = pd.DataFrame(index=sheet.rows.index)
        for name in (*_ATTEMPT, "system"):
            self.rows[name] = values.as_text(sheet.rows[name]) if name in sheet.rows else ""
        self.doubts: list[Problem] = []
        self.walks_with_gaps: dict[int, tuple[str, ...]] = {}

    def given(self, column: str) -> "pd.Series[Any]":
        """A column as it came, for the rows that are left."""
        return self.sheet.rows[column].loc[self.rows.index]

    def reject(self, is_bad: Any, column: str, expected: str, kind: str = "unreadable") -> None:
        """Reports the bad rows, and drops them."""
        if is_bad.any():
            self.report(self.rows[is_bad], column, expected, kind)
            self.rows = self.rows[~is_bad]

    def report(self, bad: pd.DataFrame, column: str, expected: str, kind: str) -> None:
        """Makes a problem of each row, or of each attempt if its level is unknown."""

        bad = bad.drop_duplicates(_ATTEMPT) if kind == "unknown level" else bad
        cells = values.as_text(self.sheet.rows.loc[bad.index, column])
        for line, cell, key in zip(bad.index, cells, bad[_ATTEMPT].to_numpy(), strict=True):
            reason = f"{column}: got {repr(cell[:60]) if cell else 'nothing'}, expected {expected}"
            self.problems.append(Problem(self.sheet.file, line, kind, reason, False))
            self.walks_with_gaps[line] = tuple(key)

    def read_ids(self, known: Mapping[str, Level]) -> dict[str, Level]:
        self.reject(self.rows["player"] == "", "player", "an id")
        players = self.rows["player"].drop_duplicates()
        is_alike = players.str.normalize("NFKC").str.casefold().str.rstrip(".").duplicated()
        for line, player in zip(players.index[is_alike], players[is_alike], strict=True):
            reason = f"{player!r} is nearly the id of an earlier player, but is kept apart"
            self.doubts.append(Problem(self.sheet.file, line, "similar ids", reason, True))
        found = {name: known.get(name, known.get(name.lower())) for name in set(self.rows["level"])}
        is_unknown = self.rows["level"].isin([name for name, it in found.items() if it is None])
        expected = "a catalogue number, or the id of one of levels="
        self.reject(is_unknown, "level", expected, "unknown level")
        levels = {level.id: level for level in found.values() if level}
        self.rows["level"] = self.rows["level"].map({k: it.id for k, it in found.items() if it})

        def index(level: str, system: str) -> int:
            ids = [it.id for it in levels[level].systems]
            alike = [at for at, it in enumerate(ids) if it.casefold() == system.casefold()]
            return ids.index(system) if system in ids else alike[0] if len(alike) == 1 else -2

        is_blank = self.rows["attempt"] == ""
        all_are = is_blank.groupby([self.rows["player"], self.rows["level"]]).transform("all")
        self.reject(is_blank & ~all_are, "attempt", "an id on every row")

        pairs = self.rows.groupby(["level", "system"], sort=False)
        codes = [index(*pair) if pair[1] else -1 for pair in pairs.size().index]
        self.rows["system"] = np.array(codes, np.int32)[pairs.ngroup()]
        self.reject(self.rows["system"] == -2, "system", "the id of one of the level's systems")
        return levels

    def read_cells(self, levels: Mapping[str, Level], origin: int, y_up: bool) -> None:
        for name in "xy":
            self.rows[name] = values.as_numbers(self.given(name), name, ";", None) - origin
            self.reject(self.rows[name] % 1 != 0, name, "a whole number")
        if y_up:
            tops = self.rows["level"].map({name: it.rows - 1 for name, it in levels.items()})
            self.rows["y"] = tops - self.rows["y"]

    def order(self, decimal: str | None, day_first: bool | None, unit: str | None) -> pd.DataFrame:
        """Sorts the rows by walk, then time. Returns a row for each walk."""
        self.rows["time"] = np.nan
        if "time" in self.sheet.rows:
            given = self.given("time")
            walks = self.rows.groupby(_ATTEMPT).ngroup()
            self.rows["time"] = values.as_times(
                given, walks, self.sheet.delimiter, decimal, day_first, unit
            )
            is_timed = self.rows.groupby(_ATTEMPT)["time"].transform("count") > 0
            is_given = values.as_text(given[self.rows.index[self.rows["time"].isna()]]) != ""
            is_lost = self.rows["time"].isna() & (
                is_timed | self.rows.index.isin(is_given.index[is_given])
            )
            # The step itself can still be used, at the time of the one before.
            self.report(self.rows[is_lost], "time", "seconds or a date", "unreadable")
        rows = self.rows.assign(walk=self.rows.groupby(_ATTEMPT, sort=False).ngroup())
        rows["time"] = rows.groupby("walk")["time"].ffill()
        rows["time"] = rows.groupby("walk")["time"].bfill()
        rows = rows.sort_values(["walk", "time"], kind="stable")
        self.rows = rows
        firsts = rows.drop_duplicates("walk").rename_axis("line").reset_index()
        elapsed = rows["time"] - rows.groupby("walk")["time"].transform("first")
        is_dated = isinstance(rows["time"].dtype, pd.DatetimeTZDtype)
        rows["time"] = (elapsed.dt.total_seconds() if is_dated else elapsed).round(6).fillna(0)
        firsts["is_timed"] = firsts["time"].notna()
        firsts["started_at"] = (
            firsts["time"] if is_dated else pd.to_datetime(firsts["time"] * np.nan, utc=True)
        )
        return firsts

    def other_columns(self, decimal: str | None) -> tuple[pd.DataFrame, pd.DataFrame]:
        """Those that are constant in each walk, a row to a walk; and the rest, a row to a step."""
        labels = {}
        per_step = {}
        for name in self.sheet.rows.columns.difference(list(KNOWN), sort=False):
            column = self.given(name)
            try:
                column = column.mask(column.isin([""]))
                groups = column.groupby(self.rows["walk"])
                varies = groups.nunique() > 1
            except TypeError:
                # Its cells are lists or the like.
                per_step[name] = column
                continue
            if varies.any():
                self._doubt_label(name, varies, groups.count())
                per_step[name] = self._typed(values.as_measure, column, decimal)
            else:
                labels[name] = self._typed(values.as_label, groups.first(), decimal)
        walks = self.rows["walk"].unique()
        return pd.DataFrame(labels, index=walks), pd.DataFrame(per_step, index=self.rows.index)

    def _typed(self, read: Any, column: "pd.Series[Any]", decimal: str | None) -> Any:
        return (
            read(column, self.sheet.delimiter, decimal)
            if self.sheet.is_text
            else column.infer_objects()
        )

    def _doubt_label(self, name: str, varies: "pd.Series[bool]", counts: "pd.Series[int]") -> None:
        """A column that varies in few attempts may be a label with a slip in it."""
        is_like_attempt = name in _LIKE_ATTEMPT and "attempt" not in self.sheet.rows
        if is_like_attempt or varies[counts > 1].mean() <= 0.5:
            line = self.rows.index[self.rows["walk"] == varies.idxmax()][0]
            reason = f"{name} varies within the attempt that begins here, so it is in moves"
            advice = f'; if it counts attempts, pass columns={{"attempt": "{name}"}}'
            reason += advice * is_like_attempt
            self.doubts.append(Problem(self.sheet.file, line, "varying label", reason, True))

    def explain(
        self, found: list[Problem], walks: pd.DataFrame, kept: pd.DataFrame
    ) -> list[Problem]:
        """Every problem. One that only follows from an unreadable row is left to that row's."""
        keys, gaps = set(map(tuple, kept[_ATTEMPT].to_numpy())), self.walks_with_gaps
        problems = [it._replace(kept=gaps.get(it.line) in keys) for it in self.problems]
        broken = {key for line, key in gaps.items() if line not in self.rows.index}
        for problem in found:
            row: Any = self.rows.iloc[problem.line]
            if problem.kept or tuple(row[_ATTEMPT]) not in broken:
                reason = f"at ({row['x']:.0f}, {row['y']:.0f}), {problem.reason}"
                if row.name == walks["line"][row["walk"]]:
                    reason += "; if other attempts fail so too, check y_up= and origin="
                problems.append(
                    problem._replace(file=self.sheet.file, line=row.name, reason=reason)
                )
        return problems + self.doubts
