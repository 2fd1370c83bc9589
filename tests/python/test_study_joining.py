"""Who gets in, which condition they get, and when they have finished."""

import itertools
import random
import secrets
from collections import Counter
from urllib.parse import parse_qsl

import pytest
from piperunner.server import create_app
from piperunner.server.balance import williams_row
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient
from study_support import (
    TWO_CONDITIONS,
    Visitor,
    as_researcher,
    client_for,
    load,
    solved,
    walked,
    write_study,
)


def refusal(answer):
    return answer.status_code, answer.json()["code"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"participant": "ana"}, "needs-consent"),
        ({"participant": "ana", "consent": False}, "needs-consent"),
        ({"participant": "ana", "consent": "yes"}, "bad-request"),
        ({"participant": "ana", "consent": True, "token": "short"}, "bad-request"),
        ({"participant": "a\nb", "consent": True}, "not-a-participant-id"),
        ({"participant": "a" * 201, "consent": True}, "not-a-participant-id"),
        ({"participant": "{{%PROLIFIC_PID%}}", "consent": True}, "unfilled-id"),
        ([], "bad-request"),
    ],
)
def test_a_refused_join_stores_nothing(tmp_path, body, code):
    with client_for(tmp_path) as client:
        assert refusal(client.post("api/join", json=body)) == (400, code)
        assert as_researcher(client, tmp_path, "overview").json()["matching"] == 0


def test_an_id_alone_neither_takes_a_place_nor_reads_data(tmp_path, run):
    with client_for(tmp_path) as client:
        token = secrets.token_hex(16)
        ana = Visitor(client, "José", token=token)
        ana.send(walked(3).log(attempt="a"))
        for spelling in ("José", " Jose\u0301 "):
            again = client.post("api/join", json={"participant": spelling, "consent": True})
            assert refusal(again) == (409, "id-taken")
        for guess in ("José", ana.session["handle"], ""):
            headers = {"Authorization": f"Bearer {guess}".encode()}
            assert refusal(client.get("api/session", headers=headers)) == (401, "bad-token")
            assert refusal(client.post("api/logs", json={}, headers=headers)) == (401, "bad-token")
        for path in ("overview", "participant?id=José", "log?id=1", "data"):
            answer = client.get(f"api/researcher/{path}", headers=ana.headers)
            assert refusal(answer) == (401, "bad-key")

        assert Visitor(client, "José", token=token).session["handle"] == ana.session["handle"]
        links = run("study", "link", tmp_path, "José", "other")[1].splitlines()
        own, others = (dict(parse_qsl(it.partition("#")[2]))["pass"] for it in links)
        forged = client.post("api/join", json={"participant": "José", "pass": others})
        assert refusal(forged) == (403, "bad-link")
        back = client.post("api/join", json={"participant": "José", "pass": own}).json()
        assert (back["condition"], len(back["steps"][0]["lastLog"]["moves"])) == (ana.condition, 3)


def test_the_ways_in_and_the_places(tmp_path):
    with client_for(tmp_path / "open", "places = 2\n" + TWO_CONDITIONS) as client:
        assert Visitor(client).session["participant"].startswith("P-")
        assert Visitor(client, 7).session["participant"] == "7"
        assert refusal(client.post("api/join", json={"consent": True})) == (403, "study-full")
    for entry, expected in {"address": (400, "needs-id"), "personal": (403, "needs-link")}.items():
        with client_for(tmp_path / entry, f'entry = "{entry}"\n{TWO_CONDITIONS}') as client:
            assert refusal(client.post("api/join", json={"consent": True})) == expected


@pytest.mark.parametrize("size", range(2, 9))
def test_counterbalancing_gives_each_task_each_place_and_each_neighbour_alike(size):
    rows = [williams_row(size, row) for row in range(size * (1 + size % 2))]
    places = Counter(it for row in rows for it in enumerate(row))
    neighbours = Counter(it for row in rows for it in itertools.pairwise(row))
    assert (len(places), len(set(places.values()))) == (size * size, 1)
    assert (len(neighbours), len(set(neighbours.values()))) == (size * (size - 1), 1)


