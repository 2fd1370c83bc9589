"""500 simulated participants at once, beside the same server storing without verifying."""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import aiohttp
import numpy as np
from harness import ROOT, Row, versus
from piperunner import analysis

PARTICIPANTS = 500
LEVELS = [28, 29, 30, 31, 32]
ATTEMPTS = 4
ROUNDS = 3
STUDY = f"""title = "Crowd"
consent = "Simulated"
[defaults]
tasks = {LEVELS}
attempts = {ATTEMPTS}
[conditions.a]
[conditions.b]"""
SERVE = "from piperunner.cli import main; main()"
# The product has no switch for this.
TRUST = """from piperunner.server import checking
checking.verify = lambda arrival, log, task: setattr(arrival, "is_usable", True)
"""


class Round(NamedTuple):
    """Logs a second, and the 99th percentile of the wait for an answer, in seconds."""

    rate: float
    slow: float


@contextmanager
def _serving(folder: Path, code: str) -> Iterator[str]:
    command = [sys.executable, "-c", code, "study", "serve", str(folder), "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            # What it acknowledged has to be there without a tidy stop.
            server.kill()


async def _crowd(link: str, logs: dict[str, list[bytes]]) -> Round:
    """Each participant sends their next log the moment that the last is acknowledged."""
    waits = []
    connections = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(link, connector=connections, raise_for_status=True) as client:

        async def join(player: str) -> dict[str, str]:
            body = {"participant": player, "consent": True}
            async with client.post("/api/join", json=body) as answer:
                return {"Authorization": f"Bearer {(await answer.json())['token']}"}

        async def upload(headers: dict[str, str], own: list[bytes]) -> None:
            for log in own:
                sent = time.perf_counter()
                async with client.post("/api/logs", data=log, headers=headers) as answer:
                    await answer.read()
                waits.append(time.perf_counter() - sent)

        tokens = await asyncio.gather(*map(join, logs))
        start = time.perf_counter()
        await asyncio.gather(*map(upload, tokens, logs.values()))
        return Round(len(waits) / (time.perf_counter() - start), float(np.percentile(waits, 99)))


def _round(code: str, logs: dict[str, list[bytes]], sent: set[tuple[str, str, int]]) -> Round:
    # Not the system's folder for these, which may be in memory.
    with tempfile.TemporaryDirectory(dir=ROOT / "build") as name:
        Path(name, "study.toml").write_text(STUDY)
        with _serving(Path(name), code) as link:
            figures = asyncio.run(_crowd(link, logs))
        attempts = analysis.load(name, moves=False, progress=False).attempts
    held = attempts[["player", "attempt", "moves"]].itertuples(index=False, name=None)
    assert sorted(held) == sorted(sent), "logs were lost"
    assert attempts.groupby("condition")["player"].nunique().tolist() == [PARTICIPANTS // 2] * 2
    return figures


def rows() -> Iterator[Row]:
    """This section of the table."""
    played = analysis.simulate(PARTICIPANTS, LEVELS, attempts=ATTEMPTS)
    sent = {(log["player"], log["attempt"], len(log["moves"])) for log in played}
    logs: dict[str, list[bytes]] = {}
    for log in played:
        logs.setdefault(log["player"], []).append(json.dumps(log, separators=(",", ":")).encode())
    rounds = [[_round(it, logs, sent) for it in (SERVE, TRUST + SERVE)] for _ in range(ROUNDS)]
    ours, peer = map(max, zip(*rounds, strict=True))
    job = f"Verify and store the logs of {PARTICIPANTS} simulated participants at once"
    yield versus(job, ours.rate, "without verifying", peer.rate, "0.5×")
    slow = [f"{1000 * it.slow:.0f} ms" for it in (ours, peer)]
    yield Row("  99th percentile of the wait", slow[0], f"without verifying {slow[1]}")
    yield Row("  found after a kill", f"all {len(sent):,} logs", target="all")
