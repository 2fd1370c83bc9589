import gymnasium
import numpy as np
import pytest
from piperunner.rl.sb3 import SB3VecEnv
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

GAMES = [
    f"piperunner/{it}-v{number}" for it in ("Route", "Netwalk", "PipeMania") for number in "01"
]


@pytest.mark.parametrize("game", GAMES)
def test_it_matches_dummy_vec_env(game):
    ours = SB3VecEnv(game, 3, max_steps=9)
    theirs = DummyVecEnv([lambda: gymnasium.make(game, max_steps=9)] * 3)
    for envs in (ours, theirs):
        envs.seed(4)
    np.testing.assert_equal(
        ours.reset(), dict(it) if isinstance(it := theirs.reset(), dict) else it
    )
    for _ in range(30):
        np.testing.assert_array_equal(get_action_masks(ours), get_action_masks(theirs))
        actions = np.array(ours.env_method("expert_action"))
        *mine, my_infos = ours.step(actions)
        *expected, infos = theirs.step(actions)
        np.testing.assert_equal(mine, expected)
        for my_info, info in zip(my_infos, infos, strict=True):
            np.testing.assert_equal(my_info, info)
        np.testing.assert_equal(ours.reset_infos, theirs.reset_infos)


@pytest.mark.parametrize("game", GAMES)
def test_maskable_ppo_trains_and_evaluates_with_no_glue(game):
    envs = VecMonitor(SB3VecEnv(game, 4, max_steps=20))
    policy = "MlpPolicy" if "Netwalk-v0" in game else "MultiInputPolicy"
    model = MaskablePPO(policy, envs, n_steps=32).learn(256)
    assert model.observation_space == envs.observation_space, "it must not be taken for an image"
    assert len(model.ep_info_buffer) >= 12
    assert np.isfinite(evaluate_policy(model, envs, 4)[0])
