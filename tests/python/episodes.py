"""Plays the v0 environments by seeded policies, and hashes every bit that comes back.

Run as a script it prints tests/playthroughs/episodes.json, which was made with the first release.
The policies use no expert, whose choice among equals is free to change.
"""

import hashlib
import json
import random

import numpy as np
import piperunner as pr
from rl_support import make, make_vec

RETRACT = 4
CLEAR = 5
NO_CROSSINGS = {
    "id": "tight",
    "difficulty": "hard",
    "allowCrossings": False,
    "grid": ["....", ".#..", "...."],
    "systems": [
        {"id": "A", "type": "electrical", "start": [0, 0], "end": [3, 2], "budget": 100_000},
        {"id": "B", "type": "electrical", "start": [2, 1], "end": [0, 2], "priority": 1},
    ],
}
SHAFT = {
    "id": "shaft",
    "difficulty": "easy",
    "grid": ["."] * 9,
    "systems": [{"id": "A", "type": "electrical", "start": [0, 7], "end": [0, 1]}],
}
STRAIGHTS = [{"mask": 5, "weight": 1}, {"mask": 10, "weight": 2}, {"mask": 15, "weight": 0.5}]
# Sizes lie on both sides of each limit of inline storage.
CASES = [
    ("Route", {}),
    ("Route", {"levels": {"difficulty": "expert", "seeds": 40}, "shaping": 2}),
    ("Route", {"levels": {"difficulty": "medium", "seeds": 40}, "reward": "score"}),
    ("Route", {"max_size": (16, 12), "max_systems": 8, "step_seconds": 0.07}),
    ("Route", {"max_size": (16, 12), "max_systems": 9, "max_steps": 60}),
    ("Route", {"max_size": (17, 11), "scoring": {"crossing_penalty": 7.5}}),
    ("Route", {"max_size": (16, 16)}),
    ("Route", {"max_size": (26, 10)}),
    ("Route", {"levels": [NO_CROSSINGS], "max_size": (4, 3), "max_systems": 2}),
    ("Route", {"levels": [NO_CROSSINGS], "max_size": (5, 5), "truncation_penalty": 3}),
    ("Route", {"levels": [SHAFT], "max_size": (1, 9), "max_systems": 1}),
    ("Netwalk", {}),
    ("Netwalk", {"cols": 2, "rows": 2, "wrap": True}),
    ("Netwalk", {"cols": 1, "rows": 6, "wrap": True}),
    ("Netwalk", {"cols": 128, "rows": 1, "wrap": True}),
    ("Netwalk", {"cols": 7, "rows": 6, "wrap": True, "branching": 0, "shaping": 0.3}),
    ("Netwalk", {"cols": 16, "rows": 8}),
    ("Netwalk", {"cols": 43, "rows": 3, "wrap": True}),
    ("PipeMania", {}),
    ("PipeMania", {"drain": True, "require_drain": True, "level": 4, "win_bonus": 30}),
    ("PipeMania", {"cols": 2, "rows": 2, "drain": True, "pace": 3}),
    ("PipeMania", {"cols": 5, "rows": 4, "wrap": True, "pieces": STRAIGHTS, "rounds": 4}),
    ("PipeMania", {"cols": 16, "rows": 8, "preview": 16, "lives": 1}),
    ("PipeMania", {"cols": 43, "rows": 3, "max_steps": 90}),
    ("PipeMania", {"preview": 17, "pieces": STRAIGHTS * 3}),
]


def absorb(digest, value):
    if isinstance(value, dict):
        absorb(digest, list(value.items()))
    elif isinstance(value, tuple | list) or getattr(value, "dtype", None) == np.dtype("O"):
        for part in value:
            absorb(digest, part)
    elif isinstance(value, np.ndarray):
        digest.update(f"{value.dtype}{value.shape}".encode() + value.tobytes())
    else:
        digest.update(repr(value).encode())


def below(chance, count):
    return int(chance.random() * count)


def any_action(mask, chance):
    """Mostly one that is allowed."""
    allowed = mask.nonzero()[0]
    if chance.random() < 0.1 or not len(allowed):
        return below(chance, len(mask))
    return int(allowed[below(chance, len(allowed))])


def along_the_shortest_route(level, observation, mask):
    system = level.systems[observation["systems"][:, 1].argmax()]
    route = pr.find_optimal_path(level, system.id)
    [(y, x)] = np.argwhere(observation["board"][1])
    if (x, y) in route[:-1]:
        next_x, next_y = route[route.index((x, y)) + 1]
        side = [(0, -1), (1, 0), (0, 1), (-1, 0)].index((next_x - x, next_y - y))
        if mask[side]:
            return side
    return RETRACT if mask[RETRACT] else CLEAR


def sensible_action(game, env, observation, mask):
    if game == "Route":
        return along_the_shortest_route(env.game.level, observation, mask)
    grid = env.grid
    if game == "Netwalk":
        turns = np.ravel(grid.solve_net())
        index = int(turns.nonzero()[0][0])
        return 3 * index + int(turns[index]) - 1
    cell = grid.suggest_pipe()
    return len(mask) - 2 if cell is None else cell[1] * grid.cols + cell[0]


def play_single(digest, game, options):
    chance = random.Random(1)
    env = make(game, **options)
    observation, info = env.reset(seed=5)
    wins = 0
    for step in range(1500):
        mask = info["action_mask"]
        is_sensible = chance.random() < (0.95 if step < 1000 else 0.5)
        action = (
            sensible_action(game, env, observation, mask)
            if is_sensible
            else any_action(mask, chance)
        )
        observation, _, terminated, truncated, info = outcome = env.step(action)
        absorb(digest, outcome)
        if terminated or truncated:
            wins += info.get("is_success", info.get("rounds_won"))
            observation, info = env.reset()
            absorb(digest, (observation, info))
        elif step % 97 == 0:
            absorb(digest, env.set_state(env.get_state(), redraw=step))
    return wins


def play_batch(digest, game, options, mode):
    chance = random.Random(2)
    envs = make_vec(game, 6, autoreset_mode=mode, max_episode_steps=110, **options)
    outcome = envs.reset(seed=9)
    for _ in range(250):
        absorb(digest, outcome)
        outcome = envs.step(np.array([any_action(it, chance) for it in envs.action_masks()]))


def played(game, options):
    digest = hashlib.sha256()
    wins = play_single(digest, game, options)
    for mode in ("NextStep", "SameStep"):
        play_batch(digest, game, options, mode)
    return {"game": game, "wins": wins, "hash": digest.hexdigest()[:32]}


if __name__ == "__main__":
    print("[\n" + ",\n".join(f"  {json.dumps(played(*case))}" for case in CASES) + "\n]")
