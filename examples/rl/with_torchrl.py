"""A masked policy in TorchRL, on one environment and on a native batch."""

import gymnasium
import piperunner.rl  # noqa: F401
import torch
from tensordict.nn import TensorDictModule
from torchrl.envs import GymEnv, GymWrapper
from torchrl.modules import MaskedCategorical, ProbabilisticActor

ID = "piperunner/Route-v1"
single = GymEnv(ID, layout="masked", max_steps=40, categorical_action_encoding=True)
batch = GymWrapper(
    gymnasium.make_vec(ID, 16, layout="masked", max_steps=40, autoreset_mode="Disabled"),
    categorical_action_encoding=True,
)

network = torch.nn.Sequential(torch.nn.Flatten(-2), torch.nn.Linear(5 * 12, 11))
actor = ProbabilisticActor(
    TensorDictModule(network, in_keys=["systems"], out_keys=["logits"]),
    in_keys={"logits": "logits", "mask": "action_mask"},
    out_keys=["action"],
    distribution_class=MaskedCategorical,
    default_interaction_type="random",
)
rollouts = [env.rollout(100, actor, break_when_any_done=False) for env in (single, batch)]
for rollout in rollouts:
    print(tuple(rollout.shape), "episodes:", int(rollout["next", "done"].sum()))
