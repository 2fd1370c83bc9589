"""Trains MaskablePPO on generated Easy levels, and scores it on levels that it has never seen.

It needs `piperunner[rl]`, sb3-contrib and matplotlib.
"""

import argparse
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
import piperunner as pr
import torch
from piperunner.rl import level_pool
from piperunner.rl.sb3 import SB3VecEnv
from sb3_contrib import MaskablePPO
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

GAME: dict[str, Any] = {"max_size": (6, 6), "max_systems": 2, "max_steps": 64}
REACH = 5
Policy = Callable[[Any, Any], Any]


class AroundTheHead(BaseFeaturesExtractor):
    """Centres the board on the pipe's head, so that what is learnt in one cell holds in all."""

    def __init__(self, space: gymnasium.spaces.Dict) -> None:
        extra = gymnasium.spaces.flatdim(space["systems"])
        super().__init__(space, 5 * (2 * REACH + 1) ** 2 + extra + 2)

    def forward(self, observation: dict[str, Any]) -> Any:
        """The window's cells, the systems' table, and the way to the goal."""
        board, systems = observation["board"], observation["systems"]
        cols, rows = board.shape[-1], torch.arange(len(board))[:, None, None]
        head, goal = (board[:, plane].flatten(1).argmax(1) for plane in (1, 2))
        other_ends = (board[:, 5:] % 32 >= 16).any(1) * board[:, 0]
        planes = [1 - board[:, 0], board[:, 2], board[:, 3], board[:, 4], other_ends]
        padded = torch.nn.functional.pad(torch.stack(planes, -1), (0, 0) + (REACH,) * 4)
        span = torch.arange(2 * REACH + 1)
        ys, xs = (head // cols)[:, None] + span, (head % cols)[:, None] + span
        window = padded[rows, ys[:, :, None], xs[:, None, :]]
        way = torch.stack([goal // cols - head // cols, goal % cols - head % cols], 1) / REACH
        return torch.cat([window.flatten(1), systems.flatten(1), way], 1)


def evaluate(policy: Policy | None, levels: list[pr.Level]) -> tuple[float, float]:
    """The mean score and the share finished, over one episode a level. No policy is the expert."""
    envs: Any = gymnasium.make_vec("piperunner/Route-v0", len(levels), levels=levels, **GAME)
    single: Any = gymnasium.make("piperunner/Route-v0", levels=levels, **GAME).unwrapped
    states = [single.reset(options={"level": level}) and single.get_state() for level in levels]
    observation = envs.set_state(states)
    scores, finished, playing = np.zeros(len(levels)), 0, np.ones(len(levels), bool)
    while playing.any():
        actions = policy(observation, envs.action_masks()) if policy else envs.expert_action()
        observation, _, terminated, truncated, info = envs.step(actions)
        scores += np.where(playing & terminated, info.get("score", 0), 0)
        finished += (playing & terminated).sum()
        playing &= ~(terminated | truncated)
    return scores.mean(), finished / len(levels)


def hint_by_hint(level: pr.Level) -> int:
    """The score of the hint's routes, laid at the agent's speed and with no hint penalty."""
    routes = pr.solve_by_hints(level) or {}
    steps = sum(len(route) - 1 for route in routes.values())
    return pr.score_routes(level, routes, seconds=0.5 * steps).score


class Progress(BaseCallback):
    """Scores the agent now and then, and stops the training when the time is up."""

    def __init__(self, minutes: float, level_sets: list[list[pr.Level]]) -> None:
        super().__init__()
        self.start, self.seconds, self.level_sets = time.monotonic(), 60 * minutes, level_sets
        self.curve: list[tuple[float, ...]] = []

    def spent(self) -> float:
        """The share of the time that has passed."""
        return min((time.monotonic() - self.start) / self.seconds, 1)

    def policy(self, observation: Any, masks: Any) -> Any:
        """The likeliest action."""
        return self.model.predict(observation, action_masks=masks, deterministic=True)[0]

    def _on_rollout_start(self) -> None:
        if self.spent() >= (len(self.curve) / 16) ** 1.5:
            self._on_training_end()

    def _on_training_end(self) -> None:
        scores = [evaluate(self.policy, levels)[0] for levels in self.level_sets]
        self.curve.append((self.num_timesteps, *scores))
        print(f"{self.num_timesteps:>9,} steps: {scores[1]:.0f} on unseen levels", flush=True)

    def _on_step(self) -> bool:
        return self.spent() < 1


def plot(
    curve: list[tuple[float, ...]], results: dict[str, tuple[float, float]], path: str
) -> None:
    """The learning curve, beside the final scores."""
    figure, (left, right) = plt.subplots(1, 2, figsize=(10, 3.8), layout="constrained")
    steps, seen, unseen = np.array(curve).T
    left.plot(steps / 1e6, seen, "--", color="#e69f00", label="training levels")
    left.plot(steps / 1e6, unseen, color="#0072b2", label="unseen levels")
    left.axhline(results["optimum"][0], color="grey", linestyle=":", label="optimum")
    left.set(title="MaskablePPO on Easy levels", xlabel="million steps", ylabel="mean score")
    left.legend()
    bars = right.barh(list(results), [score for score, _ in results.values()], color="#0072b2")
    right.bar_label(bars, [f" {score:.0f}, {done:.1%} done" for score, done in results.values()])
    right.set(title="On unseen levels", xlabel="mean score", xlim=(0, 1700))
    figure.savefig(path, dpi=110)


def main() -> None:
    """Trains, scores and plots."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=9)
    parser.add_argument("--plot", default="learning.png")
    arguments = parser.parse_args()

    training = level_pool("easy", range(50_000))
    unseen = level_pool("easy", range(50_000, 51_000), exclude=training)
    rewards = {"shaping": 20, "completion_bonus": 0, "truncation_penalty": 0, "reward_scale": 0.005}
    envs = SB3VecEnv("piperunner/Route-v0", 256, levels=training, **GAME, **rewards)
    progress = Progress(arguments.minutes, [training[:300], unseen[:300]])
    model = MaskablePPO(
        "MultiInputPolicy",
        envs,
        learning_rate=lambda _: 1e-3 * (1 - progress.spent()),
        n_steps=32,
        batch_size=1024,
        n_epochs=2,
        gamma=0.995,
        gae_lambda=0.9,
        ent_coef=0.01,
        policy_kwargs={
            "features_extractor_class": AroundTheHead,
            "net_arch": {"pi": [256, 128], "vf": [128, 64]},
            "activation_fn": torch.nn.ReLU,
        },
        seed=0,
    )
    model.learn(10**9, callback=progress)

    random = np.random.default_rng(0)
    results = {
        "random": evaluate(lambda _, masks: (masks * random.random(masks.shape)).argmax(1), unseen),
        "MaskablePPO": evaluate(progress.policy, unseen),
        "hint by hint": (float(np.mean([hint_by_hint(level) for level in unseen])), 1.0),
        "optimum": evaluate(None, unseen),
    }
    for name, (score, finished) in results.items():
        print(f"{name}: mean score {score:.1f}, finished {finished:.1%} of {len(unseen)} levels")
    plot(progress.curve, results, arguments.plot)


if __name__ == "__main__":
    main()
