"""Compiles the game, and the part of the standard library that it can reach.

This file runs inside Pyodide, under Node (see web/compile.js), so it imports nothing of the project.
It puts bytecode in place of the source in a folder, adds the library's, and says which is needed when.
"""

import ast
import json
import marshal
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

# Imported from C, from JavaScript or by a computed name, where reading the source cannot see it.
UNSEEN = (
    *("site", "pyodide", "pyodide.code", "pyodide._package_loader", "_pyodide.docstring", "_pyodide.jsbind"),
    *("_pyodide._future_helper", "_strptime", "_pylong", "datetime"),
)
# What a level or a translation might be saved in, and what zipfile and pyexpat ask for.
CODECS = (
    *("ascii", "latin_1", "iso8859_1", "iso8859_15", "cp437", "cp1252", "cp1258", "unicode_escape"),
    *("raw_unicode_escape", "utf_8", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le"),
    *("utf_32", "utf_32_be", "utf_32_le"),
)
# The library reaches for these only in self-tests, command lines, debuggers, networking, other systems and
# fallbacks for C modules that Pyodide has. They are kept only if the game, or a kept module's top level,
# imports them.
NOT_FOLLOWED = (
    *("argparse", "getopt", "optparse", "doctest", "unittest", "pdb", "pydoc", "code", "_pyrepl", "runpy"),
    *("rlcompleter", "py_compile", "tarfile", "email", "http", "urllib", "ipaddress", "ctypes", "platform"),
    *("multiprocessing", "concurrent.futures.process", "concurrent.futures.thread", "asyncio.windows_events"),
    *("importlib.metadata", "sysconfig", "statistics", "pickle", "tracemalloc", "pprint", "encodings.mbcs"),
    *("_pydatetime", "_py_abc", "_pyio", "_threading_local", "difflib"),
)
FROZEN_UNDER_OTHER_NAMES = ("importlib._bootstrap", "importlib._bootstrap_external")
# What runs before the title is shown, and the packages that most players never use.
TITLE = ("main", "game.hosts.browser.host", "game.screens.menus.title")
SELDOM_USED = ("game.editor", "game.prover")
# The rest of a .pyc header: no timestamp, and no source to check against.
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")  # where a statement holds others


@cache
def _parse(source: bytes, path: str) -> list[ast.stmt]:
    return ast.parse(source, path).body


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(path: str, statements: Iterable[ast.AST]) -> Iterator[str]:
    """Every name that the file's statements might import as a module, and the packages above them."""
    package = path.split("/")[:-1]
    for node in statements:
        if isinstance(node, ast.Import):
            names = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else []
            base += node.module.split(".") if node.module else []
            names = [[*base, alias.name] for alias in node.names]
        else:
            continue
        yield from (".".join(parts[: depth + 1]) for parts in names for depth in range(len(parts)))


def _statements(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Like ast.walk without the expressions, which hold no imports and are most of the work."""
    for node in nodes:
        yield node
        for block in BLOCKS:
            yield from _statements(getattr(node, block, ()))


def _run_on_import(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        if not for_types and not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield node
            for block in BLOCKS:
                yield from _run_on_import(getattr(node, block, ()))


def imported_with(modules: Iterable[str], game: Mapping[str, bytes]) -> set[str]:
    """The paths of the game's files that importing these modules runs."""
    paths = {module_name(path): path for path in game}
    wanted, kept = list(modules), set()
    while wanted:
        module = wanted.pop()
        if (path := paths.get(module)) and path not in kept:
            kept.add(path)
            wanted += [module.rpartition(".")[0], *imports(path, _run_on_import(_parse(game[path], path)))]
    return kept


def reachable(game: Mapping[str, bytes], library: Mapping[str, bytes]) -> set[str]:
    """The paths of the library's files that the game's files can import, however indirectly."""
    paths = {module_name(path): path for path in library}
    wanted = [*UNSEEN, "encodings", *(f"encodings.{codec}" for codec in CODECS)]
    for name, source in game.items():
        wanted += imports(name, _statements(_parse(source, name)))
    kept: set[str] = set()
    while wanted:
        path = paths.get(wanted.pop())
        if path is not None and path not in kept:
            kept.add(path)
            body = _parse(library[path], path)
            skipped = tuple(f"{name}." for name in NOT_FOLLOWED if not _within(module_name(path), name))
            wanted += imports(path, body)
            wanted += [
                name for name in imports(path, _statements(body)) if not f"{name}.".startswith(skipped)
            ]
    return kept


def _within(module: str, package: str) -> bool:
    return module == package or module.startswith(f"{package}.")


def write_bytecode(folder: Path, path: str, source: bytes, optimize: int) -> None:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    target = folder / f"{path}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code))


def main(folder: str, at_start: Sequence[str]) -> None:
    """`at_start` names the modules that Pyodide imports for itself."""
    staged = Path(folder, "game")
    game = {path.relative_to(staged).as_posix(): path.read_bytes() for path in sorted(staged.rglob("*.py"))}
    with ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as stdlib:
        library = {name: stdlib.read(name) for name in stdlib.namelist() if name.endswith(".py")}

    for path in sorted(reachable(game, library)):
        name = module_name(path)
        if not FrozenImporter.find_spec(name) and name not in FROZEN_UNDER_OTHER_NAMES:  # in the interpreter
            write_bytecode(staged, path, library[path], optimize=2)
    # The game keeps its docstrings: a dataclass without one is slower to create.
    for path, source in game.items():
        write_bytecode(staged, path, source, optimize=0)
        (staged / path).unlink()

    def with_library(modules: Iterable[str]) -> set[str]:
        paths = imported_with(modules, game)
        return paths | reachable({path: game[path] for path in paths}, library)

    usual = [name for name in map(module_name, game) if not any(_within(name, each) for each in SELDOM_USED)]
    groups = {
        "start": {path for path in library if module_name(path) in at_start},
        "title": with_library(TITLE),
        "seldom": with_library(map(module_name, game)) - with_library(usual),
    }
    compiled = {name: sorted(f"{path}c" for path in paths) for name, paths in groups.items()}
    Path(folder, "groups.json").write_text(json.dumps(compiled))
