import json

import pytest

from game.replays.ghost import ReplayGhost
from game.replays.input_text import parse
from game.replays.recorder import Recorder
from game.replays.replay import ReplayError, from_fields, read_replay
from game.replays.verify import verify
from game.sim.setup import Setup
from game.sim.stage import Stage
from tests.playing import flat, make_level

LEVEL = make_level(flat(), ("start", 3, 2), ("checkpoint", 9, 2), ("gem", 6, 3), ("exit", 36, 2))


def record(*args, **setup):
    run = Recorder(Stage(LEVEL, Setup(*args, **setup)))
    for buttons in parse("R*60 RJ*10 R*300"):
        run.step(buttons)
    return run


def refusal(**changes):
    with pytest.raises(ReplayError) as caught:
        verify(from_fields(record().replay().to_fields() | changes), LEVEL)
    return caught.value.cause


def test_the_file_has_the_documented_fields():
    fields = json.loads(record().replay().to_json())
    assert set(fields) == {"format", "rules", "level", "level_hash", "character", "steps", "digest", "inputs"}
    assert fields["inputs"] == f"R*60 RJ*10 R*{fields['steps'] - 70}"


@pytest.mark.parametrize(
    "setup",
    [
        {},
        {"character": "heavy", "margin": True, "cleared": True},
        {"invincible": True, "extra_jump": True, "at": (4.5, 2.0)},
        {"checkpoint": (9.0, 2.0), "holding": (("gem", 6.0, 3.0),)},
    ],
)
def test_a_run_survives_as_json_and_as_a_code(setup):
    replay = record(**setup).replay()
    for text in (replay.to_json(), replay.to_code()):
        assert read_replay(text.encode()) == replay
    assert verify(from_fields(replay.to_fields()), LEVEL).world.complete


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 99}, "newer"),
        ({"rules": 0}, "damaged"),
        ({"rules": 99, "inputs": "Z*3"}, "newer"),
        ({"level_hash": "0"}, "other_level"),
        ({"steps": 180_001}, "too_long"),
        ({"inputs": "R*999999999999"}, "too_long"),
        ({"steps": 3}, "damaged"),
        ({"steps": True}, "damaged"),
        ({"inputs": None}, "damaged"),
        ({"character": "crab"}, "damaged"),
        ({"at": [float("nan"), 1]}, "damaged"),
        ({"at": [5, 0]}, "damaged"),
        ({"checkpoint": [20, 2]}, "damaged"),
        ({"holding": [["gem", 20, 2]]}, "damaged"),
        ({"holding": [["exit", 36, 2]]}, "damaged"),
        ({"holding": [["gem"]]}, "damaged"),
        ({"inputs": "R*10", "steps": 10}, "differs"),
        ({"inputs": "R*400", "steps": 400}, "differs"),
        ({"digest": "0"}, "differs"),
    ],
)
def test_a_refusal_says_why(changes, cause):
    assert refusal(**changes) == cause


@pytest.mark.parametrize("data", [b"", b"[]", b"\xff\xfe\x00", b"[" * 100_000, b"RainhopRun:AAAA"], ids=len)
def test_what_is_not_a_replay_is_damaged(data):
    with pytest.raises(ReplayError, match="damaged"):
        read_replay(data)


def test_a_ghost_made_from_a_runs_inputs_takes_the_same_path():
    run = record()
    ghost = ReplayGhost(run.world.stage, run.inputs, run.ghost.splits)
    for step in range(run.steps):
        ghost.keep_up(step)
        assert ghost.path == run.ghost.path[: step + 2]
    assert list(ghost.splits) == ["9,2"]
