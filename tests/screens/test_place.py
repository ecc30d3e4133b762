"""Where Continue leads, and what may move it."""

import pytest
from click.testing import CliRunner

from game.cli.main import rainhop
from game.levels.campaign import campaign
from game.levels.packs import pack_listing
from game.modes.courses import par_of
from game.modes.progress import has_begun, is_open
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
    profile.note_journey(FIRST_JOURNEY)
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
        player.choose("Extras", "Full run: The road to Heaven")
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
    assert not has_begun(profile)
    assert not any(is_open(profile, pack_listing(name)) for name in ("1-2", "1-3"))


def test_the_usual_hero_can_be_chosen_over_the_commands(play):
    player = play("1-1 --character light", MemoryStorage())
    player.tap("Escape")
    player.choose("Heroes")
    assert player.ui.top.items()[player.ui.top.focus].label == "Fox"
    player.choose("Toad")
    assert player.world.stage.setup.character == "balanced"


def test_an_older_export_does_not_move_continue_back():
    player = Player(storage=save_at("2-3"))
    player.drop("save.json", export_save(Profile(save_at("1-2"))).encode())
    player.choose("Import", "Continue")
    assert player.level == "2-3"


def test_an_ending_that_was_earned_but_not_seen_plays_on_continue():
    storage = save_at("4-6")
    Profile(storage).note("cleared", "4-6")
    for _reload in range(2):
        player = continued(storage)
        assert (player.screen, player.host.tune) == ("story", "ending")
    player.tap("Escape", "Escape", "Escape")
    assert player.screen == "tally"
    assert continued(storage).host.tune != "ending"


def test_the_story_and_the_tally_can_be_seen_again():
    storage = save_at("4-6")
    Profile(storage).note("cleared", "4-6")
    continued(storage).tap("Enter", "Enter", "Enter")
    for label, screen in (("The opening", "story"), ("The ending", "story"), ("The tally", "tally")):
        player = Player(storage=storage)
        player.choose("Extras")
        player.choose(next(item.label for item in player.ui.top.items() if item.label.startswith(label)))
        assert player.screen == screen


def test_replaying_an_early_level_does_not_move_continue_back():
    storage = save_at("3-1")
    player = Player(at_level("1-1"), storage=storage)
    player.perform(par_of("1-1", "balanced").inputs)
    player.wait(1.3)
    player.choose("Next")
    assert continued(storage).level == "3-1"


def test_a_level_chosen_on_the_map_opens_whatever_another_window_has_done():
    player = Player(storage=save_at("1-1"))
    player.choose("Levels")
    Player(at_level("1-1"), storage=player.host.storage).perform(par_of("1-1", "balanced").inputs)
    player.choose("1-1")
    assert player.level == "1-1"


def test_skipping_the_last_level_leads_to_the_ending():
    player = Player(at_level("4-6"))
    player.tap("Escape")
    player.choose("Assists", "Skip this level")
    assert (player.screen, player.host.tune) == ("story", "ending")
