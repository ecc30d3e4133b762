"""The figures for the reference room were measured in another implementation of the same rules."""

import pytest

from game.view.feedback.cues import CUES, HARD_LANDING, STATE_CUES
from tests.playing import field, reference_room
from tests.watching import Watcher


@pytest.fixture(scope="module")
def bare():
    return reference_room("bare")


def test_the_camera_starts_clamped_in_the_corner(bare):
    assert Watcher(bare, "").view.camera.centre == pytest.approx((16.35, 9.35))


def test_running_across_the_room_it_stops_at_the_far_clamp(bare):
    watcher = Watcher(bare, "R*200", at=(50, 24))
    xs = watcher.each(lambda: watcher.view.camera.centre[0])
    assert max(xs) == pytest.approx(47.65)


def test_a_full_jump_on_the_highest_ledge_does_not_move_it(bare):
    watcher = Watcher(bare, "J*40 .*20", at=(38, 17))
    assert len(set(watcher.each(lambda: watcher.view.camera.centre))) == 1


def test_it_looks_three_ahead_less_the_dead_zone():
    watcher = Watcher(field(width=200, start=(100, 2)), "L .*150").finish()
    assert watcher.view.camera.centre[0] - watcher.world.body.x == pytest.approx(-1.5, abs=0.01)


def test_it_moves_the_same_at_any_frame_rate():
    def centre_after_a_second(rate):
        watcher = Watcher(field(width=200, start=(100, 2)), "L*50")
        for _ in range(rate):
            watcher.playback.advance(1 / rate)
        return watcher.view.camera.centre[0]

    assert centre_after_a_second(30) == pytest.approx(centre_after_a_second(240), abs=0.15)


@pytest.mark.parametrize("character", ["balanced", "heavy"])
def test_in_a_long_fall_it_shows_more_below_the_player_than_above(character):
    watcher = Watcher(field(height=150, start=(20, 120)), ".*120", character=character)
    offsets = watcher.each(lambda: watcher.view.moment.player()[1] + 0.85 - watcher.view.camera.centre[1])
    assert all(abs(offset) <= 6.001 for offset in offsets)
    assert offsets[-1] > 0


def test_it_snaps_at_a_respawn():
    watcher = Watcher(field(width=200), "K .*23", at=(150, 2)).finish()
    assert watcher.view.camera.centre[0] == pytest.approx(16.35)


def test_a_level_smaller_than_the_view_is_centred():
    assert Watcher(field(width=20, height=10), "R*50").finish().view.camera.centre == (10, 5)


SHAKES = sorted({cue.shake for cue in (*CUES.values(), *STATE_CUES.values(), HARD_LANDING) if cue.shake})


@pytest.mark.parametrize("shake", SHAKES)
@pytest.mark.parametrize("size", [None, (32, 18)])
def test_no_shake_shows_the_outside_of_the_level(bare, shake, size):
    level = field(width=size[0], height=size[1]) if size else bare
    watcher = Watcher(level, ".*400")
    terrain = watcher.world.stage.terrain
    corners = set()
    for _ in watcher.frames():
        watcher.feedback.shake.start(*shake)
        left, bottom, right, top = watcher.view.lens.seen.edges
        assert 0 <= left < right <= terrain.width
        assert 0 <= bottom < top <= terrain.height
        corners.add((left, bottom))
    assert (len(corners) > 1) == (size is None)
