"""The form of study.toml: its keys, their types and their defaults."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from .._study.design import LARGEST_NUMBER, Order, QuestionKind

MOST_TASKS = 200
MOST_CONDITIONS = 100
MOST_QUESTIONS = 100
MOST_ATTEMPTS = 100

Words = Annotated[str, Field(pattern=r"\S")]
Number = Annotated[float, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]
WebAddress = Annotated[str, Field(pattern=r"^https?://[^\s/?#]+\S*$")]


class Table(BaseModel):
    """A table in which a misspelt key, or a number in quotes, is a mistake."""

    model_config = ConfigDict(extra="forbid", strict=True)

    def given(self) -> dict[str, Any]:
        """The keys that the file sets."""
        return {name: value for name, value in self if name in self.model_fields_set}


class Generate(Table):
    """The arguments of `generate_level`."""

    difficulty: str
    seed: int
    cols: int | None = None
    rows: int | None = None
    systems: int | None = None
    density: float | None = None
    version: int | None = None


class Netwalk(Table):
    """The arguments of `NetwalkGame`, which has their defaults."""

    cols: int | None = None
    rows: int | None = None
    seed: int | None = None
    wrap: bool | None = None
    branching: float | None = None
    source: list[int] | None = None
    version: int | None = None
    net_id: str | None = None


class Mania(Table):
    """The arguments of `ManiaGame`, which has their defaults."""

    cols: int
    rows: int
    seed: int | None = None
    wrap: bool | None = None
    lives: float | None = None
    level: int | None = None
    ladder: dict[str, Any] | None = None
    scoring: dict[str, Any] | None = None
    pieces: list[Any] | None = None
    preview: int | None = None
    drain: bool | None = None
    require_drain: bool | None = None
    hurry: float | None = None


class Terms(Table):
    """How a task is played. They can be set for the study, a condition or one task."""

    hint: bool = True
    live_score: bool = True
    timer: bool = True
    teaching: bool = True
    show_best: bool = False
    replay: bool = False
    scoring: dict[str, float] = {}
    time_limit: Annotated[float, Field(gt=0)] = float("inf")
    attempts: Annotated[int, Field(ge=1, le=MOST_ATTEMPTS)] = 1
    skip: bool = True


class TaskTable(Terms):
    """One of `level`, `generate`, `netwalk` and `mania`. `puzzle` picks from a file of grids."""

    level: Any = None
    puzzle: int | None = None
    generate: Generate | None = None
    netwalk: Netwalk | None = None
    mania: Mania | None = None


def _spelt_out(task: object) -> object:
    return task if isinstance(task, dict) else {"level": task}


Tasks = Annotated[
    list[Annotated[TaskTable, BeforeValidator(_spelt_out)]], Field(max_length=MOST_TASKS)
]


class ConditionTable(Terms):
    """A condition, or the defaults of all."""

    instructions: str = ""
    practice: Tasks = []
    tasks: Tasks = []
    order: Order = "fixed"


class QuestionTable(Table):
    """With no `kind`, it is a choice if it has `choices`, and otherwise text."""

    text: Words
    kind: QuestionKind | None = None
    choices: list[Words] = []
    least: Number | None = None
    most: Number | None = None
    whole: bool = False
    ends: Annotated[list[str], Field(min_length=2, max_length=2)] = []
    required: bool = True


class Completion(Table):
    """The address may hold `{participant}` and `{code}`."""

    code: Words | None = None
    address: WebAddress | None = None


Questions = Annotated[dict[str, QuestionTable], Field(max_length=MOST_QUESTIONS)]


class StudyFile(Table):
    """The whole file."""

    title: Words
    language: Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*$")] = "en"
    messages: Words | None = None
    theme: Literal["blueprint", "light", "auto"] = "blueprint"
    consent: Words
    instructions: str = ""
    before: Questions = {}
    after: Questions = {}
    defaults: ConditionTable = ConditionTable()
    conditions: Annotated[
        dict[Words, ConditionTable], Field(min_length=1, max_length=MOST_CONDITIONS)
    ]

    # These say how it is run, and are no part of the design.
    entry: Literal["open", "address", "personal"] = "open"
    id_parameter: Words = "PROLIFIC_PID"
    url: WebAddress | None = None
    places: Annotated[int, Field(ge=0)] | None = None
    idle_minutes: Annotated[Number, Field(gt=0)] = 30
    shared_devices: bool = False
    completion: Completion = Completion()
