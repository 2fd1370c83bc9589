"""The JSON Schemas, which take just what the readers take. Run it to rewrite schemas/."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TYPES = (ROOT / "bindings/js/ts/data.ts").read_text(encoding="utf-8")
MOST = 2**32 - 1
NULL = {"type": "null"}
TEXT = {"type": "string"}
FLAG = {"type": "boolean"}
NUMBER = {"type": "number"}
NON_NEGATIVE = {"type": "number", "minimum": 0}
POSITIVE = {"type": "number", "exclusiveMinimum": 0}
# Some stores cannot tell an empty list from an empty object.
EMPTY_LIST = {"type": "array", "maxItems": 0}
EMPTY_OBJECT = {"type": "object", "maxProperties": 0}
NAME = {"type": "string", "minLength": 1, "maxLength": 200}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def either(*forms):
    return {"anyOf": list(forms)}


def whole(least=0, most=MOST):
    return {"type": "integer", "minimum": least, "maximum": most}


def between(least, most):
    return {"type": "number", "minimum": least, "maximum": most}


def nullable(form):
    if isinstance(form.get("type"), str):
        return {**form, "type": [form["type"], "null"]}
    return either(*form.get("anyOf", [form]), NULL)


def any_case(*names):
    letters = [re.sub("[A-Za-z]", lambda it: f"[{it[0].upper()}{it[0].lower()}]", n) for n in names]
    return {"type": "string", "pattern": rf"^\s*({'|'.join(letters)})\s*$"}


def one_of(type_name):
    """The names of one of the core's enums. The list is for editors to complete from."""
    names = re.findall(
        r'"([\w-]+)"', re.search(rf"export type {type_name} =(.*?);", TYPES, re.S)[1]
    )
    return either({"enum": names}, any_case(*names))


def record(required=None, **optional):
    """An object with just these keys. One that may be left out may also be null."""
    properties = {**(required or {}), **{key: nullable(it) for key, it in optional.items()}}
    form = {"type": "object", "additionalProperties": False, "properties": properties}
    return {**form, "required": list(required)} if required else either(form, EMPTY_LIST)


def named(values, **more):
    return either({"type": "object", "additionalProperties": nullable(values), **more}, EMPTY_LIST)


def listing(items, least=0, most=None):
    form = {"type": "array", "items": items}
    form |= {"minItems": least} if least else {}
    form |= {"maxItems": most} if most else {}
    return form if least else either(form, EMPTY_OBJECT)


def cell(most):
    along = whole(0, most)
    return either(listing(along, 2, 2), record({"x": along, "y": along}))


INT = whole(-(2**31), 2**31 - 1)
SYSTEM = record(
    {"id": NAME, "type": one_of("SystemType"), "start": ref("cell"), "end": ref("cell")},
    budget=whole(1),
    priority=whole(1),
    **{"$schema": TEXT},
)
ROWS = "Rows of equal length: . empty, # wall, W W-flange, J bar joist, M CMU wall, C column."
LEVEL = record(
    {
        "id": NAME,
        "difficulty": one_of("Difficulty"),
        "grid": listing({"type": "string", "pattern": "^[.#WJMC]{1,256}$"}, 1, 256)
        | {"description": ROWS},
        "systems": listing(SYSTEM, 1, 64),
    },
    version=whole(1, 1),
    title=TEXT,
    description=TEXT,
    scenario=TEXT,
    parTime=POSITIVE | {"description": "Seconds. The default is the tier's."},
    allowCrossings=FLAG | {"default": True},
    **{"$schema": TEXT},
)
BESTS = record(
    bestTimeMs=NON_NEGATIVE,
    stars=whole(0, 3),
    unlocked=FLAG,
    completedAt=NON_NEGATIVE | {"description": "Epoch milliseconds."},
    attempts=whole(),
    bestScore=whole(0, 1050),
    bestAccuracy=whole(0, 100),
)
SAVE = record(
    {"levelProgress": named(BESTS, propertyNames={"pattern": "^level_([1-9]|[12][0-9]|3[0-2])$"})},
    version=whole(1, 1),
    customLevels=named(BESTS) | {"description": "By a level's id, @ and its rules hash."},
    lastPlayedLevel=whole(1, 32),
)


def is_op(*ops):
    return {"properties": {"op": any_case(*ops)}}


def has(keys):
    return {"required": keys, "properties": {key: {"not": NULL} for key in keys}}


def move(game, operands, needs):
    """`needs` gives the operands that some kinds of move cannot do without."""
    form = record(
        {"t": NON_NEGATIVE, "op": one_of(f"{game}Op")},
        **operands,
        real=NON_NEGATIVE,
        refused=one_of(f"{game}Refusal"),
    )
    form["allOf"] = [{"if": is_op(*ops.split()), "then": has(keys)} for ops, keys in needs.items()]
    return form


def log(format, puzzle, entry, result, **more):
    return record(
        {"format": {"const": format}, "version": {"const": 1}, **puzzle, "seconds": NON_NEGATIVE},
        package=TEXT,
        **more,
        attempt=ref("id"),
        session=ref("id"),
        player=ref("id"),
        startedAt=ref("time"),
        labels=named(either(TEXT, NUMBER, FLAG)),
        features=named(FLAG),
        moves=listing(entry),
        result=record(result),
    )


TERMS = """maxScore timePenaltyAtPar crossingPenalty reworkPenalty overBudgetPenaltyPerCell
    excessPipePenaltyPerCell outOfOrderPenalty hintPenalty efficiencyBonus"""
