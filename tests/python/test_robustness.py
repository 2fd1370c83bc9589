"""Limits, Ctrl-C, threads, processes and leaks. What could hang or swell runs in a child."""

import gzip
import multiprocessing
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import piperunner as pr
import pytest
from piperunner import _files, netflow

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's limits and signals"),
]
PRELUDE = """
import resource, warnings, piperunner as pr
from piperunner import netflow
def megabytes():
    return int(open("/proc/self/statm").read().split()[1]) * resource.getpagesize() / 1e6
def cap(extra_megabytes, seconds):
    size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (size + (extra_megabytes << 20),) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
"""


def run_child(code, folder):
    command = [sys.executable, "-c", PRELUDE + code]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_input_past_each_limit_is_refused_under_a_cap(tmp_path):
    with open(tmp_path / "huge.json", "wb") as file:
        file.truncate(8 << 30)
    (tmp_path / "bomb.gz").write_bytes(gzip.compress(b"x" * (64 << 20)) * 200)
    code = """
from piperunner import analysis
import gymnasium, piperunner.rl
analysis.load([], threads=1)
cap(900, 60)
data, grid = pr.level(1).to_dict(), netflow.create_flow_grid(cols=2, rows=2)
many = [{**data["systems"][0], "id": str(it)} for it in range(65)]
def problem(path):
    raise pr.LogError(analysis.load(path, threads=1).problems["reason"][0])
for limit, call in [
    ("256", lambda: pr.Level.from_dict({**data, "grid": ["." * 257] * 6})),
    ("256", lambda: pr.Level.from_dict({**data, "grid": ["." * 5000] * 5000})),
    ("256", lambda: pr.Level.from_letters(("A" + "." * 5000 + "\\n") * 5000)),
    ("256", lambda: pr.generate_level("easy", 1, cols=10**9, rows=10**9)),
    ("64", lambda: pr.Level.from_dict({**data, "systems": many})),
    ("1024", lambda: netflow.create_flow_grid(cols=1025, rows=1)),
    ("1024", lambda: netflow.create_pipe_run(cols=10**9, rows=10**9)),
    ("1024", lambda: netflow.FlowGrid.from_net_id("99999x99999:1")),
    ("1024", lambda: netflow.FlowGrid.restore({**grid.snapshot(), "cols": 10**9})),
    ("num_envs", lambda: gymnasium.make_vec("piperunner/Route-v0", 10**9)),
    ("64 MiB", lambda: pr.Level.load("huge.json")),
    ("64 MiB", lambda: pr.Progress.load("huge.json")),
    ("64 MiB", lambda: pr.Game.restore(" " * (65 << 20))),
    ("64 MiB", lambda: problem("huge.json")),
    ("64 MiB", lambda: problem("bomb.gz")),
    ("64 MiB", lambda: analysis.from_steps("bomb.gz")),
    ("nest", lambda: pr.replay("[" * 10**6)),
]:
    try:
        call()
    except pr.PipeRunnerError as error:
        assert limit in str(error), error
    else:
        raise AssertionError(limit)
"""
    run_child(code, tmp_path)


LONG_CALLS = {
    "solve_best": "pr.solve_best(crowded, time_limit=1e6)",
    "check_level": "pr.check_level(crowded, time_limit=1e6)",
    "generate_net": "while True: grid.generate_net(branching=0.5)",
    "count_solutions": "loopy.count_solutions(10**9, time_limit=1e6)",
    "expert_action": "envs.expert_action()",
    "load": "analysis.load(crowded_log, work_limit=10**15, progress=False)",
    "route_distance": "analysis.route_distance(line, line, 'dtw')",
    "problems": "while True: grid.problems()",
    "draw": "while True: grid.draw()",
    "verify": "pr.verify(endless_log, endless.setup)",
    "replay": "pr.replay(endless_log)",
    "mistakes": "begun.mistakes(work_limit=10**15, threads=2)",
}
SETUP = """
import gymnasium, piperunner.rl
from piperunner import analysis
from random_levels import random_level
crowded = random_level(1, 36, 36, 30)
crowded_log, line = pr.Game(crowded).log(), [(x, 0) for x in range(60_000)]
hinted = pr.Game(crowded)
for system, cells in pr.solve_by_hints(crowded).items():
    hinted.route(system, cells)
begun = analysis.load(hinted.log(), work_limit=0)
grid, loopy = netflow.FlowGrid(1024, 1024), netflow.FlowGrid(20, 20)
for at in range(400):
    loopy.set_tile(at % 20, at // 20, {"mask": 7 if 0 < at % 20 < 19 and 20 < at < 380 else 3})
loopy.set_tile(0, 0, {"mask": 3, "kind": "source"})
spaces = {"max_size": (36, 36), "max_systems": 30}
envs = gymnasium.make_vec("piperunner/Route-v0", 100, levels=crowded, **spaces)
envs.reset()
endless = netflow.ManiaGame(1024, 1024, lives=float("inf"))
rounds = [{"t": 20 * it, "op": "next"} for it in range(1, 200_000)]
endless_log = endless.log() | {"moves": rounds, "seconds": 20 * len(rounds)}
"""


