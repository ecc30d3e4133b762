"""Every shipped level can be won by every hero that it allows. docs/prover.md says how to make a proof."""

from functools import cache
from pathlib import Path

import pytest

from game.levels.campaign import campaign
from game.levels.identity import level_hash
from game.levels.load import load_level
from game.paths import LEVELS
from game.prover.goals import has_every_lotus
from game.prover.prove import Task, prove
from game.prover.runs import at_human_pace
from game.replays.replay import ReplayError, read_replay
from game.replays.verify import verify
from game.sim.characters import CHARACTERS
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.things.gem import Gem
from game.work import finish
from tests.playing import reference_room

PROOFS = Path(__file__).parent / "proofs"
PARS = [path.name for path in sorted(PROOFS.glob("*.json")) if path.name.count(".") == 2]
OTHERS = sorted({path.name for path in PROOFS.glob("*.json")} - set(PARS))


@cache
def level_called(name):
    return load_level(LEVELS / f"{name}.tmx")


def fair_win(file):
    proof = read_replay((PROOFS / file).read_bytes())
    world = verify(proof, level_called(file.split(".")[0])).world
    assert world.deaths == 0
    assert not proof.assisted
    assert at_human_pace(proof.inputs)
    return proof, world


@pytest.mark.parametrize("name", campaign())
def test_a_level_has_all_its_proofs(name):
    level = level_called(name)
    assert (PROOFS / f"{name}.{level.heroes[0]}.margin.json").exists()
    for hero in level.heroes:
        stage = Stage(level, Setup(hero))
        assert f"{name}.{hero}.json" in PARS
        setups = [read_replay(path.read_bytes()).setup for path in PROOFS.glob(f"{name}.{hero}.*.json")]
        assert {Stage(level, setup).start for setup in setups if setup.cleared} == set(stage.respawn_points)
    if any(thing.kind == "lotus" for thing in level.things):
        assert (PROOFS / f"{name}.{level.heroes[0]}.lotus.json").exists()


@pytest.mark.parametrize("file", PARS)
def test_each_character_wins_each_level_in_its_par_run(file):
    proof, _ = fair_win(file)
    assert proof.setup == Setup(file.split(".")[1], rules=proof.setup.rules)
    assert read_replay((LEVELS / "pars" / file).read_bytes()) == proof


@pytest.mark.parametrize("file", OTHERS)
def test_any_other_proof_shows_what_its_name_says(file):
    proof, world = fair_win(file)
    assert (proof.setup.character, proof.setup.at) == (file.split(".")[1], None)
    assert proof.setup.cleared or ".cleared" not in file
    assert proof.setup.margin or ".margin" not in file
    assert (world.lotuses and has_every_lotus(world)) or ".lotus" not in file
    assert (proof.setup.checkpoint and proof.setup.cleared) or ".from" not in file


@pytest.fixture(scope="module")
def room():
    return reference_room("room")


@pytest.fixture(scope="module")
def proof(room):
    return finish(prove(Task(room, Setup()))).proof


def test_a_changed_level_fails_its_proof(room, proof):
    changed = room._replace(things=(*room.things, Gem(4, 32)))
    with pytest.raises(ReplayError, match="another version"):
        verify(proof, changed)
    with pytest.raises(ReplayError, match="does not finish"):
        verify(proof._replace(level_hash=level_hash(changed)), changed)


def test_a_changed_rule_fails_a_proof(room, proof, monkeypatch):
    monkeypatch.setitem(CHARACTERS, "balanced", CHARACTERS["balanced"]._replace(jump_height=5.49))
    with pytest.raises(ReplayError) as caught:
        verify(proof, room)
    assert caught.value.cause == "differs"