def test_conditions_and_orders_balance_over_those_who_finish(tmp_path, monkeypatch):
    clock = [1e9]
    monkeypatch.setattr("piperunner.server.participant_api.time.time", lambda: clock[0])
    leaves = random.Random(1)
    finished = Counter()
    joined = Counter()
    text = TWO_CONDITIONS.replace("attempts = 100", 'order = "counterbalanced"')
    with client_for(tmp_path, text) as client:
        while finished.total() < 40:
            visitor = Visitor(client)
            joined[visitor.condition] += 1
            if visitor.condition == "a" or leaves.random() < 0.4:
                assert visitor.finish().status_code == 200
                finished[visitor.condition, visitor.tasks[0]["log"]["level"]["id"]] += 1
            clock[0] += 31 * 60
    assert list(finished.values()) == [10] * 4
    assert joined["b"] > 1.5 * joined["a"]


def test_counterbalancing_starts_afresh_when_the_order_changes(tmp_path):
    for order, expected in {
        "fixed": {"level_1": 6},
        "counterbalanced": {"level_1": 3, "level_2": 3},
    }.items():
        with client_for(tmp_path, f'[conditions.a]\ntasks = [1, 2]\norder = "{order}"') as client:
            firsts = Counter(Visitor(client).tasks[0]["log"]["level"]["id"] for _ in range(6))
        assert firsts == expected


def test_a_shuffled_order_differs_between_people_and_stays_for_each(tmp_path):
    text = '[conditions.a]\npractice = [9]\ntasks = [1, 2, 3]\norder = "shuffled"'
    orders = set()
    with client_for(tmp_path, text) as client:
        for _ in range(30):
            visitor = Visitor(client)
            again = client.get("api/session", headers=visitor.headers).json()
            assert again["steps"] == visitor.session["steps"]
            orders.add("".join(it["log"]["level"]["id"][-1] for it in visitor.tasks))
    assert 2 < len(orders) <= 6
    assert {(it[0], "".join(sorted(it))) for it in orders} == {("9", "1239")}


def test_the_code_comes_only_once_the_server_holds_every_log_and_answer(tmp_path):
    text = """[completion]
code = "SECRET42"
[conditions.a]
tasks = [{ level = 1, skip = false }, { level = 1, skip = false, time_limit = 3 }, 1]
[after.mood]
text = "?"
kind = "scale"
"""
    with client_for(tmp_path, text) as client:
        ana = Visitor(client, "ana")
        assert "SECRET42" not in str(ana.session) + client.get("api/study").text

        def send(number, game):
            ana.send(game.log(attempt=f"at-{number}", labels={"task_number": number}))

        def lacking(**report):
            answer = ana.post("finish", {"step": 4, **report})
            assert answer.status_code == 409
            assert "SECRET42" not in answer.text
            return answer.json()["steps"], answer.json()["missing"]

        assert lacking() == ([0, 1, 2, 3], [])
        for number in (1, 2, 3):
            send(number, walked(2))
        assert lacking() == ([0, 1, 3], [])
        assert client.get("api/session", headers=ana.headers).json()["undone"] == [0, 1, 3]
        send(1, walked(11))
        send(2, walked(3))
        for wrong in (6, 2.5, "3", None):
            assert refusal(ana.post("progress", {"answers": {"mood": wrong}})) == (
                400,
                "bad-answer",
            )
        listed = [{"attempt": "at-3", "moves": 4, "seconds": 4}]
        assert lacking(answers={"mood": 2}, logs=listed) == ([], ["at-3"])
        send(3, walked(4))
        done = ana.post("finish", {"answers": {"mood": 5}, "logs": listed})
        assert done.json() == {"code": "SECRET42", "address": None}
    attempts = load(tmp_path).attempts
    assert attempts[["task_number", "mood", "finished_study"]].values.tolist() == [
        [number, 2, True] for number in (1, 2, 3)
    ]


def test_it_can_be_mounted_under_a_prefix_in_another_app(tmp_path):
    (write_study(tmp_path) / "media").mkdir()
    (tmp_path / "media/board.svg").write_text("<svg/>")
    study = create_app(tmp_path)
    with TestClient(study), TestClient(Starlette(routes=[Mount("/lab/one", study)])) as client:
        page = client.get("/lab/one?PROLIFIC_PID=7")
        assert str(page.url).endswith("/lab/one/?PROLIFIC_PID=7")
        assert 'src="static/participant.js"' in page.text
        client.base_url = client.base_url.join("/lab/one/")
        assert client.get("static/participant.js").headers["Content-Encoding"] == "gzip"
        assert client.get("media/board.svg").text == "<svg/>"
        for private in ("study.toml", "data/researcher.key", "media/%2e%2e/data/researcher.key"):
            assert client.get(private).status_code == 404
        Visitor(client, "ana").send(solved().log())
    assert load(tmp_path).attempts["score"].tolist() == [990]
