"""The files in tests/stored are as players keep them. Never change one to make a test pass."""

from pathlib import Path

import pytest

from game.levels.identity import level_hash
from game.levels.load import load_level
from game.replays.replay import read_replay
from game.replays.verify import verify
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
    profile = player.game.profile
    assert (profile.store.trouble, profile.last_level, profile.has("cleared", "1-1")) == (None, "1-2", True)
    assert (profile.settings.music, profile.layouts["keys"]["jump"]) == (30, ["Space", "KeyX"])
    player.choose("Extras", "Custom levels", "Đường mòn", "Play")
    ghost = player.game.top.pacer.ghost
    assert (ghost.steps, ghost.path[0][:2]) == (198, (3, 2))
