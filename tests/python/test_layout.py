"""Dependencies point one way, and what has moved is still found where it was."""

import ast
import graphlib
import importlib
import importlib.util
import pickle
import re
from pathlib import Path

import pytest
from piperunner import analysis

ROOT = Path(__file__).parents[2]
FLAT_NAMES = """assembly bootstrap data distances drawing export heatmaps loading parts plots
    problems report review sheets simulation sources statistics step_rows steps strategies study
    superseded values widget privacy"""
# Each may use those on the lines above its own.
LAYERS = ["attempt", "routing netflow", "scene solver games", "env analysis svg"]


def imports_of(path, package):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
            yield from ((base, f"{base}.{alias.name}") for alias in node.names)


def test_no_python_modules_import_each_other_even_inside_a_function():
    paths = {
        ".".join(path.relative_to(ROOT / "python").with_suffix("").parts): path
        for path in (ROOT / "python").rglob("*.py")
    }
    modules = {name.removesuffix(".__init__") for name in paths} | {"piperunner._core"}
    graph = {
        name.removesuffix(".__init__"): {
            member if member in modules else base
            for base, member in imports_of(path, name.rpartition(".")[0])
        }
        for name, path in paths.items()
    }
    order = list(graphlib.TopologicalSorter(graph).static_order())
    assert order.index("piperunner.analysis.figures.plots") < order.index(
        "piperunner.analysis.study"
    )


def test_each_part_of_the_core_uses_only_those_below_it():
    heights = {part: height for height, line in enumerate(LAYERS) for part in line.split()}
    for path in (ROOT / "src").rglob("*.rs"):
        own = path.relative_to(ROOT / "src").parts[0].removesuffix(".rs")
        code = re.sub("//.*", "", path.read_text(encoding="utf-8"))
        used = set(re.findall(r"crate::(\w+)", code)) & heights.keys() - {own}
        assert [it for it in used if heights[it] >= heights.get(own, 0)] == [], path


@pytest.mark.parametrize("name", FLAT_NAMES.split())
def test_a_flat_analysis_module_still_imports(name):
    module = importlib.import_module(f"piperunner.analysis.{name}")
    assert module is getattr(analysis, name) is importlib.import_module(module.__name__)


def test_a_pickle_that_names_a_flat_module_opens():
    assert pickle.loads(b"cpiperunner.analysis.review\nReview\n.") is analysis.Review
