"""Reads the cells of a table of steps: ids, numbers and times."""

import datetime
import re
import warnings
from typing import Any, TypeAlias
from unicodedata import normalize

import numpy as np
import pandas as pd

from ..._causes import input_error
from ...errors import InputError

Values: TypeAlias = "pd.Series[Any]"
_DAY_AND_MONTH = re.compile(r"\d{1,2}([/.-])\d{1,2}\1\d{2,4}\b")
_DURATION = re.compile(r"(\d+ days?,? )?(\d+:)?\d+:\d\d([.,]\d+)?")
_CLOCK = re.compile(r"\d{1,2}:\d\d:\d\d ?[ap]m", re.IGNORECASE)
_DAY = 86_400
_LONGEST_USUAL_STEP = 60
_SECOND = pd.Timedelta(seconds=1)


def as_text(values: Values) -> Values:
    """Each value as it would be written, and "" where there is none. 7.0 is "7"."""

    def written(value: object) -> str:
        is_whole = isinstance(value, float | np.floating) and float(value).is_integer()
        return str(int(float(str(value)))) if is_whole else normalize("NFC", str(value).strip())

    codes, distinct = pd.factorize(values)
    texts = np.array([*map(written, distinct), ""], object)
    return pd.Series(texts[codes], values.index, object)


def _decimal_mark(texts: Values, name: str, delimiter: str) -> str:
    commas = texts[texts.str.fullmatch(r"[-+]?[\d.,]*,[\d.,]*")]
    if commas.empty or commas.str.contains(r",.*[.,]").any():
        return "."
    if delimiter == ";" or not commas.str.fullmatch(r"-?[1-9]\d{0,2},\d{3}").all():
        return ","
    if texts.str.fullmatch(r"-?\d+\.\d+").any():
        return "."
    raise input_error(name, "ambiguous-comma", got=commas.iloc[0])


def as_numbers(values: Values, name: str, delimiter: str, decimal: str | None) -> Values:
    """Floats, with NaN for what is no finite number."""
    if pd.api.types.is_numeric_dtype(values):
        numbers = values.to_numpy(float, na_value=np.nan)
    else:
        codes, distinct = pd.factorize(as_text(values))
        texts = pd.Series(distinct, dtype=object).str.replace("\u2212", "-")
        texts = texts.str.replace("(?<=\\d)[ \xa0\u202f'](?=\\d{3})", "", regex=True)
        mark = decimal or _decimal_mark(texts, name, delimiter)
        other = "." if mark == "," else ","
        is_grouped = texts.str.fullmatch(rf"-?[1-9]\d{{0,2}}(\{other}\d{{3}})+(\{mark}\d*)?")
        texts = texts.mask(is_grouped, texts.str.replace(other, "")).str.replace(mark, ".")
        numbers = pd.to_numeric(texts, errors="coerce").to_numpy(float)[codes]
    return pd.Series(np.where(np.isfinite(numbers), numbers, np.nan), values.index)


def _dates(texts: Values, day_first: bool | None) -> Values:
    texts = texts.str.replace(r"(?<=:\d\d),(?=\d)", ".", regex=True)

    def parse(**options: Any) -> Values:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return pd.to_datetime(texts, utc=True, errors="coerce", **options)

    numeric = texts[texts.str.match(_DAY_AND_MONTH)]
    if numeric.empty:
        dates = parse(format="ISO8601")
        return dates if dates.notna().any() else parse(format="mixed")
    if day_first is None:
        first, second = numeric.str.extract(r"(\d+)\D(\d+)").astype(int).T.to_numpy()
        if (first > 12).any() and (second > 12).any():
            raise input_error("time", "mixed-dates")
        day_first = bool((first > 12).any() or numeric.str.match(r"\d+\.").all())
        if not day_first and not (second > 12).any() and (first != second).any():
            example = numeric[first != second].iloc[0]
            raise input_error("time", "ambiguous-date", got=example)
    return parse(format="mixed", dayfirst=day_first)


def as_times(values: Values, delimiter: str, decimal: str | None, day_first: bool | None) -> Values:
    """Dates in UTC, or else seconds. The column is taken for the kind that most of it is."""
    if pd.api.types.is_datetime64_any_dtype(values):
        return pd.to_datetime(values, utc=True)
    if pd.api.types.is_timedelta64_dtype(values):
        return pd.to_timedelta(values) / _SECOND
    seconds = as_numbers(values, "time", delimiter, decimal)
    if pd.api.types.is_numeric_dtype(values):
        return seconds
    is_span = values.map(lambda value: isinstance(value, datetime.timedelta))
    texts = as_text(values.mask(is_span, values[is_span].map(lambda it: str(pd.Timedelta(it)))))
    given = texts[texts != ""]
    if 2 * seconds.count() >= len(given):
        return seconds
    if 2 * (is_duration := texts.str.fullmatch(_DURATION)).sum() >= len(given):
        spans = texts.where(is_duration).str.replace(r"(?<=\d),(?=\d)", ".", regex=True)
        spans = spans.mask(spans.str.count(":") == 1, "0:" + spans)
        return pd.to_timedelta(spans, errors="coerce") / _SECOND
    dates = _dates(texts, day_first)
    is_clock = 2 * texts.str.fullmatch(_CLOCK).sum() >= len(given)
    return (dates - dates.dt.normalize()) / _SECOND if is_clock else dates


def in_seconds(times: Values, walks: Values, unit: str | None) -> Values:
    """Plain numbers are seconds, unless they look like milliseconds or Excel's dates."""
    if not pd.api.types.is_float_dtype(times):
        return times
    gaps = times.groupby(walks).diff()
    usual_gap = gaps[gaps != 0].abs().dropna().quantile()
    if unit is None and (times.min() > 1e11 or _LONGEST_USUAL_STEP < usual_gap < _DAY / 2):
        raise input_error("time", "like-milliseconds")
    if unit is None and times.between(20_000, 80_000).any() and usual_gap < 0.002:
        raise input_error("time", "like-dates")
    if unit in (None, "s") and times.max() < _DAY:
        # A time of day starts again at midnight.
        return times + _DAY * (gaps < -_DAY / 2).groupby(walks).cumsum()
    # A date in days is only good to the millisecond.
    return (times * _DAY).round(3) if unit == "days" else times / (1000 if unit == "ms" else 1)


def as_label(texts: Values, delimiter: str, decimal: str | None) -> Values:
    """A column from a text file: numbers or booleans if all of it is, and otherwise text."""
    given = texts.dropna()
    if len(given) and given.str.lower().isin(["true", "false"]).all():
        flags = texts.str.lower().map({"true": True, "false": False})
        return flags.astype(bool if len(given) == len(texts) else "boolean")
    if len(given) and given.str.fullmatch(r"-?(0|[1-9]\d{0,14})([.,]\d+)?").all():
        try:
            numbers = as_numbers(texts, str(texts.name), delimiter, decimal)
        except InputError:
            return texts.infer_objects()
        # As numbers, 1.1 and 1.10 would be one group.
        if numbers.nunique() == given.nunique():
            return numbers.astype(int) if (numbers % 1 == 0).all() else numbers
    return texts.infer_objects()
