"""What the three v1 environments share, and Netwalk's and Pipe Mania's own."""

import json
import pickle
import warnings

import gymnasium
import numpy as np
import piperunner as pr
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from piperunner import netflow, rl
from rl_support import GAMES, allowed_action, assert_same, make, make_vec, play_out

pytestmark = pytest.mark.slow
V1 = [game for game in GAMES if game.endswith("v1")]
every_game = pytest.mark.parametrize("game", V1)


@every_game
@pytest.mark.parametrize("layout", ["plain", "masked", "rllib"])
@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_the_native_batch_matches_sync_vector_env(game, layout, mode):
    options = {**GAMES[game], "layout": layout}
    ours = make_vec(game, 5, autoreset_mode=mode, threads=2, **options)
    theirs = SyncVectorEnv([lambda: make(game, **options)] * 5, autoreset_mode=mode)
    assert_same(ours.reset(seed=5), theirs.reset(seed=5))
    random, endings = np.random.default_rng(0), 0
    for _ in range(60):
        actions = random.integers(ours.single_action_space.n, size=5)
        actions[:3] = ours.expert_action()[:3]
        step = ours.step(actions)
        assert_same(step, theirs.step(actions))
        assert step[0] in ours.observation_space
        endings += step[2].sum()
    assert endings > 5


@pytest.mark.parametrize("layout", ["masked", "rllib"])
@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, {}) for game in V1),
        *(("Route-v1", {"observation": it}) for it in ("centred", "compact")),
    ],
)
def test_each_layout_passes_check_env_and_holds_the_plain_observation(game, options, layout):
    env, plain = make(game, layout=layout, **options), make(game, **options)
    check_env(env)
    (observation, info), (expected, _) = env.reset(seed=1), plain.reset(seed=1)
    mask = observation.pop("action_mask")
    assert mask.dtype == (bool if layout == "masked" else np.float32)
    np.testing.assert_array_equal(mask, info["action_mask"])
    if layout == "rllib":
        flat = gymnasium.spaces.flatten(plain.observation_space, expected)
        np.testing.assert_array_equal(observation["observations"], flat)
    else:
        assert_same(observation, expected if isinstance(expected, dict) else {"board": expected})


@every_game
def test_every_step_has_the_same_numbers_in_its_info_a_mask_and_a_modest_reward(game):
    envs, random = make_vec(game, 16, **GAMES[game]), np.random.default_rng(0)
    _, first = envs.reset(seed=0)
    info, endings = first, np.zeros(2, int)
    for _ in range(60):
        actions = allowed_action(info["action_mask"], random)
        actions[:8] = envs.expert_action()[:8]
        _, rewards, terminated, truncated, info = envs.step(actions)
        assert {key: it.dtype for key, it in info.items()} == {k: v.dtype for k, v in first.items()}
        assert all(column.dtype.kind in "bi" for column in info.values())
        assert info["action_mask"].any(1).all()
        assert np.abs(rewards).max() < 2.5
        assert not truncated.any()
        assert terminated[info["steps_left"] == 0].all()
        endings += (terminated & (info["steps_left"] > 0)).sum(), (info["steps_left"] == 0).sum()
    assert endings.all(), "episodes should end both by play and by the limit"


@every_game
def test_the_steps_left_are_in_the_observation(game):
    env = make(game, max_steps=8)
    env.reset(seed=0)
    status = env.step(0)[0]["status"]
    assert status[0 if game == "Route-v1" else -1] == 7 / 8


@every_game
def test_a_partial_reset_leaves_the_other_rows_right(game):
    envs = make_vec(game, 3, layout="masked", autoreset_mode="Disabled")
    envs.reset(seed=0)
    before, *_, info_before = envs.step(envs.expert_action())
    after, info = envs.reset(options={"reset_mask": np.array([True, False, False])})
    for old, new in [(before, after), (info_before, info)]:
        assert_same({key: it[1:] for key, it in new.items()}, {k: v[1:] for k, v in old.items()})


@pytest.mark.parametrize(
    ("game", "name", "deals", "shown"),
    [
        ("Route-v1", "level", [3, "level_1", pr.level(32)], [2, 0, 31]),
        ("Netwalk-v1", "board_seed", range(3), [0, 1, 2]),
        ("PipeMania-v1", "run_seed", np.array([7, 2**32 - 1, 7]), [7, 2**32 - 1, 7]),
    ],
)
def test_reset_deals_one_for_each_or_one_for_all(game, name, deals, shown):
    envs = make_vec(game, 3)
    assert envs.reset(options={name: deals})[1][name].tolist() == shown
    assert envs.reset(options={name: deals[0]})[1][name].tolist() == shown[:1] * 3
    for wrong in (deals[:2], -1, 1.5):
        with pytest.raises(pr.InputError, match=r"level|seed"):
            envs.reset(options={name: wrong})


@pytest.mark.parametrize(
    ("game", "name"), [("Netwalk-v1", "board_seed"), ("PipeMania-v1", "run_seed")]
)
def test_seeds_are_dealt_from_those_given_and_else_from_those_not_held_out(game, name):
    assert set(make_vec(game, 99, seeds=range(5, 8)).reset(seed=0)[1][name]) == {5, 6, 7}
    assert make_vec(game, 999).reset(seed=0)[1][name].min() >= 2000
    for wrong in ([], [-1], 5, "abc", range(2**40)):
        with pytest.raises(pr.InputError, match="seeds"):
            make(game, seeds=wrong)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        (
            "Route-v1",
            {"levels": [pr.level(3), np.int64(4), {"difficulty": "easy", "seeds": range(3)}]},
        ),
        ("Route-v1", {"max_size": (13, 11), "scoring": pr.SCORING_CONFIG, "exclude": pr.level(1)}),
        ("Netwalk-v1", {"seeds": range(9)}),
    ],
)
def test_the_spec_goes_through_json(game, options):
    env = gymnasium.make(f"piperunner/{game}", **options)
    again = gymnasium.make(EnvSpec.from_json(env.spec.to_json()))
    assert json.loads(again.spec.to_json()) == json.loads(env.spec.to_json())
    for seed in range(9):
        assert_same(
            again.reset(seed=seed, options={"minari_autoseed": False}), env.reset(seed=seed)
        )


