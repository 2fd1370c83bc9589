"""What every command's output shares."""

import dataclasses
import json
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from ..errors import Fault
from ..terminal import plain

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON and nothing else.")]
SvgFile = Annotated[
    Path | None, typer.Option("--svg", metavar="FILE", help="Also write a picture to this file.")
]

console = Console(highlight=False)
errors = Console(highlight=False, stderr=True)


def say(text: str, style: str = "") -> None:
    """Prints text that may come from a user's file."""
    console.print(plain(text, style), soft_wrap=True)


def complain(text: str) -> None:
    """Prints an error."""
    errors.print(plain(f"error: {text}", "red"), soft_wrap=True)


def fault_data(fault: Fault) -> dict[str, object]:
    """A fault as a JSON object."""
    return {**fault._asdict(), "code": fault.code, "values": dict(fault.values)}


def print_json(value: object) -> None:
    """Prints one line of JSON. Records become objects with the keys that they have in Python."""
    print(json.dumps(value, default=dataclasses.asdict))
