import json
import shutil
from pathlib import Path

import pytest

from game.prover.prove import Prover
from game.replays.medals import ParTimes
from tests.cli.terminal import run
from tests.playing import ROOMS, flat, tmx

LEVEL = (("start", 3, 2), ("checkpoint", 12, 2), ("lotus", 8, 7), ("exit", 36, 2))


@pytest.fixture(autouse=True)
def _in_a_makers_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("proofs").mkdir()
    Path("hill.tmx").write_text(tmx(flat(), *LEVEL))


def prove(name, options=""):
    assert run(f"prove hill.tmx --first --jobs 1 --out proofs/{name}.json {options}").exit_code == 0
    return read(name)


def read(name):
    return json.loads(Path(f"proofs/{name}.json").read_text())


def test_a_changed_level_gets_every_proof_again_and_keeps_its_old_par_time():
    old = prove("hill")
    prove("hill.lotus.a", "--lotus")
    prove("hill.from1", "--from 1 --cleared --character heavy")
    Path("hill.tmx").write_text(tmx(flat(), LEVEL[0], ("checkpoint", 15, 2), *LEVEL[2:], ("gem", 20, 7)))
    result = run("reprove . --effort 0")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "0 kept, 0 mended, 3 remade, 0 failed")
    assert run("verify proofs/hill.json proofs/hill.from1.json --level hill.tmx").exit_code == 0
    assert run("verify proofs/hill.lotus.a.json --level hill.tmx --lotus").exit_code == 0
    assert read("hill.from1")["checkpoint"] == [15, 2]
    versions = {proof["level_hash"]: proof["steps"] for proof in (old, read("hill"))}
    assert ParTimes(Path()).versions("hill", "balanced") == versions
    assert run("reprove .").stdout == "3 kept, 0 mended, 0 remade, 0 failed\n"


def test_a_proof_under_old_rules_moves_to_the_newest():
    shutil.copy(ROOMS / "updraft.tmx", ".")
    shutil.copy(ROOMS / "updraft.rules1.json", "proofs/old.json")
    assert run("reprove . --effort 0").exit_code == 0
    assert read("old")["rules"] == 2
    assert run("verify proofs/old.json --level updraft.tmx").exit_code == 0


def test_what_cannot_be_made_is_named_and_left_alone():
    old = prove("hill")
    Path("proofs/notes.json").write_text("[]")
    Path("hill.tmx").write_text(tmx(flat(40, 30), *LEVEL, ("gem", 20, 27)))
    result = run("reprove . --seconds 0.3")
    assert result.exit_code == 1
    assert "hill.json: left as it was: no run was found" in result.stderr
    assert "notes.json: left as it was: it is damaged" in result.stderr
    assert read("hill") == old


def test_a_folder_with_no_proofs_is_refused():
    result = run("reprove .")
    assert (result.exit_code, "has no proofs" in result.stderr) == (2, True)


def test_all_writes_what_a_level_lacks_and_keeps_the_rest():
    Path("hill.tmx").write_text(tmx(flat(), *LEVEL, heroes="fox, bear"))
    assert run("prove hill.tmx --all --effort 1").stdout.splitlines()[-1] == "8 made"
    names = {path.stem.removeprefix("hill.") for path in Path("proofs").iterdir()}
    each = {f"{hero}{kind}" for hero in ("light", "heavy") for kind in ("", ".cleared", ".from1")}
    assert names == each | {"light.margin", "light.lotus"}
    assert run("verify proofs").exit_code == 0
    assert run("verify proofs/hill.light.lotus.json --lotus").exit_code == 0
    assert ParTimes(Path()).versions("hill", "heavy") == {
        read("hill.heavy")["level_hash"]: read("hill.heavy")["steps"]
    }
    Path("proofs/hill.light.margin.json").unlink()
    assert run("prove . --all").stdout.splitlines()[-1] == "7 kept, 1 made"


def test_all_names_what_it_could_not_reach():
    Path("hill.tmx").write_text(tmx(flat(40, 30), LEVEL[0], LEVEL[-1], ("gem", 20, 27), heroes="bear"))
    result = run("prove hill.tmx --all --seconds 0.2")
    assert result.exit_code == 1
    assert "hill.heavy.json: not made: no run was found to the gem at 20,27" in result.stderr
    assert not list(Path("proofs").iterdir())


def test_all_refuses_an_option_that_is_for_one_proof():
    assert run("prove hill.tmx --all --margin").exit_code == 2


def test_a_par_time_that_another_command_wrote_during_the_search_is_kept(monkeypatch):
    search = Prover.run

    def with_company(self, effort):
        Path("par-times.json").write_text('{"dale": {"heavy": {"0123456789abcdef": 700}}}')
        return search(self, effort)

    prove("hill")
    Path("hill.tmx").write_text(tmx(flat(), *LEVEL, ("gem", 20, 7)))
    monkeypatch.setattr(Prover, "run", with_company)
    assert run("reprove . --effort 0").exit_code == 0
    assert ParTimes(Path()).versions("dale", "heavy") == {"0123456789abcdef": 700}
    assert len(ParTimes(Path()).versions("hill", "balanced")) == 2
