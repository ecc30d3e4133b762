"""rainhop trace, run as a script would run it."""

import json
import subprocess
import sysconfig
from pathlib import Path

import pytest

from tests.playing import BRUTE_START, BRUTE_WIN, ROOMS

TRACE = [Path(sysconfig.get_path("scripts")) / "rainhop", "trace"]
ROOM = ROOMS / "room.tmx"


def trace(*arguments):
    return subprocess.run([*TRACE, *arguments], capture_output=True, text=True, check=False)


def lines(*arguments):
    result = trace(*arguments)
    assert (result.returncode, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_line_is_the_state_after_its_step():
    first, second, third = lines(ROOM, "--inputs", "R RJ K")
    things = first.pop("things")
    assert first == {
        "step": 1,
        "character": "balanced",
        "x": pytest.approx(6.03),
        "y": 2.0,
        "vx": 1.5,
        "vy": 0.0,
        "grounded": True,
        "alive": True,
        "gems": 0,
        "events": [],
    }
    assert [thing["class"] for thing in things] == ["patroller", "patroller", "charger", "cannon", "flyer"]
    assert things[2] == {"class": "charger", "x": pytest.approx(39.95), "y": 2.0, "state": "walk"}
    assert (second["events"], second["grounded"]) == (["jump"], False)
    assert (third["events"], third["alive"]) == (["death"], False)


def test_a_character_is_put_at_a_place_and_respawns_at_the_start():
    run = lines(ROOM, "--inputs", "R K .*40", "--character", "heavy", "--at", "16,2")
    assert (run[0]["x"], run[0]["vx"]) == pytest.approx((16.015, 0.75))
    assert (run[-1]["x"], run[-1]["events"]) == (6, ["respawn"])


def test_the_trace_ends_when_the_level_is_complete():
    run = lines(ROOMS / "arena.tmx", "--inputs", f"{BRUTE_WIN} .*50", "--at", "{},{}".format(*BRUTE_START))
    assert [line["step"] for line in run if "complete" in line["events"]] == [len(run)]
    [boss] = run[-1]["things"]
    assert (boss["class"], boss["state"], boss["health"]) == ("boss", "dead", 0)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ([ROOM], "--inputs"),
        ([ROOM, "--inputs", "R*5 X"], "'X'"),
        ([ROOM, "--inputs", "LR"], "'LR'"),
        ([ROOM, "--inputs", "R*999999999"], "hour"),
        ([ROOM, "--inputs", "R", "--character", "wizard"], "wizard"),
        ([ROOM, "--inputs", "R", "--at", "nan,2"], "nan,2"),
        ([ROOM, "--inputs", "R", "--at", "1,1"], "does not fit"),
        ([ROOM, "--inputs", "R", "--at", "1e300,2"], "does not fit"),
        (["missing.tmx", "--inputs", "R"], "missing.tmx"),
        ([ROOMS / "cell.png", "--inputs", "R"], "cell.png"),
    ],
)
def test_bad_input_gets_a_message_and_status_2(arguments, named):
    result = trace(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert named in result.stderr
    assert "Traceback" not in result.stderr


def test_a_reader_may_close_the_pipe_early():
    command = [*TRACE, ROOM, "--inputs", ".*50000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["step"] == 1
        process.stdout.close()
        assert process.stderr.read() == b""
