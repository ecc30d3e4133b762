"""A medal is never lost because a par or a level changed."""

import json
from pathlib import Path

import pytest

from game.paths import LEVELS
from game.replays.input_text import parse
from game.replays.medals import PAR_TIMES_FILE, ParTimes
from game.replays.replay import Replay, read_replay
from game.sim.setup import Setup

SHIPPED = ParTimes(LEVELS / "pars")


def par(level_hash, steps):
    return Replay("hill", level_hash, Setup(), tuple(parse(f"R*{steps}")))


def test_no_released_par_time_has_gone_or_become_harder():
    released = json.loads((Path(__file__).parent / "released-par-times.json").read_bytes())
    assert len(released) == 24
    for level, characters in released.items():
        for character, versions in characters.items():
            assert all(SHIPPED.par(level, character, key) >= steps for key, steps in versions.items())


def test_every_shipped_par_run_has_its_par_time():
    runs = [read_replay(path.read_bytes()) for path in (LEVELS / "pars").glob("*.*.json")]
    assert len(runs) >= 72
    assert all(SHIPPED.par(run.level, run.setup.character, run.level_hash) >= run.steps for run in runs)


def test_a_faster_par_takes_no_medal_away(tmp_path):
    times = ParTimes(tmp_path)
    times.add(par("first", 1000))
    times.add(par("first", 500))
    assert times.medal("hill", "balanced", {"first": 1200}.get) == "gold"
    assert times.medal("hill", "heavy", {"first": 1200}.get) is None


@pytest.mark.parametrize(
    ("bests", "medal"),
    [({"old": 1600}, "silver"), ({"old": 1600, "new": 250}, "silver"), ({"old": 1600, "new": 120}, "gold")],
)
def test_a_replaced_level_keeps_its_medal_until_a_better_is_won(tmp_path, bests, medal):
    times = ParTimes(tmp_path)
    times.add(par("old", 1000))
    times.add(par("new", 100))
    times.path.write_text(times.to_json())
    assert ParTimes(tmp_path).medal("hill", "balanced", bests.get) == medal


@pytest.mark.parametrize("text", ["", "[]", '{"hill": {"heavy": {"a": "slow"}}}'])
def test_a_damaged_file_is_named(tmp_path, text):
    (tmp_path / PAR_TIMES_FILE).write_text(text)
    with pytest.raises(ValueError, match=r"par-times\.json is damaged"):
        ParTimes(tmp_path)
