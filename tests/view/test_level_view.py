from itertools import groupby, pairwise

import pytest

from game.view import bubbles
from tests.playing import BRUTE_START, BRUTE_WIN, field, reference_room
from tests.watching import Watcher

STATES = ("idle", "run", "rise", "apex", "fall", "double_jump", "slide", "hit")


def clips_shown(level, inputs):
    watcher = Watcher(level, inputs)
    shown = watcher.each(lambda: [state for state in STATES if watcher.shows(f"heroes/toad.{state}")])
    return [states[0] for states, _ in groupby(shown) if states]


def test_a_jump_shows_rise_apex_and_fall():
    assert clips_shown(field(), ". J*45") == ["idle", "rise", "apex", "fall", "idle"]


def test_a_double_jump_spins_and_then_goes_on_as_a_jump():
    clips = clips_shown(field(), "J*5 . J*25")
    assert clips[:2] + clips[-3:] == ["rise", "double_jump", "rise", "apex", "fall"]


def test_the_picture_follows_the_body_and_not_the_keys():
    assert clips_shown(field(cells=[("#", 8, 2, 1, 15)]), "R*40") == ["run", "idle"]


def test_a_wall_slide_and_a_hit_have_their_clips():
    assert clips_shown(field(cells=[("#", 8, 2, 1, 15)]), "RJ*30 K .*10")[-2:] == ["slide", "hit"]


def test_the_hero_is_drawn_between_steps():
    watcher = Watcher(field(), "R*30")
    xs = watcher.each(lambda: watcher.view.moment.player()[0], 1 / 200)[40:]
    assert [b - a for a, b in pairwise(xs)] == pytest.approx([9 / 200] * (len(xs) - 1))


def test_a_running_hero_does_not_shiver_against_the_camera():
    watcher = Watcher(field(width=200), "R*500")
    xs = watcher.each(lambda: watcher.view.lens.tracked_x(watcher.view.moment.player()[0]), 1 / 60)
    assert len(set(xs[300:])) == 1


@pytest.fixture
def said(monkeypatch):
    words = []
    lay_out = bubbles.lay_out
    monkeypatch.setattr(
        bubbles, "lay_out", lambda art, text, *rest: words.append(text) or lay_out(art, text, *rest)
    )
    return words


def test_a_sign_speaks_only_while_the_player_is_near(said):
    level = field(("sign", 16, 2, {"text": "Hello"}))
    Watcher(level, ".").finish().canvas()
    assert said == []
    Watcher(level, "R*50").finish().canvas()
    assert said == ["Hello"]


def test_a_shut_exit_thuds_counts_the_gems_left_and_points_to_the_nearest(said):
    watcher = Watcher(field(("exit", 9, 2), ("gem", 9, 15), ("gem", 38, 3)), "R*15").finish()
    assert watcher.shows("effects/pointer.up")
    assert said == ["The drum wants 2 more raindrops."]
    assert watcher.host.sounds.count("exit_shut") == 1


def test_the_way_to_a_missing_gem_goes_round_walls_and_is_shown_until_it_is_found():
    # The gem is straight overhead, on a roof that is open only at its right end.
    level = field(("exit", 9, 2), ("gem", 9, 9), cells=[("#", 0, 7, 22, 1)])
    assert not Watcher(level, ".").finish().shows("effects/trail")
    watcher = Watcher(level, "R*30 .*400").finish()
    for _frame in range(5):
        watcher.canvas()
    assert watcher.shows("effects/pointer.right") or watcher.shows("effects/pointer.up_right")
    assert watcher.shows("effects/trail")


def test_a_shut_exit_says_when_it_waits_for_a_boss(said):
    Watcher(field(("exit", 9, 2), ("boss", 90, 2), width=100), "R*15").finish().canvas()
    assert said == ["The drum sleeps until the boss is beaten."]


def test_the_drum_wakes_with_the_last_gem():
    watcher = Watcher(field(("exit", 20, 2), ("gem", 8, 3)), "R*15 .*60")
    looks = ("shut", "waking", "open")
    shown = watcher.each(lambda: [look for look in looks if watcher.shows(f"things/exit.{look}")])
    assert (shown[0], shown[-1]) == (["shut"], ["open"])
    assert ["waking"] in shown


def test_the_boss_bar_shows_only_while_the_boss_is_awake():
    assert not Watcher(reference_room("arena"), ".*5").finish().shows("enemies/brute.icon")
    watcher = Watcher(reference_room("arena"), BRUTE_WIN + " .*30", at=BRUTE_START)
    shown = watcher.each(lambda: watcher.shows("enemies/brute.icon"))
    assert (shown[0], shown[-1]) == (True, False)


def test_a_trap_under_a_ceiling_hangs():
    assert Watcher(field(("trap", 12, 7), cells=[("#", 10, 8, 4, 1)]), "").shows("things/trap.hanging")
    assert not Watcher(field(("trap", 12, 2), cells=[("#", 10, 3, 4, 1)]), "").shows("things/trap.hanging")


def test_a_flood_fills_the_air_and_leaves_the_rock_to_be_seen():
    def picture(*things):
        level = field(*things, cells=[("#", 10, 4, 2, 2)], width=32, height=18)
        return Watcher(level, ".*200", invincible=True).finish().picture()

    dry, wet = picture(), picture(("flood", 10, 0, {"size": (16, 10)}))
    rock, air = (164, 196, 188, 220), (200, 196, 224, 220)
    assert wet.crop(rock) == dry.crop(rock)
    assert wet.crop(air) != dry.crop(air)
