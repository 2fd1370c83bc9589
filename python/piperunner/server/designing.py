"""Turns a study file into its design, with every level and board made and checked."""

import inspect
import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .. import _core
from .._causes import fault, input_error
from .._features import AnyGame, check_fits_a_page, features_of, kind_of, puzzle_name
from .._study.design import TAKEN_NAMES, Condition, Design, Question, Task
from ..errors import Fault, PipeRunnerError
from .prose import pictures_in
from .reading import mistakes_in, read_text
from .study_file import ConditionTable, QuestionTable, StudyFile, TaskTable, Terms

_PUZZLE_KEYS = ["level", "generate", "netwalk", "mania"]
_LANGUAGES = ["en", "es"]
_MOST_POINTS_ON_A_SCALE = 11
_SECONDS_TO_FIND_A_SOLUTION = 5
_NOT_TAKEN_BY = {
    "generate": {"puzzle"},
    "netwalk": {"puzzle", "scoring", "live_score", "show_best"},
    "mania": {"puzzle", "scoring", "live_score", "show_best", "hint", "timer"},
}
_KEYS_OF_KIND = {
    "choice": {"choices"},
    "scale": {"least", "most", "ends"},
    "number": {"least", "most", "whole"},
    "text": set(),
}


class _Faults(list[Fault]):
    @contextmanager
    def under(self, place: str) -> Iterator[None]:
        """Notes what goes wrong, so that the rest of the file is checked too."""
        try:
            yield
        except PipeRunnerError as error:
            for it in error.faults:
                inner = f"{place}.{it.place}" if it.place else place
                self.append(Fault(inner, it.message, it.code, it.values))
        except OSError as error:
            self.append(fault(place, "unreadable-file", file=error.filename, detail=error.strerror))
        except (TypeError, ValueError) as error:
            self.append(fault(place, "unusable-value", detail=str(error)))


def _overridden(wider: ConditionTable, nearer: Terms) -> ConditionTable:
    return wider.model_copy(update=nearer.given() | {"scoring": wider.scoring | nearer.scoring})


def _level(table: TaskTable, folder: Path) -> _core.Level:
    if table.generate:
        return _core.generate_level(**table.generate.given())
    if isinstance(table.level, str) and not table.level.strip().isdecimal():
        return _core.Level.load(folder / table.level, puzzle=table.puzzle)
    if table.puzzle is not None:
        raise input_error("puzzle", "not-for-this-task")
    if isinstance(table.level, bool) or not isinstance(table.level, int | str):
        raise input_error("", "not-a-task", got=str(table.level))
    return _core.level(int(table.level))


def _game(table: TaskTable, terms: Terms, folder: Path) -> tuple[AnyGame, str]:
    """A game at the task's beginning, and what to call the task."""
    game: AnyGame
    if table.netwalk:
        game = _core.NetwalkGame(**table.netwalk.given())
    elif table.mania:
        game = _core.ManiaGame(**table.mania.given())
    else:
        game = _core.Game(_level(table, folder), intro=True, scoring=terms.scoring)
        return game, game.level.id
    check_fits_a_page(game)
    return game, puzzle_name(game.setup, game.grid.cols, game.grid.rows)


def _has_no_solution(game: AnyGame) -> bool:
    if isinstance(game, _core.Game):
        found = _core.solve_best(
            game.level, first_found=True, time_limit=_SECONDS_TO_FIND_A_SOLUTION
        )
        return found.status == "impossible"
    return isinstance(game, _core.NetwalkGame) and game.grid.solve() is None


def _task(table: TaskTable, condition: ConditionTable, folder: Path) -> Task:
    kinds = [key for key in _PUZZLE_KEYS if key in table.model_fields_set]
    if len(kinds) != 1:
        raise input_error("", "not-one-puzzle", allowed=_PUZZLE_KEYS)
    if idle := table.model_fields_set & _NOT_TAKEN_BY.get(kinds[0], set()):
        raise input_error(min(idle), "not-for-this-task")
    terms = _overridden(condition, table)
    game, name = _game(table, terms, folder)
    if game.result:
        raise input_error("", "solved-already")
    has_limit = math.isfinite(terms.time_limit)
    if not (has_limit or terms.skip):
        if table.mania and table.mania.lives == math.inf:
            raise input_error("", "endless-task")
        if _has_no_solution(game):
            raise input_error("", "unsolvable-task")
    features = features_of(
        game,
        hint=terms.hint,
        live_score=terms.live_score,
        timer=terms.timer,
        show_best=terms.show_best,
        teaching=terms.teaching,
        replay=terms.replay,
    )
    log = game.log()
    # An upgrade of the package is no change of design.
    del log["package"]
    return {
        "game": kind_of(game),
        "name": name,
        "log": log,
        "features": features,
        "time_limit": terms.time_limit if has_limit else None,
        "attempts": terms.attempts,
        "skip": terms.skip,
    }


