"""The web games, which a build with Node puts in the package."""

from pathlib import Path

from ._causes import fault
from .errors import PipeRunnerError

_FOLDER = Path(__file__).with_name("_web")


def bundle_folder() -> Path:
    """Where they are. It is an error if the package was built without them."""
    if not (_FOLDER / "notebook.js").is_file():
        missing = fault("", "no-web-bundle")
        raise PipeRunnerError(missing.message, [missing])
    return _FOLDER
