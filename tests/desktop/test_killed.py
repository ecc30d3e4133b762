import json
import random
import signal
import sys
from pathlib import Path

from game.saves.save import fresh_save, read_save
from tests.desktop.game_window import GameWindow

KILLS = 10
CALLS = 70  # over two saves' worth


def test_a_kill_at_a_random_point_of_saving_loses_at_most_that_save(display, tmp_path):
    settings = tmp_path / "settings.txt"
    settings.write_text(json.dumps({"format": 2, "settings": {"music": 0}, "bindings": {}}))
    save = fresh_save()
    save["progress"] |= {"cleared": ["1-1"], "seen": ["opening"]}
    (tmp_path / "save.txt").write_text(json.dumps(save))
    outcomes = set()

    # Each game starts on what the last one left, and turns the music up, a save to each step.
    for kill_at in random.Random(5).sample(range(1, CALLS), KILLS):
        before = json.loads(settings.read_text())["settings"]["music"]
        key, change = ("Right", 10) if before <= 50 else ("Left", -10)
        command = ["env", f"KILL_AT={kill_at}", sys.executable, Path(__file__).with_name("killed.py")]
        (tmp_path / "state.json").unlink(missing_ok=True)
        with GameWindow(display, tmp_path, command=command) as game:
            game.wait_for_title()
            game.run("xdotool", "key", *["Down"] * 5, "Return", *["Down"] * 3, "Return", *[key] * 4)
            status, output = game.ending()
        assert status == -signal.SIGKILL

        after = json.loads(settings.read_text())
        assert read_save((tmp_path / "save.txt").read_text())["progress"] == save["progress"]
        outcomes.add((after["settings"]["music"] - before) // change - output.count("saved"))

    assert outcomes == {0, 1}  # the interrupted save is lost, or it is there
    assert not list(tmp_path.glob("*damaged*"))
