import piperunner as pr
import pytest
from piperunner import analysis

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


def log_of(routes, seconds=10, level=PLUS, **info):
    game = pr.Game(level)
    game.tick(seconds)
    for system, cells in routes.items():
        assert game.route(system, cells)
    return game.log(**info)


def with_problems(count, read, *arguments, **options):
    with pytest.warns(analysis.ProblemsWarning, match=f"^{count} problem") as caught:
        study = read(*arguments, **options)
    assert (len(caught), len(study.problems)) == (1, count)
    return study


def rows(table, *columns):
    picked = table[list(columns)].astype(object)
    return picked.where(picked.notna(), None).values.tolist()
