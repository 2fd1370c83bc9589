"""Lays the core's columns out as the study's tables."""

import dataclasses
import functools
import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ... import _core
from ...records import Scoring
from ..data import GAMES, Data, Ragged, Setting
from ..long_work import progress_bar
from ..puzzles import Puzzle, name_puzzles
from .columns import Parts, Table, frame, stack
from .growing import Growing

WORK_LIMIT = 100_000_000
"""About ten seconds, for a level that cannot be proved sooner."""
_KEYS = ["attempt_index", "player", "level", "attempt_number"]
_FIRST = [*_KEYS, "play_number", "completed", "score", "stars", "grade", "accuracy", "regret"]
_IN_RESULTS = ["n", "attempts", "players", "mean", "low", "high", "dropped_out"]
_LAST = ["game", "scoring", "attempt", "session", "started_at", "file", "line"]


def _solve(parts: Parts, progress: bool, work_limit: int) -> list[Setting]:
    namesakes = Counter(id for id, _ in {(id, hash) for id, hash, _ in parts.settings})
    settings = []
    with progress_bar(progress, "Solving", len(parts.settings), "level") as bar:
        for (_, _, scoring), (_, level) in parts.settings.items():
            is_clear = namesakes[level.id] == 1 or level.number
            name = level.id if is_clear else f"{level.id}@{level.rules_hash[:8]}"
            best = _core.solve_best(level, scoring=scoring, work_limit=work_limit)
            settings.append(Setting(name, level, scoring, best))
            bar.update()
    return settings


def _scoring_name(scoring: Scoring) -> str:
    terms = dataclasses.asdict(scoring).items()
    changed = {name: value for name, value in terms if value != getattr(_core.SCORING_CONFIG, name)}
    return json.dumps(changed) if changed else "default"


def _count_in_order(attempts: pd.DataFrame, keys: list[str], order: Any = None) -> "pd.Series[int]":
    """Numbers each group's attempts: by `order`, by start time if all have one, or as read."""
    groups = attempts.groupby(keys, dropna=False, sort=False).ngroup()
    is_undated = attempts["started_at"].isna().groupby(groups).transform("any")
    order = attempts["started_at"].mask(is_undated) if order is None else order
    groups = groups.take(order.sort_values(kind="stable").index)
    return groups.groupby(groups).cumcount().sort_index().astype(np.int32) + 1


def _ragged(cells: Growing, table: Table, names: list[str], keep: Any) -> Ragged:
    """Each row has as many cells as its columns of these `names` add up to."""
    first, *others = (table[name].values for name in names)
    starts = np.zeros(len(first) + 1, np.int64)
    starts[1:] = first
    for counts in others:
        starts[1:] += counts
    starts = np.cumsum(starts, out=starts)[:-1]
    return Ragged(cells.values, starts if keep is None else starts[keep])


def _with_keys(
    table: pd.DataFrame, attempts: pd.DataFrame, counts: Any, extra: dict[str, Any]
) -> pd.DataFrame:
    """The table, led by the keys of each row's attempt. Ids are categories, to save memory."""
    keys: dict[str, Any] = {}
    for name in _KEYS:
        column = attempts[name]
        is_id = name in ("player", "level")
        keys[name] = (pd.Categorical(column) if is_id else column.to_numpy()).repeat(counts)
    rest = {name: table[name] for name in table if name not in extra}
    return pd.DataFrame(keys | extra | rest, copy=False)


def _places(counts: Any, first: int = 0) -> NDArray[np.int32]:
    """Each row's place among those of its attempt, counted from `first`."""
    counts = counts[counts > 0]
    steps = np.ones(counts.sum(), np.int32)
    steps[:1] = first
    steps[np.cumsum(counts[:-1])] = 1 - counts[:-1]
    return np.cumsum(steps, out=steps)


def _system_names(settings: Sequence[Setting], setting_of: Any, counts: Any, indexes: Any) -> Any:
    ids = [[system.id for system in setting.level.systems] for setting in settings]
    # Each level's ids follow a missing one, for the rows whose index is -1.
    names = pd.Categorical([name for own in ids for name in [None, *own]])
    firsts = np.cumsum([1, *(len(own) + 1 for own in ids)], dtype=np.int32)
    codes = names.codes[np.repeat(firsts[setting_of], counts) + indexes]
    return pd.Categorical.from_codes(codes, names.categories, validate=False)


def _settings_of(
    attempts: pd.DataFrame, solved: list[Setting]
) -> tuple[list[Setting | Puzzle], NDArray[np.int32]]:
    """The levels, then the puzzles, and each attempt's place among them. It takes its columns."""
    places = np.zeros(len(attempts), np.int32)
    if "setting" in attempts:
        places = attempts.pop("setting").to_numpy(np.int32, copy=True, na_value=0)
    if "setup" not in attempts:
        return list(solved), places
    described = pd.concat([attempts.pop(name) for name in ("setup", "cols", "rows")], axis=1)
    codes, _ = pd.factorize(described["setup"])
    places[codes >= 0] = len(solved) + codes[codes >= 0]
    distinct = described.dropna().drop_duplicates("setup").itertuples(index=False, name=None)
    return [*solved, *name_puzzles(distinct, [it.name for it in solved])], places


