"""rainhop render, and rainhop watch with --gif. tests/desktop/test_watch.py has the window."""

from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from game.sim.setup import Setup
from game.sim.stage import Stage
from tests.cli.terminal import run, save_run
from tests.playing import flat, level_from, tmx

MAP = tmx(flat(), ("start", 3, 2), ("exit", 12, 2))
GREEN, ORANGE = (0, 228, 54), (255, 122, 0)
COMMANDS = {"render": "render field.tmx --replay {} --out out", "watch": "watch {} --gif out"}


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("field.tmx").write_text(MAP)
    save("run.json")


def save(path, inputs="R*90", **changes):
    save_run(path, MAP, inputs, **changes)


def refusal(line):
    result = run(line)
    assert (result.exit_code, Path("out").exists()) == (2, False)
    return result.stderr


def test_render_draws_the_whole_level_at_16_pixels_to_a_tile_in_a_new_folder():
    assert run("render field.tmx --out new/field.png").exit_code == 0
    terrain = Stage(level_from(MAP, "field.tmx"), Setup()).terrain
    with Image.open("new/field.png") as picture:
        assert (picture.format, picture.size) == ("PNG", (16 * terrain.width, 16 * terrain.height))
        assert GREEN not in {colour for _, colour in picture.getcolors(100_000)}


def test_render_draws_each_path_where_its_run_went():
    save("left.json", "L*12")
    assert run("render field.tmx --replay run.json --replay left.json --out a.png").exit_code == 0
    with Image.open("a.png") as picture:
        floor = picture.height - 2 * 16
        above = [{picture.getpixel((x, y)) for y in range(floor - 16, floor)} for x in (40, 128, 240)]
    assert [column & {GREEN, ORANGE} for column in above] == [{ORANGE}, {GREEN}, set()]


def test_a_gif_lasts_as_long_as_the_run_and_a_second_more():
    save("short.json", "R*25")
    assert run("watch short.json --gif run.gif").exit_code == 0
    with Image.open("run.gif") as gif:
        frames = [(frame.info["duration"], frame.convert("RGB")) for frame in ImageSequence.Iterator(gif)]
        assert (gif.size, gif.info["loop"]) == ((512, 288), 0)
    assert sum(duration for duration, _ in frames) == pytest.approx(1500, abs=40)
    assert frames[0][1] != frames[-1][1]


@pytest.mark.parametrize("line", [*COMMANDS.values(), "watch {}"])
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (None, "cannot be read"),
        ({"level_hash": "0"}, "another level"),
        ({"rules": 0}, "rules version 0"),
        ({"format": 2}, "newer"),
        ({"character": "dragon"}, "damaged"),
        ({"checkpoint": [9, 9]}, "no checkpoint"),
        ({"steps": 180_001}, "too long"),
    ],
)
def test_a_bad_replay_is_refused_by_name(line, changes, words):
    if changes:
        save("bad.json", **changes)
    message = refusal(line.format("bad.json"))
    assert "bad.json" in message
    assert words in message


@pytest.mark.parametrize("line", ["render {} --out out", "watch run.json --level {} --gif out"])
@pytest.mark.parametrize("level", ["absent.tmx", "run.json"])
def test_a_bad_level_is_refused_by_name(line, level):
    assert level in refusal(line.format(level))


@pytest.mark.parametrize("line", COMMANDS.values())
def test_a_place_that_cannot_be_written_is_refused(line):
    assert "cannot be written" in refusal(line.format("run.json").replace(" out", " field.tmx/out"))
    assert Path("field.tmx").read_text() == MAP


def test_a_gif_of_over_three_minutes_is_refused():
    save("long.json", inputs=".*9001")
    assert "180 seconds" in refusal("watch long.json --gif out")


@pytest.mark.parametrize("command", ["render fox.tmx --out out", "trace fox.tmx --inputs R"])
def test_a_level_for_one_hero_needs_no_character_and_refuses_another(command):
    Path("fox.tmx").write_text(tmx(flat(), ("start", 3, 2), ("exit", 12, 2), heroes="fox"))
    assert "--character: fox is for fox, and not for bear" in refusal(f"{command} --character bear")
    assert run(command).exit_code == 0
