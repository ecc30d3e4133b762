"""`rainhop build --desktop`, and its program on a machine with no Python."""

import json
import re
import shutil
import sys
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli.build import build
from game.paths import ROOT
from game.publish.desktop.notices import unlisted_libraries
from game.publish.web.packing import files_in
from tests.desktop.game_window import GameWindow
from tests.programs import need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads a Linux bundle")


def run_build(out):
    return CliRunner().invoke(build, ["--desktop", "--out", str(out)], catch_exceptions=False)


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    """Built over an earlier build, and then moved, as a download is."""
    need("node")
    need("objdump")
    folder = tmp_path_factory.mktemp("bundle")
    (folder / "built/old/deep").mkdir(parents=True)
    (folder / "built/old/deep/file").touch()
    (folder / "built/rainhop-build.json").write_text('{"sources": "", "files": ["old/deep/file"]}')
    result = run_build(folder / "built")
    assert result.exit_code == 0, result.output
    return shutil.move(folder / "built", folder / "Trò chơi")


def test_the_manifests_program_plays_and_saves_with_no_python_at_hand(bundle, display, tmp_path):
    [action] = tomllib.loads((bundle / ".itch.toml").read_text())["actions"]
    assert action["name"] == "play"
    save = tmp_path / "save.txt"

    def progress():
        return json.loads(save.read_text())["progress"] if save.exists() else {}

    command = [shutil.which("env"), "PATH=/nowhere", "SDL_AUDIODRIVER=dummy", bundle / action["path"]]
    with GameWindow(display, tmp_path, command=command) as game:
        game.find_window()
        game.wait_until(lambda: game.run("xdotool", "key", "Return") or progress().get("seen"))
        game.run("xdotool", "keydown", "Right", "sleep", 1, "keyup", "Right")
        game.run("xdotool", "key", "Escape", "Up", "Return")  # Leave, which counts the steps played
        game.wait_until(lambda: progress()["journeys"].get("first", {}).get("steps"))

        loaded = Path(f"/proc/{game.pid}/maps").read_text()
        assert f"{bundle}/_internal/" in loaded
        assert not [
            folder for folder in (ROOT, sys.prefix, f"{sys.base_prefix}/lib/python") if f"{folder}" in loaded
        ]
        assert game.close() == (0, "")


def test_it_holds_what_the_game_reads_and_nothing_of_the_earlier_build(bundle):
    for pattern in ("levels/*.tmx", "levels/pars/*", "art/atlases/*", "audio/*/*.ogg", "locale/*.mo"):
        wanted = {path.name for path in files_in(ROOT / "assets", pattern)}
        assert set() < wanted == {path.name for path in (bundle / "_internal/assets").glob(pattern)}
    assert not list(bundle.rglob("sources"))
    assert not (bundle / "old").exists()


def test_the_notice_covers_every_library_and_its_texts_are_there(bundle, tmp_path):
    notice = (bundle / "licences/NOTICES.txt").read_text("utf-8")
    assert all(name in notice for name in ("CPython", "pygame-ce", "pytmx", "SDL", "Vorbis", "PyInstaller"))
    texts = {path.name: path.stat().st_size for path in bundle.glob("licences/*")}
    assert set(texts) == {"NOTICES.txt", *re.findall(r"[\w.-]+\.txt", notice)}
    assert min(texts.values()) > 500
    assert (bundle / "_internal/pytmx/pytmx.py").is_file()
    assert unlisted_libraries(bundle) == []

    for name in ("libzstd.so.1", "SDL2.dll", "libogg.0.dylib", "python313.dll", "mystery.dll"):
        (tmp_path / name).touch()
    assert unlisted_libraries(tmp_path) == ["libzstd.so.1", "mystery.dll"]


def test_a_folder_that_no_build_wrote_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    result = run_build(tmp_path)
    assert result.exit_code == 2
    assert "notes.txt" in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]
