"""Turns the bytes of a table into text."""

import warnings
from collections.abc import Iterable

import charset_normalizer

from ..._causes import input_error
from ..._core import MAX_FILE_BYTES
from ..._logfiles import DAMAGE

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def read_text(pieces: Iterable[bytes], place: str, encoding: str | None = None) -> str:
    """All of a file. A line past the limit is refused as soon as it is seen."""
    data = bytearray()
    line_length = 0
    try:
        for piece in pieces:
            data += piece
            end = max(piece.rfind(b"\n"), piece.rfind(b"\r"))
            line_length = line_length + len(piece) if end < 0 else len(piece) - end
            if line_length > MAX_FILE_BYTES:
                raise input_error(place, "line-too-long")
        if encoding:
            return data.decode(encoding)
    except (*DAMAGE, LookupError) as error:
        raise input_error(place, "undecodable", detail=str(error)) from None
    # A table is no prose, so it must not be refused for looking messy.
    found = charset_normalizer.from_bytes(
        bytes(data), cp_isolation=_ENCODINGS, threshold=100
    ).best()
    if found is None:
        raise input_error(place, "undecodable", detail="it is not UTF-8, UTF-16 or Windows-1252")
    if found.encoding == "cp1252":
        note = "is not UTF-8, so it was read as Windows-1252; pass encoding= if that is wrong"
        warnings.warn(f"{place} {note}", stacklevel=5)
    return str(found)
