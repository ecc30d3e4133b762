"""The files in tests/stored are as players keep them. Never change one to make a test pass."""

import json
import struct
from itertools import accumulate
from pathlib import Path

import pytest

from game.codes import read_code
from game.levels.identity import level_hash
from game.levels.load import load_level
from game.modes.progress import next_level
from game.replays.replay import read_replay
from game.replays.verify import verify
from game.saves.profile import Profile
from game.saves.records import Record
from game.saves.transfer import undo
from tests.saves.examples import released, take
from tests.stand_in_host import MemoryStorage, Player

STORED = Path(__file__).parent / "stored"


def test_a_stored_level_keeps_its_hash():
    assert level_hash(load_level(STORED / "trail.tmx")) == "39e781d00dcc9cbd"


@pytest.mark.parametrize("file", ["run.json", "run-code.txt"])
def test_a_stored_run_verifies(file):
    replay = read_replay((STORED / file).read_bytes())
    assert replay.digest
    assert verify(replay, load_level(STORED / "trail.tmx")).steps == 198


def test_a_stored_save_opens_with_its_progress_settings_levels_and_ghosts():
    player = Player(
        storage=MemoryStorage({key: (STORED / f"{key}.txt").read_text() for key in ("save", "levels")})
    )
    profile = player.profile
    assert (profile.trouble, next_level(profile).name, profile.has("cleared", "1-1")) == (None, "1-2", True)
    assert (profile.settings.music, profile.bindings["keys"]["jump"]) == (30, ["Space", "KeyX"])
    player.choose("Extras", "Custom levels", "Đường mòn", "Play")
    ghost = player.ui.top.pacer.ghost
    assert (ghost.steps, ghost.path[0][:2]) == (198, (3, 2))


def test_a_ghost_takes_the_path_that_format_1_stored():
    key = "39e781d00dcc9cbd balanced custom"
    stored = json.loads(released()["save"])["progress"]["bests"][key]["ghost"]
    moves = list(struct.iter_unpack("<iiB", read_code("path", stored["path"], 10_000)))
    ghost = (
        Profile(MemoryStorage(released())).best(Record.from_key(key)).ghost(load_level(STORED / "trail.tmx"))
    )
    for step in range(198):
        ghost.keep_up(step)
    assert [16 * footprint.x for footprint in ghost.path] == list(accumulate(move[0] for move in moves))
    assert [16 * footprint.y for footprint in ghost.path] == list(accumulate(move[1] for move in moves))
    assert ghost.splits == stored["splits"]


def test_a_stored_save_of_format_2_opens_with_its_undo():
    profile = Profile(
        MemoryStorage({key: (STORED / f"{key}-2.txt").read_text() for key in ("save", "settings")})
    )
    assert (profile.trouble, profile.settings.music, profile.progress["cleared"]) == (None, 40, ["1-2"])
    undo(profile)
    assert profile.best(Record("486716d8c71e2814", "balanced")).replay().steps == 989
    assert (profile.progress["cleared"], profile.totals("first")) == (["1-1", "1-2"], (989, 0))


def test_a_stored_export_of_format_2_imports():
    profile = Profile(MemoryStorage())
    assert take(profile, (STORED / "export-2.json").read_text()) == []
    assert (profile.has("cleared", "1-1"), profile.library.levels()[0].name) == (True, "trail")
