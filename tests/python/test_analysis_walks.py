"""The whole walk, the ways that were open along it, and the mistakes of a whole study."""

import math
from collections import deque
from itertools import pairwise

import pandas as pd
import piperunner as pr
import pytest
from analysis_support import AROUND, PLUS, STRAIGHT, log_of, open_floor, rows
from piperunner import analysis

SIDES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
FEATURES = [
    "distance",
    "turn",
    "crosses",
    "beside",
    "back",
    "revisit",
    "shortest",
    "wall",
    "shuts_in",
]
DIRECT = [*((x, 0) for x in range(11)), *((10, y) for y in range(1, 11))]


def down_and_back(x, depth):
    return [(x, y) for y in [*range(1, depth + 1), *range(depth - 1, -1, -1)]]


# 62 steps where 20 would do.
WANDER = [*DIRECT[:2], *down_and_back(1, 9), *DIRECT[2:5], *down_and_back(4, 7)]
WANDER += [*DIRECT[5:8], *down_and_back(7, 5), *DIRECT[8:]]


def as_steps(cells, level):
    table = pd.DataFrame(cells, columns=["x", "y"])
    table = table.assign(player="p", level=level.id, time=table.index)
    return analysis.from_steps(table, levels=[level])


def as_log(cells, level):
    game = pr.Game(level)
    game.press(*cells[0])
    for cell in cells[1:]:
        game.tick(1)
        assert game.drag(*cell)
    return analysis.load(game.log())


def walked(study, attempt=0):
    return list(map(tuple, rows(study.trajectory(attempt), "x", "y")))


@pytest.mark.parametrize("read", [as_steps, as_log])
def test_wrong_turns_that_were_retraced_are_in_the_tables_and_the_pictures(read):
    study = read(WANDER, open_floor(11))
    assert rows(study.attempts, "regret") == [[0]]
    assert rows(study.routes, "length", "walked") == [[21, 63]]
    assert walked(study) == WANDER
    assert study.trajectory(0)["time"].tolist() == list(range(63))
    visits = study.heatmap(kind="visits").stack()
    assert {(x, y): count for (y, x), count in visits.items() if count} == {
        cell: WANDER.count(cell) for cell in WANDER
    }

    review = study.review(0)
    branches = [[(x, y) for y in range(depth + 1)] for x, depth in [(1, 9), (4, 7), (7, 5)]]
    assert review.abandoned() == {"A": branches}
    assert review.abandoned(11) == {}
    assert review.abandoned(13) == {"A": [branches[0][-3:]]}
    widget = study.replay(0)
    widget.move = 63
    assert review.level.draw(review.routes) != review.level.draw(
        review.routes, abandoned={"A": branches}
    )
    direct = read(DIRECT, open_floor(11)).replay(0)
    direct.move = 21
    assert widget.picture.count("<circle") > direct.picture.count("<circle")


def test_a_loop_is_one_step_in_a_table_and_a_drag_back_passes_every_cell():
    loop = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (1, 0), (1, 0), (0, 0)]
    assert walked(as_steps(loop, open_floor(4))) == [*loop[:6], (0, 0)]
    assert walked(as_log([*loop[:3], (0, 0)], open_floor(4))) == [*loop[:3], (1, 0), (0, 0)]


def test_a_cleared_route_stays_in_the_walk():
    game = pr.Game(PLUS)
    game.route("A", AROUND["A"][:3])
    game.clear("A")
    game.route("A", STRAIGHT["A"])
    study = analysis.load(game.log())
    assert walked(study) == AROUND["A"][:3] + STRAIGHT["A"]
    assert study.routes["walked"].tolist() == [6, 0]
    assert study.review(0).abandoned() == {"A": [AROUND["A"][:3]]}


def around(cell):
    return [(cell[0] + across, cell[1] + down) for across, down in SIDES]


def steps_from(origin, cells):
    steps = {origin: 0}
    queue = deque([origin])
    while queue:
        cell = queue.popleft()
        for other in around(cell):
            if other in cells and other not in steps:
                steps[other] = steps[cell] + 1
                queue.append(other)
    return steps


class Reference:
    """The features as the manual defines them, worked out from nothing at every step."""

    def __init__(self, level):
        grid = level.to_dict()["grid"]
        self.floor = {(x, y) for y, row in enumerate(grid) for x, it in enumerate(row) if it == "."}
        self.ends = {it.id: (tuple(it.start), tuple(it.end)) for it in level.systems}
        self.routes = {system: [] for system in self.ends}
        self.walks = {system: [] for system in self.ends}

    def cells_of(self, system):
        return self.floor - {end for it, ends in self.ends.items() if it != system for end in ends}

    def goal(self, system):
        start, end = self.ends[system]
        return start if self.routes[system][:1] == [end] else end

    def has_clear_way(self, system, taken):
        head = (self.routes[system] or self.ends[system][:1])[-1]
        pipes = {cell for route in self.routes.values() for cell in route}
        return self.goal(system) in steps_from(head, self.cells_of(system) - pipes - {taken})

    def ways(self, system, can_loop):
        route, walk, cells = self.routes[system], self.walks[system], self.cells_of(system)
        from_start, from_end = (steps_from(end, cells) for end in self.ends[system])
        others = [it for name, it in self.routes.items() if name != system]
        unfinished = [
            it for it in self.ends if it != system and self.routes[it][-1:] != [self.goal(it)]
        ]
        for cell in around(route[-1]):
            if cell not in cells or (cell in route[:-2] and not can_loop):
                continue
            straight_on = len(walk) > 1 and tuple(
                2 * b - a for a, b in zip(*walk[-2:], strict=True)
            )
            yield [
                *cell,
                steps_from(self.goal(system), cells)[cell],
                len(walk) > 1 and cell != straight_on,
                any(cell in it for it in others),
                any(cell not in it and set(around(cell)) & set(it) for it in others),
                cell in route,
                cell in walk,
                from_start[cell] + from_end[cell] == from_end[self.ends[system][0]],
                not set(around(cell)) <= self.floor,
                any(
                    self.has_clear_way(it, None) and not self.has_clear_way(it, cell)
                    for it in unfinished
                ),
            ]

    def step(self, system, cell):
        route = self.routes[system]
        self.routes[system] = [*(route[: route.index(cell)] if cell in route else route), cell]
        self.walks[system].append(cell)


