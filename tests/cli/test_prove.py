import json

import pytest
from PIL import Image

from tests.cli.terminal import run
from tests.playing import flat, tmx
from tests.prover.puzzles import carve

THINGS = (
    ("start", 10, 2),
    ("gem", 3, 3),
    ("gem", 15, 3.5),
    ("checkpoint", 20, 2),
    ("lotus", 6, 3),
    ("exit", 36, 2),
)


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tunnel.tmx").write_text(tmx(carve(40, 8, (1, 2, 39, 5)), *THINGS))


def prove(options=""):
    return run(f"prove tunnel.tmx --first --jobs 1 {options}")


def test_what_it_writes_verifies():
    assert prove("--character heavy --margin --cleared --lotus --out run.json").exit_code == 0
    result = run("verify run.json --lotus")
    assert result.exit_code == 0
    assert "heavy" in result.stdout
    assert "lotus, margin, cleared" in result.stdout


@pytest.mark.parametrize("checkpoint", ["1", "21,2"])
def test_from_a_checkpoint_it_holds_only_what_cannot_be_missed(checkpoint):
    fields = json.loads(prove(f"--from {checkpoint}").stdout)
    assert (fields["checkpoint"], fields["holding"]) == ([20, 2], [["gem", 15, 3.5]])


def test_what_is_held_can_be_stated():
    assert json.loads(prove("--from 1 --holding 3,3").stdout)["holding"] == [["gem", 3, 3]]
    assert "holding" not in json.loads(prove("--from 1 --holding none").stdout)


def test_an_old_proof_that_still_wins_is_kept(tmp_path):
    prove("--prefix .*35 --out old.json")
    assert prove("--mend old.json").stdout == (tmp_path / "old.json").read_text()


def test_a_failure_says_not_found_draws_a_picture_and_keeps_the_old_file(tmp_path):
    (tmp_path / "high.tmx").write_text(tmx(flat(20, 30), ("start", 3, 2), ("gem", 9, 27), ("exit", 17, 2)))
    (tmp_path / "run.json").write_text("old")
    result = run("prove high.tmx --seconds 0.5 --out run.json --picture got.png")
    assert result.exit_code == 1
    assert "Not found" in result.stderr
    assert "gem at 9,27" in result.stderr
    assert "impossible" not in result.output
    assert (tmp_path / "run.json").read_text() == "old"
    with Image.open("got.png") as picture:
        assert picture.height > picture.width


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--from 2", "no checkpoint"),
        ("--from 30,2", "no checkpoint"),
        ("--from 1 --holding 30,2", "no gem"),
        ("--holding none", "needs --from"),
        ("--prefix X", "token 1"),
        ("--prefix K", "dies"),
        ("--mend nothing.json", "cannot be read"),
        ("--out nowhere/run.json", "no such folder"),
        ("--via 1", "two numbers"),
    ],
)
def test_bad_input_is_explained(options, words):
    result = prove(options)
    assert result.exit_code == 2
    assert words in result.stderr
