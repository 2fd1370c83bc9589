"""study.toml: what it can say, and how its mistakes are named."""

import re

import piperunner as pr
import pytest
from piperunner import analysis, netflow
from piperunner.server import create_app
from piperunner.server.study import OpenStudy
from study_support import HEAD, Visitor, client_for, load, solved, write_study

ONE = "[conditions.a]\ntasks = [1]\n"


def tasks(*each):
    return f"[conditions.a]\ntasks = [{', '.join(each)}]\n"


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("language = es\n" + ONE, "line 3, column 12", "language = es"),
        ("language = “es”\n" + ONE, "line 3, column 12", "“es”"),
        ('language = "fr"\n' + ONE, "language", "needs a file of messages"),
        ('messages = "fr.json"\n' + ONE, "messages", "fr.json: No such file"),
        ('url = "example.org"\n' + ONE, "url", "https://"),
        ("", "conditions", "missing"),
        ("[conditions]", "conditions", "at least 1"),
        ("[conditions.a]", "conditions.a.tasks", "no tasks"),
        (ONE + "hints = false", "conditions.a.hints", "did you mean hint?"),
        (ONE + "zzz = 1", "conditions.a.zzz", "time_limit"),
        (ONE + "places = 5", "conditions.a.places", "top of the file"),
        (ONE + 'hint = "false"', "conditions.a.hint", "true or false"),
        (ONE + 'order = "random"', "conditions.a.order", "'shuffled'"),
        (ONE + "attempts = 0", "conditions.a.attempts", "greater than or equal to 1"),
        (ONE + "time_limit = nan", "conditions.a.time_limit", "greater than 0"),
        (ONE + "scoring = { crosing = 1 }", "conditions.a.scoring.crosing", "unknown"),
        (
            "[defaults]\ntasks = [1, 33]\n[conditions.a]\n[conditions.b]",
            "defaults.tasks[1].level",
            "32",
        ),
        (tasks("1.5"), "conditions.a.tasks[0]", "a level's number"),
        (tasks("99999999999999999999999"), "conditions.a.tasks[0].level", "32"),
        (tasks('"gone.json"'), "conditions.a.tasks[0]", "gone.json: No such file"),
        (tasks("{ hint = false }"), "conditions.a.tasks[0]", "exactly one of"),
        (tasks("{ level = 1, netwalk = {} }"), "conditions.a.tasks[0]", "exactly one of"),
        (tasks("{ netwalk = { col = 3 } }"), "conditions.a.tasks[0].netwalk.col", "cols?"),
        (tasks("{ netwalk = {} }"), "conditions.a.tasks[0].cols", ""),
        (tasks("{ netwalk = { cols = 51, rows = 3 } }"), "conditions.a.tasks[0].cols", "50"),
        (tasks('{ netwalk = { net_id = "2x1:14" } }'), "conditions.a.tasks[0]", "solved before"),
        (
            tasks('{ generate = { difficulty = "easy" } }'),
            "conditions.a.tasks[0].generate.seed",
            "missing",
        ),
        (
            tasks("{ mania = { cols = 7, rows = 7, lives = inf }, skip = false }"),
            "conditions.a.tasks[0]",
            "endless",
        ),
        (ONE + '[before.condition]\ntext = "?"', "before.condition", "own labels"),
        (ONE + '[before.x]\ntext = "?"\n[after.x]\ntext = "?"', "after.x", "another question"),
        (ONE + '[after."my age"]\ntext = "?"', "after.my age", "letters, digits"),
        (ONE + '[after.x]\ntext = "?"\nleast = 1', "after.x.least", "'text'"),
        (ONE + '[after.x]\ntext = "?"\ntitel = "?"', "after.x.titel", "unknown key"),
        (ONE + '[after.x]\ntext = "?"\nchoices = ["a", "a"]', "after.x.choices", "different"),
        (ONE + '[after.x]\ntext = "?"\nkind = "scale"\nmost = 100', "after.x", "11 points"),
        (ONE + '[completion]\naddress = "javascript:x"', "completion.address", "https://"),
        (ONE + '[completion]\naddress = "https://x.example/{id}"', "completion.address", "'id'"),
        (
            tasks('{ netwalk = { net_id = "2x2:1111" }, skip = false }'),
            "conditions.a.tasks[0]",
            "no solution",
        ),
        (
            tasks("{ mania = { cols = 7, rows = 7 }, scoring = {} }"),
            "conditions.a.tasks[0].scoring",
            "not take",
        ),
        (tasks("{ level = 1, puzzle = 2 }"), "conditions.a.tasks[0].puzzle", "not take"),
        (tasks('"a\\u0000"'), "conditions.a.tasks[0]", "null"),
        (
            ONE + '[after.x]\ntext = "?"\nkind = "number"\nleast = 1e17',
            "after.x.least",
            "less than",
        ),
        (
            ONE + 'instructions = "![a](media/gone.png)"',
            "conditions.a.instructions",
            "No such file",
        ),
        ('instructions = "![a](https://x.example/a.png)"\n' + ONE, "instructions", "folder media"),
        ("x = " + "[" * 100_000, "", "not TOML"),
        ("#" * 2**20, "", "1 MiB"),
    ],
    ids=lambda it: it[-40:],
)
def test_a_mistake_is_named_with_its_place_and_nothing_is_made(tmp_path, text, place, words):
    with pytest.raises(pr.InputError, match=r"study\.toml cannot be used") as raised:
        create_app(write_study(tmp_path, text))
    [fault] = raised.value.faults
    assert fault.place == place
    assert words in fault.message
    assert [it.name for it in tmp_path.iterdir()] == ["study.toml"]


