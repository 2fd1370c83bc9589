"""What the Python layer adds: conversion, errors, records, arrays, pickling and pictures."""

import copy
import dataclasses
import datetime
import doctest
import itertools
import json
import math
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import numpy as np
import piperunner as pr
import pytest
from piperunner import analysis, rl
from scripts import call_engine, lines_of

ROOT = Path(__file__).parents[2]
PLUS = {
    "id": "plus",
    "difficulty": "easy",
    "grid": ["..C", "...", "#.."],
    "systems": [
        {"id": "CW", "type": "plumbing-supply", "start": [0, 1], "end": [2, 1], "budget": 2},
        {"id": "E", "type": "electrical", "start": [1, 0], "end": [1, 2]},
    ],
}
ROUTES = {"CW": [(0, 1), (1, 1), (2, 1)], "E": [(1, 0), (1, 1), (1, 2)]}


@pytest.fixture
def level():
    return pr.Level.from_dict(PLUS)


@pytest.fixture
def won(level):
    game = pr.Game(level)
    game.tick(30)
    for system, cells in ROUTES.items():
        game.route(system, cells)
    return game


def test_the_package_docstring_runs():
    for module in (pr, analysis, rl):
        failed, tried = doctest.testmod(module)
        assert (failed, tried > 0) == (0, True)


def test_importing_loads_nothing_heavy():
    heavy = {"rich", "typer", "pandas", "matplotlib", "gymnasium"}
    code = f"import sys, piperunner; print(*{heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "\n"


def test_the_free_functions(level):
    assert (
        pr.find_optimal_path(level, "CW") == pr.find_smart_path(level, "CW", ROUTES) == ROUTES["CW"]
    )
    assert pr.solve_level(level) == pr.NaiveSolution(ROUTES, 6, 1, -1)
    assert pr.create_grid(level)[0][2] == pr.GridCell(2, 0, "structural", "Column", None)
    assert pr.get_path_connections(ROUTES["E"], (1, 1)) == pr.Connections(True, False, True, False)
    assert (pr.is_cell_available(level, 1, 0, "E"), pr.is_cell_available(level, 1, 0, "CW")) == (
        True,
        False,
    )
    assert (pr.is_adjacent((0, 0), [0, 1]), pr.is_path_complete(level, "E", ROUTES["CW"])) == (
        True,
        False,
    )
    assert (pr.calculate_optimal_length(level, "E"), pr.calculate_over_budget(level, ROUTES)) == (
        3,
        1,
    )
    counts = {
        "crossings": 1,
        "reroutes": 2,
        "over_budget_cells": 3,
        "excess_cells": 4,
        "out_of_order": 5,
    }
    assert (
        pr.calculate_final_score(
            seconds=30, par_time=60, hint_used=True, all_optimal=True, **counts
        )
        == 475
    )
    assert pr.calculate_stars("Expert", seconds=300, crossings=3, reroutes=1, all_optimal=True) == 3
    assert pr.calculate_accuracy("hard", crossings=1, reroutes=2) == 73
    assert (pr.calculate_grade("easy", 900, 94), pr.is_priority_enforced("hard")) == ("A", False)
    assert pr.SYSTEM_TYPES["electrical"].name == "EMT Conduit"


def test_routes_come_in_any_container_and_scoring_in_any_spelling(level):
    routes = {
        "CW": np.array(ROUTES["CW"]),
        "E": ({"x": x, "y": np.int8(y)} for x, y in ROUTES["E"]),
    }
    assert pr.score_routes(level, routes, seconds=np.float32(30)).score == 1000 - 60 - 40 - 15 + 50
    replaced = dataclasses.replace(pr.SCORING_CONFIG, crossing_penalty=100)
    for scoring in ({"crossing_penalty": 100}, {"crossingPenalty": 100}, replaced):
        assert pr.score_routes(level, ROUTES, scoring=scoring).score == 935


def test_every_record_has_exactly_its_declared_fields(won):
    def check(value):
        if dataclasses.is_dataclass(value):
            assert list(vars(value)) == [field.name for field in dataclasses.fields(value)]
            check(list(vars(value).values()))
        elif isinstance(value, list):
            for item in value:
                check(item)

    progress = pr.Progress()
    check(
        [
            won.hud,
            won.result,
            won.tap(0, 0),
            won.crossing_cells,
            won.level.systems,
            pr.check_level(won.level),
        ]
    )
    check(
        [
            progress.update_level_progress(won),
            progress.get_progress(1),
            pr.verify(won.log(), won.level),
        ]
    )
    check(list(pr.SYSTEM_TYPES.values()))


