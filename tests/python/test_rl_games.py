"""Each environment's observations, rewards and expert."""

import numpy as np
import piperunner as pr
import pytest
from piperunner import netflow
from piperunner.rl import level_pool
from rl_support import allowed_action, assert_same, make, make_vec, play_out

UP, RIGHT, DOWN, LEFT, RETRACT, CLEAR, SELECT = range(7)
CROSS = pr.Level.from_dict(
    {
        "id": "cross",
        "difficulty": "hard",
        "parTime": 10,
        "grid": ["#..", "...", "..."],
        "systems": [
            {"id": "A", "type": "electrical", "start": [0, 1], "end": [2, 1], "priority": 1},
            {"id": "B", "type": "electrical", "start": [1, 0], "end": [1, 2], "priority": 2},
        ],
    }
)


def on_cross(**options):
    env = make("Route", levels=CROSS, max_size=(4, 3), max_systems=2, reward_scale=1, **options)
    env.reset(seed=0)
    return env


def test_the_route_observation_is_as_documented():
    observation, *_, info = on_cross().step(RIGHT)
    assert observation["board"].reshape(7, 12).tolist() == [
        [1, 1, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1],
        [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0],
        [0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0],
        [0] * 12,
        [0, 0, 0, 0, 16 + netflow.RIGHT, 32 + netflow.LEFT, 16, 0, 0, 0, 0, 0],
        [0, 16, 0, 0, 0, 0, 0, 0, 0, 16, 0, 0],
    ]
    systems = [[1, 1, 0, 0, 2 / 12, 3 / 12, 0, 0.5], [1, 0, 0, 1, 0, 3 / 12, 0, 1]]
    np.testing.assert_allclose(observation["systems"], systems, 1e-6)
    np.testing.assert_allclose(observation["status"], [1 / 36, 0.036, 0.05, 0.05, 0, 0, 1], 1e-6)
    assert info["action_mask"].tolist() == [0, 1, 0, 0, 1, 1, 0, 1]


def test_each_cost_is_paid_as_it_arises():
    env = on_cross()
    actions = [RIGHT, CLEAR, UP, SELECT + 1, DOWN, DOWN, RIGHT, RIGHT]
    steps = [env.step(action) for action in actions]
    # Half a second costs 6. Then: a reroute, a masked step, a finish out of order, a crossing.
    expected = [-6, -6 - 20, -6, -6, -6, -6 - 30, -6 - 40, -6 + 1000 + 50 + 1000]
    assert [step[1] for step in steps] == pytest.approx(expected)
    final = {"level": "cross", "is_success": True, "score": 912, "stars": 2, "crossings": 1}
    assert {key: steps[-1][4][key] for key in final} == final


@pytest.mark.parametrize("number", [1, 8, 17, 26, 32])
@pytest.mark.parametrize("reward", ["dense", "score"])
def test_rewards_add_up_to_the_score_after_any_start(number, reward):
    env = make("Route", levels=number, reward=reward, max_steps=2000, record=True)
    env.reset(seed=0)
    random, turns = np.random.default_rng(number), iter(range(2000))

    def policy():
        is_random = next(turns) < 150
        return allowed_action(env.action_masks(), random) if is_random else env.expert_action()

    total, steps, (*_, terminated, _, info) = play_out(env, policy)
    verdict = pr.verify(info["log"], pr.level(number))
    result = verdict.result
    assert terminated
    assert verdict.ok
    assert (result.seconds, result.score) == (steps / 2, info["score"])
    unfloored = (
        result.base_score - result.route_cost - result.rework_penalty - result.out_of_order_penalty
    )
    assert total * 1000 == pytest.approx(unfloored + 1000 if reward == "dense" else result.score)


def test_shaping_adds_the_same_to_every_finish():
    for actions in ([RIGHT, RIGHT, DOWN, DOWN], [DOWN, RETRACT, RIGHT, RIGHT, DOWN, DOWN]):
        plain, shaped = on_cross(), on_cross(shaping=7)
        gain = sum(shaped.step(action)[1] - plain.step(action)[1] for action in actions)
        assert gain == pytest.approx(7 * 4)


def test_the_worst_finish_pays_better_than_the_best_stall():
    dear = {"scoring": {"rework_penalty": 5000}, "max_steps": 20}
    stall, *_ = play_out(on_cross(**dear), lambda: UP)
    wasteful = iter([RIGHT, CLEAR] * 8 + [RIGHT, RIGHT, DOWN, DOWN])
    finish, _, last = play_out(on_cross(**dear), lambda: next(wasteful))
    assert last[2:4] == (True, False)
    assert stall < finish < -30_000


def test_the_expert_reaches_the_proved_optimum_of_every_level():
    env = make("Route")
    for level in pr.levels():
        assert env.reset(options={"level": level.number})[1]["level"] == level.id
        play_out(env, env.expert_action)
        result = env.game.result
        assert (result.route_cost, result.out_of_order) == (pr.solve_best(level).cost, 0)


