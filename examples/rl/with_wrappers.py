"""Gymnasium's own wrappers round a native batch: statistics, one flat row, and torch tensors."""

from typing import Any

import gymnasium
import torch
from gymnasium.wrappers import vector
from piperunner import rl

envs: Any = gymnasium.make_vec("piperunner/Route-v1", 32, levels=rl.suite("easy", "validation"))
statistics = vector.RecordEpisodeStatistics(envs)
envs = vector.FlattenObservation(statistics)
envs = vector.NormalizeReward(envs)
envs = vector.NumpyToTorch(envs)

observations, info = envs.reset(seed=0)
for _ in range(300):
    actions = torch.multinomial(info["action_mask"].float(), 1)[:, 0]
    observations, rewards, terminated, truncated, info = envs.step(actions)
print(tuple(observations.shape), "episodes:", statistics.episode_count)