def test_boards_as_arrays(won):
    assert won.level.terrain.tolist() == [
        [0, 0, pr.TERRAIN_GLYPHS.index("C")],
        [0, 0, 0],
        [1, 0, 0],
    ]
    assert won.level.endpoints.tolist() == [[-1, 1, -1], [0, -1, 0], [-1, 1, -1]]
    assert won.pipes.sum(axis=0).tolist() == [[0, 1, 0], [1, 2, 1], [0, 1, 0]]
    assert won.pipes[0, 1].all()


def test_everything_pickles_and_copies(won):
    progress = pr.Progress()
    progress.last_played_level = 3
    for value in (
        won,
        won.level,
        progress,
        won.result,
        won.hud,
        won.draw(),
        pr.solve_best(won.level),
    ):
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
    assert len({pr.level(3), pickle.loads(pickle.dumps(pr.level(3)))}) == 1
    game = pr.Game(won.level)
    game.clone().tap(0, 1)
    assert game.routes["CW"] == []


def test_reprs(won):
    assert repr(won.level) == '<Level plus "plus": easy, 3×3, CW E>'
    assert repr(won) == "<Game plus: results, 2/2 routed, 30.0 s, score 935>"
    assert repr(pr.Progress()) == "<Progress: 0/32 levels, score 0>"


def test_users_text_stays_text_in_pictures():
    nasty = "</text><script>&\"'"
    data = copy.deepcopy(PLUS) | {"title": nasty + "\0"}
    data["systems"][0]["id"] = "<b>"
    level = pr.Level.from_dict(data)
    for svg in (level._repr_svg_(), pr.Game(level)._repr_svg_(), str(pr.sheet([level.draw()]))):
        root = ElementTree.fromstring(svg)
        assert root.get("aria-label").startswith(nasty)
        assert "<b>" in root.itertext()
        assert not [element for element in root.iter() if "script" in element.tag]


def _holds_itself():
    data = {}
    data["systems"] = data
    return data


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda game: game.tap(1.5, 0), pr.InputError, "x: got 1.5"),
        (lambda game: game.drag(0, 10**400), pr.InputError, "y: got 1.79"),
        (lambda game: game.tick(math.nan), pr.InputError, "dt: got NaN"),
        (lambda game: game.select("SA"), pr.InputError, "this level has CW, E"),
        (
            lambda game: game.route("CW", [(0, 1), (2, 1)]),
            pr.RouteError,
            r"CW\[1\]: \(2, 1\) is not next",
        ),
        (lambda game: game.route("CW", [(0, 1), "ab"]), pr.RouteError, r'CW\[1\]: got "ab"'),
        (lambda game: game.route("CW", itertools.repeat((0, 1))), pr.RouteError, "is not next"),
        (lambda game: game.log(player=7.5), pr.InputError, "player: got 7.5"),
        (
            lambda game: game.log(started_at=datetime.datetime(2030, 1, 1)),
            pr.InputError,
            "started_at",
        ),
        (lambda game: pr.level(-1), pr.InputError, "level: got -1"),
        (
            lambda game: pr.Game(game.level, scoring={"hint": 1}),
            pr.InputError,
            'unknown key "hint"',
        ),
        (
            lambda game: pr.Game(game.level, scoring={"max_score": -1}),
            pr.InputError,
            "scoring.max_score",
        ),
        (lambda game: pr.score_routes(game.level, ROUTES, reroutes=-1), pr.InputError, "reroutes"),
        (lambda game: pr.score_routes(game.level, {}), pr.RouteError, "2 faults"),
        (
            lambda game: pr.Level.from_dict(PLUS | {"parTime": math.nan}),
            pr.LevelError,
            "parTime: .*NaN",
        ),
        (lambda game: pr.Level.from_dict(_holds_itself()), pr.LevelError, "nest"),
        (lambda game: pr.Level.from_dict({"id": {1}}), pr.LevelError, "got set"),
        (lambda game: pr.Progress.from_dict({"version": 9}), pr.SaveError, "newer"),
        (lambda game: pr.replay(game.snapshot()), pr.LogError, "piperunner-game"),
        (lambda game: pr.Game.restore(game.log()), pr.SnapshotError, "piperunner-attempt"),
        (lambda game: pr.solve_best(game.level, time_limit=-1), pr.InputError, "time_limit"),
        (
            lambda game: pr.generate_level("expert", 1, cols=4, rows=4, systems=4, density=0.2),
            pr.GaveUpError,
            "more room",
        ),
    ],
)
def test_bad_input_is_a_typed_error_that_changes_nothing(level, call, error, cause):
    game = pr.Game(level)
    with pytest.raises(error, match=cause) as raised:
        call(game)
    assert isinstance(raised.value, ValueError)
    assert pickle.loads(pickle.dumps(raised.value)).faults == raised.value.faults != []
    assert game == pr.Game(level)


