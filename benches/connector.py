"""Jumanji's Connector at its best: compiled, batched, scanned, and with no resets."""

from collections.abc import Callable


def roll_out(batch: int, steps: int) -> Callable[[], object]:
    """A job that takes `steps` random steps in each of `batch` environments."""
    # Imported here, so that its threads start on the cores that the caller has chosen.
    import jax
    import jumanji

    env = jumanji.make(next(it for it in jumanji.registered_environments() if "Connector" in it))
    start = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(0), batch))
    actions = jax.random.randint(jax.random.PRNGKey(1), (steps, batch, env.num_agents), 0, 5)

    def step(carried, action):
        return jax.vmap(env.step)(carried[0], action), None

    scan = jax.jit(lambda first, every_action: jax.lax.scan(step, first, every_action)[0])
    return lambda: jax.block_until_ready(scan(start, actions))
