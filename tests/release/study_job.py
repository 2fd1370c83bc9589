"""What a package installed with `[study]` has to be able to do."""

import json
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

import piperunner as pr
from piperunner import analysis

game = pr.Game(pr.level(1))
game.tick(30)
game.route("CW", pr.find_optimal_path(game.level, "CW"))
command = [sys.executable, "-m", "piperunner", "study", "serve", "study", "--port=0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    link = server.stdout.readline().split()[-1]

    def call(path, body=None, token=""):
        data = body and json.dumps(body).encode()
        request = Request(link + path, data, {"Authorization": f"Bearer {token}"})
        with build_opener(ProxyHandler({})).open(request) as answer:
            return answer.read()

    try:
        assert b"participant-page" in call("static/participant.js")
        call("api/logs", game.log(), json.loads(call("api/join", {"consent": True}))["token"])
    finally:
        server.terminate()
print(analysis.load("study").attempts["score"][0], pr.play(game).game == game)
