"""Trains one of the benchmark's baselines on a suite, once for each seed, and scores the runs.

    python examples/rl/train_baseline.py ppo easy --steps 3000000 --seeds 0 1 2

It needs `piperunner[rl]` and torch. A run takes one core, and a seed gives the same run again.
"""

import argparse
import json
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

import gymnasium
import numpy as np
import torch
from piperunner import rl
from torch import Tensor, nn

RADIUS = 5
VIEW: dict[str, Any] = {"observation": "centred", "radius": RADIUS}
PLANES = [0, 2, 3, 4]
"""Blocked, goal, own pipe and other pipes."""
GOAL_OFFSET = slice(5, 7)
INPUTS = len(PLANES) * (2 * RADIUS + 1) ** 2 + 5 * 12 + 10 + 4
ACTIONS = 11
WIDTH = 256

ENVS = 256
ROLLOUT = 32
MINIBATCH = 512
EPOCHS = 2
LEARNING_RATE = 1.5e-3
DISCOUNT = 0.99
GAE_LAMBDA = 0.8
CLIP = 0.2
ENTROPY_WEIGHT = 0.02
SLIP = 0.04
"""How often the expert's head is moved at random, so that the way back is shown too."""


def inputs_of(observations: dict[str, Any]) -> Tensor:
    """One row for each environment. The way to the goal is also given in whole steps, up to 1 and
    up to 3, since its last cells matter most."""
    count = len(observations["status"])
    to_goal = observations["status"][:, GOAL_OFFSET] * 12
    parts = [
        observations["board"][:, PLANES].reshape(count, -1),
        observations["systems"].reshape(count, -1),
        observations["status"],
        to_goal.clip(-1, 1) * 3,
        to_goal.clip(-3, 3),
    ]
    return torch.from_numpy(np.concatenate(parts, 1, dtype=np.float32))


class Agent(nn.Module):
    """Two hidden layers, on a window round the head. What is learnt in one cell holds in all."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(INPUTS, WIDTH),
            nn.ReLU(),
            nn.Linear(WIDTH, WIDTH),
            nn.ReLU(),
            nn.Linear(WIDTH, ACTIONS + 1),
        )

    def forward(self, inputs: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """Each action's log-probability, and the state's value."""
        outputs = self.layers(inputs)
        logits = outputs[:, :ACTIONS].masked_fill(~masks, -1e9)
        return logits.log_softmax(1), outputs[:, ACTIONS]

    def policy(self, observations: Any, masks: Any, rng: np.random.Generator) -> Any:
        """Draws each action, since the likeliest one can lead round a loop for ever."""
        with torch.no_grad():
            log_chances, _ = self(inputs_of(observations), torch.from_numpy(masks))
        return (log_chances.numpy() + rng.gumbel(size=masks.shape)).argmax(1)


class Steps(NamedTuple):
    """Some steps of play. Imitation leaves the last three as zeros."""

    inputs: Tensor
    masks: Tensor
    actions: Tensor
    log_chances: Tensor
    advantages: Tensor
    returns: Tensor


def empty_steps() -> Steps:
    """Room for a rollout."""
    shape = (ROLLOUT, ENVS)
    return Steps(
        inputs=torch.zeros(*shape, INPUTS),
        masks=torch.zeros(*shape, ACTIONS, dtype=torch.bool),
        actions=torch.zeros(shape, dtype=torch.int64),
        log_chances=torch.zeros(shape),
        advantages=torch.zeros(shape),
        returns=torch.zeros(shape),
    )


def own_rollouts(agent: Agent, envs: Any, seed: int) -> Iterator[Steps]:
    """The agent's play, with generalised advantage estimates."""
    steps = empty_steps()
    values = torch.zeros(ROLLOUT + 1, ENVS)
    rewards = torch.zeros(ROLLOUT, ENVS)
    goes_on = torch.zeros(ROLLOUT, ENVS)
    observations, info = envs.reset(seed=seed * ENVS)
    while True:
        with torch.no_grad():
            for now in range(ROLLOUT + 1):
                inputs = inputs_of(observations)
                masks = torch.from_numpy(info["action_mask"] == 1)
                log_chances, values[now] = agent(inputs, masks)
                if now == ROLLOUT:
                    break
                actions = log_chances.exp().multinomial(1)
                steps.inputs[now] = inputs
                steps.masks[now] = masks
                steps.actions[now] = actions[:, 0]
                steps.log_chances[now] = log_chances.gather(1, actions)[:, 0]
                observations, reward, terminated, _, info = envs.step(actions[:, 0].numpy())
                rewards[now] = torch.from_numpy(reward)
                goes_on[now] = torch.from_numpy(~terminated)
        advantage = torch.zeros(ENVS)
        for now in reversed(range(ROLLOUT)):
            surprise = rewards[now] + DISCOUNT * goes_on[now] * values[now + 1] - values[now]
            advantage = surprise + DISCOUNT * GAE_LAMBDA * goes_on[now] * advantage
            steps.advantages[now] = advantage
            steps.returns[now] = advantage + values[now]
        yield steps


