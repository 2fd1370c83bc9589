"""Pseudonyms, and the files that a study writes."""

import csv
import hmac
import json

import pandas as pd
import pytest
from analysis_support import AROUND, HOSTILE, STRAIGHT, log_of, rows
from piperunner import analysis


def test_pseudonyms_depend_on_the_key_and_leave_no_id_behind(tmp_path):
    log = log_of(STRAIGHT, player="secret", attempt="secret-1", session="secret-s")
    (tmp_path / "secret.jsonl").write_text(json.dumps(log) + '\n{"format": "secret"}')
    with pytest.warns(analysis.ProblemsWarning):
        hidden = analysis.load(tmp_path).pseudonymise("key")
    expected = "p_" + hmac.digest(b"key", b"player:secret", "sha256")[:10].hex()
    assert {*hidden.attempts["player"], *hidden.moves["player"]} == {expected}
    hidden.to_csv(tmp_path / "out")
    hidden.to_open_game_data(tmp_path / "out" / "events.tsv")
    assert not any(b"secret" in path.read_bytes() for path in (tmp_path / "out").iterdir())


def test_exports(tmp_path):
    names = ["007", HOSTILE, "1-2", "TRUE", "Mar 3", "p7"]
    start = {"started_at": "2030-01-01T09:00:00Z", "session": "s", "labels": {"@x": "a\tb"}}
    study = analysis.load([log_of(AROUND, player=name, **start) for name in names])
    study.to_parquet(tmp_path)
    assert rows(pd.read_parquet(tmp_path / "attempts.parquet"), "player", "score", "@x") == [
        [name, 960, "a\tb"] for name in names
    ]
    cells = json.loads(pd.read_parquet(tmp_path / "routes.parquet")["cells"][0])
    assert list(map(tuple, cells)) == AROUND["A"]

    study.to_csv(tmp_path)
    for table in ("attempts", "moves", "routes", "players"):
        with open(tmp_path / f"{table}.csv", encoding="utf-8-sig", newline="") as file:
            found = list(csv.DictReader(file))
        assert {row["player"] for row in found} == {"p7", *(f"'{name}" for name in names[:-1])}
    assert "'@x" in found[0]

    study.to_open_game_data(tmp_path / "events.tsv")
    events = pd.read_csv(tmp_path / "events.tsv", sep="\t", dtype={"user_id": str})
    assert " ".join(events) == (
        "session_id app_id timestamp event_name event_data event_source app_version app_branch "
        "log_version offset user_id user_data game_state index"
    )
    assert events["index"].tolist() == list(range(24))
    assert rows(events, "event_name", "timestamp", "user_id", "event_source")[3] == [
        *["level_complete", "2030-01-01T09:00:10.000000Z", "007", "GAME"]
    ]
    assert json.loads(events["event_data"][3])["score"] == 960
    assert json.loads(events["user_data"][3]) == {"@x": "a\tb"}


def players_in(path):
    with open(path, encoding="utf-8-sig", newline="") as file:
        return [row["player"] for row in csv.DictReader(file)]


def test_only_what_a_spreadsheet_would_run_or_change_is_guarded(tmp_path):
    plain = [
        "5f3a9c",
        "12ab",
        "p-1",
        "42",
        "a@b.org",
        "3f2504e0-4f89-11d3-9a0c-0305e82c3301",
        "May",
    ]
    changed = ["12e345", "007", "1/2", "12345678901234567", "+44", "-x", " =A1", "1,5", "3 May"]
    study = analysis.load([log_of({}, player=name) for name in plain + changed])
    study.to_csv(tmp_path)
    assert players_in(tmp_path / "attempts.csv") == plain + [f"'{name}" for name in changed]
    study.to_csv(tmp_path, guard=False)
    assert players_in(tmp_path / "attempts.csv") == plain + changed


def test_an_id_like_a_formula_stays_text_in_an_event_file(tmp_path):
    study = analysis.load(log_of({}, player="=1+1", session="@s"))
    for guard, ids in [(True, ["'=1+1", "'@s"]), (False, ["=1+1", "@s"])]:
        study.to_open_game_data(tmp_path / "events.tsv", guard=guard)
        assert (
            rows(pd.read_csv(tmp_path / "events.tsv", sep="\t"), "user_id", "session_id")[0] == ids
        )


@pytest.mark.parametrize("kind", ["csv", "parquet"])
def test_an_export_replaces_the_whole_of_an_earlier_one_or_none_of_it(kind, tmp_path, monkeypatch):
    def files():
        return {path.name: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}

    log = log_of(STRAIGHT, player="secret")
    (tmp_path / "notes.txt").write_text("mine")
    getattr(analysis.load(log), f"to_{kind}")(tmp_path)
    before, write = files(), getattr(pd.DataFrame, f"to_{kind}")
    export = getattr(analysis.load(log, moves=False).pseudonymise("key"), f"to_{kind}")

    def stop_at_the_last_table(table, *arguments, **options):
        if "reason" in table:
            assert files() == before
            raise KeyboardInterrupt
        write(table, *arguments, **options)

    with monkeypatch.context() as patched:
        patched.setattr(pd.DataFrame, f"to_{kind}", stop_at_the_last_table)
        with pytest.raises(KeyboardInterrupt):
            export(tmp_path)
    assert files() == before
    export(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == set(before) - {f"moves.{kind}"}
    assert not any(b"secret" in data for data in files().values())
