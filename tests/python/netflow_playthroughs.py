"""Plays the cases of netflow.jsonl. Run it to rewrite the file.

The boards and the greedy player's games are promised to stay as they are. Only the planner's lines
may change.
"""

import json
import re
from pathlib import Path

from piperunner import netflow

FILE = Path(__file__).parent.parent / "playthroughs" / "netflow.jsonl"
SIZES = [(1, 4), (2, 3), (3, 3), (7, 7), (13, 11), (40, 25)]
RUNS = [
    {"cols": 10, "rows": 7},
    {"cols": 10, "rows": 7, "seed": 4294967295, "level": 6, "lives": 9, "drain": True},
    {"cols": 6, "rows": 9, "seed": 0, "wrap": True, "drain": True, "requireDrain": True},
    {"cols": 4, "rows": 4, "level": 30, "drain": True, "preview": 2, "scoring": {"pipe": 0.1}},
]


def keywords(options):
    return {re.sub("[A-Z]", lambda m: f"_{m[0].lower()}", key): v for key, v in options.items()}


def play(case):
    if "net" in case:
        grid = netflow.FlowGrid(**case["config"])
        grid.generate_net(**case["net"])
        return {**case, "id": grid.to_net_id()}
    run = netflow.PipeRun(**keywords(case["run"]))
    pilot = netflow.PipeAutopilot(run, **case["autopilot"])
    rounds = []
    for _ in range(3):
        phase = pilot.play_round()
        rounds.append({"masks": run.grid.debug_masks(), "phase": phase, "total": run.total})
        run.next()
    return {**case, "rounds": rounds, "snapshot": run.snapshot()}


if __name__ == "__main__":
    nets = [
        {
            "config": {"cols": cols, "rows": rows, "seed": 7 * cols + wrap, "wrap": wrap},
            "net": {"branching": branching},
        }
        for cols, rows in SIZES
        for wrap in (False, True)
        for branching in (0, 0.5, 1)
    ]
    runs = [{"run": run, "autopilot": {"strategy": s}} for s in ("greedy", "plan") for run in RUNS]
    FILE.write_text("".join(json.dumps(play(c), separators=(",", ":")) + "\n" for c in nets + runs))
