"""Keeps text as text in a spreadsheet."""

import re
from typing import Any

# A spreadsheet runs these. One that begins with the guard itself is guarded, to tell them apart.
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n']")  # noqa: RUF001
_MONTH = (
    "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?)"
)
# It turns these into numbers, dates, times, truth values or errors.
_CONVERTED = re.compile(
    r"\s*("
    r"[($€£¥.,\s]*\d[\d\s.,:/\-]*(e[+-]?\d+|[ap]m?)?[\s%$€£¥)]*"
    rf"|\d[\d\s.,/\-]*{_MONTH}[\d\s.,:/\-]*|{_MONTH}[\s.,/\-]*\d[\d\s.,:/\-]*"
    r"|\d{4}-\d\d-\d\dT[\d:.]+|true|false|#[a-z/0]+[!?]?"
    r")\s*",
    re.IGNORECASE,
)
# A longer number is saved in another form. Digits and an a or a p need a space to be a time.
_UNCHANGED = re.compile(r"0|[1-9]\d{0,10}|\d+[ap]", re.IGNORECASE | re.ASCII)
_LONGEST_CONVERTED = 400


def without_formula(value: Any) -> Any:
    """The value, with a `'` in front if a spreadsheet would run it."""
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def guarded(value: Any) -> Any:
    """The value, with a `'` in front if a spreadsheet would run it or convert it."""
    is_short = isinstance(value, str) and len(value) <= _LONGEST_CONVERTED
    if is_short and _CONVERTED.fullmatch(value) and not _UNCHANGED.fullmatch(value):
        return f"'{value}"
    return without_formula(value)
