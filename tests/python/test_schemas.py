"""The schemas and the readers agree both ways, on each document one edit from a sound one."""

import copy
import json

import jsonschema
import piperunner as pr
import pytest

from schemas import ROOT, SCHEMAS

pytestmark = pytest.mark.slow
STORED = ROOT / "tests" / "stored" / "v1"
READERS = {"level": pr.Level.from_dict, "save": pr.Progress.from_dict, "log": pr.replay}
GONE = object()
ODD = [GONE, None, True, "", "x", [], {}, [1], -1, 0, 1, 2.0, 0.5, 300, 2000, 2**32, 1e300]
TIMES = [
    "2030-01-31T09:30:00-05:00",
    "2030-01-31t09:30:00.123456789z",
    "2030-01-31T09:30:00",
    "2030-01-31 09:30:00Z",
    "2030-01-31T24:00:00Z",
    "2030-01-31T09:30:00+0500",
    "1969-12-31T23:59:59Z",
]
# What is wrong only beside the rest of the document, which no schema can know.
RULES = """ragged off-grid off-board endpoint-blocked endpoint-taken unreachable id-repeated
    unknown-level other-level unknown-system impossible-move other-refusal false-refusal
    move-after-end clock-stopped time-backwards no-such-wait hint-incomplete no-cells route-start
    route-gap route-blocked route-repeats route-overrun route-on-endpoint not-a-net-id"""


def edits(value):
    """Each copy of the value with one thing in it changed, and what was done."""
    if isinstance(value, dict):
        for key in ("extra", "$schema"):
            yield f"+{key}", value | {key: "x"}
        yield "as a list", list(value.values())
    if isinstance(value, str):
        yield "in capitals", f" {value.upper()}"
    if not isinstance(value, dict | list):
        return
    for key in value if isinstance(value, dict) else range(len(value)):
        replacements = [(repr(it), it) for it in ODD + TIMES * (key == "startedAt")]
        for done, replacement in [*replacements, *edits(value[key])]:
            edited = copy.copy(value)
            if replacement is GONE:
                del edited[key]
            else:
                edited[key] = replacement
            yield f"{key} {done}", edited


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schema_is_the_one_described(name):
    published = json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(published)
    assert published == SCHEMAS[name]


@pytest.mark.parametrize(
    "sample", ["level", "save", "log", "catalogue-log", "netwalk-log", "net-id-log", "mania-log"]
)
def test_a_schema_refuses_just_what_its_reader_refuses_for_its_form(sample):
    name = sample.split("-")[-1]
    validator = jsonschema.Draft202012Validator(SCHEMAS[name])
    document = json.loads((STORED / f"{sample}.json").read_bytes())
    disagreements = []
    for done, edited in [("nothing", document), *edits(document)]:
        try:
            READERS[name](edited)
            codes = set()
        except pr.PipeRunnerError as error:
            codes = {fault.code for fault in error.faults}
        is_valid = validator.is_valid(edited)
        if (is_valid and codes - set(RULES.split())) or (not is_valid and not codes):
            disagreements.append(f"{done}: {codes or 'read'}")
    assert disagreements == []
