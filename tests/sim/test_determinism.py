"""The simulation must give the same bits everywhere, so its source may not use what varies."""

import ast
from pathlib import Path

import pytest

import game.sim

SOURCES = sorted(Path(game.sim.__file__).parent.rglob("*.py"))
MODULES = {
    "array",
    "bisect",
    "collections",
    "collections.abc",
    "functools",
    "itertools",
    "operator",
    "typing",
}
EXACT_MATH = {"ceil", "floor", "pi", "sqrt"}
CALLS = {"sum", "pow", "round", "hash", "id", "set", "open", "__import__"}
SETS = {"taken", "passable", "beaten", "fallen"}


def is_set(node):
    return (
        isinstance(node, ast.Set | ast.SetComp)
        or getattr(node, "attr", "") in SETS
        or (isinstance(node, ast.Call) and getattr(node.func, "id", "") == "frozenset")
    )


def varies(node):
    match node:
        case ast.Import(names):
            return any(name.name not in MODULES for name in names)
        case ast.ImportFrom("math", names):
            return any(name.name not in EXACT_MATH for name in names)
        case ast.ImportFrom(module):
            return module not in MODULES and not module.startswith("game.sim")
        case ast.BinOp(op=ast.Pow()) | ast.AugAssign(op=ast.Pow()):
            return True
        case ast.Call(ast.Name("list" | "tuple" | "iter" | "enumerate" | "zip" | "map"), arguments):
            return any(map(is_set, arguments))
        case ast.Call(ast.Name(name)):
            return name in CALLS
        case ast.For(iter=values) | ast.comprehension(iter=values) | ast.Starred(values):
            return is_set(values)
    return False


def faults(source):
    return [ast.unparse(node) for node in ast.walk(ast.parse(source)) if varies(node)]


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.name)
def test_the_source_uses_nothing_that_varies(path):
    assert faults(path.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "source",
    [
        "import math",
        "import random",
        "from time import time",
        "from math import floor, sin",
        "from math import hypot",
        "x ** 0.5",
        "sum(speeds)",
        "for id in world.taken: pass",
        "[x for x in {1, 2}]",
        "tuple(world.passable)",
    ],
)
def test_the_scan_finds(source):
    assert faults(source)
