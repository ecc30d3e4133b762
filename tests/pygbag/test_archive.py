"""What pygbag packs, and whether its own runtime could run it."""

import ast
import codecs
import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from game.paths import ROOT
from game.publish.web.packing import files_in, read_files, write_folder
from game.publish.web.shipped import pytmx_source
from tests.desktop.clone import run, used_clone
from tests.pygbag import runtime

BUILT_IN_CODECS = {"ascii", "iso8859-1", "utf-8", "utf-16", "utf-32"}


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    return used_clone(tmp_path_factory)


def pack(clone, module, archive, *options, **environment):
    (clone / "build/empty.tmpl").touch()  # with a local template and icon, pygbag needs no network
    offline = ["--build", "--template", clone / "build/empty.tmpl", "--icon", clone / "assets/art/icon.png"]
    run(sys.executable, "-m", module, *offline, *options, cwd=clone, env=os.environ | environment)
    with zipfile.ZipFile(clone / archive) as packed:
        assert len(packed.namelist()) == len(set(packed.namelist()))
        return {name.removeprefix("assets/"): packed.read(name) for name in packed.namelist()}


@pytest.fixture(scope="module")
def stock(clone):
    """`pygbag .`, where its optimiser finds no programs to run."""
    return pack(clone, "pygbag", "build/web/rainhop.apk", ".", PATH="")


@pytest.fixture(scope="module")
def code(stock):
    return {name: data for name, data in stock.items() if name.endswith(".py")} | read_files(pytmx_source())


def test_pygbag_packs_just_the_game(clone, stock):
    assert {name.split("/")[0] for name in stock} == {"LICENSE", "main.py", "game", "assets"}
    unwanted = r"game/(cli|publish|hosts/browser)/|/sources/|__pycache__|\.toml"
    assert [name for name in stock if re.search(unwanted, name)] == []
    code = ("game/sim/**/*.py", "game/hosts/pygame/*.py")
    for pattern in (*code, "assets/levels/*.tmx", "assets/art/atlases/*", "assets/audio/*/*.ogg"):
        assert set() < {path.relative_to(clone).as_posix() for path in files_in(clone, pattern)} <= set(stock)


def test_the_optimiser_finds_no_code_to_rewrite(clone, stock):
    assert [path.read_text() for path in clone.glob("game/**/*-pygbag.py")] == ["litter"]


def test_run_py_packs_the_pinned_pytmx_and_the_real_sounds(clone, stock):
    packed = pack(clone, "tools.run_pygbag", "build/rainhop/build/web/rainhop.apk")
    assert set(packed) == {*stock, *pytmx_source()}
    assert b"__version__ = (3, 32)" in packed["pytmx/__init__.py"]
    assert packed["assets/audio/music/title.ogg"] == (ROOT / "assets/audio/music/title.ogg").read_bytes()


def test_the_header_names_no_version_since_the_runtime_would_take_it_for_a_module(stock):
    [names] = re.findall(r"^# (dependencies = .*)", stock["main.py"].decode(), re.M)
    assert tomllib.loads(names) == {"dependencies": ["pygame-ce", "pytmx"]}


def missing_from_the_runtime(source):
    """Modules and codecs, wherever in the source they are named."""
    modules = set()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                modules |= {alias.name for alias in names}
            case ast.ImportFrom(module, names, 0):
                inside = {f"{module}.{alias.name}" for alias in names}
                modules |= {module, *(name for name in inside if is_library_file(name))}
            case ast.Constant(str(text)) if re.fullmatch(r"(utf|cp|latin|iso|windows|mac)[\w-]+", text, re.I):
                with suppress(LookupError):
                    if (codec := codecs.lookup(text).name) not in BUILT_IN_CODECS:
                        modules.add(f"encodings.{codec.replace('-', '_')}")
    return sorted(filter(runtime.lacks, modules))


def is_library_file(module):
    return Path(sysconfig.get_path("stdlib"), *module.split(".")).with_suffix(".py").exists()


def test_the_search_for_missing_modules_finds_them():
    source = (
        "import os.path, zlib, json\nfrom xml.dom import pulldom\ndef f(b): import wave; b.decode('cp1252')"
    )
    assert missing_from_the_runtime(source) == ["encodings.cp1252", "wave", "xml.dom.pulldom"]


def test_no_packed_file_names_a_module_that_the_runtime_lacks(code):
    assert {name: missing for name in code if (missing := missing_from_the_runtime(code[name]))} == {}


def play(stock, folder):
    """The desktop's parts of the host are left to the imports of host.py, which skips them in a page."""
    write_folder(folder, stock)
    files = (name for name in stock if re.fullmatch(r"game/(?!hosts/pygame/).*\.py", name))
    modules = [name.removesuffix(".py").replace("/", ".") for name in files]
    command = [sys.executable, "-IS", "-X", "utf8", runtime.__file__, sysconfig.get_path("purelib"), *modules]
    environment = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=120)


def test_the_archive_plays_with_only_the_runtimes_modules(stock, tmp_path):
    done = play(stock, tmp_path)
    assert done.stdout.endswith("played\n"), done.stderr


def test_an_indirect_import_of_a_missing_module_would_be_noticed(stock, tmp_path):
    done = play(
        stock | {"game/__init__.py": b"import xml.dom.minidom as m; m.parseString('<a/>', 1)"}, tmp_path
    )
    assert "cannot import name 'pulldom'" in done.stderr
