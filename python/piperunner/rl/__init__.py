"""Gymnasium environments for the three games. Importing this registers them.

>>> import gymnasium, piperunner.rl
>>> envs = gymnasium.make_vec("piperunner/Route-v1", num_envs=8, levels=[28, 29, 30])
>>> observations, info = envs.reset(seed=0)
>>> info["action_mask"].shape
(8, 11)
"""

from .._extras import needs_extra

with needs_extra("rl"):
    import gymnasium

from .._core import EnvState, symmetric_copies
from .._suites import SUITES, suite
from .evaluation import Evaluation, evaluate
from .pool import level_pool
from .single import NetwalkEnv, PipeManiaEnv, RouteEnv
from .v1 import (
    NetwalkEnvV1,
    NetwalkVectorEnvV1,
    PipeManiaEnvV1,
    PipeManiaVectorEnvV1,
    RouteEnvV1,
    RouteVectorEnvV1,
)
from .vector import NetwalkVectorEnv, PipeManiaVectorEnv, RouteVectorEnv

for _game in ("Route", "Netwalk", "PipeMania"):
    for _version, _suffix in (("v0", ""), ("v1", "V1")):
        gymnasium.register(
            f"piperunner/{_game}-{_version}",
            entry_point=f"piperunner.rl:{_game}Env{_suffix}",
            vector_entry_point=f"piperunner.rl:{_game}VectorEnv{_suffix}",
        )
    # Under one name, Gymnasium would warn that v0 is out of date, and give v1 to a program that
    # names no version. Both would break programs that work today.
    gymnasium.spec(f"piperunner/{_game}-v1").name = f"{_game}V1"

__all__ = [
    "SUITES",
    "EnvState",
    "Evaluation",
    "NetwalkEnv",
    "NetwalkEnvV1",
    "NetwalkVectorEnv",
    "NetwalkVectorEnvV1",
    "PipeManiaEnv",
    "PipeManiaEnvV1",
    "PipeManiaVectorEnv",
    "PipeManiaVectorEnvV1",
    "RouteEnv",
    "RouteEnvV1",
    "RouteVectorEnv",
    "RouteVectorEnvV1",
    "evaluate",
    "level_pool",
    "suite",
    "symmetric_copies",
]
