"""Reading within the size limit, and writing all or nothing."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeAlias

StrPath: TypeAlias = str | os.PathLike[str]


def read_capped(path: StrPath, limit: int) -> bytes:
    """The file's bytes, cut one past the limit so that the core can refuse it unread."""
    with open(os.fspath(path), "rb") as file:
        return file.read(limit + 1)


def write_atomically(path: StrPath, content: str | bytes) -> None:
    """Replaces the file in one step."""
    data = content.encode() if isinstance(content, str) else content
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: StrPath) -> Iterator[BinaryIO]:
    """A file that takes the old one's place once it is written, so a failure leaves that whole."""
    target = Path(path)
    if target.exists() and not target.is_file():
        # A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        with target.open("wb") as file:
            yield file
        return
    target = target.resolve()
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
