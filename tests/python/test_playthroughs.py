"""The engine against the shared playthroughs, and against the reference rules."""

import random

import piperunner as pr
import pytest
from piperunner import netflow
from random_levels import random_level
from reference import Reference
from scripts import call_engine, call_reference, lines_of, random_call, snake

FILES = ["at-par.jsonl", "messy.jsonl", "netwalk.jsonl", "mania.jsonl"]


def begin(script):
    if "setup" in script:
        kind = {"netwalk": netflow.NetwalkGame, "mania": netflow.ManiaGame}[script["setup"]["game"]]
        return kind(**script["setup"])
    named = script["level"]
    level = pr.level(named) if isinstance(named, int) else pr.Level.from_dict(named)
    return pr.Game(level, **script["options"])


@pytest.mark.parametrize("script", [line for file in FILES for line in lines_of(file)])
def test_playthrough(script):
    game = begin(script)
    refused = [index for index, call in enumerate(script["calls"]) if not call_engine(game, call)]
    assert refused == script["refused"]
    assert {key: getattr(game.result, snake(key)) for key in script["result"]} == script["result"]
    if "routes" in script:
        routes = {name: list(map(tuple, cells)) for name, cells in script["routes"].items()}
        assert game.routes == routes
    if "log" in script:
        assert game.log() == script["log"] | {"package": pr.__version__}
    verdict = pr.verify(game.log(), game.setup)
    assert (verdict.problems, verdict.result) == ([], game.result)
    again = pr.replay(game.log())
    assert (again.hud, again.scene()) == (game.hud, game.scene())


@pytest.mark.parametrize("case", lines_of("generated.jsonl"))
def test_a_seed_makes_the_level_that_it_always_has(case):
    assert (
        pr.generate_level(case["difficulty"], case["seed"], **case["options"]).to_dict()
        == case["level"]
    )


@pytest.mark.parametrize("seed", range(96))
def test_random_play_follows_the_reference_rules(seed):
    rng = random.Random(seed)
    level = (
        pr.level(seed + 1)
        if seed < 32
        else random_level(seed, 5, 4, 3, allow_crossings=seed % 2 == 0)
    )
    if seed >= 32:
        data = level.to_dict() | {"difficulty": rng.choice(["medium", "hard"])}
        for system in data["systems"]:
            system["priority"] = rng.choice([None, 1, 2, 3])
        level = pr.Level.from_dict(data)
    game, model = pr.Game(level, intro=True), Reference(level.to_dict(), intro=True)
    for _ in range(300):
        call = random_call(rng, model, level)
        assert call_engine(game, call) == call_reference(model, level, call), call
        assert (game.routes, game.active) == (model.routes, model.active), call
        assert game.hud.score == model.result()["score"], call
