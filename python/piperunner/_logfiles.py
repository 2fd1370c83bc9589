"""Reads a file of attempt logs as blocks of UTF-8, with one log to a line."""

import codecs
import gzip
import io
import itertools
import json
import os
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from ._causes import fault
from ._core import MAX_FILE_BYTES
from ._files import StrPath
from .errors import LogError

BLOCK_BYTES = 1 << 21
_TOO_LONG = "it is past the limit of 64 MiB"
_SPREAD_OUT = re.compile(rb"\s*(\{[ \t]*[\r\n]|\[\s*[{\]])")
_BETWEEN_LOGS = re.compile(r"[\s,\[\]]*")


class Block(NamedTuple):
    """Whole lines. Its first line goes on from where the last block's last line break left off."""

    text: bytes
    damage: str | None = None
    """What is wrong with the line after this block."""


def _as_utf8(pieces: Iterator[bytes]) -> Iterator[bytes]:
    first = next(pieces, b"")
    if not first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        yield first.removeprefix(codecs.BOM_UTF8)
        yield from pieces
        return
    # A damaged character stays damaged, so that its line is reported and not changed.
    for text in codecs.iterdecode(itertools.chain([first], pieces), "utf-16", "surrogatepass"):
        yield text.encode(errors="surrogatepass")


def read_pieces(path: StrPath, on_read: Callable[[int], object] = int) -> Iterator[bytes]:
    """The file's text in pieces, unpacked and as UTF-8. `on_read` is told the bytes it uses up."""
    with open(os.fspath(path), "rb") as file:
        is_packed = file.peek(2).startswith(b"\x1f\x8b")
        stream: io.BufferedIOBase = gzip.GzipFile(fileobj=file) if is_packed else file
        position = 0
        for piece in _as_utf8(iter(lambda: stream.read1(BLOCK_BYTES), b"")):
            if file.seekable():
                on_read(file.tell() - position)
                position = file.tell()
            yield piece


DAMAGE = (EOFError, zlib.error, gzip.BadGzipFile, UnicodeError)
"""What `read_pieces` raises for a file that is cut off or damaged."""


def _line_blocks(pieces: Iterable[bytes]) -> Iterator[Block]:
    held: list[bytes] = []
    size = skipped = 0
    try:
        for piece in pieces:
            if skipped:
                if (end := piece.find(b"\n")) < 0:
                    skipped += len(piece)
                    if skipped > 4 * MAX_FILE_BYTES:
                        yield Block(b"", "the line does not end, so the file is read no further")
                        return
                    continue
                piece, skipped = piece[end:], 0
            size += len(piece)
            if size >= BLOCK_BYTES and (end := piece.rfind(b"\n") + 1):
                yield Block(b"".join([*held, memoryview(piece)[:end]]))
                held, piece, size = [], piece[end:], len(piece) - end
            held.append(piece)
            if size > MAX_FILE_BYTES + BLOCK_BYTES:
                start = b"".join(held[: BLOCK_BYTES // 64])[:BLOCK_BYTES]
                yield Block(start[: start.rfind(b"\n") + 1], _TOO_LONG)
                held, size, skipped = [], 0, size
    except DAMAGE as error:
        text = b"".join(held)
        yield Block(text[: text.rfind(b"\n") + 1], f"the file is damaged or cut off: {error}")
    else:
        yield Block(b"".join(held))


def _one_to_a_line(text: str) -> Iterator[Block]:
    """Each log of a JSON list, or of indented JSON, on the line where it begins."""
    decoder, at, done = json.JSONDecoder(parse_int=str), 0, 0
    while (gap := _BETWEEN_LOGS.match(text, at)) and (start := gap.end()) < len(text):
        try:
            at = decoder.raw_decode(text, start)[1]
        except (ValueError, RecursionError):
            # The next log begins at the same indentation.
            indentation = text[text.rfind("\n", 0, start) + 1 : start]
            at = text.find(f"\n{indentation}{{", start) % (len(text) + 1)
        breaks = "\n" * text.count("\n", done, start)
        log = text[start:at].replace("\n", " ")
        yield Block((breaks + log).encode(errors="surrogateescape"))
        done = start


def read_blocks(path: StrPath, on_read: Callable[[int], object] = int) -> Iterator[Block]:
    """The file's logs. It may hold one to a line, indented ones, or a JSON list."""
    pieces = read_pieces(path, on_read)

    def with_line_feeds() -> Iterator[bytes]:
        first = next(pieces, b"")
        is_old_mac = b"\r" in first[:-1] and b"\n" not in first
        for piece in itertools.chain([first], pieces):
            yield piece.replace(b"\r", b"\n") if is_old_mac else piece

    blocks = _line_blocks(with_line_feeds())
    first = next(blocks)
    if not _SPREAD_OUT.match(first.text):
        yield first
        yield from blocks
        return
    text, damage = bytearray(), None
    for block in itertools.chain([first], blocks):
        text += block.text
        damage = damage or block.damage
        if len(text) > MAX_FILE_BYTES:
            yield Block(b"", f"{_TOO_LONG}; write one log to a line")
            return
    yield from _one_to_a_line(text.decode(errors="surrogateescape"))
    if damage:
        yield Block(b"", damage)


def numbered_lines(blocks: Iterable[Block]) -> Iterator[tuple[int, bytes | LogError]]:
    """Each log, or what is wrong in its place, with its line number."""
    first = 1
    for text, damage in blocks:
        lines = text.split(b"\n")
        yield from ((number, line) for number, line in enumerate(lines, first) if line.strip())
        first += len(lines) - 1
        if damage:
            yield (
                first,
                LogError(f"invalid log: {damage}", [fault("", "damaged-file", detail=damage)]),
            )
