"""The ways of installing that compile."""

from installs import ROOT, check_node, check_python, run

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


def test_the_sdist(tmp_path):
    run(ROOT, ".tools/bin/uv", "build", "--quiet", "--sdist", "--out-dir", tmp_path)
    check_python(tmp_path, next(tmp_path.glob("*.tar.gz")))


def test_pip_from_git(tmp_path):
    check_python(tmp_path, f"git+{ROOT.as_uri()}")


def test_npm_from_git(tmp_path):
    check_node(tmp_path, f"git+{ROOT.as_uri()}")


def test_the_crate_from_git(tmp_path):
    run(tmp_path, "cargo", "init", "--name", "user", "--vcs", "none")
    run(tmp_path, "cargo", "add", "piperunner", "--git", ROOT.as_uri())
    (tmp_path / "src/main.rs").write_text(PROGRAM)
    assert run(tmp_path, "cargo", "run", "--quiet") == f"Some({990 - 200})"