def _add_runner_columns(
    attempts: pd.DataFrame, settings: list[Setting | Puzzle], setting_of: Any
) -> None:
    scorings = [_scoring_name(it.scoring) if isinstance(it, Setting) else None for it in settings]
    least = [
        it.best.cost if isinstance(it, Setting) and it.best.proved else None for it in settings
    ]
    attempts["scoring"] = pd.Categorical(scorings)[setting_of]
    attempts["regret"] = attempts["route_cost"] - np.array(least, float)[setting_of]


def _with_labels(
    attempts: pd.DataFrame, labels: pd.DataFrame, of_routes: Iterable[str]
) -> tuple[pd.DataFrame, list[str]]:
    """The attempts with their columns in order and then the labels, and the labels' names."""
    middle = [name for name in attempts if name not in (*_FIRST, *_LAST, "digest")]
    columns = {name: attempts[name] for name in (*_FIRST, *middle, *_LAST) if name in attempts}
    # Programs know these labels by their plain names, since the columns came later.
    taken = {*of_routes, *_IN_RESULTS} - {"walked"}
    if "game" in labels and attempts["game"].eq("runner").all():
        del columns["game"]
    names = []
    for label in labels:
        name = str(label)
        while name in columns or name in taken:
            name = f"label_{name}"
        columns[name] = labels[label]
        names.append(name)
    return pd.DataFrame(columns, copy=False), names


def _moves(
    parts: Parts, attempts: pd.DataFrame, games: Any, kept: dict[str, Any], systems_of: Any
) -> tuple[pd.DataFrame, NDArray[np.intp] | None]:
    """The moves of every game, and the order that they were put in if there are several games."""
    tables = {"runner": parts.moves} | {game: flow.moves for game, flow in parts.netflow.items()}
    frames = []
    for game in [game for game in tables if (games == game).any()] or ["runner"]:
        own = attempts.loc[games == game, [*_KEYS, "moves"]]
        counts = own["moves"].to_numpy()
        table = frame(tables[game], kept.get(game))
        extra = {"move": _places(counts, first=1)}
        if game == "runner":
            extra["system"] = systems_of(counts, table["system"].to_numpy(np.int32, na_value=-1))
        frames.append(_with_keys(table, own, counts, extra))
    if len(frames) == 1:
        return frames[0], None
    table = stack(frames)
    order = np.argsort(table["attempt_index"].to_numpy(), kind="stable")
    return table.take(order).reset_index(drop=True), order


def assemble(
    parts: Parts,
    attempts: pd.DataFrame,
    labels: pd.DataFrame,
    problems: pd.DataFrame,
    *,
    keep: NDArray[np.bool_],
    moves: bool,
    progress: bool,
    work_limit: int,
    order: "pd.Series[int] | None" = None,
) -> Data:
    """The data of the `attempts` to `keep`, which came from `parts`."""
    solved = _solve(parts, progress, work_limit)
    settings, setting_of = _settings_of(attempts, solved)
    sizes = np.array(
        [len(it.level.systems) if isinstance(it, Setting) else 0 for it in settings], np.int32
    )
    attempts["game"] = pd.Categorical(attempts["game"], GAMES)
    kept_routes = None
    kept_moves = {}
    if not keep.all():
        kept_routes = keep.repeat(sizes[setting_of])
        for game in GAMES if moves else ():
            is_own = attempts["game"].eq(game).to_numpy()
            kept_moves[game] = keep[is_own].repeat(attempts["moves"][is_own])
        attempts, labels = (it[keep].reset_index(drop=True) for it in (attempts, labels))
        setting_of = setting_of[keep]
    games = attempts["game"].array

    attempts["attempt_index"] = np.arange(len(attempts), dtype=np.int32)
    attempts["level"] = pd.Series([it.name for it in settings], dtype=str).array.take(setting_of)
    if "route_cost" in attempts:
        _add_runner_columns(attempts, settings, setting_of)
    attempts["attempt_number"] = _count_in_order(attempts, ["player", "level"], order)
    attempts["play_number"] = _count_in_order(attempts, ["player"])
    attempts, label_names = _with_labels(attempts, labels, parts.routes)

    is_runner = games == "runner"
    systems_of = functools.partial(_system_names, solved, setting_of[is_runner])
    route_cells = _ragged(parts.route_cells, parts.routes, ["length"], kept_routes)
    counts = sizes[setting_of]
    systems = systems_of(counts[is_runner], _places(counts))
    routes = _with_keys(frame(parts.routes, kept_routes), attempts, counts, {"system": systems})

    changes = ["laid", "retracted", "cleared"]
    move_cells = _ragged(parts.move_cells, parts.moves, changes, kept_moves.get("runner"))
    table, places = (
        _moves(parts, attempts, games, kept_moves, systems_of) if moves else (None, None)
    )
    if places is not None:
        # The other games' moves came after Pipe Runner's, and have no cells.
        starts = np.pad(move_cells.starts, (0, len(places) - len(move_cells.starts)))
        move_cells = move_cells._replace(starts=starts[places])
    return Data(
        attempts,
        routes,
        table,
        problems,
        label_names,
        settings,
        setting_of,
        route_cells,
        move_cells,
    )
