"""What all the commands share: folders of levels, heroes' two names, places' two names, and code pages."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.cli.terminal import run, save_run
from tests.levels.maps import infinite
from tests.playing import flat, tmx

ENDS = (("start", 3, 2), ("exit", 12, 2))
MAP = tmx(flat(40, 10), *ENDS)


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("pack/proofs").mkdir(parents=True)
    Path("pack/field.tmx").write_text(MAP)
    save_run("pack/proofs/run.json", MAP, "R*300")


def test_check_takes_each_level_of_a_folder_in_order():
    Path("pack/10.tmx").write_text(tmx(flat(), *ENDS, ("gem", 45, 4)))
    Path("pack/2.TMX").write_text(MAP)
    Path("pack/._2.tmx").write_bytes(b"\0\5")
    result = run("check pack")
    assert result.exit_code == 1
    assert result.output.replace(os.sep, "/").splitlines() == [
        "pack/2.TMX: no faults",
        "error: pack/10.tmx: layer 'things', object 3, tile 45,15: this gem is outside the map "
        "(for --at or --via: 45,4)",
        "pack/field.tmx: no faults",
    ]


@pytest.mark.parametrize(
    "command", ["check", "prove", "play", "trace --inputs R", "render --out a", "verify"]
)
def test_an_empty_folder_is_bad_input(command):
    Path("empty").mkdir()
    result = run(f"{command} empty")
    assert (result.exit_code, "empty has no " in result.stderr) == (2, True)


def test_prove_verify_and_render_take_a_folder():
    Path("pack/two.tmx").write_text(MAP)
    assert run("prove pack --character bear --first --jobs 1 --out pack/proofs").exit_code == 0
    result = run("verify pack")
    assert result.exit_code == 0
    assert all(f"{name}.heavy.json: verified: {name}, heavy" in result.stdout for name in ("field", "two"))
    assert run("render pack --out pictures").exit_code == 0
    assert sorted(path.name for path in Path("pictures").iterdir()) == ["field.png", "two.png"]
    for line in ("prove pack --out one.json", "prove pack --via 3,3", "trace pack --inputs R"):
        assert run(line).exit_code == 2


def test_a_proof_is_named_after_the_hero_whom_its_level_chooses():
    Path("pack/two.tmx").write_text(tmx(flat(40, 10), *ENDS, heroes="fox"))
    assert run("prove pack --first --out found").exit_code == 0
    assert sorted(path.name for path in Path("found").iterdir()) == ["field.balanced.json", "two.light.json"]


def test_a_folder_with_one_level_stands_for_it():
    assert run("trace pack --inputs R*3").stdout == run("trace pack/field.tmx --inputs R*3").stdout != ""


def test_verify_finds_the_level_of_a_proof_in_proofs(monkeypatch):
    assert run("verify pack/proofs/run.json").exit_code == 0
    Path("run.json").write_text(Path("pack/proofs/run.json").read_text())
    assert run("verify run.json").exit_code == 2
    assert run("verify run.json --level pack").exit_code == 0
    monkeypatch.chdir("pack/proofs")
    assert run("verify run.json").exit_code == 0


@pytest.mark.parametrize(("hero", "character"), [("toad", "balanced"), ("Fox", "light"), ("BEAR", "heavy")])
def test_a_hero_goes_by_either_name(hero, character):
    proof = run(f"prove pack --first --jobs 1 --character {hero}").stdout
    assert json.loads(proof)["character"] == character


def test_prove_and_check_name_the_same_tile_even_on_an_infinite_map():
    root = ElementTree.fromstring(tmx(flat(40, 10), *ENDS, ("gem", 20.5, 0.5)))
    root.find(".//data").text = "1," + root.find(".//data").text.strip()[2:]  # so that all 10 rows count
    infinite(root, None)
    Path("far.tmx").write_bytes(ElementTree.tostring(root))
    assert (
        "tile -1,4: this gem is buried in terrain (for --at or --via: 20.5,0.5)"
        in run("check far.tmx").stdout
    )
    assert "gem at 20.5,0.5 (tile -1,4 in Tiled)" in run("prove far.tmx --seconds 0.2 --jobs 1").stderr
    assert "at 20.5,0.5 (tile -1,4 in Tiled)" in run("trace far.tmx --inputs R --at 20.5,0.5").stderr


def test_no_command_fails_on_a_name_that_the_console_cannot_show():
    def rainhop(*arguments):
        command = [sys.executable, "-m", "game.cli", *arguments]
        done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    rainhop("new", "Nguyễn/cóc nhỏ.tmx")
    hidden = '<objectgroup name="đồi" visible="0"/></map>'
    Path("Nguyễn/cóc nhỏ.tmx").write_text(MAP.replace("</map>", hidden), "utf-8")
    assert rb"layer '\u0111\u1ed3i': it is hidden" in rainhop("check", "Nguyễn")
    Path("Nguyễn/run.json").write_bytes(rainhop("prove", "Nguyễn", "--first", "--jobs", "1"))
    assert b"verified" in rainhop("verify", "Nguyễn")
