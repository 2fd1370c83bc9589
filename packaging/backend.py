"""The build backend: maturin, after the web games have been built where that is possible.

An sdist carries them built and has no web source. A checkout has the source, and needs Node.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import maturin
from maturin import (
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    get_requires_for_build_wheel,
    prepare_metadata_for_build_editable,
    prepare_metadata_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
    "prepare_metadata_for_build_editable",
    "prepare_metadata_for_build_wheel",
]

BUNDLE = Path("python/piperunner/_web")
Settings = Mapping[str, Any] | None

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


def _build_web() -> None:
    if not Path("web").is_dir() or os.environ.get("PIPERUNNER_NO_WEB"):
        return
    npm = shutil.which("npm")
    if npm is None or shutil.which("node") is None:
        print("piperunner: Node was not found, so the web games are not built", file=sys.stderr)
        return
    try:
        if not Path("node_modules").is_dir():
            install = [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
            subprocess.run(install, check=True)
        subprocess.run([npm, "run", "build"], check=True)
    except subprocess.CalledProcessError as error:
        # What an earlier build left may not match this source.
        shutil.rmtree(BUNDLE, ignore_errors=True)
        print(f"piperunner: the web games could not be built: {error}", file=sys.stderr)


def build_wheel(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    """Without Node it lacks the web games, and the rest works."""
    _build_web()
    return str(maturin.build_wheel(wheel_directory, config_settings, metadata_directory))


def build_editable(
    wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None
) -> str:
    """As `build_wheel`."""
    _build_web()
    return str(maturin.build_editable(wheel_directory, config_settings, metadata_directory))


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    """Nobody could add the web games to an sdist later, so it is never made without them."""
    _build_web()
    if not BUNDLE.is_dir():
        sys.exit("piperunner: an sdist carries the web games, and building them needs Node")
    return str(maturin.build_sdist(sdist_directory, config_settings))
