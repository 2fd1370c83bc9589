"""Keeps the flat module names working, for the programs and pickles that use them."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

PACKAGE = "piperunner.analysis"
MOVED = {
    "assembly": "read.tables",
    "bootstrap": "measures.intervals",
    "distances": "measures.distances",
    "drawing": "figures.drawing",
    "heatmaps": "measures.heatmaps",
    "loading": "read.logs",
    "parts": "read.columns",
    "plots": "figures.plots",
    "problems": "read.problems",
    "report": "figures.report",
    "review": "measures.review",
    "sheets": "read.sheets",
    "sources": "read.sources",
    "statistics": "measures.statistics",
    "step_rows": "read.step_rows",
    "steps": "read.steps",
    "strategies": "measures.strategies",
    "superseded": "read.superseded",
    "values": "read.values",
    "widget": "figures.widget",
}


def moved_module(name: str) -> ModuleType:
    """The module that is also known by this flat name."""
    if name not in MOVED:
        raise AttributeError(f"module {PACKAGE!r} has no attribute {name!r}")
    return import_module(f"{PACKAGE}.{MOVED[name]}")


class MovedModules(MetaPathFinder, Loader):
    """Imports one only when it is asked for, since the figures are slow to load."""

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Claims the flat names, and no other."""
        package, _, name = fullname.rpartition(".")
        return ModuleSpec(fullname, self) if package == PACKAGE and name in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        """Puts the real module in the place of this empty one."""
        sys.modules[module.__name__] = moved_module(module.__name__.rpartition(".")[2])
