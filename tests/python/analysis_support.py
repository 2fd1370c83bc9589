import functools

import pandas as pd
import piperunner as pr
import pytest
from piperunner import analysis, netflow

# A and B can miss each other only by a detour of four cells, which loses the bonus.
PLUS = pr.Level.from_dict(
    {
        "id": "plus",
        "difficulty": "hard",
        "parTime": 60,
        "grid": ["....#", ".....", ".....", "....."],
        "systems": [
            {"id": "A", "type": "electrical", "start": [1, 1], "end": [3, 1], "priority": 1},
            {"id": "B", "type": "electrical", "start": [2, 0], "end": [2, 2], "priority": 2},
        ],
    }
)
STRAIGHT = {"A": [(1, 1), (2, 1), (3, 1)], "B": [(2, 0), (2, 1), (2, 2)]}
AROUND = {**STRAIGHT, "A": [(1, 1), (1, 2), (1, 3), (2, 3), (3, 3), (3, 2), (3, 1)]}
HOSTILE = '=1+1</td><script>alert("x")</script>$\\bad$'


def log_of(routes, seconds=10, level=PLUS, **info):
    game = pr.Game(level)
    game.tick(seconds)
    for system, cells in routes.items():
        assert game.route(system, cells)
    return game.log(**info)


@functools.cache
def open_floor(side):
    """One system, from corner to corner."""
    system = {"id": "A", "type": "electrical", "start": [0, 0], "end": [side - 1, side - 1]}
    grid = ["." * side] * side
    return pr.Level.from_dict(
        {"id": "open", "difficulty": "easy", "grid": grid, "systems": [system]}
    )


def study_of(level=1, **columns):
    """An attempt for each row, of one step, that has these columns as its labels."""
    table = pd.DataFrame({**columns, "level": level})
    starts = [pr.level(number).systems[0].start for number in table["level"]]
    table[["x", "y"]] = starts
    return analysis.from_steps(table.assign(attempt=table.index))


def netwalk_log(seed, slips=0, **info):
    """A simulated player turns `slips` tiles all the way round, then solves a 5x5 board."""
    game = netflow.NetwalkGame(5, 5, seed=seed)
    turns = game.grid.solve_net()
    for x in range(slips):
        for _ in range(4):
            game.tick(1)
            game.rotate(x % 5, x // 5)
    for y, row in enumerate(turns):
        for x, steps in enumerate(row):
            if steps and game.result is None:
                game.tick(2)
                game.rotate(x, y, steps)
    return game.log(**info)


def mania_game(seed, pace=0.5, **options):
    """A simulated player lays each piece where it is suggested, until the run is over."""
    game = netflow.ManiaGame(7, 6, seed=seed, **{"lives": 1, **options})
    while game.result is None:
        game.tick(pace)
        if game.hud.round.phase in ("won", "spilled"):
            game.next()
        elif cell := game.grid.suggest_pipe():
            game.place(*cell)
    return game


def with_problems(count, read, *arguments, **options):
    with pytest.warns(analysis.ProblemsWarning, match=f"^{count} problem") as caught:
        study = read(*arguments, **options)
    assert (len(caught), len(study.problems)) == (1, count)
    return study


def rows(table, *columns):
    picked = table[list(columns)].astype(object)
    return picked.where(picked.notna(), None).values.tolist()
