"""RLlib's env runner and its masking module, in this one process. Ray is not started."""

from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.rl_module import RLModuleSpec
from ray.rllib.env.single_agent_env_runner import SingleAgentEnvRunner
from ray.rllib.examples.rl_modules.classes.action_masking_rlm import ActionMaskingTorchRLModule

# A worker imports what stands before the colon, and that registers the id.
ID = "piperunner.rl:piperunner/Route-v1"
options = {"layout": "rllib", "levels": {"suite": "easy", "split": "train"}}
config = (
    PPOConfig()
    .environment(ID, env_config=options)
    .env_runners(num_envs_per_env_runner=8, gym_env_vectorize_mode="vector_entry_point")
    .rl_module(rl_module_spec=RLModuleSpec(ActionMaskingTorchRLModule))
)
episodes = SingleAgentEnvRunner(config=config).sample(num_episodes=10)
print("episodes:", len(episodes), "steps:", sum(map(len, episodes)))
