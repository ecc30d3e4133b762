"""The game as it leaves the checkout: in a wheel made from the sdist."""

import re
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from tests.desktop.clone import run, used_clone
from tests.desktop.game_window import GameWindow, players_environment
from tests.programs import need


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A new environment that holds the wheel, and borrows its dependencies from this one."""
    folder, clone = tmp_path_factory.mktemp("installed"), used_clone(tmp_path_factory)
    run(sys.executable, "-m", "hatchling", "build", "--target", "sdist", "--directory", folder, cwd=clone)
    [sdist] = folder.glob("*.tar.gz")
    venv.create(folder, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    # Naming a folder in a .pth file does not run that folder's own, so the checkout stays out of reach.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = Path(paths["scripts"], "python")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", *offline, sdist, cwd=folder)
    return python, Path(paths["purelib"], "game")


def test_the_installed_game_holds_its_files_and_no_litter(installed):
    python, package = installed
    root = run(python, "-c", "from game.paths import ROOT; print(ROOT)", cwd=python.parent)
    assert Path(root.strip()) == package
    assert all(
        (package / name).is_file() for name in ("main.py", "web/package-lock.json", "assets/levels/1-1.tmx")
    )
    assert list(package.rglob("junk*")) == list(package.rglob("*-pygbag.*")) == []


def test_our_compilers_and_benchmarks_are_not_installed(installed):
    _, package = installed
    assert sorted(path.name for path in package.parent.iterdir() if path.is_dir())[:-1] == ["game"]
    imports = re.compile(r"^\s*(import|from) (babel|numpy|playwright|psutil|pyscroll|soundfile)\b", re.M)
    assert [path for path in package.rglob("*.py") if imports.search(path.read_text("utf-8"))] == []
    assert list(package.glob("assets/*/sources")) == []


@pytest.mark.parametrize("line", ["assets", "sheet heroes --out sheet.png", "bench --help"])
def test_a_command_that_needs_a_clone_says_so(installed, line):
    done = subprocess.run([installed[0].with_name("rainhop"), *line.split()], capture_output=True, text=True)
    assert done.returncode == 2
    assert f"In a clone, run `python run.py {line.split()[0]}`" in done.stderr


def test_the_installed_game_plays(installed, display, tmp_path):
    with GameWindow(display, tmp_path, python=installed[0]) as game:
        game.wait_for_title()
        game.start_first_level()
        assert game.close() == (0, "")


def test_the_installed_game_builds_its_web_version(installed, tmp_path):
    python, package = installed
    need("node")
    for sound in ("music/title", "effects/jump"):
        (package / f"assets/audio/{sound}-pygbag.ogg").write_text("litter")
    run(python.with_name("rainhop"), "build", cwd=tmp_path, env=players_environment())
    with zipfile.ZipFile(tmp_path / "build/site.zip") as upload:
        assert "index.html" in upload.namelist()
        [effects] = (name for name in upload.namelist() if name.startswith("effects"))
        names = upload.namelist() + zipfile.ZipFile(upload.open(effects)).namelist()
    assert "jump.ogg" in names
    assert [name for name in names if "-pygbag" in name] == []
    assert not (package / "web/node_modules").exists()
