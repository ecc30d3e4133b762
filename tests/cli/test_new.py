import json
import shlex
import subprocess
from xml.etree import ElementTree

import pytest

from game.levels.load import load_level
from game.sim.characters import CHARACTERS
from tests.cli.terminal import run
from tests.playing import level_from


@pytest.fixture
def level(tmp_path):
    path = tmp_path / "my levels" / "đồi & suối.tmx"
    assert run("new", path).exit_code == 0
    return path


@pytest.mark.parametrize("character", CHARACTERS)
def test_everyone_can_win_a_new_level(level, character):
    assert run("prove", level, "--character", character, "--first", "--jobs", 1).exit_code == 0


def test_a_new_level_plays_as_one_file_and_has_every_picture_beside_it(level):
    assert level_from(level.read_text("utf-8")).titles[""] == "Đồi & suối"
    tileset = level.parent / ElementTree.parse(level).find("tileset").get("source")
    assert all(
        (tileset.parent / image.get("source")).is_file() for image in ElementTree.parse(tileset).iter("image")
    )


def test_the_projects_commands_run_on_a_path_with_spaces(level):
    play, check = json.loads(level.with_name("rainhop.tiled-project").read_bytes())["commands"]

    def as_tiled_would(command, *more):
        arguments = shlex.split(command["arguments"].replace("%mapfile", f'"{level}"'))
        return subprocess.run([command["command"], *arguments, *more], capture_output=True, check=True).stdout

    assert b"no faults" in as_tiled_would(check)
    assert b"Show each change" in as_tiled_would(play, "--help")


def test_a_path_that_ends_in_a_slash_is_a_folder_even_if_it_is_not_there_yet(tmp_path):
    assert run("new", f"{tmp_path}/levels/").exit_code == 0
    assert [path.name for path in tmp_path.iterdir()] == ["levels"]
    assert (tmp_path / "levels/level.tmx").is_file()


def test_nothing_of_a_makers_is_overwritten(level):
    mine = [level, level.with_name("rainhop.tsx"), level.with_name("rainhop.tiled-project")]
    for path in mine:
        path.write_text("mine")
    assert run("new", level).exit_code == 2
    assert run("new", level.with_name("v1.2")).exit_code == 0
    assert [path.read_text() for path in mine] == ["mine"] * 3
    assert load_level(level.with_name("v1.2.tmx")).name == "v1.2"