@every_game
def test_frameskip_is_refused_in_the_words_that_torchrl_knows(game):
    with pytest.raises(TypeError, match="unexpected keyword argument 'frameskip'"):
        make(game, frameskip=1)


def test_v0_is_not_called_out_of_date_and_is_still_what_no_version_means():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        gymnasium.make("piperunner/Route-v0")
        assert not caught
        assert gymnasium.make("piperunner/Route").spec.id == "piperunner/Route-v0"


@pytest.mark.parametrize("game", GAMES)
def test_a_state_can_key_a_table(game):
    env = make(game)
    env.reset(seed=3)
    table = {env.get_state(): "start"}
    assert table[env.get_state()] == table[pickle.loads(pickle.dumps(env.get_state()))] == "start"
    env.step(env.expert_action())
    assert env.get_state() not in table
    env.reset(seed=4)
    assert env.get_state() not in table
    env.reset(seed=3)
    assert env.get_state() in table
    assert env.get_state() != "start" != rl.EnvState("{")


@pytest.mark.parametrize("version", ["v0", "v1"])
def test_states_are_equal_however_they_were_reached(version):
    def after(game, actions, **options):
        env = make(f"{game}-{version}", **options)
        env.reset(seed=0)
        for action in actions:
            env.step(action)
        return env.get_state()

    right, down, retract, clear = 1, 2, 4, 5
    level = {"levels": [1]}
    assert after("Route", [right, retract], **level) == after("Route", [down, retract], **level)
    assert after("Route", [right, retract], **level) != after("Route", [right, clear], **level)
    assert after("Route", [right, down], **level) != after("Route", [down, right], **level)
    assert after("Netwalk", [0, 12]) == after("Netwalk", [12, 0]) != after("Netwalk", [0, 15])


def test_netwalks_score_is_the_fewest_steps_as_a_share_of_those_taken():
    env = make("Netwalk-v1")
    for seed in range(20):
        env.reset(options={"board_seed": seed})
        game = netflow.NetwalkGame(5, 5, seed=seed, branching=0.5)
        while game.result is None:
            game.hint()
        fewest = game.result.hints
        # Two half turns change nothing.
        wasted = sum(env.step(1)[1] for _ in range(2))
        total, steps, (*_, info) = play_out(env, env.expert_action)
        assert (steps, info["score"]) == (fewest, 1000 * fewest // (fewest + 2))
        loose = env.reset(options={"board_seed": seed})[1]["loose_stubs"]
        assert wasted + total == pytest.approx(1 + loose / 48 + 0.5 * (1 - (fewest + 2) / 100))


def test_netwalks_slowest_solution_pays_more_than_stopping_a_step_short():
    env = make("Netwalk-v1")
    env.reset(seed=0)
    total, steps, (_, last_reward, *_) = play_out(env, env.expert_action)
    env.reset(seed=0)
    wasted = sum(env.step(1)[1] for _ in range((100 - steps) // 2 * 2))
    slowly, _, (*_, info) = play_out(env, env.expert_action)
    assert (info["is_success"], info["steps_left"] <= 1) == (True, True)
    assert wasted + slowly > total - last_reward > 0 > wasted


def test_pipe_mania_pays_for_rounds_won_and_nothing_for_waiting():
    env = make("PipeMania-v1", rounds=3)
    env.reset(seed=0)
    total, _, (*_, info) = play_out(env, lambda: 70)
    assert (total, info["score"], info["is_success"]) == (0, 0, False)
    env.reset(seed=0)
    total, _, (*_, info) = play_out(env, env.expert_action)
    assert (total, info["rounds_won"], info["score"]) == (pytest.approx(3 * 1.25), 3, 1000)
    assert info["is_success"]


def test_pipe_mania_shows_the_waters_way_in_the_hurry_and_every_life():
    env = make("PipeMania-v1", lives=15, rounds=25)
    observation, _ = env.reset(seed=0)
    assert observation["status"][7:9] == pytest.approx([1.5, 2.5])
    entries = 0
    for _ in range(150):
        action = env.expert_action()
        level = observation["status"][6]
        observation, *_ = env.step(action)
        status, board = observation["status"], observation["board"]
        if action == 71 and status[6] == level:
            assert status[18] == 1
        for side in status[14:18].nonzero()[0]:
            assert board[side][board[11] == 1] == 1
            entries += 1
    assert entries > 20


@pytest.mark.parametrize(
    ("game", "wrong", "right"),
    [
        ("Route-v1", "suite", "levels"),
        ("Netwalk-v1", "levels", "seeds"),
        ("PipeMania-v1", "round_count", "rounds"),
    ],
)
def test_an_unknown_option_is_answered_with_all_that_there_are(game, wrong, right):
    with pytest.raises(pr.InputError, match=wrong) as caught:
        make(game, **{wrong: 1})
    assert {right, "layout", "max_steps"} <= set(caught.value.faults[0].values["allowed"])
