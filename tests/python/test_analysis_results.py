"""Maps, distances, strategies, reviews and summaries, on studies worked out by hand."""

import functools
import math
import random

import numpy as np
import piperunner as pr
import pytest
from analysis_support import AROUND, PLUS, STRAIGHT, log_of, rows
from piperunner import analysis
from scipy import stats

pytestmark = pytest.mark.slow


def cohorts(**seconds):
    """Players who differ only in time: each second costs 2 points."""
    return analysis.load(
        log_of(STRAIGHT, time, player=f"{cohort}{number}", labels={"cohort": cohort})
        for cohort, players in seconds.items()
        for number, times in enumerate(players)
        for time in times
    )


def test_heatmaps_weight_players_equally():
    logs = [log_of(STRAIGHT, player="keen", labels={"c": 1})] * 9
    logs += [log_of(AROUND, player=player, labels={"c": c}) for player, c in ["a1", "b2", "c2"]]
    study = analysis.load([{**log, "labels": {"c": int(log["labels"]["c"])}} for log in logs])
    assert study.heatmap("plus").loc[[1, 3], 2].tolist() == pytest.approx([1.25, 0.75])
    assert study.heatmap(system="A").loc[1, 2] == pytest.approx(0.25)
    assert study.heatmap(kind="crossings").to_numpy().sum() == pytest.approx(0.25)
    table = study.heatmap_difference(by="c").set_index(["x", "y"])
    assert table.loc[(2, 3), ["mean", "reference_mean", "difference"]].tolist() == [1, 0.5, 0.5]


def paired_up(a, b, join):
    @functools.cache
    def cost(i, j):
        if min(i, j) < 0:
            return 0 if i == j else math.inf
        before = min(cost(i - 1, j), cost(i, j - 1), cost(i - 1, j - 1))
        return join([math.dist(a[i], b[j]), before])

    return cost(len(a) - 1, len(b) - 1)


def test_distances_follow_their_definitions_in_either_direction():
    assert analysis.route_distance([(0, 0), (1, 0), (1, 1)], [(2, 0), (1, 0), (0, 0)]) == 2 / 3
    draw = random.Random(0).randrange
    for _ in range(100):
        a, b = ([(draw(6), draw(6)) for _ in range(draw(1, 8))] for _ in range(2))
        for metric, join in [("frechet", max), ("dtw", sum)]:
            expected = min(paired_up(a, b, join), paired_up(a, b[::-1], join))
            assert analysis.route_distance(a[::-1], b, metric) == pytest.approx(expected)
    study = analysis.load([log_of(STRAIGHT), log_of(AROUND)])
    assert study.distances(system="A", metric="frechet").values.tolist() == [[0, 2], [2, 0]]
    assert study.distances().values.tolist() == [[0, 0.5], [0.5, 0]]


@pytest.mark.parametrize("metric", ["jaccard", "frechet", "dtw"])
@pytest.mark.parametrize("sample", [600, 20])
def test_planted_strategies_and_an_outlier_are_found(metric, sample, monkeypatch):
    monkeypatch.setattr("piperunner.analysis.strategies.SAMPLE", sample)
    system = {"id": "A", "type": "electrical", "start": [0, 4], "end": [20, 4]}
    level = pr.Level.from_dict(
        {"id": "hall", "difficulty": "easy", "grid": ["." * 21] * 30, "systems": [system]}
    )

    def along(row, bump=None):
        side = [*range(4, row, 1 if row > 4 else -1)]
        run = [(x, row) for x in range(21)]
        if bump:
            run[bump + 1 : bump + 1] = [(bump, row + 1), (bump + 1, row + 1)]
        return [(0, y) for y in side] + run + [(20, y) for y in side[::-1]]

    routes = [along(0)] * 30 + [along(0, it)[::-1] for it in range(2, 18)]
    routes += [along(8)] * 10 + [along(8, it) for it in range(2, 18)] + [along(28)]
    found = analysis.load([log_of({"A": it}, level=level) for it in routes]).strategies(
        metric=metric
    )
    assert found.members["strategy"].tolist()[:-1] == [1] * 46 + [2] * 26
    assert found.typical == {1: {"A": along(0)}, 2: {"A": along(8)}}
    assert found.outliers["attempt_index"].tolist() == [72]


def test_one_way_of_doing_it_is_one_strategy():
    found = analysis.load([log_of(STRAIGHT)] * 5).strategies()
    assert (found.typical, len(found.outliers)) == ({1: STRAIGHT}, 0)


