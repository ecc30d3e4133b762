"""Trying a hero's move from the heroes' page."""

import pytest

from game.levels.load import load_level
from game.paths import TRYOUTS
from game.replays.input_text import parse
from game.saves.transfer import export_save
from tests.playing import play
from tests.stand_in_host import Player

# The button, the hero, and a run that wins the room.
ROOMS = {
    "toad": ("Try the tongue", "balanced", "R*31 RJ*3 RJA R*23 RA R*25 RA R*48"),
    "fox": ("Try the dash", "light", "R*35 RA R*23 RA R*37 RA R*43 RA R*9 RJ*25 R*8"),
    "bear": ("Try the slam", "heavy", "R*48 A .*25 R*31 RJ*10 R*34 A .*8 J*15 R*83 RJ*26 A .*30 R*51"),
}


def focused(player):
    return player.ui.top.items()[player.ui.top.focus].label


@pytest.mark.parametrize("room", ROOMS)
def test_winning_a_room_keeps_nothing_and_comes_back_to_the_page(room):
    label, character, inputs = ROOMS[room]
    player = Player()
    before = export_save(player.profile)
    player.choose("Heroes", label)
    assert (player.screen, player.world.character) == ("play", character)
    player.perform(parse(inputs))
    player.wait(2)
    assert (player.screen, focused(player)) == ("heroes", label)
    assert export_save(player.profile) == before


@pytest.mark.parametrize("room", ROOMS)
def test_the_winning_run_needs_the_move(room):
    _label, character, inputs = ROOMS[room]
    level = load_level(TRYOUTS / f"{room}.tmx")
    assert play(level, inputs, character).end.complete
    assert not play(level._replace(moves=False), inputs, character).end.complete


@pytest.mark.parametrize(("way_in", "behind"), [((), "title"), (("Levels",), "levels")])
def test_leaving_a_room_comes_back_to_where_the_page_was_opened(way_in, behind):
    player = Player()
    player.choose(*way_in, "Heroes", "Try the dash")
    player.tap("Escape")
    player.choose("Leave")
    player.wait(0.5)
    assert player.screen == "heroes"
    player.tap("Escape")
    assert player.screen == behind


def test_the_pause_menu_offers_no_room_since_that_would_end_the_run():
    player = Player()
    player.choose("Play")
    player.tap("Enter", "Escape")
    player.choose("Heroes")
    assert [item.label for item in player.ui.top.items()] == ["Toad", "Fox", "Bear", "Back"]