def test_a_masked_action_changes_no_pipe_and_an_allowed_one_does_something():
    env, random = make("Route", levels=[9, 30], max_steps=10_000), np.random.default_rng(0)
    for seed in range(4):
        env.reset(seed=seed)
        for _ in range(60):
            state, masks, before = env.get_state(), env.action_masks(), env.game
            for action, is_allowed in enumerate(masks):
                env.step(action)
                after = env.game
                assert (
                    (after.routes, after.active) != (before.routes, before.active)
                ) == is_allowed
                env.set_state(state)
            if env.step(allowed_action(masks, random))[2]:
                break


def test_pools_hold_no_puzzle_twice_and_none_that_is_excluded():
    training = level_pool("easy", [1, 2, 3, 3, 2])
    assert training == [pr.generate_level("easy", seed) for seed in (1, 2, 3)]
    renamed = pr.Level.from_dict({**training[0].to_dict(), "id": "other"})
    env = make("Route", levels=[{"difficulty": "easy", "seeds": 5}, 7], exclude=[renamed, 7])
    assert env.levels == tuple(pr.generate_level("easy", seed) for seed in (0, 2, 3, 4))
    with pytest.raises(pr.InputError, match="none left"):
        make("Route", levels=1, exclude=1)
    with pytest.raises(pr.InputError, match="level_32"):
        make("Route", levels=32, max_size=(6, 6))
    assert make("Route", levels=1).observation_space == make("Route").observation_space


@pytest.mark.parametrize("wrap", [False, True])
def test_netwalk_pays_for_solving_and_the_expert_solves_from_anywhere(wrap):
    env = make("Netwalk", cols=6, rows=4, wrap=wrap, shaping=0, max_steps=500)
    observation, info = env.reset(seed=1)
    grid = netflow.create_flow_grid(cols=6, rows=4, wrap=wrap, seed=info["board_seed"])
    grid.generate_net(branching=0.5)
    edges = np.array([netflow.UP, netflow.RIGHT, netflow.DOWN, netflow.LEFT])[:, None, None]
    assert (observation[:4] * edges).sum(0).tolist() == grid.masks.tolist()
    for action in range(0, 72, 5):
        env.step(action)
        grid.rotate(action // 3 % 6, action // 18, action % 3 + 1)
    assert env.grid.debug_masks() == grid.debug_masks()
    total, steps, (observation, *_, info) = play_out(env, env.expert_action)
    assert steps == np.count_nonzero(grid.solve())
    assert total == pytest.approx(1 - 0.01 * steps)
    assert info["is_success"]
    assert observation[5].all()


def test_pipe_mania_is_the_run_at_a_set_pace():
    env = make("PipeMania", level=3, rounds=2, pace=0.5, reward_scale=1)
    _, info = env.reset(seed=2)
    run = netflow.create_pipe_run(cols=10, rows=7, level=3, seed=info["run_seed"])

    def policy():
        action = env.expert_action()
        if run.phase != "playing":
            run.next()
        if action < 70:
            run.place(action % 10, action // 10)
        elif action == 71:
            run.hurry()
        run.step(0.5)
        return action

    total, _, (*_, terminated, _, info) = play_out(env, policy)
    assert terminated
    assert total == info["score"] == run.score != 0
    assert (info["rounds_won"], info["level"]) == (2, 4)


def test_a_redraw_keeps_what_was_seen_and_deals_the_rest_again():
    env, envs = make("PipeMania"), make_vec("PipeMania", 8)
    seen, _ = env.reset(seed=0)
    futures = []
    for redraw in (None, 5, 5):
        assert_same(envs.set_state(env.get_state(), redraw=redraw)["queue"][3], seen["queue"])
        for _ in range(8):
            observation, *_ = envs.step(envs.action_masks().argmax(1))
        futures.append([queue.tobytes() for queue in observation["queue"]])
    assert [len(set(each)) for each in futures] == [1, 8, 8]
    assert futures[1] == futures[2]


def test_the_planes_are_the_routes_after_any_play():
    env, random = make("Route", levels=[10, 17, 32], max_steps=600), np.random.default_rng(1)
    bits = {(0, -1): netflow.UP, (1, 0): netflow.RIGHT, (0, 1): netflow.DOWN, (-1, 0): netflow.LEFT}
    env.reset(seed=0)
    for _ in range(2000):
        is_random = random.random() < 0.15
        action = allowed_action(env.action_masks(), random) if is_random else env.expert_action()
        observation, _, terminated, truncated, _ = env.step(action)
        game, expected = env.game, np.zeros((7, 10, 12), np.uint8)
        for plane, system in zip(expected[2:], game.level.systems, strict=False):
            route = game.routes[system.id]
            plane[system.start[::-1]] = plane[system.end[::-1]] = 16
            for index, (x, y) in enumerate(route):
                near = route[max(index - 1, 0) : index + 2]
                plane[y, x] += sum(bits.get((i - x, j - y), 0) for i, j in near)
                plane[y, x] += 32 * (index == len(route) - 1)
                expected[int(system.id != game.active), y, x] += 1
        np.testing.assert_array_equal(observation["board"][3:], expected)
        if terminated or truncated:
            env.reset()
