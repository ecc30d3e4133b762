"""Where Continue leads, and what may move it."""

import pytest
from click.testing import CliRunner
from game.screens.place import is_open, last_level

from game.cli.main import rainhop
from game.levels.campaign import campaign
from game.modes.courses import par_of
from game.saves.profile import Profile
from game.saves.save import FIRST_JOURNEY
from game.saves.transfer import export_save
from tests.stand_in_host import MemoryStorage, Player, at_level


def save_at(name):
    storage = MemoryStorage()
    profile = Profile(storage)
    profile.note("seen", "opening")
    for earlier in campaign()[: campaign().index(name)]:
        profile.note("cleared", earlier)
    profile.note_place(FIRST_JOURNEY, name)
    return storage


def continued(storage):
    player = Player(storage=storage)
    player.tap("Enter")
    return player


@pytest.fixture
def play(monkeypatch):
    """Runs `rainhop play` on the stand-in host."""

    def run(arguments, storage):
        starts = []
        monkeypatch.setattr("game.cli.play.open_window", starts.append)
        CliRunner().invoke(rainhop, f"play {arguments}", catch_exceptions=False)
        return Player(*starts, storage=storage)

    return run


@pytest.mark.parametrize("way", ["full run", "race", "command"])
def test_an_outing_to_the_first_level_keeps_the_players_place(way, play):
    storage, run = save_at("2-3"), par_of("1-1", "balanced")
    player = play("1-1", storage) if way == "command" else Player(storage=storage)
    if way == "full run":
        player.choose("Extras", "Full run")
    elif way == "race":
        player.drop("run.json", run.to_json().encode())
        player.choose("Race")
    player.perform(run.inputs)
    assert player.world.complete
    assert continued(storage).level == "2-3"


def test_playing_a_locked_level_by_command_opens_nothing(play):
    storage = MemoryStorage()
    player = play("1-2", storage)
    player.perform(par_of("1-2", "balanced").inputs)
    assert player.world.complete
    profile = Profile(storage)
    assert (last_level(profile), is_open(profile, "1-2"), is_open(profile, "1-3")) == (None, False, False)


def test_the_usual_hero_can_be_chosen_over_the_commands(play):
    player = play("1-1 --character light", MemoryStorage())
    player.tap("Escape")
    player.choose("Heroes")
    assert player.ui.top.items()[player.ui.top.focus].value == "light"
    player.choose("balanced")
    assert player.world.stage.setup.character == "balanced"


def test_an_older_export_does_not_move_continue_back():
    player = Player(storage=save_at("2-3"))
    player.drop("save.json", export_save(Profile(save_at("1-2"))).encode())
    player.choose("Import", "Continue")
    assert player.level == "2-3"


def test_an_ending_that_was_earned_but_not_seen_plays_on_continue():
    storage = save_at(campaign()[-1])
    Profile(storage).note("cleared", campaign()[-1])
    assert continued(storage).host.tune == "ending"
    assert continued(storage).level == campaign()[-1]


def test_skipping_the_last_level_leads_to_the_ending():
    player = Player(at_level(campaign()[-1]))
    player.tap("Escape")
    player.choose("Assists", "Skip this level")
    assert (player.screen, player.host.tune) == ("story", "ending")
