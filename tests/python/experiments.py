"""Simulated studies whose truth is known. Run as a script, it prints the manual's table of rates.

An experiment takes a generator and the players in a group, and says whether the method was right.
"""

import functools
import sys
import warnings
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pandas as pd
from analysis_support import log_of, open_floor, study_of
from piperunner import analysis

SIZES = [3, 5, 10, 30]
WEIGHTS = {"distance": -1.5, "turn": -0.6}
# Each draws players' values, and has its true mean.
SHAPES = {
    "normal": (lambda random, size: random.normal(size=size), 0),
    "skewed": (lambda random, size: random.lognormal(size=size), np.exp(0.5)),
    "mostly zero": (
        lambda random, size: random.exponential(size=size) * (random.random(size) < 0.1),
        0.1,
    ),
}


def verdict(row, truth, low="low", high="high"):
    is_given = not np.isnan(row[low])
    is_right = row[low] <= truth <= row[high] if is_given else None
    return {"right": is_right, "flagged": not row.get("reliable", is_given)}


@functools.lru_cache(8)
def blank_study(players, groups, levels):
    return study_of(player=players, group=groups, level=levels)


def with_values(players, groups, values, levels=1):
    study = blank_study(tuple(players), tuple(groups), levels)
    study.attempts["value"] = values
    return study


def mean(random, size, shape):
    draw, truth = SHAPES[shape]
    study = with_values(range(size), [0] * size, draw(random, size))
    return verdict(study.learning_curve("value", over="group").iloc[0], truth)


def two_groups(random, size, shape="normal", scale=1):
    """The second group's values are `scale` times as large."""
    draw, truth = SHAPES[shape]
    groups = np.repeat([0, 1], size)
    study = with_values(range(2 * size), groups, draw(random, 2 * size) * scale**groups)
    return verdict(study.compare("value", by="group").iloc[0], truth * (scale - 1))


def paired(random, size, share):
    """This `share` of each group is in both. Half of the variance is the player's own."""
    players = np.concatenate([np.arange(size), np.arange(size) + size - round(share * size)])
    values = random.normal(size=2 * size)[players] + random.normal(size=2 * size)
    study = with_values(players, np.repeat([0, 1], size), values)
    return verdict(study.compare("value", by="group").iloc[0], 0)


def unlike_levels(random, size):
    """The levels differ greatly, and the second group skips the later ones more often."""
    player, level = np.divmod(np.arange(2 * size * 3), 3)
    group = player // size
    values = random.normal(size=2 * size)[player] + random.normal(size=len(player)) + 10 * level
    plays = (level == 0) | (random.random(len(player)) < np.where(group, 0.5, 0.9))
    study = with_values(player, group, values, tuple(level + 1)).filter(plays)
    return verdict(study.compare("value", by="group").iloc[0], 0)


def four_groups(random, size):
    study = with_values(range(4 * size), np.repeat(range(4), size), random.normal(size=4 * size))
    table = study.compare("value", by="group")
    return {"right": ((table["low"] <= 0) & (table["high"] >= 0)).all(), "flagged": False}


def effect_size(random, size):
    groups = np.repeat([0, 1], size)
    study = with_values(range(2 * size), groups, random.normal(size=2 * size) + 0.8 * groups)
    return verdict(study.compare("value", by="group").iloc[0], 0.8, "effect_low", "effect_high")


def split_at_random(random, logs, size):
    """Two groups from one pool, which has a list of logs for each player."""
    chosen = random.choice(len(logs), 2 * size, replace=False)
    return analysis.load(
        {**log, "labels": {"group": place % 2}}
        for place, player in enumerate(chosen)
        for log in logs[player]
    )


@functools.cache
def pupils():
    logs = analysis.simulate(1000, 26, attempts=2)
    return list(zip(logs[::2], logs[1::2], strict=True))


def difference_map(random, size, kind="use"):
    table = split_at_random(random, pupils(), size).heatmap_difference(kind=kind, by="group")
    is_marked = (table["low"] > 0) | (table["high"] < 0)
    return {"right": not is_marked.any(), "flagged": not table["reliable"].all()}


