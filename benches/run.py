"""Prints one Markdown table of our figures beside the peers'. Name sections to run only those."""

import importlib
import sys

SECTIONS = ["paths", "solver", "netflow", "envs", "analysis", "scale", "touch", "study"]

print("| Job | piperunner | Peer | Ratio | Target |\n|---|---|---|---|---|")
for section in sys.argv[1:] or SECTIONS:
    if section not in SECTIONS:
        sys.exit(f"unknown section {section!r}; the sections are {', '.join(SECTIONS)}")
    for row in importlib.import_module(f"bench_{section}").rows():
        ratio = "" if row.ratio is None else f"{row.ratio:,.{1 if row.ratio < 100 else 0}f}×"
        job = row.job.replace("  ", "… ", 1)
        print(f"| {job} | {row.ours} | {row.peer} | {ratio} | {row.target} |", flush=True)
