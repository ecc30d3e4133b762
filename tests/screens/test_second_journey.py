"""The second journey beside the first, and the trials."""

import pytest

from game.levels.packs import current_pack
from game.modes.courses import par_of
from game.saves.profile import Profile
from tests.saves.examples import released
from tests.stand_in_host import MemoryStorage, Player, at_level


def having(achievement, names, storage=None):
    storage = MemoryStorage() if storage is None else storage
    profile = Profile(storage)
    for name in names:
        profile.note(achievement, name)
    return storage


def names(levels):
    return [listing.name for listing in levels]


def labels(player):
    return [item.label for item in player.ui.top.items()]


def win(player):
    player.perform(par_of(player.level, player.world.stage.setup.character).inputs)
    player.wait(1.3)


FIRST, SECOND = current_pack().journeys
TITLE = SECOND.titles[""]


def test_beating_the_brute_opens_it_and_says_so():
    player = Player(storage=having("cleared", names(FIRST.levels[:5])))
    assert TITLE not in labels(player)
    player.go(at_level("1-6"))
    win(player)
    assert any(TITLE in getattr(entry, "words", "") for entry in player.ui.top.entries())
    player.choose("Next")
    assert player.level == "2-1"
    player.go("title")
    player.choose(TITLE)
    assert player.screen == "story"
    player.tap("Enter")
    assert player.level == "5-1"


def test_a_released_save_that_has_beaten_the_brute_finds_it_open():
    stored = released()
    assert '"cleared":["1-1"' in stored["save"]
    stored["save"] = stored["save"].replace('"cleared":["1-1"', '"cleared":["1-6","1-1"')
    assert TITLE in labels(Player(storage=MemoryStorage(stored)))


@pytest.mark.parametrize(("played", "continues_at"), [("5-1", "5-2"), ("1-1", "2-1")])
def test_continue_keeps_to_the_journey_last_played(played, continues_at):
    storage = having("cleared", [*names(FIRST.levels[:6]), "5-1"])
    Player(at_level(played), storage=storage)
    player = Player(storage=storage)
    player.tap("Enter")
    assert player.level == continues_at


def test_the_first_journeys_ending_leads_into_it_and_it_plays_to_its_own_tally():
    player = Player(storage=having("cleared", names(FIRST.levels)))
    player.profile.choose(character="heavy")
    player.tap("Enter", "Enter", "Enter", "Enter")
    assert player.screen == "tally"
    player.tap("Enter", "Enter")
    for listing in SECOND.levels:
        assert (player.screen, player.level) == ("play", listing.name)
        win(player)
        player.tap("Enter")
    while player.screen == "story":
        player.tap("Enter")
    assert player.screen == "tally"
    assert player.profile.totals(FIRST.id) == (0, 0) != player.profile.totals(SECOND.id)
    assert player.profile.settings.character == "heavy"


def test_its_full_run_is_not_assisted_by_the_heroes_that_its_levels_choose():
    player = Player(storage=having("cleared", ["1-6"]))
    player.profile.choose(character="heavy")
    player.choose("Extras", f"Full run: {TITLE}")
    win(player)
    assert player.level == "5-2"
    assert not player.profile.run_under_way["assisted"]


def test_a_worlds_sixth_lotus_opens_its_trial_which_leads_back_to_the_map():
    road = names(FIRST.levels[:6])
    player = Player(storage=having("lotuses", road[:5], having("cleared", road)))
    player.choose("Levels", "←", "1-7")
    assert (player.screen, player.host.sounds[-1]) == ("levels", "menu_refuse")
    player.profile.note("lotuses", road[5])
    player.choose("1-7")
    win(player)
    assert "Next" not in labels(player)
    player.choose("Leave")
    assert (player.screen, player.profile.has("cleared", "1-7")) == ("levels", True)