def test_files_round_trip_and_a_failed_save_names_its_path(level, tmp_path):
    game, progress = pr.Game(pr.level(1)), pr.Progress()
    game.hint()
    assert progress.update_level_progress(game, now=5).first_completion
    for value in (level, progress):
        value.save(tmp_path / "file.json")
        assert type(value).load(tmp_path / "file.json") == value
    assert [path.name for path in tmp_path.iterdir()] == ["file.json"]
    assert pr.Progress().merge(progress).merge(progress).get_cumulative_score() == 850
    with pytest.raises(FileNotFoundError, match=r"level\.json"):
        level.save(tmp_path / "missing" / "level.json")


def test_an_aware_start_time_is_logged_in_utc(won):
    zone = datetime.timezone(datetime.timedelta(hours=2))
    log = won.log(started_at=datetime.datetime(2030, 1, 1, 9, tzinfo=zone))
    assert log["startedAt"] == "2030-01-01T07:00:00Z"


def test_a_verdict_on_rubbish_is_not_an_error(level):
    assert [bool(pr.verify(log, level)) for log in ("{", {}, [1], b"\xff")] == [False] * 4


def test_the_documented_hash_recipe_gives_the_hash(level):
    data = (
        bytes([0, 1])
        + np.float64(60).tobytes()
        + np.uint32([3, 3]).tobytes()
        + bytes([0, 0, 1, 0, 0, 0, 1, 0, 0])
    )
    data += (
        np.uint32([0, 1, 2, 1, 2, 0, 2]).tobytes()
        + b"CW"
        + np.uint32([1, 0, 1, 2, 0, 0, 1]).tobytes()
        + b"E"
    )
    state = 0xCBF29CE484222325
    for byte in data:
        state = (state ^ byte) * 0x100000001B3 % 2**64
    assert level.rules_hash == f"{state:016x}"


@pytest.mark.slow
def test_documents_match_their_schemas(won):
    def check(name, document):
        schema = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text())
        jsonschema.validate(document, schema)
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(document | {"extra": 1}, schema)

    for path in (ROOT / "levels").glob("*.json"):
        check("level", json.loads(path.read_text()))
    progress = pr.Progress()
    for script in lines_of("messy.jsonl")[:-1]:
        game = pr.Game(pr.level(script["level"]), **script["options"])
        game.set_real_time(1)
        for call in script["calls"]:
            call_engine(game, call)
        check("log", game.log(player="p", labels={"cohort": 1}, features={"hint": True}))
        progress.update_level_progress(game)
    check("save", progress.to_dict())
    check("log", pr.Game(won.level, scoring={"max_score": 5}).log())


def test_a_campaign_counts_a_custom_level_and_its_save_fits_the_schema():
    level = pr.Level.from_letters("A.A")
    game, progress = pr.Game(level), pr.Progress()
    game.route("A", [(0, 0), (1, 0), (2, 0)])
    assert not progress.update_level_progress(game).counted
    assert progress.update_level_progress(game, campaign=[level, pr.level(5)]).unlocked == 2
    campaign = pickle.loads(pickle.dumps(progress)).get_campaign((level, pr.level(5)))
    assert (campaign.cumulative_score, campaign.levels[1].unlocked) == (1050, True)
    schema = json.loads((ROOT / "schemas/save.schema.json").read_text())
    jsonschema.validate(progress.to_dict(), schema)
    assert pr.suggest_budgets(level) == [6]
