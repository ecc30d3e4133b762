import json
import textwrap

import pytest

from game.hosts.protocol import DRAW_SIZE, Input
from game.levels.packs import pack_listing
from game.modes.courses import custom_course, pack_course, par_of
from game.modes.destinations import ToMap
from game.modes.mode import Mode
from game.modes.progress import is_open
from game.replays.input_text import parse
from game.replays.medals import medal_for
from game.replays.replay import read_replay
from game.replays.verify import verify
from game.sim.setup import Setup
from game.view.hero import GHOST_OPACITY
from game.view.hud import clock_text
from tests.playing import field
from tests.stand_in_host import Player, at_level

SPRINT = field(("checkpoint", 14, 2), ("exit", 24, 2))


def sprinter(**host):
    return Player(lambda profile: Mode(profile, custom_course(SPRINT)), **host)


def finish(player, wait=0):
    player.perform(parse(f".*{wait} R*100"))
    player.wait(3)
    return player.ui.stack[0].outcome


def test_medals_are_at_1_2_and_1_6_and_2_5_times_par():
    steps = (1200, 1201, 1600, 1601, 2500, 2501)
    assert [medal_for(n, 1000) for n in steps] == ["gold", "silver", "silver", "bronze", "bronze", None]


def test_matching_the_par_earns_gold(winner):
    assert winner.ui.stack[0].outcome.medal == "gold"


def test_the_time_counts_deaths_but_not_pauses():
    player = sprinter()
    clean = finish(player).steps
    player.tap("KeyR", "Escape")
    player.wait(3)
    player.choose("Back to the checkpoint")
    player.frame(Input("down", "ArrowRight"))
    player.wait(5)
    assert player.ui.stack[0].outcome.steps == clean + 1 + 40  # the step of the death, and 0.8 s


def test_only_a_faster_run_replaces_the_best_and_the_ghost_tells_the_gap():
    player = sprinter()
    first = finish(player, wait=20)
    assert (first.old_best, first.gap) == (None, None)
    assert finish(player, wait=30).gap == 10
    assert finish(player, wait=5).gap == -15
    assert finish(sprinter(storage=player.host.storage), wait=5).gap == 0


def test_the_gap_shows_at_a_checkpoint(monkeypatch):
    player = sprinter()
    finish(player)
    texts = []
    monkeypatch.setattr(
        "game.screens.play.play.draw_readout", lambda _, row, icon, text, *rest: texts.append(text)
    )
    player.perform(parse(".*25 R*45"))
    assert texts[-1] == "+0.50"


def test_a_ghost_never_affects_play_and_keeps_its_path_after_a_restart():
    player = sprinter()
    alone = finish(player).replay
    path = player.ui.stack[0].playback.run.ghost.path
    assert finish(player).replay == alone
    again = sprinter(storage=player.host.storage)
    again.wait(3)
    assert again.ui.top.pacer.ghost.path == path


def test_bests_are_kept_by_character_and_by_level_hash():
    player = sprinter()
    finish(player)
    moved = custom_course(field(("exit", 25, 2)))
    assert (
        Player(lambda profile: Mode(profile, moved), storage=player.host.storage).ui.top.pacer.ghost is None
    )
    player.profile.choose(character="light")
    assert finish(player).old_best is None


@pytest.mark.parametrize("assist", [{"speed": 50}, {"invincible": True}, {"extra_jump": True}])
def test_an_assisted_run_is_marked_replays_and_never_replaces_an_unassisted_best(assist):
    player = sprinter()
    honest = finish(player, wait=50)
    player.profile.choose(**assist)
    player.perform(parse("R*220"))
    outcome = player.ui.stack[0].outcome
    replay = read_replay(outcome.replay.to_json().encode())
    assert outcome.assisted
    assert replay.assisted
    assert verify(replay, SPRINT).steps == outcome.steps < honest.steps
    assert player.profile.best(custom_course(SPRINT).record("balanced")).steps == honest.steps


def test_half_speed_runs_half_the_steps():
    player = sprinter()
    player.profile.choose(speed=50)
    player.perform([])
    player.wait(2)
    assert player.world.steps == 50


def test_the_par_can_be_raced():
    player = Player(ToMap())
    player.choose("Ghost: My best", "1-1")
    player.tap("Enter")
    assert player.ui.top.pacer.ghost.steps == par_of("1-1", "balanced").steps


def ghosts_drawn(player):
    return player.frame()[DRAW_SIZE - 1 :: DRAW_SIZE].count(GHOST_OPACITY)