def walkers(random, size, weights=WEIGHTS, **options):
    seed = int(random.integers(2**31))
    return analysis.simulate(size, [8, 17, 26], attempts=2, model=weights, seed=seed, **options)


def weight(random, size):
    fit = analysis.load(walkers(random, size)).fit_choices(list(WEIGHTS), folds=0)
    return verdict(fit.coefficients.loc["turn"], WEIGHTS["turn"])


@functools.cache
def unlike_walkers():
    random = np.random.default_rng(0)
    turns = random.normal(WEIGHTS["turn"], 0.7, 1000)
    return [
        walkers(random, 1, WEIGHTS | {"turn": turn}, prefix=f"sim{number}")
        for number, turn in enumerate(turns)
    ]


def weight_difference(random, size):
    """Each player has a weight of their own, which errors that are not clustered would miss."""
    fit = split_at_random(random, unlike_walkers(), size).fit_choices(by="group", folds=0)
    return verdict(fit.differences().set_index("feature").loc["turn"], 0)


def idle_feature(random, size):
    study = analysis.load(walkers(random, size))
    [row] = study.fit_choices([*WEIGHTS, "wall"]).compare(study.fit_choices()).to_dict("records")
    return {"right": not row["low"] > 0, "flagged": False}


def shortest_path(random, side=6):
    steps = random.permutation([(1, 0), (0, 1)] * (side - 1))
    return np.cumsum([(0, 0), *steps], axis=0).tolist()


def one_strategy(random, size, metric):
    logs = [
        log_of({"A": shortest_path(random)}, level=open_floor(6), player=f"sim{number}")
        for number in range(2 * size)
    ]
    return {
        "right": len(analysis.load(logs).strategies(metric=metric).summary) == 1,
        "flagged": False,
    }


EXPERIMENTS = {
    "A mean, normal": functools.partial(mean, shape="normal"),
    "A mean, skewed": functools.partial(mean, shape="skewed"),
    "A mean, mostly zero": functools.partial(mean, shape="mostly zero"),
    "`compare`, normal": two_groups,
    "… one group twice as spread": functools.partial(two_groups, scale=2),
    "… paired": functools.partial(paired, share=1),
    "… half paired": functools.partial(paired, share=0.5),
    "… unlike shares of three levels": unlike_levels,
    "… all six pairs of four groups": four_groups,
    "… `effect_size`": effect_size,
    "… skewed": functools.partial(two_groups, shape="skewed", scale=2),
    "… mostly zero": functools.partial(two_groups, shape="mostly zero", scale=2),
    "A difference map of `use` marks no cell": difference_map,
    "… of `hesitation`": functools.partial(difference_map, kind="hesitation"),
    "`fit_choices`, a weight": weight,
    "… a difference, with unlike players": weight_difference,
    "… an idle feature gains nothing": idle_feature,
    "One strategy, `jaccard`": functools.partial(one_strategy, metric="jaccard"),
    "… `frechet`": functools.partial(one_strategy, metric="frechet"),
    "… `dtw`": functools.partial(one_strategy, metric="dtw"),
}


def repeat(name, size, runs):
    """A row for each run: whether it was `right`, or null if it gave no interval, and `flagged`."""
    random = np.random.default_rng([list(EXPERIMENTS).index(name), size])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", analysis.AnalysisWarning)
        return pd.DataFrame([EXPERIMENTS[name](random, size) for _ in range(runs)], dtype=float)


def cell(name, size, runs):
    found = repeat(name, size, runs)
    text = f"{100 * found['right'].mean():.1f}"
    flagged = found["flagged"].mean()
    return f"{text} ({100 * flagged:.0f})" if flagged >= 0.005 else text


def print_table(runs, words):
    print(f"| Players in a group | {' | '.join(map(str, SIZES))} |\n|---{'|---' * len(SIZES)}|")
    with ProcessPoolExecutor() as pool:
        for name in EXPERIMENTS:
            if not words or any(word in name for word in words):
                cells = pool.map(functools.partial(cell, name, runs=runs), SIZES)
                print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    print_table(int(sys.argv[1]), sys.argv[2:])
