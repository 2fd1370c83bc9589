"""Gymnasium environments for the three games. Importing this registers them.

>>> import gymnasium, piperunner.rl
>>> envs = gymnasium.make_vec("piperunner/Route-v0", num_envs=8, levels=[28, 29, 30])
>>> observations, info = envs.reset(seed=0)
>>> info["action_mask"].shape
(8, 11)
"""

from .._extras import needs_extra

with needs_extra("rl"):
    import gymnasium

from .._core import EnvState
from .pool import level_pool
from .single import NetwalkEnv, PipeManiaEnv, RouteEnv
from .vector import NetwalkVectorEnv, PipeManiaVectorEnv, RouteVectorEnv

for _game in ("Route", "Netwalk", "PipeMania"):
    gymnasium.register(
        f"piperunner/{_game}-v0",
        entry_point=f"piperunner.rl:{_game}Env",
        vector_entry_point=f"piperunner.rl:{_game}VectorEnv",
    )

__all__ = [
    "EnvState",
    "NetwalkEnv",
    "NetwalkVectorEnv",
    "PipeManiaEnv",
    "PipeManiaVectorEnv",
    "RouteEnv",
    "RouteVectorEnv",
    "level_pool",
]
