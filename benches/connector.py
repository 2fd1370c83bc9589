"""Prints the best rate of Jumanji's Connector: compiled, batched, scanned, and with no resets."""

import json
import sys

import jax
import jumanji
from harness import best_rates

given = json.load(sys.stdin)
batch, steps = given["batch"], given["steps"]
env = jumanji.make(next(name for name in jumanji.registered_environments() if "Connector" in name))
start = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(0), batch))
actions = jax.random.randint(jax.random.PRNGKey(1), (steps, batch, env.num_agents), 0, 5)


@jax.jit
def roll_out(first, every_action):
    def step(carried, action):
        return jax.vmap(env.step)(carried[0], action), None

    return jax.lax.scan(step, first, every_action)[0]


print(
    best_rates(batch * steps, lambda: jax.block_until_ready(roll_out(start, actions)), duration=10)[
        0
    ]
)
