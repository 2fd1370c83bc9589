import copy
import dataclasses
import gc
import json
import math
import pickle
import weakref
from xml.etree import ElementTree

import piperunner as pr
import pytest
from netflow_playthroughs import FILE, play
from piperunner import netflow
from piperunner.netflow import DOWN, LEFT, RIGHT, UP, FlowGrid, PipeRun, Tile


@pytest.mark.parametrize("line", FILE.read_text().splitlines(), ids=lambda line: line[:60])
def test_the_shared_playthroughs_replay(line):
    case = json.loads(line)
    assert play(case) == case


def test_the_deal_is_pcg32():
    def pcg32(seed, stream):
        increment = stream << 1 | 1
        state = ((seed + increment) * 6364136223846793005 + increment) % 2**64
        while True:
            word, turn = ((state >> 18 ^ state) >> 27) % 2**32, state >> 59
            yield (word >> turn | word << (32 - turn)) % 2**32
            state = (state * 6364136223846793005 + increment) % 2**64

    draws = pcg32(42, 2)
    next(draws)  # Picks the start, of which there is one.
    by_weight = [piece.mask for piece in netflow.PIPE_PIECES for _ in range(int(piece.weight))]
    grid = FlowGrid(3, 3, seed=42)
    grid.start_pipes(start=(0, 0), exit=RIGHT, preview=50)
    assert grid.queue == [by_weight[next(draws) * 13 >> 32] for _ in range(50)]


def test_the_constants():
    assert (UP, RIGHT, DOWN, LEFT) == (1, 2, 4, 8)
    assert dataclasses.astuple(netflow.PIPE_SCORING) == (10, 20, 50, 5, 10, 200)
    assert netflow.PIPE_LADDER.seconds_per_pipe == netflow.PipeRung(2, -0.15, 0.5)
    ladder = {"seconds_per_pipe": netflow.PipeRung(3, -1, 1)}
    assert netflow.pipe_level(2, ladder) == netflow.PipeLevel(10, 14, 2, 1)
    assert netflow.pipe_level(2, netflow.PIPE_LADDER) == netflow.pipe_level(2)


def test_tiles_are_frozen_snapshots_and_the_queue_can_be_assigned():
    grid = FlowGrid(3, 2)
    grid.start_pipes(start=(0, 0), exit=RIGHT, drain=netflow.PipeDrain((2, 0), LEFT), target=3)
    before = grid.tile(1, 0)
    grid.queue = [LEFT | RIGHT]
    assert grid.place_pipe(1, 0) == netflow.PipePlacement(True, 0, 0)
    assert (before, grid.tile(1, 0)) == (Tile(0), Tile(10))
    assert grid.masks.tolist() == [[2, 10, 8], [0, 0, 0]]
    assert grid.place_pipe(9, 0).reason == "outside"
    assert grid.advance(99)[-1] == netflow.FlowStep((2, 0), True, True, 3, 200)
    with pytest.raises(dataclasses.FrozenInstanceError):
        grid.pipe_status.score = 0


def test_a_net_id_is_solved():
    grid = FlowGrid.from_net_id("3x1:2a2")
    assert (grid.solve(), grid.count_solutions(math.inf)) == ([[1, 1, 3]], 1)
    assert grid.hint() == netflow.NetHint((0, 0), 1, RIGHT, True, False)
    assert len(grid.problems().loose_stubs) == 4
    with pytest.raises(pr.GaveUpError):
        grid.solve(work_limit=1)


@pytest.mark.parametrize(
    ("call", "place"),
    [
        (lambda grid: FlowGrid(2.5, 3), "cols"),
        (lambda grid: FlowGrid(3, -1), "rows"),
        (lambda grid: FlowGrid(3, 3, seed=2**32), "seed"),
        (lambda grid: grid.tile(4, 0), "cell"),
        (lambda grid: grid.rotate(0, 0, math.nan), "steps"),
        (lambda grid: grid.set_tile(0, 0, Tile(16)), "mask"),
        (lambda grid: grid.set_tile(0, 0, {"mask": 1, "kind": "pump"}), "kind"),
        (lambda grid: grid.generate_net(branching=math.nan), "branching"),
        (lambda grid: grid.start_pipes(seconds_per_pipe=-1), "seconds_per_pipe"),
        (lambda grid: grid.start_pipes(obstacle=1), "obstacle"),
        (lambda grid: grid.start_pipes(scoring={"pipe": math.inf}), "scoring.pipe"),
        (lambda grid: grid.place_pipe(0.5, 0), "x"),
        (lambda grid: grid.advance(-1), "dt"),
        (lambda grid: grid.count_solutions(0), "limit"),
        (lambda grid: setattr(grid, "queue", [5, 99]), "queue[1]"),
    ],
)
def test_bad_input_names_its_place_and_changes_nothing(call, place):
    grid = PipeRun(4, 4).grid
    before = grid.clone()
    with pytest.raises(pr.InputError) as raised:
        call(grid)
    assert (raised.value.faults[0].place, grid) == (place, before)


