"""Users' text in a figure."""

import textwrap

_MOST_LETTERS = 40
_LETTERS_IN_A_COLUMN = 42


def literal(text: object) -> str:
    """Users' text as matplotlib has to be given it: with no mathematics, and not too long."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text))
    shown = shown if len(shown) <= _MOST_LETTERS else f"{shown[: _MOST_LETTERS - 1]}…"
    return shown.replace("$", r"\$")


def wrapped(text: str, width: int = _LETTERS_IN_A_COLUMN) -> str:
    """In lines that fit one column."""
    return textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)


def spoken(column: str) -> str:
    """A column's name in words."""
    return literal(column.replace("_", " "))
