"""Each example, against the real library."""

import json
import subprocess
import sys
from pathlib import Path

import gymnasium
import pytest
import torch
from gymnasium import wrappers
from torchrl.envs import GymWrapper
from torchrl.envs.utils import check_env_specs

BASELINE = Path(__file__).parents[2] / "examples" / "rl" / "train_baseline.py"


def test_stable_baselines3_learns(example):
    assert example("with_sb3")["result"].finished > 0.5


def test_torchrl_takes_only_allowed_actions_through_partial_resets(example):
    names = example("with_torchrl")
    for env, rollout in zip((names["single"], names["batch"]), names["rollouts"], strict=True):
        check_env_specs(env)
        assert rollout["action_mask"].gather(-1, rollout["action"][..., None]).all()
        assert rollout["next", "terminated"].sum(-2).min() >= 2

    # These levels have different step limits, so their rows are reset at different times.
    options = {"levels": [1, 2, 3], "layout": "masked", "autoreset_mode": "Disabled"}
    envs = GymWrapper(
        gymnasium.make_vec(names["ID"], 8, **options), categorical_action_encoding=True
    )
    envs.set_seed(0)
    rollout = envs.rollout(300, names["actor"], break_when_any_done=False)
    done = rollout["next", "done"][:, :-1, 0]
    assert (done.any(0) & ~done.all(0)).any()
    for key in ("action_mask", "board"):
        assert torch.equal(rollout[key][:, 1:][~done], rollout["next", key][:, :-1][~done])


def test_gymnasiums_wrappers(example):
    names = example("with_wrappers")
    assert names["observations"].shape == (32, 25 * 120 + 10 + 5 * 12)
    assert names["info"]["level"].dtype == torch.int64
    assert names["statistics"].episode_count >= 32


@pytest.mark.parametrize("game", ["Route", "Netwalk", "PipeMania"])
def test_gymnasiums_single_wrappers(game):
    env = gymnasium.make(f"piperunner.rl:piperunner/{game}-v1", max_steps=5)
    env = wrappers.FrameStackObservation(wrappers.FlattenObservation(env), 2)
    env = wrappers.NumpyToTorch(wrappers.RecordEpisodeStatistics(env))
    env.reset(seed=0)
    steps = [env.step(torch.tensor(1)) for _ in range(5)]
    assert [bool(step[2]) for step in steps] == [False] * 4 + [True]
    assert steps[-1][4]["episode"]["l"] == 5


def test_rllibs_env_runner_keeps_to_the_mask(tmp_path):
    # In a process that has not imported piperunner, as a worker has not. Ray may not start itself.
    code = """if True:
        import pickle, runpy, sys
        import ray
        from ray import cloudpickle
        names = runpy.run_path(sys.argv[1])
        for mode in ("vector_entry_point", "sync"):
            config = names["config"].copy(copy_frozen=False)
            config.env_runners(gym_env_vectorize_mode=mode)
            config = pickle.loads(cloudpickle.dumps(config))
            runner = names["SingleAgentEnvRunner"](config=config)
            episodes = runner.sample(num_episodes=10) + names["episodes"]
            for episode in episodes:
                assert episode.is_terminated
                for step, action in enumerate(episode.get_actions()):
                    assert episode.get_infos(step)["action_mask"][action]
            env = getattr(runner.env.unwrapped, "envs", [runner.env.unwrapped])[0]
            assert pickle.loads(cloudpickle.dumps(env)).observation_space == env.observation_space
        assert not ray.is_initialized()
        print(len(episodes))
    """
    command = [sys.executable, "-c", code, BASELINE.with_name("with_rllib.py")]
    settings = {"RAY_ENABLE_AUTO_CONNECT": "0", "RAY_USAGE_STATS_ENABLED": "0", "HOME": tmp_path}
    output = subprocess.check_output(command, env=settings, text=True)
    assert int(output.split()[-1]) >= 20


@pytest.mark.parametrize("method", ["ppo", "imitation"])
def test_a_baseline_learns_and_its_seed_repeats(method):
    arguments = [method, "easy", "--steps", "250000", "--seeds", "0", "--splits", "validation"]
    first, again = (
        json.loads(subprocess.check_output([sys.executable, BASELINE, *arguments]))
        for _ in range(2)
    )
    assert first["finished"] > 0.6
    assert first["runs"] == again["runs"]
