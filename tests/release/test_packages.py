"""The wheel and the npm tarball."""

import shutil
import subprocess
import zipfile

from installs import ROOT, check_node, check_python, run


def test_the_wheel(tmp_path):
    run(ROOT, ".venv/bin/maturin", "build", "--quiet", "--release", "--out", tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    names = {name.rpartition("/")[2] for name in zipfile.ZipFile(wheel).namelist()}
    assert {"py.typed", "_core.pyi", "widget.js", "LICENSE-MIT", "LICENSE-APACHE"} <= names
    assert {it.name for it in (ROOT / "python/piperunner/_web").iterdir()} | {"study.toml"} <= names
    check_python(tmp_path, wheel)
    for extra, command in [
        ("rl", ["venv/bin/python", "-c", "import piperunner.rl"]),
        ("analysis", ["venv/bin/python", "-c", "import piperunner.analysis"]),
        ("study", ["venv/bin/python", "-c", "import piperunner; piperunner.play(1)"]),
        ("study", ["venv/bin/piperunner", "study", "init", "study"]),
    ]:
        failed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert f'pip install "piperunner[{extra}]"' in failed.stderr


def test_the_tarball(tmp_path):
    name = run(ROOT, "npm", "pack", "--silent", "--pack-destination", tmp_path)
    check_node(tmp_path, f"./{name}")
    shutil.copy(ROOT / "tests/js/netflow-types.ts", tmp_path / "program.mts")
    with open(tmp_path / "program.mts", "a") as program:
        program.write('import "piperunner/elements"; document.createElement("net-walk").seed = 1;')
    options = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"]
    run(tmp_path, ROOT / "node_modules/.bin/tsc", *options, "program.mts")
