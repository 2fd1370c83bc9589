"""What the engine says of a finish: what the next star needed, and why a round was lost."""

import random
from collections import Counter

import piperunner as pr
import pytest
from piperunner import netflow

STEPS = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}
ACROSS = {1: 4, 2: 8, 4: 1, 8: 2}
PLUS = {
    "id": "plus",
    "difficulty": "easy",
    "grid": ["....."] * 3,
    "systems": [
        {"id": "A", "type": "electrical", "start": [0, 1], "end": [2, 1]},
        {"id": "B", "type": "hvac-supply", "start": [1, 0], "end": [1, 2]},
    ],
}
STRAIGHT = [(1, 0), (1, 1), (1, 2)]
AROUND = [(1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (2, 2), (1, 2)]


@pytest.mark.parametrize(
    ("route", "seconds", "stars", "needs"),
    [
        (STRAIGHT, 60, 2, [("crossings", None, 0, 1), ("reroutes", None, 0, 1)]),
        (
            AROUND,
            61,
            2,
            [("seconds", None, 60, 61), ("reroutes", None, 0, 1), ("length", "B", 5, 7)],
        ),
        (AROUND, 91, 1, [("seconds", None, 90, 91)]),
    ],
)
def test_the_next_star_names_each_limit_that_was_passed(route, seconds, stars, needs):
    game = pr.Game(pr.Level.from_dict(PLUS))
    game.route("A", [(0, 1), (1, 1)])
    game.clear("A")
    game.route("A", [(0, 1), (1, 1), (2, 1)])
    game.tick(seconds)
    assert game.next_star == []
    game.route("B", route)
    assert game.result.stars == stars
    assert game.next_star == [pr.StarNeed(*need) for need in needs]


def test_three_stars_need_nothing():
    game = pr.Game(pr.level(1))
    game.hint()
    assert (game.result.stars, game.next_star) == (3, [])


def follow_the_water(grid):
    """Where the pipes lead from the start, by their masks alone: the fills, and the leak."""
    cells = [(x, y) for x in range(grid.cols) for y in range(grid.rows)]
    at = next(cell for cell in cells if grid.tile(*cell).kind == "source")
    edge = grid.tile(*at).mask
    for fills in range(1, 2 * len(cells)):
        x, y = at[0] + STEPS[edge][0], at[1] + STEPS[edge][1]
        beyond = (x % grid.cols, y % grid.rows) if grid.wrap else (x, y)
        if beyond not in cells:
            return fills, netflow.Leak(at, edge, "border")
        tile = grid.tile(*beyond)
        if not tile.mask:
            return fills, netflow.Leak(at, edge, "obstacle" if tile.locked else "gap")
        if not tile.mask & ACROSS[edge]:
            return fills, netflow.Leak(at, edge, "mismatch")
        if tile.kind == "drain":
            return fills + 1, netflow.Leak(beyond, 0, "early-drain")
        at = beyond
        edge = edge if tile.mask == 15 else tile.mask ^ ACROSS[edge]
    raise AssertionError("the water never stops")


def test_a_lost_round_has_its_leak_and_its_cause():
    causes = Counter()
    for seed in range(400):
        choose = random.Random(seed)
        game = netflow.ManiaGame(cols=5, rows=4, seed=seed, level=3, drain=True, wrap=seed % 3 == 0)
        for _ in range(choose.randrange(40)):
            game.place(*(game.grid.suggest_pipe() or (0, 0)))
        for _ in range(choose.randrange(15)):
            game.place(choose.randrange(5), choose.randrange(4))
        fills, leak = follow_the_water(game.grid)
        assert (game.hud.leak, game.hud.short) == (None, max(0, 12 - fills))
        game.tick(1000)
        expected = leak if fills < 12 else None
        marked = {(it.x, it.y) for it in game.scene().cells for s in it.shapes if s.role == "leak"}
        assert (game.hud.leak, marked) == (expected, {leak.at} if expected else set())
        causes[expected and expected.cause] += 1
    assert len(causes) == 6


def test_a_locked_tile_has_a_padlock():
    game = netflow.NetwalkGame(cols=3, rows=3)
    game.lock(2, 1, True)
    cells = game.scene().cells
    assert {(it.x, it.y) for it in cells for shape in it.shapes if shape.role == "lock"} == {(2, 1)}
