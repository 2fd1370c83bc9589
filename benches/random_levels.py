"""Seeded random levels that owe nothing to the generator, for checking and timing the solver."""

import random
from collections.abc import Sequence

import piperunner as pr


def random_level(
    seed: int,
    cols: int,
    rows: int,
    systems: int,
    *,
    apart: int = 2,
    slacks: Sequence[int | None] = (1, 2, 3),
    allow_crossings: bool = True,
) -> pr.Level:
    """12% walls, and each system's endpoints at least `apart` steps from each other."""
    rng = random.Random(seed)
    while True:
        grid = [
            "".join("#" if rng.random() < 0.12 else "." for _ in range(cols)) for _ in range(rows)
        ]
        free = [(x, y) for y in range(rows) for x in range(cols) if grid[y][x] == "."]
        pairs: list[list[pr.Cell]] = []
        for _ in range(200 * systems):
            if len(pairs) < systems and len(free) >= 2:
                a, b = rng.sample(free, 2)
                if abs(a[0] - b[0]) + abs(a[1] - b[1]) >= apart:
                    pairs.append([a, b])
                    free = [cell for cell in free if cell not in (a, b)]
        if len(pairs) < systems:
            continue
        types = list(pr.SYSTEM_TYPES)
        specs: list[dict[str, object]] = [
            {"id": f"s{index}", "type": types[index % len(types)], "start": a, "end": b}
            for index, (a, b) in enumerate(pairs)
        ]
        data = {
            "id": f"random_{seed}",
            "difficulty": "expert",
            "allowCrossings": allow_crossings,
            "grid": grid,
            "systems": specs,
        }
        try:
            level = pr.Level.from_dict(data)
        except pr.LevelError:
            continue
        for spec, system in zip(specs, level.systems, strict=True):
            slack = rng.choice(slacks)
            spec["budget"] = None if slack is None else max(1, system.shortest + slack)
        return pr.Level.from_dict(data)


def varied_case(seed: int) -> tuple[pr.Level, dict[str, int], pr.Routes]:
    """A level, a scoring and routes to keep, which between them reach every term of the cost."""
    rng = random.Random(seed)
    cols, rows = rng.randint(4, 8), rng.randint(4, 7)
    level = random_level(
        seed,
        cols,
        rows,
        rng.randint(2, min(6, cols * rows // 5)),
        apart=3,
        slacks=rng.choice([(None,), (1, 2, 3), (None, -1, 0, 2, 5)]),
        allow_crossings=rng.random() < 0.85,
    )
    terms = [
        "crossing_penalty",
        "over_budget_penalty_per_cell",
        "excess_pipe_penalty_per_cell",
        "efficiency_bonus",
    ]
    scoring = {term: rng.choice([0, 3, 25, 110]) for term in terms if rng.random() < 0.25}
    keep = {}
    if level.allow_crossings and rng.random() < 0.4:
        for system, route in pr.solve_level(level).routes.items():
            keep[system] = route[:: rng.choice([1, -1])][: rng.randint(0, len(route))]
    return level, scoring, keep


def flow_puzzle(seed: int, side: int) -> pr.Level:
    """A Flow Free style puzzle: long paths that fill the board and never touch themselves."""
    rng = random.Random(seed)

    def around(cell: pr.Cell) -> list[pr.Cell]:
        x, y = cell
        return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]

    # A snake cut into rows, stirred by letting one path take the end cell of another.
    paths = [[(x, y) for x in range(side)] for y in range(side)]
    for _ in range(4000 * side):
        taker, giver = rng.sample(paths, 2)
        rng.choice([taker, giver]).reverse()
        cell = giver[-1]
        if len(giver) > 4 and [near for near in around(cell) if near in taker] == [taker[-1]]:
            taker.append(giver.pop())
    letters = {
        end: chr(ord("A") + index)
        for index, path in enumerate(paths)
        for end in (path[0], path[-1])
    }
    rows = ("".join(letters.get((x, y), ".") for x in range(side)) for y in range(side))
    return pr.Level.from_letters("\n".join(rows), f"flow_{seed}")
