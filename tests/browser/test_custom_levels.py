"""A maker's levels in the page: dropped on it, and built into a pack."""

import re
import shutil

import pytest
from click.testing import CliRunner

from game.cli.main import rainhop
from game.replays.input_text import write
from game.replays.replay import read_replay
from tests.browser.hands import Keys, play
from tests.browser.itch import serving
from tests.browser.visit import Visit
from tests.levels.maps import CLEAN, variant

TITLE = 'Đồi <script>"x"</script> $y'


def run(*arguments):
    result = CliRunner().invoke(rainhop, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A level from `rainhop new`, and the inputs of the proof beside it."""
    level = tmp_path_factory.mktemp("made") / "màn một.tmx"
    run("new", level)
    run("prove", level, "--first", "--jobs", 1, "--out", level.with_suffix(".json"))
    return level, write(read_replay(level.with_suffix(".json").read_bytes()).inputs)


def drop(visit, *paths, screen="play"):
    devtools = visit.page.context.new_cdp_session(visit.page)
    dragged = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 200, "data": dragged})
    for _ in range(1000):  # the page reads files in its own time
        visit.tick()
        if visit.state()["screen"] != "title":
            break
    assert visit.state()["screen"] == screen


def finish(visit, inputs):
    assert (visit.state()["level"], visit.state()["step"]) == ("màn một", 0)
    play(visit, inputs, Keys(visit).hold)
    visit.tick_until("state.screen === 'results'")


def stored_keys(visit):
    return sorted(visit.frame.evaluate("Object.keys(localStorage)"))


def test_a_dropped_level_can_be_finished_and_is_kept(title, made):
    drop(title, made[0])
    finish(title, made[1])
    assert "rainhop:levels" in stored_keys(title)


@pytest.mark.parametrize("zipped", [False, True])
def test_a_map_and_its_templates_can_be_dropped_together(title, tmp_path, zipped):
    (folder := tmp_path / "level").mkdir()
    variant("templates", folder)
    drop(title, *([shutil.make_archive(folder, "zip", folder)] if zipped else folder.rglob("*.t*")))
    assert title.state()["level"] == "draft"


def test_a_misspelt_class_gets_its_suggestion_from_the_pruned_library(title, tmp_path):
    (tmp_path / "a.tmx").write_text(CLEAN.replace('"flyer"', '"flier"'), "utf-8")
    drop(title, tmp_path / "a.tmx", screen="message")
    assert title.state()["level"] == "a"


def test_a_pack_has_its_own_title_levels_and_saves(chromium, made, tmp_path):
    run("build", "--levels", made[0].parent, "--title", TITLE, "--out", tmp_path / "site")
    with serving(tmp_path / "site.zip") as itch, chromium.new_context() as context:
        visit = Visit(context, itch, "", real_time=False).open().to_title()
        assert visit.frame.title() == TITLE
        visit.keyboard.press("Enter")
        visit.tick_until("state.screen === 'play'")
        finish(visit, made[1])
        keys = [re.sub("[0-9a-f]{12}", "KEY", key) for key in stored_keys(visit) if "save" in key]
        assert keys == ["rainhop:pack-KEY-save", "rainhop:pack-KEY-save-backup"]
        assert visit.complaints == visit.strays == []
