"""solve_best against CP-SAT, and as a long call."""

import _thread
import math
import threading

import cpsat
import piperunner as pr
import pytest
from random_levels import flow_puzzle, random_level, varied_case


def test_cp_sat_agrees():
    proved = 0
    for seed in range(40):
        level, scoring, keep = varied_case(seed)
        best = pr.solve_best(level, scoring=scoring, keep=keep, time_limit=math.inf)
        status, cost = cpsat.least_cost(level, scoring, keep, work_limit=0.3)
        assert cpsat.agrees(best, status, cost), seed
        proved += status in ("optimal", "impossible")
    assert proved >= 30


@pytest.mark.parametrize("seed", range(3))
def test_a_flow_puzzle_is_solved(seed):
    level = flow_puzzle(seed, 12)
    best = pr.solve_best(level, first_found=True, work_limit=10**9)
    assert pr.score_routes(level, best.routes).crossings == 0


def test_three_stars_can_be_asked_for():
    level = pr.level(32)
    assert pr.solve_best(level, three_stars=True, first_found=True).crossings <= 3
    naive = pr.solve_level(level).routes
    spoiled = pr.solve_best(
        level, three_stars=True, keep={name: naive[name] for name in ("DWV", "FP")}
    )
    assert (spoiled.status, spoiled.proved, spoiled.routes) == ("impossible", True, None)


def test_a_time_limit_ends_with_the_best_so_far():
    level = random_level(0, 36, 36, 30, apart=10)
    best = pr.solve_best(level, time_limit=0.05)
    assert (best.status, best.proved) == ("feasible", False)
    assert best.bound < best.cost == pr.score_routes(level, best.routes).route_cost


def test_ctrl_c_stops_it_and_other_threads_run_meanwhile():
    level = random_level(0, 36, 36, 30, apart=10)
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        pr.solve_best(level, time_limit=math.inf)
