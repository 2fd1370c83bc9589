"""Expert play and attempt logs as Minari data sets. These logs are of simulated players."""

import minari
from piperunner import analysis
from piperunner.rl.minari import from_expert, from_logs

compact = {"observation": "compact"}
from_expert("piperunner/hard-expert-v0", "hard", episodes=50, options=compact)
logs = analysis.simulate(10, [9, 20], attempts=1)
from_logs("piperunner/simulated-players-v0", logs, options=compact)

for name in ("hard-expert-v0", "simulated-players-v0"):
    dataset = minari.load_dataset(f"piperunner/{name}")
    print(name, "episodes:", dataset.total_episodes, "steps:", dataset.total_steps)
    env = dataset.recover_environment()
