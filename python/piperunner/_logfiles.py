"""Splits a file of attempt logs into the text of each log."""

import codecs
import gzip
import io
import json
import os
from collections.abc import Iterator
from typing import IO, cast

from ._core import MAX_FILE_BYTES
from ._files import StrPath
from .errors import LogError


def _open_text(path: StrPath) -> IO[str]:
    stream: io.BufferedReader | gzip.GzipFile = open(os.fspath(path), "rb")  # noqa: SIM115
    if stream.peek(2).startswith(b"\x1f\x8b"):
        stream.close()
        stream = gzip.GzipFile(path)
    is_utf16 = stream.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(cast(IO[bytes], stream), encoding="utf-16" if is_utf16 else "utf-8-sig")


def read_logs(path: StrPath) -> Iterator[tuple[int, str]]:
    """Each log with its line number: one per line, or one JSON object or list over many lines."""
    try:
        with _open_text(path) as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_FILE_BYTES + 1), ""), 1):
                if len(line) > MAX_FILE_BYTES:
                    raise LogError(f"invalid log: line {number} is past the limit of 64 MiB")
                if line.strip() == "{":
                    yield number, line + file.read(MAX_FILE_BYTES)
                    return
                if line.lstrip().startswith("["):
                    logs = json.loads(line + file.read(MAX_FILE_BYTES))
                    yield from ((number, json.dumps(log)) for log in logs)
                    return
                if line.strip():
                    yield number, line
    except UnicodeError:
        raise LogError("invalid log: the text is not UTF-8; save the file as UTF-8") from None
    except (json.JSONDecodeError, RecursionError, EOFError) as error:
        raise LogError(f"invalid log: the file is damaged or cut off: {error}") from None