def test_the_round_callback_may_read_the_run_and_change_the_grid():
    seen, runs = [], []

    def lay_out(level, grid):
        seen.append((level, grid.debug_masks(), [(run.phase, run.round.phase) for run in runs]))
        grid.lock(2, 1)
        return {"start": (0, 0), "exit": DOWN, "target": 1, "seconds_per_pipe": 3}

    run = PipeRun(3, 2, round=lay_out)
    runs.append(run)
    assert (run.step(17.9), len(run.step(0.1))) == ([], 1)
    assert run.next()
    assert seen == [(1, "000\n000", []), (2, "000\n000", [("won", "won")])]
    assert run.grid.tile(2, 1).locked


@pytest.mark.parametrize(
    ("misdeed", "error"),
    [
        (lambda run: 1 / 0, ZeroDivisionError),
        (lambda run: run.restart(), pr.InputError),
        (lambda run: run.step(1), pr.InputError),
        (lambda run: {"target": 0}, pr.InputError),
        (lambda run: 5, pr.InputError),
    ],
)
def test_a_failing_callback_leaves_the_run_as_it_was(misdeed, error):
    runs = []
    run = PipeRun(5, 5, round=lambda level, grid: misdeed(runs[0]) if runs else None)
    runs.append(run)
    run.step(99)
    before = run.snapshot()
    with pytest.raises(error):
        run.next()
    assert run.snapshot() == before
    runs.clear()
    assert run.next()


def test_a_run_whose_callback_refers_to_it_is_collected():
    def make():
        runs = []
        runs.append(PipeRun(3, 3, round=lambda level, grid: {"target": 1 + len(runs)}))
        return weakref.ref(runs[0])

    reference = make()
    gc.collect()
    assert reference() is None


def short_target(level, grid):
    return {"target": 2 + level}


@pytest.mark.parametrize(
    "duplicate",
    [
        copy.copy,
        copy.deepcopy,
        lambda pilot: pickle.loads(pickle.dumps(pilot)),
        lambda pilot: netflow.PipeAutopilot.restore(json.dumps(pilot.snapshot()), short_target),
    ],
)
def test_a_copy_made_in_mid_round_plays_on_alike(duplicate):
    pilot = netflow.PipeAutopilot(
        PipeRun(8, 6, lives=math.inf, round=short_target), strategy="plan"
    )
    pilot.act(1.3)
    pilot.run.step(1.3)
    other = duplicate(pilot)
    assert other.run is not pilot.run
    for each in (pilot, other):
        each.play_round()
        each.run.next()
    assert other.snapshot() == pilot.snapshot()
    assert (other.run.round.target, other.run.lives) == (4, math.inf)


def test_a_caption_stays_text():
    picture = PipeRun(12, 5).grid.draw(caption="<script>&")
    assert "<script>&" in "".join(ElementTree.fromstring(str(picture)).itertext())


def test_the_net_command_generates_and_solves(run):
    status, output, _ = run("net", "--cols", 5, "--rows", 4, "--wrap", "--json")
    game_id = json.loads(output)["id"]
    assert (status, game_id[:5]) == (0, "5x4w:")
    assert "It has one solution." in run("net", game_id, "--svg", "net.svg")[1]
    assert run("net", "2x1:13")[0] == 1
    status, _, errors = run("net", game_id[:-1])
    assert (status, "19 of the 20" in errors) == (1, True)


def test_the_autopilot_command_plays_a_run_or_a_table(run):
    played = json.loads(run("autopilot", "--json", "--svg", "run.svg")[1])
    assert played["phase"] == "over"
    assert sum(each["round"]["phase"] == "spilled" for each in played["rounds"]) == 3
    assert played["total"] == sum(each["round"]["score"] for each in played["rounds"])
    greedy, plan = json.loads(run("autopilot", "--seeds", 10, "--level", 6, "--json")[1])
    assert greedy["won"] < plan["won"] <= 10
    assert "Level 1: won" in run("autopilot", "--strategy", "plan", "--rounds", 1)[1]