def test_a_ghost_chosen_in_the_pause_comes_or_goes_at_once_and_the_run_goes_on():
    player = Player(at_level("1-1"))
    shown = [ghosts_drawn(player)]
    for _choice in ("Par", "Off"):
        player.wait(0.2)
        player.tap("Escape")
        player.choose("Options", "Ghost", "Back", "Resume")
        shown.append(ghosts_drawn(player))
    assert shown == [0, 1, 0]
    assert player.world.steps > 20


def test_a_ghost_turned_on_part_of_the_way_through_tells_the_gap():
    player = sprinter()
    finish(player)
    player.profile.choose(ghost="off")
    player.perform(parse(".*9"))
    player.tap("Escape")
    player.choose("Options", "Ghost", "Back", "Resume")
    waited = player.world.steps
    player.frame(Input("down", "ArrowRight"))
    player.wait(3)
    assert player.ui.stack[0].outcome.gap == waited >= 10


def test_a_code_mangled_by_a_chat_program_can_be_raced(winner):
    winner.choose("Share", "Show a code")
    mangled = "beat this:\r\n> " + "\r\n> ".join(textwrap.wrap(winner.host.fields[-1], 40)) + " \u200b gl"
    friend = Player()
    friend.frame(Input("text", mangled))
    friend.choose("Race")
    assert (friend.level, friend.ui.top.pacer.ghost.steps) == ("1-1", par_of("1-1", "balanced").steps)


def test_a_saved_file_can_be_dropped_and_watched_with_pause_step_and_speed(winner):
    winner.choose("Share", "Save a file")
    friend = Player()
    friend.drop("run.json", winner.host.files["1-1.balanced.json"].encode())
    friend.choose("Watch", "Pause")
    friend.wait(1)
    friend.choose("Step", "Step")
    assert (friend.screen, friend.world.steps) == ("watch", 2)
    friend.choose("Speed ×1", "Play")
    friend.wait(1)
    assert friend.world.steps == 2 + 2 * 51
    friend.wait(60)
    assert friend.world.complete
    assert not friend.profile.has("cleared", "1-1")


def test_racing_a_locked_level_does_not_open_the_campaign():
    player = Player()
    player.drop("run.json", par_of("1-2", "balanced").to_json().encode())
    player.choose("Race")
    player.perform(par_of("1-2", "balanced").inputs)
    assert player.world.complete
    assert not is_open(player.profile, pack_listing("1-2"))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"level_hash": "0"}, "for another version of the level"),
        ({"rules": 99}, "newer Rainhop"),
        ({"inputs": "R*x"}, "damaged"),
        ({"steps": 180_001, "inputs": "R*180001"}, "more than an hour"),
        ({"format": 2}, "newer Rainhop"),
    ],
)
def test_a_run_that_cannot_be_opened_says_why(change, words):
    player = Player()
    player.drop("run.json", json.dumps(pack_course("1-1").par_run("light").to_fields() | change).encode())
    assert words in player.ui.top.words()


def test_a_race_is_run_with_the_rivals_hero_and_leaves_the_players_choice_alone():
    player = Player()
    player.drop("run.json", par_of("1-1", "heavy").to_json().encode())
    player.choose("Race")
    assert (player.world.stage.setup.character, player.profile.settings.character) == (
        "heavy",
        "balanced",
    )


@pytest.mark.parametrize(
    "change",
    [{"margin": True}, {"cleared": True}, {"at": [20, 2]}, {"checkpoint": [14, 2]}],
)
def test_a_run_under_other_conditions_says_so_and_is_only_watched(change):
    player = sprinter()
    player.drop("run.json", json.dumps(finish(player).replay.to_fields() | change).encode())
    assert "practice" in player.ui.top.words()
    assert [item.label for item in player.ui.top.items()] == ["Watch", "Back"]
    player.choose("Watch")
    player.wait(1)
    assert (player.screen, player.world.steps) == ("watch", 50)
    assert player.world.stage.setup != Setup()


def test_a_run_that_sets_no_record_claims_none(monkeypatch):
    player = sprinter()
    best = finish(player, wait=50).steps
    monkeypatch.setattr("game.replays.recorder.MAX_STEPS", 10)
    texts = []
    for module in ("screens.play.results", "ui.widgets"):
        monkeypatch.setattr(f"game.{module}.draw_text", lambda _, text, *rest, **more: texts.append(text))
    assert finish(player).steps < best
    assert "New best!" not in texts
    assert texts[texts.index("Best") + 1] == clock_text(best)


def test_a_restart_does_not_unpack_the_ghost_again():
    player = sprinter()
    finish(player)
    player.tap("KeyR")
    ghost = player.ui.top.pacer.ghost
    player.tap("KeyR")
    assert player.ui.top.pacer.ghost is ghost is not None