def expert_rollouts(agent: Agent, envs: Any, seed: int) -> Iterator[Steps]:
    """The expert's play, with what it would have done in place of each slip."""
    steps = empty_steps()
    rng = np.random.default_rng(seed)
    observations, info = envs.reset(seed=seed * ENVS)
    while True:
        for now in range(ROLLOUT):
            actions = envs.expert_action()
            steps.inputs[now] = inputs_of(observations)
            steps.masks[now] = torch.from_numpy(info["action_mask"] == 1)
            steps.actions[now] = torch.from_numpy(actions)
            slips = rng.random(ENVS) < SLIP
            taken = np.where(slips, rng.integers(4, size=ENVS), actions)
            observations, _, _, _, info = envs.step(taken)
        yield steps


def ppo_loss(agent: Agent, steps: Steps) -> Any:
    """The clipped objective, the value's error and an entropy bonus."""
    log_chances, values = agent(steps.inputs, steps.masks)
    ratios = (log_chances.gather(1, steps.actions[:, None])[:, 0] - steps.log_chances).exp()
    advantages = (steps.advantages - steps.advantages.mean()) / (steps.advantages.std() + 1e-8)
    gains = torch.minimum(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages)
    entropy = -(log_chances.exp() * log_chances).sum(1).mean()
    return (values - steps.returns).square().mean() - gains.mean() - ENTROPY_WEIGHT * entropy


def imitation_loss(agent: Agent, steps: Steps) -> Any:
    """The cross-entropy of the expert's actions."""
    log_chances, _ = agent(steps.inputs, steps.masks)
    return nn.functional.nll_loss(log_chances, steps.actions)


METHODS = {"ppo": (own_rollouts, ppo_loss), "imitation": (expert_rollouts, imitation_loss)}


def train(method: str, envs: Any, total_steps: int, seed: int) -> Agent:
    """One run."""
    torch.manual_seed(seed)
    agent = Agent()
    optimiser = torch.optim.Adam(agent.parameters(), LEARNING_RATE, fused=True)
    make_rollouts, loss = METHODS[method]
    rollouts = make_rollouts(agent, envs, seed)
    updates = max(1, total_steps // (ROLLOUT * ENVS))
    for update in range(updates):
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - update / updates)
        columns = [column.flatten(0, 1) for column in next(rollouts)]
        for _ in range(EPOCHS):
            for rows in torch.randperm(ROLLOUT * ENVS).split(MINIBATCH):
                optimiser.zero_grad()
                loss(agent, Steps(*(column[rows] for column in columns))).backward()
                nn.utils.clip_grad_norm_(agent.parameters(), 0.5)
                optimiser.step()
    return agent


def main() -> None:
    """Trains, and prints a line of JSON for each split."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("method", choices=METHODS)
    parser.add_argument("suite", choices=["easy", "medium", "hard", "expert", "dense"])
    parser.add_argument("--steps", type=int, default=3_000_000)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--splits", nargs="+", default=["train", "test"])
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    # Unlikely actions give gradients so small that the processor would crawl through them.
    torch.set_flush_denormal(True)
    envs = gymnasium.make_vec(
        "piperunner/Route-v1",
        ENVS,
        levels=rl.suite(arguments.suite, "train"),
        symmetries=True,
        autoreset_mode=gymnasium.vector.AutoresetMode.SAME_STEP,
        **VIEW,
    )
    start = time.process_time()
    agents = [train(arguments.method, envs, arguments.steps, seed) for seed in arguments.seeds]
    seconds = (time.process_time() - start) / len(agents)
    for split in arguments.splits:
        result = rl.evaluate([agent.policy for agent in agents], arguments.suite, split, **VIEW)
        figures = {key: value for key, value in vars(result).items() if key != "table"}
        run = {"method": arguments.method, "steps": arguments.steps, "seconds": round(seconds)}
        print(json.dumps(run | figures), flush=True)


if __name__ == "__main__":
    main()
