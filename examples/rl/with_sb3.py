"""Trains Stable-Baselines3's MaskablePPO for a minute, and scores it."""

from typing import Any

from piperunner import rl
from piperunner.rl.sb3 import SB3VecEnv
from sb3_contrib import MaskablePPO

view: dict[str, Any] = {"observation": "centred", "radius": 3}
envs = SB3VecEnv("piperunner/Route-v1", 128, levels=rl.suite("easy", "train"), **view)
model = MaskablePPO("MultiInputPolicy", envs, 1e-3, n_steps=32, batch_size=512, n_epochs=3, seed=0)
model.learn(400_000)


def policy(observations: Any, masks: Any) -> Any:
    """An action for each row."""
    return model.predict(observations, action_masks=masks)[0]


result = rl.evaluate(policy, "easy", "validation", **view)
print(f"normalised {result.normalised:.2f}, finished {result.finished:.2f}")