def test_a_review_finds_the_moves_that_made_the_best_finish_worse():
    log = analysis.simulate(1, 29, attempts=1, skill=0.1, seed=3)[0]
    study = analysis.load(log)
    review, costs = study.review(0), [pr.solve_best(pr.level(29)).cost]
    for count, move in enumerate(log["moves"], 1):
        routes = pr.replay({**log, "moves": log["moves"][:count], "seconds": move["t"]}).routes
        assert review.boards[count] == routes
        cost = pr.solve_best(pr.level(29), keep=routes).cost
        costs.append(math.inf if cost is None else cost)
    worse = [move for move in range(1, len(costs)) if costs[move] > costs[move - 1]]
    assert review.moves["best_cost"].tolist() == costs[1:]
    assert review.mistakes["move"].tolist() == worse != []
    assert review.moves["exact"].all()
    rough = study.review(0, work_limit=50).moves
    assert not rough["exact"].all()
    assert ((rough["bound"] <= costs[1:]) & (costs[1:] <= rough["best_cost"])).all()

    widget = study.replay(0)
    first, widget.move = widget.picture, worse[0]
    assert widget.picture != first
    assert widget.caption.startswith(f"Move {worse[0]} of {len(log['moves'])}")


def test_compare_matches_the_textbook_and_counts_each_player_once():
    draw = np.random.default_rng(0).integers
    a, b = draw(5, 60, (40, 1)), draw(20, 70, (30, 1))
    [row] = cohorts(a=a, b=b).compare("seconds", by="cohort").itertuples()
    test = stats.ttest_ind(b.ravel(), a.ravel())
    assert (row.group, row.n, row.reference_n) == ("b", 30, 40)
    assert row.difference == pytest.approx(b.mean() - a.mean())
    assert row.effect_size == pytest.approx(
        test.statistic * (1 / 30 + 1 / 40) ** 0.5 * (1 - 3 / 271)
    )
    welch = stats.ttest_ind(b.ravel(), a.ravel(), equal_var=False)
    assert (row.low, row.high) == pytest.approx(tuple(welch.confidence_interval()))
    assert row.p_value == pytest.approx(welch.pvalue)

    repeated = cohorts(a=a.repeat(10, 1), b=b)
    [same] = repeated.compare("seconds", by="cohort").itertuples()
    assert (same.low, same.high, same.reference_attempts) == pytest.approx((row.low, row.high, 400))


def test_learning_difficulty_and_the_item_matrix():
    study = cohorts(a=[[30, 20, 10], [10, 10]], b=[[50]])
    curve = study.learning_curve("seconds")
    assert rows(curve, "attempt_number", "n", "mean") == [[1, 3, 30], [2, 2, 15], [3, 1, 10]]
    assert curve["stopped"].tolist() == pytest.approx([0, 1 / 3, 2 / 3])
    assert rows(curve, "low", "high")[1] == pytest.approx(stats.t.interval(0.95, 1, 15, 5))
    assert rows(curve, "low", "high")[2] == [None, None]
    assert study.learning_curve(by="cohort")["stopped"].tolist() == [0, 0, 0.5, 0]
    assert study.difficulty()["seconds"][0] == pytest.approx((20 + 10 + 50) / 3)
    assert study.item_matrix("seconds")["plus"].to_dict() == {"a0": 30, "a1": 10, "b0": 50}
    assert study.item_matrix("seconds", attempt="min")["plus"].tolist() == [10, 10, 50]
    assert rows(study.players, "attempts", "total_best_score", "cohort")[0] == [3, 990, "a"]


def test_routing_order_tells_starting_from_finishing():
    game = pr.Game(PLUS)
    for system, cells in [("B", STRAIGHT["B"][:2]), *STRAIGHT.items()]:
        game.route(system, cells)
    table = analysis.load([game.log(player="sly"), log_of(STRAIGHT, player="p")]).routing_order()
    names = "system", "start_order", "finish_order", "started_in_order", "finished_in_order"
    assert rows(table, *names) == [["A", 1.5, 1, 1, 1], ["B", 1.5, 2, 0.5, 1]]


def test_filtering_and_grouping_keep_the_tables_in_step():
    study = cohorts(a=[[30, 20], [10]], b=[[50]])
    slow = study.filter(lambda it: it["seconds"] > 15, cohort="a")
    assert (len(slow), len(slow.routes), len(slow.moves), len(slow.players)) == (2, 4, 4, 1)
    assert {name: len(part) for name, part in study.groupby("cohort").items()} == {"a": 3, "b": 1}
    assert study.filter(cohort="b").review(3).routes == STRAIGHT
    assert len(analysis.load(log_of({}, level=pr.level(8))).filter(level="8")) == 1
    with pytest.raises(pr.InputError, match="expected one of"):
        study.compare("score", by=["cohort", "level"])
    with pytest.raises(pr.InputError, match="cohorts"):
        study.filter(cohorts="a")
