"""The researcher's Markdown: as HTML, and the pictures that it shows."""

import functools
import hashlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from .._causes import input_error

MEDIA = "media"
# Markup in the file stays text.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


def _inline(tokens: list[Token], kind: str) -> Iterator[Token]:
    return (it for token in tokens for it in token.children or [] if it.type == kind)


@functools.lru_cache(maxsize=256)
def as_html(markdown: str) -> str:
    """A link opens in a new tab, since leaving the page would lose a personal link's address."""
    tokens = _MARKDOWN.parse(markdown)
    for link in _inline(tokens, "link_open"):
        link.attrSet("target", "_blank")
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def pictures_in(markdown: str, folder: Path) -> dict[str, str]:
    """The hash of each picture, by its path. One from another host would learn IP addresses."""
    hashes = {}
    for image in _inline(_MARKDOWN.parse(markdown), "image"):
        address = unquote(str(image.attrGet("src")))
        path = PurePosixPath(address)
        if path.parts[:1] != (MEDIA,) or ".." in path.parts:
            raise input_error("", "not-in-media", got=address[:100])
        with (folder / path).open("rb") as file:
            hashes[str(path)] = hashlib.file_digest(file, "sha256").hexdigest()
    return hashes
