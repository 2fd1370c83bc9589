import runpy
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples" / "rl"


@pytest.fixture(autouse=True)
def kept_local(monkeypatch, tmp_path):
    monkeypatch.setenv("MINARI_DATASETS_PATH", str(tmp_path / "datasets"))


@pytest.fixture
def example():
    """Runs an example, and returns its variables."""
    return lambda name: runpy.run_path(str(EXAMPLES / f"{name}.py"))