def test_the_command_names_every_mistake_before_it_listens(run, tmp_path):
    write_study(tmp_path, tasks("0", "1", '"gone.json"'))
    status, output, errors = run("study", "serve", ".")
    assert (status, output) == (1, "")
    assert re.findall(r"tasks\[\d\]", errors) == ["tasks[0]", "tasks[2]"]


def design_of(folder):
    return OpenStudy(folder).design_id


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_gives_the_same_design(tmp_path, encoding):
    text = HEAD + 'instructions = """\n  Línea.\n\n  Otra.\n"""\n' + ONE
    file = tmp_path / "study.toml"
    file.write_text(text.replace("\n  ", "\n"), encoding="utf-8")
    clean = design_of(tmp_path)
    file.write_text(f"# A note.\n{text}", encoding=encoding, newline="\r\n")
    assert design_of(tmp_path) == clean
    file.write_text(text, encoding="cp1252")
    with pytest.raises(pr.InputError, match="line 4: this is not UTF-8"):
        design_of(tmp_path)


def test_the_example_runs_as_it_is_and_with_every_setting_in_its_comments(run, tmp_path):
    assert run("study", "init", "s")[0] == 0
    file = tmp_path / "s/study.toml"
    conditions = OpenStudy(file.parent).design["conditions"].values()
    assert [it["practice"][0]["name"] for it in conditions] == ["level_1", "level_1"]

    edited = re.sub(r'(?m)^( *)# (?=\w+ = |\[\w|\{ |")', r"\1", file.read_text())
    file.write_text(edited)
    pr.level(2).save(tmp_path / "s/my-level.json")
    assert run("study", "pilot", "s", "--players", 4, "--dropout", 0)[0] == 0
    attempts = load(tmp_path / "s/pilot").attempts
    assert attempts["game"].value_counts().to_dict() == {"runner": 20, "netwalk": 4, "mania": 4}
    assert attempts["age"].between(18, 120).all()

    status, _, errors = run("study", "init", "s")
    assert (status, "there already" in errors, file.read_text()) == (1, True, edited)


def test_a_task_takes_its_terms_from_itself_then_its_condition_then_the_defaults(tmp_path):
    text = """[defaults]
hint = false
attempts = 2
time_limit = 60
scoring = { max_score = 5, hint_penalty = 7 }
[conditions.a]
attempts = 3
scoring = { max_score = 10 }
tasks = [
  { generate = { difficulty = "hard", seed = 4 }, hint = true, time_limit = inf },
  { netwalk = { cols = 4, rows = 3, seed = 9, wrap = true } },
]"""
    with client_for(tmp_path, text) as client:
        each = Visitor(client).tasks
    terms = [(it["features"]["hint"], it["attempts"], it["timeLimit"]) for it in each]
    assert terms == [(True, 3, None), (False, 3, 60)]
    runner, netwalk = (pr.replay(it["log"]) for it in each)
    assert (runner.level, runner.scoring.max_score) == (pr.generate_level("hard", 4), 10)
    assert runner.scoring.hint_penalty == 7
    assert netwalk.setup == netflow.NetwalkGame(4, 3, seed=9, wrap=True).setup


def test_another_picture_is_another_design(tmp_path):
    write_study(tmp_path, 'instructions = "![A board](<media/a b.svg>)"\n' + ONE)
    (tmp_path / "media").mkdir()
    designs = set()
    for picture in ("<svg/>", "<svg><g/></svg>"):
        (tmp_path / "media/a b.svg").write_text(picture)
        designs.add(design_of(tmp_path))
    assert len(designs) == 2


def test_a_changed_design_is_noticed_and_those_under_way_keep_theirs(tmp_path, caplog):
    old, new = (pr.Level.from_letters(it, "mine") for it in ("A..A", "A...A"))
    old.save(tmp_path / "mine.json")
    with client_for(tmp_path, tasks('"mine.json"')) as client:
        early = Visitor(client, "early")
    with client_for(tmp_path, "places = 9\n# A note.\n" + tasks('"mine.json"')):
        assert caplog.text == ""

    new.save(tmp_path / "mine.json")
    with client_for(tmp_path, tasks('"mine.json"')) as early.client:
        assert (
            "The design has changed since data came in: conditions.a.tasks (a puzzle" in caplog.text
        )
        stale = {"consent": True, "design": early.session["design"]}
        assert early.client.post("api/join", json=stale).json()["code"] == "design-changed"
        late = Visitor(early.client, "late")
        early.send(solved(old).log())
        late.send(solved(new).log())
    with pytest.warns(analysis.AnalysisWarning, match="several designs"):
        study = analysis.load(tmp_path)
    assert study.attempts["design"].tolist() == [early.session["design"], late.session["design"]]
    assert early.session["design"] != late.session["design"]
