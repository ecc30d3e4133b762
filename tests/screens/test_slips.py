"""A slip of the finger, or a look at another window, costs the player nothing."""

import pytest

from game.hosts.protocol import Input, Window
from game.language import _, languages
from game.modes.courses import par_of
from game.saves.profile import Profile
from game.saves.save import FIRST_JOURNEY
from game.ui.widgets import Text
from game.view.hud import clock_text
from tests.playing import flat, tmx
from tests.screens.tour import SIZES, tour
from tests.stand_in_host import Player, at_full_run, at_level


def in_level(**host):
    return Player(at_level("1-1"), **host)


def at_a_full_runs_first_drum():
    player = Player(at_full_run())
    player.perform(par_of("1-1", "balanced").inputs)
    return player


def tap_twice(player, label, apart, across=0.9, down=0.1):
    player.scroll_to(label)
    box = player.item(label).box
    x, y = box.left + across * box.width, box.top + down * box.height
    player.click_at(x, y, "touch")
    player.wait(apart)
    player.click_at(x + 3, y + 2, "touch")


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("size", SIZES)
def test_tapping_erase_twice_never_erases_however_slowly(language, size):
    player = Player(languages=(language,), window=Window(*size, touch=True))
    player.profile.note("cleared", "1-1")
    for down in (0.02, 0.5, 0.95):
        player.go("title")
        player.wait(0.4)
        player.choose(_("Options"), _("Saved progress"))
        player.wait(0.4)
        tap_twice(player, _("Erase progress"), 0.4, 0.5, down)
        assert player.profile.has("cleared", "1-1")


def test_a_double_tap_on_back_goes_back_one_screen():
    player = Player()
    player.choose("Options", "Sound and picture")
    tap_twice(player, "Back", apart=0.2)
    assert player.screen == "options"


def test_quick_taps_on_one_screen_all_count_and_so_does_a_slow_one_on_the_next():
    player = Player()
    player.choose("Options", "Sound and picture")
    tap_twice(player, "Music", apart=0.1)
    tap_twice(player, "Back", apart=0.6)
    assert (player.profile.settings.music, player.screen) == (100, "title")


@pytest.mark.parametrize("given", [Input("down", "AltLeft"), Input("stick", x=1.0), Input("lost")])
def test_the_story_is_not_skipped_by_accident(given):
    player = Player()
    player.tap("Enter")
    player.frame(given)
    player.wait(1)
    assert player.screen == "story"
    player.tap("Enter")
    assert player.screen == "play"


def test_the_opening_plays_on_without_the_focus_and_the_level_then_waits():
    player = Player()
    player.tap("Enter")
    player.frame(Input("lost"))
    player.wait(20)
    assert (player.screen, player.world.steps) == ("pause", 0)


def test_a_restart_begins_with_nothing_left_over():
    player = in_level()
    player.frame(Input("down", "Space"))
    player.tap("Escape", "ArrowDown")
    player.frame(Input("down", "Enter"), Input("down", "KeyR"))  # back to the checkpoint, and restart
    player.host.sounds.clear()
    player.wait(0.2)
    assert (player.world.deaths, player.host.sounds) == (0, [])


def test_another_windows_choices_do_not_restart_a_level_in_play():
    player = in_level()
    player.wait(1)
    Profile(player.host.storage).choose(character="heavy", speed=50)
    player.tap("KeyM", "Escape", "Escape")
    assert player.world.steps > 50
    assert Profile(player.host.storage).settings.character == "heavy"


def test_continue_takes_up_where_another_window_got_to():
    player = Player()
    other = in_level(storage=player.host.storage)
    other.perform(par_of("1-1", "balanced").inputs)
    player.tap("Enter", "Enter")
    assert player.level == "1-2"


def test_losing_focus_at_a_full_runs_drum_pauses_the_next_level():
    player = at_a_full_runs_first_drum()
    player.frame(Input("lost"))
    player.wait(2)
    assert (player.screen, player.level, player.world.steps) == ("pause", "1-2", 0)


def test_the_restart_key_cannot_undo_a_later_level_of_a_full_run():
    player = at_a_full_runs_first_drum()
    player.wait(1.3)
    player.perform(par_of("1-2", "balanced").inputs)
    player.tap("KeyR")
    player.wait(1.3)
    assert player.level == "1-3"


@pytest.mark.parametrize("way", ["leave", "reload"])
def test_a_full_run_under_way_can_be_resumed_with_its_clock(way):
    player = at_a_full_runs_first_drum()
    player.wait(3)
    assert player.host.warns_before_leaving
    clock = player.ui.top.mode.clock(player.ui.top.playback.run)
    if way == "leave":
        player.tap("Escape")
        player.choose("Leave")
    else:
        player.frame(Input("hidden"), seconds=0.0)
    again = Player(storage=player.host.storage)
    again.choose("Extras", "Resume the full run")
    assert again.level == "1-2"
    assert again.ui.top.mode.clock(again.ui.top.playback.run) == clock > par_of("1-1", "balanced").steps


def test_another_hero_in_a_full_run_is_said_to_make_it_assisted():
    player = at_a_full_runs_first_drum()
    player.wait(1.3)
    player.tap("Escape")
    player.choose("Heroes", "Fox")
    assert "count as assisted" in player.ui.top.words()


def test_a_full_run_is_saved_at_its_last_drum_and_extras_shows_it_even_if_assisted():
    start = at_full_run()
    journey = start.journey
    player = Player(start._replace(splits=(3000,) * (len(journey.levels) - 1), steps=3000, assisted=True))
    player.perform(par_of("4-6", "balanced").inputs)
    again = Player(storage=player.host.storage)
    again.choose("Extras")
    total = again.profile.full_run(FIRST_JOURNEY, "balanced", True, len(journey.levels))[-1]
    assert total >= 3000 + par_of("4-6", "balanced").steps
    assert Text(f"Toad, with assists · {clock_text(total)}", "dim") in again.ui.top.entries()


def test_watching_a_dropped_run_leads_back_to_the_level_in_play():
    player = in_level()
    player.wait(1)
    steps, tune = player.world.steps, player.host.tune
    player.drop("run.json", par_of("3-1", "light").to_json().encode())
    player.choose("Watch")
    assert player.host.tune != tune
    player.tap("Escape")
    assert player.screen == "run"
    player.tap("Escape")
    assert (player.screen, player.world.steps, player.host.tune) == ("pause", steps, tune)


@pytest.mark.parametrize("kind", ["level", "race"])
def test_a_dropped_file_asks_before_it_ends_a_try(kind):
    player = at_a_full_runs_first_drum()
    player.wait(4)
    if kind == "level":
        player.drop("other.tmx", tmx(flat(), ("start", 3, 2), ("exit", 9, 2)).encode())
    else:
        player.drop("run.json", par_of("1-1", "light").to_json().encode())
        player.choose("Race")
    assert (player.screen, player.level) == ("question", "1-2")
    player.choose("Leave")
    assert (player.screen, player.level) == ("play", "other" if kind == "level" else "1-1")


def test_a_stray_file_on_any_screen_is_refused_and_the_screen_is_still_there():
    player = Player()
    for stop in tour(player):
        if stop in ("play", "loading", "a failed download"):  # it pauses, or waits for the importer
            continue
        screen = player.ui.top
        player.drop("holiday.jpg", b"\xff\xd8\xff\xe0")
        assert player.screen == "message", stop
        player.tap("Escape")
        assert player.ui.top is screen, stop
