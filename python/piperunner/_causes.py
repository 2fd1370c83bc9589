"""The faults that arise in Python alone: a stable code, its values and its English sentence."""

from string import Formatter
from typing import Any

from . import _core
from ._study.sentences import STUDY_SENTENCES
from .errors import Fault, InputError

_MOST_LISTED = 60
_SENTENCES = {
    "not-levels": (
        "got {got:?}, expected catalogue numbers, Level objects, or a dict with difficulty and "
        "seeds, or with suite and split"
    ),
    "not-a-level": "got a {got}, expected a Level",
    "not-in-pool": "got {got:?}, which is none of the environment's",
    "level-count": "got {got} levels, expected one",
    "seed-in-options": "give it to reset, not to the environment",
    "unknown-option": "unknown key {key:?}",
    "not-from-zero": "got {got:?}, expected a whole number from 0",
    "not-actions": "got {got} in the shape {shape}, expected one integer per environment",
    "needs-copies": "Stable-Baselines3 keeps observations, so it needs copies",
    "fixed-options": "options cannot be changed; make a new SB3VecEnv",
    "not-a-mask": "expected {count} booleans",
    "seed-count": "got {got} seeds, expected {count}",
    "not-seeds": "expected a list or a range of at most {most} seeds",
    "deal-count": "got {got}, expected one for all or one for each of {count}",
    "not-a-policy": (
        "got {got:?}, expected a function of observations and masks, one of {allowed}, or a list "
        "of those"
    ),
    "no-proved-best": "the solver could prove no best routes for {level:?}",
    "no-room-above-naive": "there is no level on which the naive routes can be bettered",
    "policy-not-found": "got {got:?}, which could not be loaded: {detail}",
    "not-a-dataset-id": "got {got:?}, expected a name and a version, as in my-data-v0",
    "not-dealt": "the environment cannot deal a board from a Net ID, or with a source of its own",
    "other-board": "the board is of another size or kind than the first",
    "no-demonstrations": "none is an attempt at {game} with a move in it",
    "not-a-share": "got {got:?}, expected between 0 and 1",
    "not-numeric": "got {got:?}, which does not hold numbers",
    "no-moves": "the study was loaded with moves=False",
    "not-in-study": "got {got:?}, but the study has {allowed}",
    "not-an-attempt": "got {got:?}, expected an attempt_index",
    "no-finished-routes": "{level} has no finished routes to measure",
    "too-many-routes": "{got} routes are too many for a matrix; filter, or use strategies",
    "needs-times": "hesitation needs times, and these steps have none",
    "too-many-groups": "{by} has {groups}; choose two",
    "not-a-secret": "expected secret text or bytes, which cannot be empty",
    "missing-columns": (
        "no column is called {missing}; found {found}. Map other names with the option columns, "
        'as in columns=dict(player="Subject")'
    ),
    "repeated-columns": "more than one column is called {names}",
    "line-too-long": "a line is past the limit of 64 MiB",
    "undecodable": "it is damaged, or not in the encoding expected: {detail}",
    "damaged-workbook": "it is not a sound xlsx workbook: {detail}",
    "unknown-sheet": "got {got:?}, but {file} has {allowed}",
    "several-sheets": "the sheets {names} all hold steps; choose with sheet=",
    "damaged-parquet": "it is not a sound Parquet file: {detail}",
    "old-workbook": "it is an old or encrypted workbook; save it as xlsx or CSV",
    "no-log-files": "the folder has no .jsonl, .json or .ndjson files; name any zip or table",
    "damaged-zip": "it is not a sound zip, or it is encrypted: {detail}",
    "no-logs-in-zip": "the zip has no JSON, text or table with a log in it",
    "not-logs": (
        "got a {got}, expected files, folders, patterns, logs or a pandas frame that holds them"
    ),
    "table-as-logs": "no cell of this table holds a log; read steps with analysis.from_steps",
    "unknown-group": "got {got:?}, but {by} has {groups}",
    "too-few-groups": "a comparison needs two groups, and {by} has {groups}",
    "same-level-id": "two have the id {got:?}; name them in a dict",
    "strategy-count": "got {got:?}, expected 1 to {most}, the distinct routes",
    "not-truth-values": "expected a truth value for each attempt",
    "ambiguous-comma": "{got:?} may have a decimal comma or a thousands mark; pass decimal=",
    "mixed-dates": "some dates have the day first and some the month",
    "ambiguous-date": "{got:?} may have the day or the month first; pass day_first=",
    "like-milliseconds": 'these look like milliseconds; pass time_unit="ms", or "s"',
    "like-dates": 'these look like the days of a spreadsheet; pass time_unit="days", or "s"',
    "ambiguous-zone": "zone names differ by country; in {got:?} write an offset, as +01:00",
    "only-runner": "this is for Pipe Runner, and that is {game}",
    "no-features": "expected a list of one or more different features",
    "not-a-feature": (
        "got {got:?}, expected one of {allowed}; for one of your own, add its column to the table "
        "of choices() and pass that as choices="
    ),
    "not-choices": "expected the table of this study's choices(), with one way chosen in each",
    "no-choices": "it has no step at which more than one way was open",
    "infinite": "{got:?} has values that are infinite; make them null to leave them out",
    "not-finite": "{got:?} has gaps, or numbers that are not finite",
    "other-choices": "the two models need the same held-out choices, folds and seed",
    "not-by-group": "there are no groups to compare; fit with by= a column other than the player",
    "not-one-model": "expected one weight for each feature, such as fit.weights[group]",
    "not-axes": "got a {got}, expected matplotlib's Axes, or a list of them",
    "damaged-file": "{detail}",
    "no-web-bundle": (
        "this copy of piperunner was built without Node, so it lacks the web games. Install the "
        "wheel or the sdist, or install it again with Node 20.19 or newer on the PATH"
    ),
    "not-playable": "got a {got}, expected a level or its number, a game, or a game's setup",
    **STUDY_SENTENCES,
}


def fault_sentences() -> dict[str, str]:
    """The English sentence of every fault, by its code.

    `{name}` stands for one of the fault's values, and `{name:?}` for one that is quoted.
    """
    return _core.fault_sentences() | _SENTENCES


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "?":
            return repr(value)
        if not isinstance(value, list):
            return str(value)
        more = " and more" if len(value) > _MOST_LISTED else ""
        return ", ".join(str(item) for item in value[:_MOST_LISTED]) + more or "none"


def _plain(value: object) -> object:
    if isinstance(value, list):
        return [_plain(item) for item in value[:_MOST_LISTED]]
    return value if isinstance(value, str | int | float | None) else str(value)


def fault(place: str, code: str, **values: object) -> Fault:
    """A fault in the words of its code."""
    message = _Wording().format(_SENTENCES.get(code) or fault_sentences()[code], **values)
    return Fault(place, message, code, {name: _plain(value) for name, value in values.items()})


def input_error(place: str, code: str, **values: object) -> InputError:
    """An error with one fault."""
    found = fault(place, code, **values)
    return InputError(f"invalid input: {place}: {found.message}", [found])
