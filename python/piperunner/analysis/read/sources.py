"""Works out what `load` was given."""

import errno
import glob
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from ..._causes import input_error
from ..._files import StrPath
from ..._logfiles import BLOCK_BYTES, Block, read_blocks

Logs: TypeAlias = StrPath | Mapping[str, Any] | Iterable["Logs"]
_TABLE_ENDINGS = (".csv", ".tsv", ".xlsx", ".parquet")
_ENDINGS = tuple(
    f".{kind}{packed}" for kind in ("json", "jsonl", "ndjson") for packed in ("", ".gz")
)


@dataclass
class Source:
    """A file, or else logs that are in memory."""

    file: str | None
    logs: list[object] = field(default_factory=list)
    path: str = ""
    """Absolute, since a worker may be in another folder."""

    @property
    def size(self) -> int:
        """The bytes in the file."""
        return os.path.getsize(self.path) if self.path else 0

    def blocks(self, on_read: Callable[[int], object] = int) -> Iterator[Block]:
        """Its text. A log in memory is on the line of its place in the list, from 1."""
        if self.path:
            yield from read_blocks(self.path, on_read)
            return
        text = bytearray()
        for log in self.logs:
            try:
                line = log if isinstance(log, str) else json.dumps(log, default=_plain)
            except (TypeError, ValueError, RecursionError) as error:
                yield Block(bytes(text), f"it is not plain data: {error}")
                text, line = bytearray(), ""
            text += line.replace("\n", " ").encode(errors="surrogatepass") + b"\n"
            if len(text) > BLOCK_BYTES:
                yield Block(bytes(text))
                text.clear()
        yield Block(bytes(text))


def _plain(value: Any) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"got a {type(value).__name__}")


def _files(name: str) -> list[str]:
    name = os.path.expanduser(name)
    matches = [name] if os.path.exists(name) else sorted(glob.glob(name, recursive=True))
    if not matches:
        raise FileNotFoundError(errno.ENOENT, "no such file, folder or match", name)
    found = []
    for match in matches:
        if not os.path.isdir(match):
            found.append(match)
            continue
        for path in sorted(Path(match).rglob("*")):
            is_hidden = any(part.startswith(".") for part in path.relative_to(match).parts)
            if path.name.lower().endswith(_ENDINGS) and not is_hidden and not path.is_dir():
                found.append(str(path))
    if not found:
        raise input_error(name, "no-log-files")
    return found


def find_sources(logs: Logs) -> list[Source]:
    """Each file once, then the logs that were given as data or as JSON text."""
    files: dict[str, Source] = {}
    memory = Source(None)

    def visit(item: object) -> None:
        is_text = isinstance(item, str) and item.lstrip().startswith("{")
        if isinstance(item, str | os.PathLike) and not (is_text and not os.path.exists(item)):
            for file in _files(os.fspath(item)):
                files.setdefault(os.path.realpath(file), Source(file, path=os.path.abspath(file)))
        elif isinstance(item, Iterable) and not isinstance(item, Mapping | str | bytes):
            for part in item:
                visit(part)
        else:
            memory.logs.append(item)

    if not isinstance(logs, Iterable | os.PathLike) or hasattr(logs, "columns"):
        raise input_error("logs", "not-logs", got=type(logs).__name__)
    visit(logs)
    if files and all(name.lower().endswith(_TABLE_ENDINGS) for name in files):
        raise input_error("logs", "table-as-logs")
    return [*files.values(), memory] if memory.logs or not files else list(files.values())
