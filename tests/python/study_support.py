"""A study's folder, its app under a test client, and its server as a real process."""

import re
import subprocess
import sys
import warnings
from contextlib import contextmanager

import piperunner as pr
from piperunner import analysis
from piperunner.server import create_app
from starlette.testclient import TestClient

HEAD = 'title = "t"\nconsent = "c"\n'
TWO_CONDITIONS = "[defaults]\ntasks = [1, 8]\nattempts = 100\n[conditions.a]\n[conditions.b]\n"


def write_study(folder, text=TWO_CONDITIONS):
    folder.mkdir(exist_ok=True)
    (folder / "study.toml").write_text(HEAD + text, encoding="utf-8")
    return folder


@contextmanager
def client_for(folder, text=TWO_CONDITIONS):
    with TestClient(create_app(write_study(folder, text))) as client:
        yield client


@contextmanager
def serving(folder, *options, wrapper=()):
    """The process, and the participants' and the researcher's links."""
    command = [*wrapper, sys.executable, "-m", "piperunner", "study", "serve", folder, "--port=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen([*command, *options], **pipes) as server:
        try:
            yield (
                server,
                *re.findall(r"http\S+", server.stdout.readline() + server.stdout.readline()),
            )
        finally:
            server.kill()


class Visitor:
    def __init__(self, client, id=None, **more):
        answer = client.post("api/join", json={"participant": id, "consent": True, **more})
        assert answer.status_code == 200, answer.text
        self.client = client
        self.session = answer.json()
        self.condition = self.session["condition"]
        self.headers = {"Authorization": f"Bearer {self.session['token']}"}

    def post(self, path, body):
        return self.client.post(f"api/{path}", json=body, headers=self.headers)

    def send(self, log):
        answer = self.post("logs", log)
        assert answer.status_code == 200, answer.text

    @property
    def tasks(self):
        return [step for step in self.session["steps"] if step["kind"] == "task"]

    def finish(self):
        for task in self.tasks:
            self.send(solved(pr.replay(task["log"]).level).log())
        return self.post("finish", {})


def solved(level=1, seconds=30, scoring=None):
    game = pr.Game(pr.level(level) if isinstance(level, int) else level, scoring=scoring)
    game.tick(seconds)
    for system in game.level.routing_order:
        game.route(system, pr.find_optimal_path(game.level, system))
    return game


def walked(cells):
    """Level 1 after so many cells of its shortest route, one a second."""
    game = pr.Game(pr.level(1))
    for cell in pr.find_optimal_path(game.level, "CW")[:cells]:
        game.tick(1)
        game.tap(*cell)
    return game


def load(path):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", analysis.ProblemsWarning)
        warnings.simplefilter("ignore", analysis.AnalysisWarning)
        return analysis.load(path, progress=False)


def as_researcher(client, folder, path, **query):
    key = (folder / "data/researcher.key").read_text()
    headers = {"Authorization": f"Bearer {key}"}
    return client.get(f"api/researcher/{path}", params=query, headers=headers)
