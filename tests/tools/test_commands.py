"""rainhop assets and rainhop sheet, on sources of their own."""

import shutil
import subprocess
import sys

import pytest
from PIL import Image

from game.paths import LOCALE
from tests.cli.terminal import run
from tools import catalogues, commands
from tools.art import atlas

CRAB = """
[parts]
shell = "OOO ooo"
claw = "O"
[clips.walk]
outline = "K"
frames = [[3, "shell 0 0"], [2, "shell 0 0 mirror O>W"]]
"""


@pytest.fixture
def source(tmp_path, monkeypatch):
    for folder in ("sources/shore", "art/atlases", "locale"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.setattr(atlas, "SOURCES", tmp_path / "sources")
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path / "locale")
    monkeypatch.setattr(commands, "ASSETS", tmp_path)
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "sources/shore/crab.toml"
    path.write_text(CRAB)
    return path


def refusal(line):
    result = run(line)
    assert result.exit_code == 2
    return result.stderr


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"K"', '"K', "line 6"),
        ("OOO ooo", "OOO oo", "part shell: row 2 is 2 wide"),
        ('claw = "O"', "claw = 1", "part claw"),
        ("outline", "outlien", "clip walk: 'outlien' is not one of"),
        ('outline = "K"', "size = 3", "clip walk"),
        ("O>W", "O>?", "'?' is not in the palette"),
        ("mirror", "miror", "'miror' is not mirror"),
        ('"shell 0 0"', '"shel 0 0"', "'shel' is missing"),
        ('"shell 0 0"', '"claw 0 0"', "all of one size"),
        ("[3, ", "[", "ticks"),
        ("frames = [", "frames = [] #", "needs frames"),
    ],
)
def test_a_mistake_in_a_picture_is_named_and_the_last_atlas_is_kept(source, tmp_path, old, new, words):
    assert run("assets shore").exit_code == 0
    good = {path: path.read_bytes() for path in tmp_path.glob("art/atlases/*")}
    source.write_text(CRAB.replace(old, new))
    message = refusal("assets shore")
    assert "crab.toml" in message
    assert words in message
    assert [path.read_bytes() == data for path, data in good.items()] == [True, True]


def test_a_clip_cannot_hide_one_in_another_file(source):
    shutil.copy(source, source.with_name("lobster.toml"))
    assert "lobster.toml, clip walk: another file" in refusal("assets shore")


def test_an_atlas_needs_a_clip(source):
    source.unlink()
    assert "shore has no clips" in refusal("assets shore")


def test_a_mistake_in_a_translation_is_named(source, tmp_path):
    (tmp_path / "locale/vi.po").write_text((LOCALE / "vi.po").read_text("utf-8") + "oops", "utf-8")
    assert "vi.po" in refusal("assets locale")


def test_a_sheet_goes_into_a_new_folder_or_is_refused(source):
    assert run("sheet shore/w* --out new/sheet --zoom 5").exit_code == 0
    with Image.open("new/sheet") as sheet:
        assert 3 * 5 * 5 in dict(sheet.getcolors())  # a row of the shell, in one frame's colour
    assert "cannot be written" in refusal("sheet shore --out new/sheet/inside.png")


@pytest.mark.parametrize("arguments", [["assets"], ["sheet", "heroes", "--out", "sheet.png"]])
def test_without_the_dev_extra_it_says_what_to_install(arguments, tmp_path):
    script = "import sys; sys.modules['numpy'] = None; from game.cli.main import rainhop; rainhop()"
    command = [sys.executable, "-c", script, *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 2
    assert "needs numpy, from the dev extra" in done.stderr
