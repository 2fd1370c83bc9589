"""Untidy simulated players of Netwalk and Pipe Mania. Run it to rewrite their playthroughs.

What a script should come to is counted here, on a bare grid or run, and not by the game. Each line
also holds the log that Python wrote, which the other languages have to write too.
"""

import json
import random

from piperunner import netflow
from scripts import PLAYTHROUGHS, call_engine

NETWALKS = [
    {"cols": 4, "rows": 3, "seed": 1},
    {"cols": 5, "rows": 5, "seed": 7, "wrap": True, "branching": 0.5},
    {"cols": 3, "rows": 4, "seed": 4294967295, "source": [0, 3]},
    {"netId": "3x3:35ca0a201"},
]
RUNS = [
    {"cols": 10, "rows": 7, "seed": 1, "lives": 1},
    {"cols": 8, "rows": 6, "seed": 5, "lives": 2, "level": 3, "drain": True},
    {"cols": 6, "rows": 6, "seed": 9, "lives": 2, "wrap": True, "scoring": {"pipe": 0.1}},
]


class Counted:
    """The clock and the pause."""

    seconds = 0
    is_paused = False

    def call(self, name, *arguments):
        if name in ("pause", "resume"):
            was_paused = self.is_paused
            self.is_paused = name == "pause"
            return was_paused != self.is_paused
        if self.is_paused:
            return name == "tick"
        return getattr(self, name)(*arguments)


class Netwalk(Counted):
    def __init__(self, setup):
        if "netId" in setup:
            self.grid = netflow.FlowGrid.from_net_id(setup["netId"])
        else:
            board = {key: setup[key] for key in ("cols", "rows", "seed", "wrap") if key in setup}
            self.grid = netflow.FlowGrid(**board)
            self.grid.generate_net(**{key: setup[key] for key in setup.keys() - board})
        self.done = []
        self.undone = []
        self.turns = self.hints = self.undos = 0

    def tick(self, dt):
        self.seconds += dt
        return True

    def has_tile(self, x, y):
        return 0 <= x < self.grid.cols and 0 <= y < self.grid.rows and self.grid.tile(x, y).mask

    def remember(self, turns):
        self.done.append((self.grid.clone(), self.turns))
        self.undone.clear()
        self.turns += turns

    def rotate(self, x, y, steps):
        if not self.has_tile(x, y) or self.grid.tile(x, y).locked:
            return False
        self.remember(1)
        self.grid.rotate(x, y, steps)
        return True

    def lock(self, x, y, on):
        if not self.has_tile(x, y):
            return False
        if self.grid.tile(x, y).locked != on:
            self.remember(0)
            self.grid.lock(x, y, on)
        return True

    def hint(self):
        found = self.grid.hint()
        self.remember(1)
        self.hints += 1
        self.grid.lock(*found.at, False)
        self.grid.rotate(*found.at, found.turns)
        self.grid.lock(*found.at, True)
        return True

    def travel(self, source, other):
        if not source:
            return False
        other.append((self.grid, self.turns))
        self.grid, self.turns = source.pop()
        return True

    def undo(self):
        self.undos += bool(self.done)
        return self.travel(self.done, self.undone)

    def redo(self):
        return self.travel(self.undone, self.done)

    def choices(self, rng):
        cell = [rng.randint(-1, self.grid.cols - 1), rng.randrange(self.grid.rows)]
        return [
            (5, ["rotate", *cell, rng.choice([1, 1, -1, 2])]),
            (2, ["lock", *cell, rng.random() < 0.5]),
            (4, ["hint"]),
            (2, ["undo"]),
            (2, ["redo"]),
            (4, ["tick", rng.randrange(1, 40) / 8]),
        ]

    def result(self):
        counts = {"turns": self.turns, "hints": self.hints, "undos": self.undos}
        return {**counts, "seconds": self.seconds} if self.grid.solved else None


class Mania(Counted):
    def __init__(self, setup):
        self.run = netflow.PipeRun(**setup)

    def tick(self, dt):
        self.run.step(dt)
        return True

    def place(self, x, y):
        return self.run.place(x, y).placed

    def hurry(self):
        is_playing = self.run.phase == "playing"
        self.run.hurry()
        return is_playing

    def next(self):
        return self.run.next()

    def choices(self, rng):
        anywhere = (rng.randint(-1, self.run.grid.cols), rng.randrange(self.run.grid.rows))
        is_safe = self.run.round.filled + self.run.round.ahead >= self.run.round.target
        return [
            (
                12 * (self.run.level < 5 and not is_safe),
                ["place", *(self.run.suggest() or anywhere)],
            ),
            (1, ["place", *anywhere]),
            (4 * is_safe + 0.05, ["hurry"]),
            (0.3 if self.run.phase == "playing" else 20, ["next"]),
            (3, ["tick", rng.randrange(1, 2500) / 997]),
        ]

    def result(self):
        figures = {"score": self.run.score, "level": self.run.level, "assisted": False}
        return figures if self.run.phase == "over" else None


def script(name, options, model, game):
    rng = random.Random(json.dumps(options))
    calls = []
    refused = []
    while model.result() is None:
        pausing = [(0.3, ["pause"]), (20 if model.is_paused else 0.2, ["resume"])]
        weights, choices = zip(*model.choices(rng), *pausing, strict=True)
        [call] = rng.choices(choices, weights)
        if not model.call(*call):
            refused.append(len(calls))
        calls.append(call)
        call_engine(game, call)
    result = {
        key: int(it) if it == int(it) and it is not False else it
        for key, it in model.result().items()
    }
    written = {"calls": calls, "refused": refused, "result": result, "log": game.log()}
    return json.dumps({"setup": {"game": name, **options}, **written}, separators=(",", ":"))


if __name__ == "__main__":
    for name, setups, model, game in [
        ("netwalk", NETWALKS, Netwalk, netflow.NetwalkGame),
        ("mania", RUNS, Mania, netflow.ManiaGame),
    ]:
        lines = [script(name, setup, model(setup), game(**setup)) for setup in setups]
        (PLAYTHROUGHS / f"{name}.jsonl").write_text("".join(f"{line}\n" for line in lines))
