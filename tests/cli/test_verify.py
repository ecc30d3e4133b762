from pathlib import Path

import pytest

from tests.cli.terminal import run, save_run
from tests.playing import flat, tmx

MAP = tmx(flat(), ("start", 3, 2), ("lotus", 10, 12), ("exit", 36, 2))


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("field.tmx").write_text(MAP)
    save("good.json")


def save(path, **changes):
    save_run(path, MAP, "R*300", **changes)


def verify(arguments):
    return run(f"verify {arguments}")


def test_finds_the_level_beside_the_replay():
    result = verify("good.json --difficulty")
    assert result.exit_code == 0
    assert "verified: field, balanced" in result.stdout
    assert "0.000 deaths" in result.stdout


@pytest.mark.parametrize(
    ("changes", "status", "words"),
    [
        ({"inputs": "R*9", "steps": 9}, 1, "does not finish"),
        ({"level_hash": "0"}, 1, "another level"),
        ({"rules": 99}, 2, "rules version 99"),
        ({"inputs": "?"}, 2, "damaged"),
        ({"steps": 180_001}, 2, "too long"),
    ],
)
def test_a_bad_replay_sets_the_status_and_the_rest_are_still_checked(changes, status, words):
    save("bad.json", **changes)
    result = verify("bad.json good.json")
    assert result.exit_code == status
    assert words in result.stderr
    assert "good.json: verified" in result.stdout


def test_a_missing_file_is_bad_input():
    assert verify("absent.json").exit_code == 2


@pytest.mark.parametrize("name", ["../field", "../field.tmx", "{folder}/field", "*"])
def test_never_follows_a_path_that_a_replay_names(name, tmp_path):
    Path("inner").mkdir()
    save("inner/run.json", level=name.format(folder=tmp_path))
    result = verify("inner/run.json")
    assert result.exit_code == 2
    assert "--level" in result.stderr
    assert verify("inner/run.json --level field.tmx").exit_code == 0


def test_a_run_that_leaves_the_lotus_is_no_lotus_proof():
    result = verify("good.json --lotus")
    assert result.exit_code == 1
    assert "without the lotus" in result.stderr


@pytest.mark.parametrize("file", ["co\u0301c.tmx", "c\u00f3c.TMX"])
def test_finds_a_level_whose_file_name_has_its_accents_apart_or_ends_in_capitals(file):
    Path("field.tmx").rename(file)
    save("run.json", level="c\u00f3c")
    assert verify("run.json").exit_code == 0
