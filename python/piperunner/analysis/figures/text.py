"""Users' text in a figure."""

_MOST_LETTERS = 40


def literal(text: object) -> str:
    """Users' text as matplotlib has to be given it: with no mathematics, and not too long."""
    shown = "".join(letter if letter.isprintable() else " " for letter in str(text))
    shown = shown if len(shown) <= _MOST_LETTERS else f"{shown[: _MOST_LETTERS - 1]}…"
    return shown.replace("$", r"\$")