@pytest.mark.parametrize("is_table", [True, False])
@pytest.mark.parametrize("number", [9, 22, 30])
def test_every_feature_follows_its_definition(number, is_table):
    model = {"distance": -0.9}
    if is_table:
        study = analysis.from_steps(analysis.simulate_steps(3, number, model))
    else:
        study = analysis.load(analysis.simulate(3, number, attempts=1, model=model))
    expected = []
    for attempt in study.attempts.index:
        reference = Reference(pr.level(number))
        for system, x, y in rows(study.trajectory(attempt), "system", "x", "y"):
            if reference.routes[system]:
                ways = reference.ways(system, can_loop=is_table)
                expected += [[attempt, way[:2] == [x, y], *way] for way in ways]
            reference.step(system, (x, y))
    table = study.choices()
    assert rows(table, "attempt_index", "chosen", "x", "y", *FEATURES) == expected
    assert table.groupby("choice")["chosen"].sum().eq(1).all()
    assert number == 9 or table[FEATURES].any().all()


def test_a_route_laid_from_its_end_has_the_start_as_its_goal_and_a_hint_is_no_choice():
    game = pr.Game(PLUS)
    game.route("A", STRAIGHT["A"][::-1])
    game.select("B")
    assert game.hint()
    table = analysis.load(game.log(player="p")).choices()
    assert rows(table[table["chosen"]], "choice", "player", "x", "y", "distance") == [
        [0, "p", 2, 1, 1],
        [1, "p", 1, 1, 0],
    ]


def test_choices_are_the_same_however_the_study_is_cut_into_parts(monkeypatch):
    study = analysis.load(analysis.simulate(4, [8, 26], skill=0.2))
    whole, fit = study.choices(), study.fit_choices()
    monkeypatch.setattr("piperunner.analysis.measures.histories._MOVES_AT_ONCE", 100)
    pd.testing.assert_frame_equal(study.choices(), whole)
    pd.testing.assert_frame_equal(study.fit_choices().coefficients, fit.coefficients)
    assert list(study.filter(player="nobody").choices()) == list(whole)


def test_untidy_play_has_a_choice_for_each_step_of_its_trajectory():
    study = analysis.load(analysis.simulate(8, [22, 31], attempts=1, skill=0.1))
    chosen = study.choices().query("chosen")
    for attempt in study.attempts.index:
        walk = study.trajectory(attempt)
        steps = walk[walk["is_step"] & (walk["op"] != "hint")]
        assert rows(chosen[chosen["attempt_index"] == attempt], "move", "x", "y") == rows(
            steps, "move", "x", "y"
        )
        routes = study.routes[study.routes["attempt_index"] == attempt]
        assert [(walk["system"] == it).sum() for it in routes["system"]] == routes[
            "walked"
        ].tolist()


@pytest.mark.slow
def test_the_mistakes_of_a_study_are_where_solving_each_board_afresh_finds_them():
    logs = analysis.simulate(5, [12, 26, 31], attempts=1, skill=0.2)
    expected = []
    for attempt, log in enumerate(logs):
        games = [pr.replay(log, moves=count) for count in range(len(log["moves"]) + 1)]
        costs = [pr.solve_best(game.level, keep=game.routes).cost for game in games]
        costs = [math.inf if cost is None else cost for cost in costs]
        for move, (before, after) in enumerate(pairwise(costs), 1):
            if after > before:
                expected.append([attempt, move, after - before, min(costs[move:]) <= before])
    study = analysis.load(logs)
    found = study.mistakes(threads=2)
    assert len(expected) > 30
    assert rows(found, "attempt_index", "move", "change", "mended") == expected
    pd.testing.assert_frame_equal(study.mistakes(threads=1), found)
    assert len(study.mistakes(26)) == (found["level"] == "level_26").sum()


def test_the_map_of_mistakes_shows_the_cell_that_went_wrong():
    logs = [log_of(STRAIGHT, player="right"), log_of(STRAIGHT, player="also right")]
    slip = as_log([(1, 1), (0, 1), (1, 1)], PLUS)
    assert rows(slip.mistakes(), "move", "cell_x", "cell_y", "mended") == [[2, 0, 1, True]]
    assert slip.heatmap(kind="mistakes").stack().loc[lambda it: it > 0].to_dict() == {(1, 0): 1}
    assert analysis.load(logs).mistakes().empty
    assert not analysis.load(logs).heatmap(kind="mistakes").any(axis=None)
