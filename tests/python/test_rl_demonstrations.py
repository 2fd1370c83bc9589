"""Attempt logs as actions. tests/rl has them stored by the real Minari."""

import json

import piperunner as pr
import pytest
from piperunner import analysis, netflow
from piperunner.rl import demonstrations
from rl_support import make

pytestmark = pytest.mark.slow


def played(attempt):
    env = make("Route-v1", levels=attempt.deal, max_steps=10_000)
    _, info = env.reset()
    for action in attempt.actions:
        assert info["action_mask"][action]
        *_, info = env.step(action)
    return env.game, info


def pipes(game):
    return {system: route for system, route in game.routes.items() if len(route) > 1}


def test_simulated_players_are_followed_cell_for_cell():
    logs = analysis.simulate(12, [3, 12, 21, 32], attempts=2, skill=0.2)
    attempts = demonstrations.read(logs, "Route")
    for log, attempt in zip(logs, attempts, strict=True):
        theirs, (ours, info) = pr.replay(log), played(attempt)
        assert pipes(ours) == pipes(theirs)
        if attempt.is_exact and theirs.result:
            timeless = theirs.result.score + theirs.result.time_penalty
            assert info["score"] == pytest.approx(timeless, abs=0.5)
            assert ours.result.reroutes == theirs.result.reroutes
    assert sum(attempt.is_exact for attempt in attempts) > len(logs) / 2
    assert {4, 5} <= {action for attempt in attempts for action in attempt.actions}


def test_a_route_from_its_end_with_a_detour_and_a_clear():
    game = pr.Game(pr.level(1))
    [system] = game.level.systems
    x, y = system.end
    game.press(x, y)
    game.drag(x - 2, y)
    game.drag(x - 1, y)
    game.clear(system.id)
    game.route(system.id, [(x, y), (x, y - 1)])
    [attempt] = demonstrations.read([game.log()], "Route")
    up, left, retract, clear = 0, 3, 4, 5
    assert (attempt.actions, attempt.is_exact) == ([left, left, retract, clear, up], True)
    assert attempt.deal.systems[0].start == system.end


def test_a_hint_or_a_change_of_end_is_not_exact_but_ends_on_the_same_pipes():
    hinted, turned = pr.Game(pr.level(1)), pr.Game(pr.level(1))
    hinted.hint()
    route = pr.find_optimal_path(pr.level(1), "CW")
    turned.route("CW", route[:3])
    turned.route("CW", route[::-1])
    attempts = demonstrations.read([hinted.log(), turned.log()], "Route")
    assert [attempt.is_exact for attempt in attempts] == [False, False]
    assert [played(attempt)[0].routes for attempt in attempts] == [hinted.routes, turned.routes]


def test_netwalk_turns_undos_and_hints_are_followed():
    game = netflow.NetwalkGame(4, 3, seed=8, wrap=True)
    game.rotate(0, 0)
    game.lock(1, 1, True)
    game.rotate(1, 1)
    game.lock(1, 1, False)
    game.rotate(2, 1, steps=-1)
    game.undo()
    assert demonstrations.read([game.log()], "Netwalk")[0].is_exact
    while game.result is None:
        game.hint()
    [attempt] = demonstrations.read([game.log()], "Netwalk")
    env = make("Netwalk-v1", **attempt.board)
    env.reset(options={"board_seed": attempt.deal})
    solved = [env.step(action)[2] for action in attempt.actions]
    assert solved == [False] * (2 + game.result.hints) + [True]
    assert not attempt.is_exact


def test_an_attempt_counts_once_and_what_is_left_out_is_said(tmp_path):
    game = pr.Game(pr.level(1))
    route = pr.find_optimal_path(game.level, "CW")
    game.route("CW", route[:3])
    early = game.log(player="p1", attempt="a")
    game.route("CW", route)
    logs = [game.log(player="p1", attempt="a"), early, netflow.NetwalkGame(3, 3).log()]
    path = tmp_path / "logs.jsonl"
    path.write_text("".join(f"{json.dumps(log)}\n" for log in logs) + '{"format": "piperu')
    with pytest.warns(analysis.ProblemsWarning, match="left out: 2.*logs.jsonl, line 3"):
        [attempt] = demonstrations.read(path, "Route")
    assert len(attempt.actions) == len(route) - 1

    others = [netflow.NetwalkGame(3, 3), netflow.NetwalkGame(4, 4)]
    others.append(netflow.NetwalkGame(net_id=others[0].grid.to_net_id()))
    with pytest.warns(analysis.ProblemsWarning, match="left out: 2.*another size"):
        demonstrations.read([it.log() for it in others], "Netwalk")
