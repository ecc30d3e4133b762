"""A run of any released campaign level still plays, and its record stands, whatever has replaced it."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from game.cli.main import rainhop
from game.levels.packs import pack_listing
from game.modes.standing import medal_of
from game.replays.replay import read_replay
from game.saves.records import Best, Record
from tests.stand_in_host import Player

LINES = (Path(__file__).parent / "stored" / "campaign-runs.jsonl").read_text().splitlines()
RUNS = {json.loads(line)["level"]: line for line in LINES}


@pytest.mark.parametrize("name", RUNS)
def test_a_released_run_verifies(name, tmp_path):
    (tmp_path / "run.json").write_text(RUNS[name])
    result = CliRunner().invoke(rainhop, ["verify", str(tmp_path / "run.json")])
    assert result.exit_code == 0, result.output


def test_a_replaced_levels_medal_stands_and_its_old_time_can_be_watched():
    name = "3-3"
    run, player = read_replay(RUNS[name].encode()), Player()
    assert run.level_hash != pack_listing(name).hash
    player.profile.note_finish(name, True, Record(run.level_hash, "balanced"), Best.of(run, 0, {}))
    assert medal_of(player.profile, pack_listing(name), "balanced") == "gold"
    player.choose("Levels", "→", "→", "Best runs", f"Old {name} Toad", "Watch")
    player.wait(run.steps / 50 + 1)
    assert (player.world.complete, player.world.deaths) == (True, 0)


def test_a_friends_run_of_a_replaced_level_can_be_raced():
    run, player = read_replay(RUNS["3-3"].encode()), Player()
    player.drop("run.json", RUNS["3-3"].encode())
    player.choose("Race")
    assert player.ui.top.mode.course.hash == run.level_hash != pack_listing("3-3").hash
