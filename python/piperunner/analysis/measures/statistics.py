"""Tables that sum a study up. Each mean is over players, so that each player counts once."""

from typing import Any

import numpy as np
import pandas as pd

from ..._causes import input_error
from ..._core import Level
from ..data import Data
from .intervals import summarise
from .metrics import HEADLINES, finite_values, is_share, metric_values, player_codes

_ENDS = {"mean": "", "low": "_low", "high": "_high", "reliable": "_reliable"}


def players(data: Data) -> pd.DataFrame:
    """A row for each player, with each label that is constant within every player."""
    games = data.games()
    attempts = data.attempts
    if {"runner", "mania"} <= set(games):
        attempts = attempts.assign(score=metric_values(data, "score"))
    headlines = [name for game in games for name in HEADLINES[game] if name != "completed"]
    columns = {
        "attempts": ("level", "size"),
        "completed": ("completed", "sum"),
        "levels": ("level", "nunique"),
        **{f"mean_{name}": (name, "mean") for name in headlines},
        "seconds": ("seconds", "sum"),
        **({} if games == ["mania"] else {"hints": ("hint_used", "sum")}),
    }
    groups = attempts.groupby("player", dropna=False)
    table: pd.DataFrame = groups.agg(**columns)
    by_level = attempts.groupby(["player", "level"], dropna=False)
    table["levels_completed"] = by_level["completed"].any().groupby("player", dropna=False).sum()
    if "runner" in games:
        table["total_best_score"] = by_level["score"].max().groupby("player", dropna=False).sum()
    for label in data.labels:
        if (groups[label].nunique() <= 1).all():
            table[f"label_{label}" if label in table else label] = groups[label].first()
    return table.reset_index()


def _dropped_out(data: Data, rows: pd.DataFrame, points: pd.DataFrame) -> Any:
    """At each point, the share of its group who left before it from a level never completed."""
    is_done = data.attempts["completed"].groupby([rows["player"], rows["level"]]).transform("any")
    in_order = rows.assign(is_done=is_done).loc[data.attempts["play_number"].sort_values().index]
    ends = in_order.groupby(["group", "player"]).agg(
        furthest=("step", "max"), is_done=("is_done", "last")
    )
    shares = pd.Series(0.0, points.index)
    for group, own in ends.groupby("group"):
        at = points["group"] == group
        quits = np.sort(own["furthest"][~own["is_done"]].to_numpy())
        shares[at] = quits.searchsorted(points["step"][at].to_numpy()) / len(own)
    return shares


def learning_curve(
    data: Data, metric: str, over: str, by: str | None, confidence: float
) -> pd.DataFrame:
    """A row for each group and value of `over`, with who had stopped by then."""
    values = finite_values(data, metric)
    games = data.of_settings("game")
    if len(data.games()) > 1 and values.notna().any():
        data = data.subset(games.isin(games[values.notna()]))
        values = values[data.attempts.index]
    steps, step_names = pd.factorize(data.column(over, "over"), sort=True)
    no_groups = pd.Series(0, data.attempts.index)
    groups, group_names = pd.factorize(
        no_groups if by is None else data.column(by, "by"), sort=True
    )
    level = data.attempts["level"]
    rows = pd.DataFrame(
        {"group": groups, "step": steps, "player": player_codes(data), "level": level}
    )
    keys = [rows["group"], rows["step"]]
    table = summarise(values, rows["player"], keys, confidence, is_share=is_share(data, metric))
    table["players"] = rows["player"].groupby(keys).nunique()
    played = data.of_settings("family")[values.notna()].groupby(keys).agg(frozenset)
    table["same_levels"] = (
        played.reindex(table.index).map(lambda it: it == played.iloc[0], "ignore").ne(False)
    )
    table = table.reset_index().query("group >= 0 and step >= 0").reset_index(drop=True)
    table["dropped_out"] = _dropped_out(data, rows, table)
    table["stopped"] = 1 - table["players"] / table["group"].map(
        rows["player"].groupby(groups).nunique()
    )

    named = {} if by is None else {by: group_names.take(table["group"].to_numpy())}
    named[over] = step_names.take(table["step"].to_numpy())
    results = [
        "n",
        "attempts",
        "mean",
        "low",
        "high",
        "players",
        "dropped_out",
        "stopped",
        "reliable",
        "same_levels",
    ]
    return pd.DataFrame(named | {name: table[name] for name in results if name not in named})


def difficulty(data: Data, confidence: float) -> pd.DataFrame:
    """A row for each level."""
    who, level = player_codes(data), data.attempts["level"]
    levels = data.levels()
    table = who.groupby(level).agg(players="nunique", attempts="size").reindex(list(levels))
    table.insert(0, "difficulty", [getattr(it, "difficulty", None) for it in levels.values()])
    metrics = ["completed", *(name for game in data.games() for name in HEADLINES[game]), "seconds"]
    metrics += [] if data.games() == ["mania"] else ["hint_used"]
    for metric in dict.fromkeys(metrics):
        values = metric_values(data, metric)
        found = summarise(values, who, [level], confidence, is_share=is_share(data, metric))
        for part, suffix in _ENDS.items():
            table[metric + suffix] = found[part]
    return table.reset_index()


def routing_order(data: Data, confidence: float) -> pd.DataFrame:
    """A row for each system of each level, from the completed attempts."""
    data = data.subset(data.attempts["completed"])
    routes = data.routes
    who = player_codes(data).loc[routes["attempt_index"]].set_axis(routes.index)
    keys = [routes["level"], routes["system"]]
    table = routes.groupby(keys, observed=True)[["priority"]].first()
    table["n"] = who.groupby(keys, observed=True).nunique()
    ranked = routes[routes["priority"].notna()]
    for moment, verb in [("start_order", "started"), ("finish_order", "finished")]:
        # A system is in order if every one with a lower number came before it.
        latest = ranked.groupby(["attempt_index", "priority"])[moment].max()
        before = latest.groupby("attempt_index").cummax().groupby("attempt_index").shift()
        own = pd.MultiIndex.from_frame(ranked[["attempt_index", "priority"]])
        in_order = ranked[moment] > before.fillna(0).reindex(own).to_numpy()
        measures = {moment: routes[moment], f"{verb}_in_order": in_order.reindex(routes.index)}
        for name, values in measures.items():
            found = summarise(values.astype(float), who, keys, confidence, is_share=name != moment)
            for part, suffix in _ENDS.items():
                table[name + suffix] = found[part]
    table = table.reset_index().astype({"level": str, "system": str})
    levels = {name: it for name, it in data.levels().items() if isinstance(it, Level)}
    order = [(name, it) for name, level in levels.items() for it in level.routing_order]
    return table.set_index(["level", "system"]).loc[order].reset_index()


def item_matrix(data: Data, metric: str, attempt: str) -> pd.DataFrame:
    """A row for each player and a column for each level."""
    if attempt not in (ways := ["first", "last", "max", "min", "mean"]):
        raise input_error("attempt", "not-one-of", got=attempt, allowed=ways)
    rows = data.attempts[["player", "level"]].assign(value=metric_values(data, metric))
    rows = rows.loc[data.attempts["attempt_number"].sort_values(kind="stable").index]
    if attempt in ("first", "last"):
        rows = rows.drop_duplicates(
            ["player", "level"], keep="first" if attempt == "first" else "last"
        )
    cells = rows.groupby(["player", "level"], dropna=False)["value"].agg(attempt)
    return pd.DataFrame(cells.unstack().reindex(columns=list(data.levels())))
