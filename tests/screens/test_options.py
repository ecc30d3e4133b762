import pytest

from game.hosts.protocol import Input, Window
from game.input.bindings import default_layout
from game.view.prompts import Glyph
from tests.stand_in_host import Player


@pytest.mark.parametrize(
    ("given", "jump"),
    [
        (Input("down", "KeyQ"), Glyph("Space")),
        (Input("down", "PadWest"), Glyph(icon="ui/pad.south")),
        (Input("down", "TouchLeft"), Glyph(icon="ui/touch.jump")),
    ],
)
def test_prompts_show_the_device_in_use(given, jump):
    player = Player()
    player.frame(given)
    assert player.ui.controls.prompts()["jump"] == (jump,)


def test_music_and_effects_have_volumes_of_their_own():
    player = Player()
    player.choose("Options", "Sound and picture")
    player.frame(Input("down", "ArrowLeft"))
    player.wait(2)  # a held key repeats, and stops at the end
    assert player.host.volumes == (0, pytest.approx(0.8))


def test_reduced_motion_follows_the_system_until_it_is_chosen():
    player = Player(prefers_reduced_motion=True)
    assert player.ui.comfort[1:] == (True, True)
    player.choose("Options", "Sound and picture", "Reduce motion")
    assert player.ui.comfort[1:] == (True, False)


@pytest.mark.parametrize("option", ["Reduce motion", "Reduce flashing", "Screen shake"])
def test_a_run_behind_the_title_does_not_play_on_under_the_old_comfort_options(option):
    player = Player()
    player.profile.choose(shake=0)
    player.wait(1)
    corner = (0, 100, 150, 288)
    scene = player.picture().crop(corner)
    player.wait(4)
    assert player.picture().crop(corner) != scene
    player.choose("Options", "Sound and picture", option, "Back", "Back")
    player.wait(0.5)
    assert player.picture().crop(corner) == scene


def test_the_picture_options_reach_the_host():
    player = Player()
    player.choose("Options", "Sound and picture", "Fullscreen", "Whole-number zoom")
    player.resize(Window(1920, 1080))
    assert (player.host.fullscreen, player.host.view) == (True, (640, 360, 3))


def test_the_language_follows_the_system_and_can_be_changed():
    player = Player(languages=("fr", "vi", "en"))
    player.choose("Tuỳ chọn", "Ngôn ngữ")
    assert Player(storage=player.host.storage, languages=("vi",)).ui.top.items()[0].label == "Play"


def test_the_results_do_not_offer_a_restart_key_that_menus_use(winner):
    assert "{restart}" in winner.ui.top.hint()
    winner.ui.controls.bind("keys", default_layout("keys") | {"restart": ["KeyS"]})
    assert "{restart}" not in winner.ui.top.hint()
