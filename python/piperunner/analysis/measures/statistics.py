"""Tables that sum a study up. Each mean is over players, so that each player counts once."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd

from ..._causes import input_error
from ..data import Data
from .bootstrap import Bootstrap, Floats, metric_values, player_codes

_DIFFICULTY_METRICS = ["completed", "score", "regret", "seconds", "hint_used"]


def players(data: Data) -> pd.DataFrame:
    """A row for each player, with each label that is constant within every player."""
    groups = data.attempts.groupby("player", dropna=False)
    table = groups.agg(
        attempts=("level", "size"),
        completed=("completed", "sum"),
        levels=("level", "nunique"),
        mean_score=("score", "mean"),
        mean_regret=("regret", "mean"),
        seconds=("seconds", "sum"),
        hints=("hint_used", "sum"),
    )
    bests = data.attempts.groupby(["player", "level"], dropna=False)["score"].max()
    table["levels_completed"] = bests.groupby("player", dropna=False).count()
    table["total_best_score"] = bests.groupby("player", dropna=False).sum()
    for label in data.labels:
        if (groups[label].nunique() <= 1).all():
            table[f"label_{label}" if label in table else label] = groups[label].first()
    return table.reset_index()


def group_names(data: Data, by: str, groups: Sequence[Any] | None) -> list[Any]:
    """The values of `by` to compare, of which there must be two or more."""
    present = data.column(by, "by").dropna().drop_duplicates().sort_values().tolist()
    if missing := [group for group in groups or () if group not in present]:
        raise input_error("groups", "unknown-group", got=missing[0], by=by, groups=present)
    chosen = list(dict.fromkeys(groups or present))
    if len(chosen) < 2:
        raise input_error("by", "too-few-groups", by=by, groups=chosen)
    return chosen


def _contrast(weights: Floats, means: Floats) -> Floats:
    """For each row of players' weights: both means, their difference, and Hedges' g."""
    centre = np.nanmean(means) if np.isfinite(means).any() else 0
    values, sizes = np.nan_to_num(means - centre), weights @ np.isfinite(means)
    with np.errstate(all="ignore"):
        averages = weights @ values / sizes
        squares = (weights @ values**2 - sizes * averages**2).sum(1)
        freedom, difference = sizes.sum(1) - 2, averages[:, 1] - averages[:, 0]
        has_spread = squares > 1e-12 * (weights @ values**2).sum(1)
        spread = np.sqrt(np.where(has_spread, squares, np.nan) / freedom)
        size = difference / spread * (1 - 3 / (4 * freedom - 1))
    return np.column_stack([averages + centre, difference, size])


def compare(
    data: Data, metric: str, by: str, groups: Sequence[Any] | None, bootstrap: Bootstrap
) -> pd.DataFrame:
    """A row for each pair of groups."""
    values, names = metric_values(data, metric), group_names(data, by, groups)
    cells = values.groupby([player_codes(data), data.attempts[by].astype(object)])
    by_player, counts = cells.mean().unstack(), cells.count().unstack().sum()
    rows = []
    for pair in itertools.combinations(names, 2):
        places = by_player.columns.get_indexer(pd.Index(pair, dtype=object))
        means = by_player.iloc[:, places].dropna(how="all").to_numpy()
        sizes = np.isfinite(means).sum(0)
        # A player who is in both groups is drawn into both at once.
        strata = np.isfinite(means) @ [1, 2]
        draws = np.concatenate([_contrast(it, means) for it in bootstrap.weights(strata)])
        (low, size_low), (high, size_high) = bootstrap.interval(draws[:, 2:], sizes.min())
        [[reference_mean, mean, difference, size]] = _contrast(np.ones((1, len(means))), means)
        rows.append(
            {
                "group": pair[1],
                "reference": pair[0],
                "n": sizes[1],
                "reference_n": sizes[0],
                "attempts": int(counts.iloc[places[1]]),
                "reference_attempts": int(counts.iloc[places[0]]),
                "mean": mean,
                "reference_mean": reference_mean,
                "difference": difference,
                "low": low,
                "high": high,
                "effect_size": size,
                "effect_low": size_low,
                "effect_high": size_high,
            }
        )
    return pd.DataFrame(rows)


def learning_curve(
    data: Data, metric: str, over: str, by: str | None, bootstrap: Bootstrap
) -> pd.DataFrame:
    """A row for each group and value of `over`, with the share of players who got that far."""
    who, steps = player_codes(data), data.column(over, "over")
    groups = [] if by is None else [data.column(by, "by")]
    table = bootstrap.summarise(metric_values(data, metric), who, [*groups, steps])
    table["players"] = who.groupby([*groups, steps], observed=True).nunique()
    table = table.reset_index()
    everyone = who.nunique() if by is None else table[by].map(who.groupby(groups).nunique())
    table["dropped_out"] = 1 - table["players"] / np.asarray(everyone, float)
    return table


def difficulty(data: Data, bootstrap: Bootstrap) -> pd.DataFrame:
    """A row for each level."""
    who, level = player_codes(data), data.attempts["level"]
    table = who.groupby(level).agg(players="nunique", attempts="size").reindex(list(data.levels()))
    table.insert(0, "difficulty", [it.difficulty for it in data.levels().values()])
    for metric in _DIFFICULTY_METRICS:
        found = bootstrap.summarise(metric_values(data, metric), who, [level])
        for part, suffix in [("mean", ""), ("low", "_low"), ("high", "_high")]:
            table[metric + suffix] = found[part]
    return table.reset_index()


def routing_order(data: Data, bootstrap: Bootstrap) -> pd.DataFrame:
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
            found = bootstrap.summarise(values.astype(float), who, keys)
            table[[name, f"{name}_low", f"{name}_high"]] = found[["mean", "low", "high"]]
    table = table.reset_index().astype({"level": str, "system": str})
    order = [(name, it) for name, level in data.levels().items() for it in level.routing_order]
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
