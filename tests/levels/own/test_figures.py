"""A hero's own figures change the run, and are part of its identity."""

import json
from random import Random

import pytest

from game.levels.identity import level_hash
from game.levels.load import load_level
from game.levels.own.manifest import BOUNDS
from game.sim.buttons import Buttons
from game.sim.characters import CHARACTERS, Character
from game.sim.collision import is_free
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World
from tests.cli.terminal import run
from tests.levels.own.games import ENDS, write_game
from tests.playing import everything_room, tmx

SPRINGY = "[hero.bear]\njump_height = 7.5\nair_jumps = 1"


def test_the_prover_uses_the_figures_and_its_proof_fits_no_others(tmp_path):
    rows = ["." * 20] * 9 + ["." * 8 + "#" * 12] * 9 + ["#" * 20] * 2
    cliff = {"levels/a.tmx": tmx("\n".join(rows), ENDS[0], ("exit", 14, 11))}
    path, proof = write_game(tmp_path, SPRINGY, cliff), tmp_path / "proof.json"
    assert run(f"prove {path} --character bear --first --jobs 1 --out {proof}").exit_code == 0
    assert run(f"verify {proof} --level {path}").exit_code == 0
    write_game(tmp_path, SPRINGY.replace("7.5", "7.4"), cliff)
    assert "another version" in run(f"verify {proof} --level {path}").stderr
    write_game(tmp_path, "[hero.bear]", cliff)
    trace = run(f"trace {path} --character bear --inputs J*40").stdout.splitlines()
    assert max(json.loads(line)["y"] for line in trace) == pytest.approx(2 + 4.2, abs=0.1)


def test_a_name_or_the_usual_figures_change_no_hash(tmp_path):
    usual = level_hash(load_level(write_game(tmp_path)))
    assert level_hash(load_level(write_game(tmp_path, '[hero.toad]\nname = "A"\nrun_speed = 9'))) == usual


def test_a_game_has_only_the_heroes_that_it_lists_or_describes(tmp_path):
    assert load_level(write_game(tmp_path, SPRINGY)).heroes == ("heavy",)
    assert load_level(write_game(tmp_path, 'heroes = ["fox", "toad"]', heroes="fox, bear")).heroes == (
        "light",
    )


def test_every_figure_has_bounds_that_hold_our_own_heroes():
    assert tuple(BOUNDS) == Character._fields
    for character in CHARACTERS.values():
        assert all(
            least <= figure <= most for figure, (least, most) in zip(character, BOUNDS.values(), strict=True)
        )


def test_no_figures_within_the_bounds_put_a_hero_inside_a_wall():
    random, room = Random(0), everything_room()
    for _ in range(24):
        figures = Character(*map(random.choice, BOUNDS.values()))
        world = World(Stage(room._replace(figures={"balanced": figures}), Setup(invincible=True)))
        for _ in range(40):
            buttons = Buttons(random.choice((-1, 1, 1)), random.random() < 0.6)
            for _ in range(12):
                world.step(buttons)
                walls = world.stage.index.near(world.body.x, world.body.y).blocks
                walls = [block for block in walls if block.kind == "terrain"]
                assert not world.alive or is_free(world.body.rect(), walls), figures
