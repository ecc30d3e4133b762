"""The game as it leaves the checkout: in pygbag's archive, and in a wheel made from the sdist."""

import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from game.paths import ROOT
from tests.desktop.game_window import GameWindow, players_environment

LITTER = [".venv/lib/junk.py", "web/node_modules/junk.js", "build/site/index.html", ".hypothesis/junk"]


def run(*command, cwd, **options):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A checkout that has been worked in."""
    clone = tmp_path_factory.mktemp("checkout") / "rainhop"
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".git", ".venv", "node_modules", "build"))
    for name in LITTER:
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        (clone / name).write_text("litter")
    return clone


def test_pygbag_packs_just_the_game(clone, tmp_path):
    (tmp_path / "empty.tmpl").touch()  # with a local template and icon, pygbag needs no network
    offline = ["--build", "--template", tmp_path / "empty.tmpl", "--icon", clone / "assets/art/icon.png"]
    run(sys.executable, "-m", "pygbag", *offline, "--no_opt", ".", cwd=clone)
    with zipfile.ZipFile(clone / "build/web/rainhop.apk") as archive:
        packed = {name.removeprefix("assets/") for name in archive.namelist()}

    assert {name.split("/")[0] for name in packed} == {"LICENSE", "main.py", "game", "assets"}
    unwanted = (
        "game/cli/",
        "game/publish/",
        "tools/",
        "game/hosts/browser/",
        "/sources/",
        "__pycache__",
        ".toml",
    )
    assert [name for name in packed if any(part in name for part in unwanted)] == []
    needed = [
        "game/sim/**/*.py",
        "game/hosts/pygame/*.py",
        "assets/levels/*.tmx",
        "assets/art/atlases/*",
        "assets/audio/*/*.ogg",
    ]
    for pattern in needed:
        assert set() < {path.relative_to(clone).as_posix() for path in clone.glob(pattern)} <= packed


@pytest.fixture(scope="module")
def installed(clone, tmp_path_factory):
    """A new environment that holds the wheel, and borrows its dependencies from this one."""
    folder = tmp_path_factory.mktemp("installed")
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
    assert list(package.rglob("junk*")) == []


def test_the_installed_game_plays(installed, display, tmp_path):
    with GameWindow(display, tmp_path, python=installed[0]) as game:
        game.wait_for_title()
        game.start_first_level()
        assert game.close() == (0, "")


def test_the_installed_game_builds_its_web_version(installed, tmp_path):
    python, package = installed
    run(python.with_name("rainhop"), "build", cwd=tmp_path, env=players_environment())
    with zipfile.ZipFile(tmp_path / "build/site.zip") as upload:
        assert "index.html" in upload.namelist()
    assert not (package / "web/node_modules").exists()
