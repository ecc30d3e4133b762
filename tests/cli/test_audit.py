import json
import re
import shlex
from html import unescape
from pathlib import Path

import pytest

from game.publish.errors import PublishError
from game.publish.own.assets import compile_game
from tests.cli.terminal import run
from tests.playing import flat, tmx
from tests.prover.puzzles import carve

ENDS = ("start", 12, 2), ("exit", 29, 2)
DOORS = ("key", 14, 3), ("door", 6.5, 2), ("gem", 3, 3), ("door", 20.5, 2), ("key", 24, 3)
MAPS = {
    "lawn": tmx(flat(32), *ENDS, title="<b>Lawn</b>", heroes="toad, bear"),
    "sealed": tmx(carve(32, 14, (0, 2, 32, 6), (10, 9, 15, 12)), *ENDS, ("gem", 12.5, 10.5)),
    "wrong door": tmx(carve(32, 8, (0, 2, 32, 5)), *ENDS, *DOORS, heroes="toad"),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("maps").mkdir()
    for name, text in MAPS.items():
        Path("maps", f"{name}.tmx").write_text(text)


def test_a_sound_level_passes_for_each_of_its_heroes():
    result = run("audit maps/lawn.tmx")
    assert result.exit_code == 0
    assert re.findall(r"(\w+): proved, no trap found", result.stdout) == ["toad", "bear"]


def test_json_has_an_object_for_each_level_and_hero():
    result = run("audit maps --character toad --json")
    lawn, sealed, doors = json.loads(result.stdout)
    assert result.exit_code == 1
    assert [lawn[key] for key in ("level", "character", "verdict", "unreachable", "traps", "deaths")] == [
        *("lawn", "balanced", "proved", [], [], 0)
    ]
    assert (sealed["verdict"], sealed["deaths"]) == ("impossible", None)
    assert sealed["unreachable"] == [{"class": "gem", "x": 12.5, "y": 10.5}]
    [trap] = doors["traps"]
    assert trap["certain"]
    assert "door at 6.5,2 (tile 6,5 in Tiled)" in trap["why"]


def test_the_command_that_is_given_for_a_trap_shows_it():
    result = run("audit", "maps/wrong door.tmx")
    assert result.exit_code == 1
    [command] = re.findall(r"rainhop (watch .*)", result.stdout)
    assert run("", *shlex.split(command), "--gif", "trap.gif").exit_code == 0
    assert Path("trap.gif").stat().st_size


def test_the_report_is_one_page_that_needs_nothing_else():
    run("audit maps --character toad --report out")
    [page] = [path.read_text() for path in Path("out").iterdir()]
    assert {address[0] for address in re.findall(r'href="([^"]+)"', page)} == {"#", "d"}
    assert page.count("data:image/png") == 3
    assert "<b>Lawn" not in page
    for words in ("<b>Lawn</b>", "1 trap", "(tile 12,3 in Tiled) cannot be reached", "campaign"):
        assert words in unescape(page)


def test_a_campaign_level_is_proved_by_its_par_however_little_time_there_is():
    result = run("audit 1-1 --character fox --seconds 0.001 --json")
    [found] = json.loads(result.stdout)
    assert (found["verdict"], found["cut_short"]) == ("proved", True)
    assert found["deaths"] > 0
    assert "--seconds ran out" in result.stderr


def test_with_no_time_for_a_search_nothing_is_claimed():
    result = run("audit maps/lawn.tmx --seconds 0.000001 --json")
    assert result.exit_code == 1
    assert {(found["verdict"], found["deaths"]) for found in json.loads(result.stdout)} == {
        ("not_found", None)
    }


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("audit maps/lawn.tmx --character fox", "Fox is not among"),
        ("audit maps/lawn.tmx nowhere.tmx", "nowhere.tmx"),
        ("audit maps/lawn.tmx --report maps/lawn.tmx/out", "cannot be written"),
        ("watch --inputs R*5", "--level and --inputs"),
    ],
)
def test_bad_input_is_refused_before_any_work(line, words):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_build_stops_at_an_impossible_level_and_then_warns_of_a_trap(caplog):
    with pytest.raises(PublishError, match=r"sealed\.tmx.*cannot be won"):
        compile_game(Path("maps"))
    assert not Path("maps/proofs").exists()
    Path("maps/sealed.tmx").unlink()
    compile_game(Path("maps"))
    assert "wrong door, balanced: a trap" in caplog.text
    assert run("verify maps").stdout.count("verified") == 3