def test_ctrl_c_stops_every_long_call(pytestconfig):
    attempts = "".join(
        f"\ntry:\n    print(flush=True)\n    {call}\nexcept KeyboardInterrupt:\n"
        f"    print({name!r}, flush=True)"
        for name, call in LONG_CALLS.items()
    )
    command = [sys.executable, "-c", PRELUDE + SETUP + "cap(8000, 120)" + attempts]
    folder = pytestconfig.rootpath / "benches"
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as child:
        for name in LONG_CALLS:
            assert child.stdout.readline() == "\n"
            time.sleep(0.3)
            child.send_signal(signal.SIGINT)
            assert child.stdout.readline() == f"{name}\n"


LARGE_LOGS = {
    "legal": 'log(runner, \'{"t":0,"op":"pause"},{"t":0,"op":"resume"},\'), runner.setup, True',
    "turns": 'log(netwalk, \'{"t":0,"op":"rotate","x":0,"y":0,"steps":2},\'), netwalk.setup, True',
    "not a log": '\'{"a":[\' + \'{"a":0},\' * (SIZE // 8) + "0]}", runner.setup, False',
    "no moves": 'log(runner, "[],"), runner.setup, False',
}


@pytest.mark.parametrize("case", LARGE_LOGS)
def test_verify_needs_less_than_four_times_the_text(case, tmp_path):
    code = f"""
import json
SIZE = 30 << 20
runner, netwalk = pr.Game(pr.level(1)), netflow.NetwalkGame(3, 3)
def log(game, moves):
    moves = moves * (SIZE // len(moves))
    return json.dumps(game.log()).replace("[]", f"[{{moves[:-1]}}]")
text, setup, is_sound = {LARGE_LOGS[case]}
cap(3 * SIZE >> 20, 60)
assert pr.verify(text, setup).ok == is_sound
"""
    run_child(code, tmp_path)


def test_a_call_waits_while_another_thread_uses_the_object(tmp_path):
    progress = pr.Progress()
    won = pr.Game(pr.level(1))
    won.hint()
    grid = netflow.FlowGrid(120, 120)
    grid.generate_net()
    game = netflow.NetwalkGame(120, 120)
    run = netflow.PipeRun(6, 6, round=lambda level, grid: time.sleep(0.002))
    with ThreadPoolExecutor(1) as pool:
        for slow, quick in [
            (lambda: progress.save(tmp_path / "save"), lambda: progress.update_level_progress(won)),
            (grid.hint, lambda: grid.rotate(0, 0)),
            (game.hint, lambda: game.rotate(119, 119)),
            (run.restart, lambda: run.step(0.01)),
        ]:
            for _ in range(20):
                job = pool.submit(slow)
                while not job.done():
                    quick()
                job.result()
    assert game.hud.hints == 20
    assert pr.verify(game.log(), game.setup)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("way", ["threads", "fork", "spawn"])
def test_parallel_work_gives_the_same_answers(way):
    levels = pr.levels()[20:]
    expected = [pr.solve_best(level) for level in levels]
    context = None if way == "threads" else multiprocessing.get_context(way)
    with ProcessPoolExecutor(2, context) if context else ThreadPoolExecutor(4) as pool:
        assert list(pool.map(pr.solve_best, levels, timeout=120)) == expected


def test_a_million_dropped_objects_leak_nothing(tmp_path):
    code = """
level = pr.level(8)
def churn(rounds):
    for seed in range(rounds):
        game = pr.Game(level)
        game.hint(), game.hud, game.routes
        run = netflow.create_pipe_run(cols=4, rows=4, seed=seed, round=lambda level, grid: None)
        netflow.pipe_autopilot(run), run.round, run.grid.clone(), pr.Progress()
        try:
            game.select("none")
        except pr.InputError:
            pass
    return megabytes()
print(churn(5_000) - churn(100_000))
"""
    assert abs(float(run_child(code, tmp_path))) < 1


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    (tmp_path / "save.json").write_text("old")

    def fail():
        with _files.replacing(tmp_path / "save.json") as file:
            file.write(b"half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fail()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
