"""The examples in the README and the manual run, and their links lead somewhere."""

import re
import subprocess
from pathlib import Path

import piperunner as pr
import pytest

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


@pages_with("python")
def test_the_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(blocks(page, "python")), {})


@pages_with("js")
def test_the_javascript_examples_run(page):
    for block in blocks(page, "js"):
        subprocess.run(["node", "--input-type=module", "--eval", block], cwd=ROOT, check=True)


def test_the_format_examples_open():
    level, save = blocks(ROOT / "docs/formats.md", "json")
    [letters] = blocks(ROOT / "docs/formats.md", "text")
    assert pr.Level.from_dict(level).title == "Plant Room"
    assert pr.Progress.from_dict(save).get_cumulative_score() == 990
    assert len(pr.Level.from_letters(letters).systems) == 5


def test_the_study_example_runs(run, tmp_path):
    [text] = blocks(ROOT / "docs/studies.md", "toml")
    (tmp_path / "study.toml").write_text(text, encoding="utf-8")
    status, output, _ = run("study", "pilot", ".", "--players", 4, "--dropout", 0)
    assert status == 0
    assert re.findall(r"(\w*hint)\W+2\W+2\W+8", output) == ["hint", "no_hint"]


@pytest.mark.parametrize("page", PAGES, ids=[page.name for page in PAGES])
def test_links_lead_somewhere(page):
    without_code = re.sub(r"`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", without_code):
        path = page.parent / (target or page.name)
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings
            ]
