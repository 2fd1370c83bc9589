"""Says which extra to install when an optional package is missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wraps the imports that `piperunner[extra]` provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f'{error.name} is not installed; run: pip install "piperunner[{extra}]"'
        raise ModuleNotFoundError(message, name=error.name) from error