def _condition(name: str, file: StudyFile, folder: Path, faults: _Faults) -> Condition:
    own = file.conditions[name]
    merged = _overridden(file.defaults, own)

    def source_of(key: str) -> str:
        return f"conditions.{name}" if key in own.model_fields_set else "defaults"

    before = len(faults)
    for place, scoring in [
        ("defaults", file.defaults.scoring),
        (f"conditions.{name}", own.scoring),
    ]:
        with faults.under(place):
            _core.Game(_core.level(1), scoring=scoring)
    if len(faults) > before:
        merged.scoring = {}
    if not merged.tasks:
        faults.append(fault(f"conditions.{name}.tasks", "no-tasks"))
    lists: dict[str, list[Task]] = {"practice": [], "tasks": []}
    for key, tasks in lists.items():
        for index, table in enumerate(getattr(merged, key)):
            with faults.under(f"{source_of(key)}.{key}[{index}]"):
                tasks.append(_task(table, merged, folder))
    return {
        "instructions": inspect.cleandoc(merged.instructions),
        "practice": lists["practice"],
        "tasks": lists["tasks"],
        "order": merged.order,
    }


def _question(id: str, table: QuestionTable) -> Question:
    if not re.fullmatch(r"[^\W\d]\w{0,63}", id):
        raise input_error("", "not-a-label-name")
    if id in TAKEN_NAMES or id.startswith("feature_"):
        raise input_error("", "label-taken")
    kind = table.kind or ("choice" if table.choices else "text")
    for key in ("choices", "least", "most", "whole", "ends"):
        if key in table.model_fields_set and key not in _KEYS_OF_KIND[kind]:
            raise input_error(key, "not-for-this-kind", kind=kind)
    if kind == "choice" and not 2 <= len(set(table.choices)) == len(table.choices):
        raise input_error("choices", "not-a-choice")
    least, most = table.least, table.most
    if kind == "scale":
        least = 1.0 if least is None else least
        most = 5.0 if most is None else most
        are_whole = least.is_integer() and most.is_integer()
        if not are_whole or not 0 < most - least < _MOST_POINTS_ON_A_SCALE:
            raise input_error("", "not-a-scale", most=_MOST_POINTS_ON_A_SCALE)
    elif least is not None and most is not None and most < least:
        raise input_error("most", "below-least", got=most, least=least)
    if table.whole and not all(it is None or it.is_integer() for it in (least, most)):
        raise input_error("whole", "not-whole-limits")
    return {
        "id": id,
        "text": table.text,
        "kind": kind,
        "choices": table.choices,
        "least": least,
        "most": most,
        "whole": table.whole or kind == "scale",
        "ends": table.ends,
        "required": table.required,
    }


def _questions(part: str, tables: dict[str, QuestionTable], faults: _Faults) -> list[Question]:
    questions = []
    for id, table in tables.items():
        with faults.under(f"{part}.{id}"):
            questions.append(_question(id, table))
    return questions


def _is_message(text: object) -> bool:
    if isinstance(text, dict):
        return "other" in text and all(isinstance(form, str) for form in text.values())
    return isinstance(text, str)


def _messages(path: Path) -> dict[str, Any]:
    try:
        messages = json.loads(read_text(path))
    except (json.JSONDecodeError, RecursionError) as error:
        raise input_error("", "not-messages", detail=str(error)) from None
    if not isinstance(messages, dict):
        raise input_error("", "not-messages", detail="it holds no object")
    for key, text in messages.items():
        if not _is_message(text):
            raise input_error("", "not-messages", detail=f"{key!r} is not text")
    return messages


def _pictures(file: StudyFile, folder: Path, faults: _Faults) -> dict[str, str]:
    texts = {"consent": file.consent, "instructions": file.instructions}
    texts["defaults.instructions"] = file.defaults.instructions
    for name, condition in file.conditions.items():
        texts[f"conditions.{name}.instructions"] = condition.instructions
    pictures: dict[str, str] = {}
    for place, text in texts.items():
        with faults.under(place):
            pictures |= pictures_in(inspect.cleandoc(text), folder)
    return pictures


def make_design(file: StudyFile, path: Path) -> Design:
    """The design of the file that was read from `path`."""
    faults = _Faults()
    messages: dict[str, Any] = {}
    language = file.language.replace("_", "-")
    if file.messages:
        with faults.under("messages"):
            messages = _messages(path.parent / file.messages)
    elif language.partition("-")[0].lower() not in _LANGUAGES:
        faults.append(fault("language", "needs-messages", got=language, allowed=_LANGUAGES))
    faults += [fault(f"after.{id}", "label-taken") for id in file.after if id in file.before]
    for name in re.findall(r"\{([^}]*)\}", file.completion.address or ""):
        if name not in ("participant", "code"):
            faults.append(fault("completion.address", "unknown-placeholder", got=name))
    design: Design = {
        "title": file.title,
        "language": language,
        "messages": messages,
        "theme": file.theme,
        "consent": inspect.cleandoc(file.consent),
        "instructions": inspect.cleandoc(file.instructions),
        "pictures": _pictures(file, path.parent, faults),
        "before": _questions("before", file.before, faults),
        "after": _questions("after", file.after, faults),
        "conditions": {it: _condition(it, file, path.parent, faults) for it in file.conditions},
    }
    if faults:
        raise mistakes_in(path, faults)
    return design
