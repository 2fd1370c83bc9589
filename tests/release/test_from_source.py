"""The ways of installing that compile."""

import os
import subprocess
from pathlib import Path

import pytest
from installs import ROOT, check_node, check_python, check_study, run

PROGRAM = """
use piperunner::routing::{Game, level};

fn main() -> piperunner::Result<()> {
    let mut game = Game::new(&level(1)?);
    game.tick(30.0)?;
    assert!(game.hint().is_ok());
    println!("{:?}", game.result().map(|result| result.score));
    Ok(())
}
"""


FROM_GIT = f"piperunner[study] @ git+file://localhost{ROOT}"


@pytest.fixture
def without_node(tmp_path):
    """A PATH with every program but Node's."""
    programs = tmp_path / "programs"
    programs.mkdir()
    for folder in os.environ["PATH"].split(os.pathsep):
        for program in Path(folder).glob("*"):
            link = programs / program.name
            if program.name not in ("node", "nodejs", "npm") and not link.is_symlink():
                link.symlink_to(program.absolute())
    return str(programs)


def test_the_sdist_needs_no_node(tmp_path, without_node):
    run(ROOT, ".tools/bin/uv", "build", "--quiet", "--sdist", "--out-dir", tmp_path)
    check_python(tmp_path, f"{next(tmp_path.glob('*.tar.gz'))}[study]", without_node)
    check_study(tmp_path)


def test_pip_from_git(tmp_path):
    check_python(tmp_path, FROM_GIT)
    check_study(tmp_path)


def test_pip_from_git_with_no_node_lacks_only_the_web_games(tmp_path, without_node):
    check_python(tmp_path, FROM_GIT, without_node)
    for command in ("init", "pilot"):
        run(tmp_path, "venv/bin/piperunner", "study", command, "study")
    for command in (
        ["venv/bin/piperunner", "study", "serve", "study"],
        ["venv/bin/python", "-c", "import piperunner; piperunner.play(1)"],
    ):
        failed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert "built without Node" in failed.stderr


def test_npm_from_git(tmp_path):
    check_node(tmp_path, f"git+{ROOT.as_uri()}")


def test_the_crate_from_git(tmp_path):
    run(tmp_path, "cargo", "init", "--name", "user", "--vcs", "none")
    run(tmp_path, "cargo", "add", "piperunner", "--git", ROOT.as_uri())
    (tmp_path / "src/main.rs").write_text(PROGRAM)
    assert run(tmp_path, "cargo", "run", "--quiet") == f"Some({990 - 200})"
