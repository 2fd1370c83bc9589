import gymnasium
import numpy as np
import piperunner.rl  # noqa: F401

# Short episodes, so that a test meets many resets.
GAMES = {
    "Route": {"levels": [1, 2, 9, 20, 32], "max_steps": 25},
    "Netwalk": {"cols": 2, "rows": 2, "max_steps": 12},
    "PipeMania": {"cols": 5, "rows": 5, "pace": 4, "lives": 2, "max_steps": 15},
}
GAMES |= {f"{game}-v1": options for game, options in GAMES.items()}


def env_id(game):
    return f"piperunner/{game}" if "-" in game else f"piperunner/{game}-v0"


def make(game, **options):
    return gymnasium.make(env_id(game), **options).unwrapped


def make_vec(game, count, **options):
    return gymnasium.make_vec(env_id(game), count, **options)


def allowed_action(masks, random):
    return (masks * (1 + random.random(masks.shape))).argmax(-1)


def play_out(env, policy):
    """Plays to the end, and returns the rewards' sum, the step count and the last step."""
    total, steps = 0.0, 0
    while True:
        step = env.step(policy())
        total, steps = total + step[1], steps + 1
        if step[2] or step[3]:
            return total, steps, step


def assert_same(ours, theirs):
    if isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        for key in theirs:
            assert_same(ours[key], theirs[key])
    elif isinstance(theirs, tuple | list) or getattr(theirs, "dtype", None) == np.dtype("O"):
        for one, other in zip(ours, theirs, strict=True):
            assert_same(one, other)
    else:
        np.testing.assert_array_equal(ours, theirs, strict=isinstance(theirs, np.ndarray))