RUNNER_LOG = log(
    "piperunner-attempt",
    {
        "level": record(
            {"id": NAME, "hash": {"type": "string", "pattern": "^[0-9a-f]{16}$"}},
            definition=ref("level"),
        )
    },
    move(
        "",
        {
            "x": INT,
            "y": INT,
            "system": TEXT,
            "cells": listing(listing(INT, 2, 2), most=65_536),
            "visible": FLAG,
        },
        {
            "tap press drag": ["x", "y"],
            "select clear": ["system"],
            "route": ["system", "cells"],
            "layer": ["system", "visible"],
        },
    ),
    {"score": whole(), "stars": whole(), "grade": one_of("Grade"), "accuracy": whole()},
    scoring=record(**dict.fromkeys(TERMS.split(), between(0, 1_000_000))),
    intro=FLAG,
    waited=NON_NEGATIVE,
)
NETWALK_SETUP = either(
    record(
        {"cols": whole(1, 1024), "rows": whole(1, 1024)},
        game={"const": "netwalk"},
        seed=whole(),
        wrap=FLAG,
        branching=between(0, 1),
        source=cell(1023),
        version=whole(1, 1),
    ),
    record({"netId": TEXT}, game={"const": "netwalk"}),
)
NETWALK_MOVE = move(
    "Netwalk",
    {"x": INT, "y": INT, "steps": INT, "on": FLAG},
    {"rotate": ["x", "y", "steps"], "lock": ["x", "y", "on"]},
)
# A hint that was refused has no effect to log.
NETWALK_MOVE["allOf"].append(
    {"if": {"allOf": [is_op("hint"), has(["steps"])]}, "then": has(["x", "y"])}
)
NETWALK_LOG = log(
    "piperunner-netwalk-attempt",
    {"setup": NETWALK_SETUP},
    NETWALK_MOVE,
    {"turns": whole(), "hints": whole(), "undos": whole(), "seconds": NUMBER},
)
RUNG = record({"start": NUMBER, "step": NUMBER, "limit": NUMBER})
PIECE = record({"mask": {"enum": [3, 5, 6, 9, 10, 12, 15]}, "weight": POSITIVE | {"maximum": 1e15}})
POINTS = ["pipe", "extra", "crossing", "replacement", "unused", "drain"]
MANIA_SETUP = record(
    {"cols": whole(2, 1024), "rows": whole(2, 1024)},
    game={"const": "mania"},
    seed=whole(),
    wrap=FLAG,
    lives=either(whole(1), {"const": "Infinity"}),
    level=whole(1),
    ladder=record(target=RUNG, delay=RUNG, secondsPerPipe=RUNG, obstacles=RUNG),
    scoring=record(**dict.fromkeys(POINTS, between(-1e15, 1e15))),
    pieces=listing(PIECE, 1, 1024),
    preview=whole(1, 1024),
    drain=FLAG,
    requireDrain=FLAG,
    hurry=POSITIVE,
)
MANIA_LOG = log(
    "piperunner-mania-attempt",
    {"setup": MANIA_SETUP},
    move("Mania", {"x": INT, "y": INT, "auto": FLAG}, {"place": ["x", "y"]}),
    {"score": NUMBER, "level": whole(), "assisted": FLAG, "seconds": NUMBER},
)
DAY = r"(19[7-9]\d|[2-9]\d{3})-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])"
MINUTE = r"([01]\d|2[0-3]):[0-5]\d"
TIME = {
    "type": "string",
    "format": "date-time",
    "maxLength": 64,
    "pattern": rf"^{DAY}[Tt]{MINUTE}:([0-5]\d|60)(\.\d+)?([Zz]|[+-]{MINUTE})$",
}
LOGS = {"runner": RUNNER_LOG, "netwalk": NETWALK_LOG, "mania": MANIA_LOG}
LOG = {
    "type": "object",
    "required": ["format"],
    "properties": {
        "format": {"enum": [it["properties"]["format"]["const"] for it in LOGS.values()]}
    },
    "allOf": [
        {"if": {"properties": {"format": it["properties"]["format"]}}, "then": ref(game)}
        for game, it in LOGS.items()
    ],
    "$defs": {
        **LOGS,
        "level": LEVEL,
        "cell": cell(255),
        "id": either(TEXT, whole(-(2**63), 2**64 - 1)),
        "time": TIME,
    },
}
DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
SCHEMAS = {
    "level": {**DIALECT, "title": "Pipe Runner level", **LEVEL, "$defs": {"cell": cell(255)}},
    "save": {**DIALECT, "title": "Pipe Runner progress", **SAVE},
    "log": {**DIALECT, "title": "Attempt log of Pipe Runner, Netwalk or Pipe Mania", **LOG},
}


def laid_out(value, indent=""):
    """JSON in which whatever fits on a line is on one."""
    line = json.dumps(value)
    if len(indent + line) <= 100 or not isinstance(value, dict | list):
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        items = [f"{json.dumps(key)}: {laid_out(it, inner)}" for key, it in value.items()]
    else:
        items = [laid_out(it, inner) for it in value]
    return f"{line[0]}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{line[-1]}"


if __name__ == "__main__":
    for name, schema in SCHEMAS.items():
        (ROOT / "schemas" / f"{name}.schema.json").write_text(laid_out(schema) + "\n")
