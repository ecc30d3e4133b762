"""Play on a phone: the picture, the thumbs and their settings. Places are in CSS pixels."""

from itertools import combinations, product
from math import dist

import pygame
import pytest

from game.hosts.protocol import DRAW_SIZE, Input, Window
from game.hosts.pygame.images import CLEAR, new_surface
from game.view import hud
from game.view.canvas import Canvas
from game.view.prompts import Glyph
from game.view.text import CAP_HEIGHT
from tests.input.by_hand import finger, playing, recorded, target
from tests.playing import field
from tests.stand_in_host import MemoryStorage, Player, at_level

NOTCH = 47
WIDE = Window(844, 390, 3, (0, NOTCH, 21, NOTCH), touch=True)
TALL = Window(390, 844, 3, (NOTCH, 0, 34, 0), touch=True)
PHONES = [WIDE, TALL, Window(568, 320, 2, touch=True), Window(320, 568, 2, touch=True)]
each_phone = pytest.mark.parametrize("window", PHONES, ids=lambda window: f"{window.width}x{window.height}")


def in_level(window, **host):
    player = Player(at_level("1-1"), window=window, **host)
    player.wait(0.6)
    return player


def controls(player):
    return {box.pop("label"): box for box in player.host.targets()}


@each_phone
def test_play_and_the_pause_cover_the_window(window):
    player = in_level(window)
    for given in (Input("resize"), Input("down", "Escape")):
        draws = player.frame(given)
        width, height, zoom = player.host.view
        assert (width * zoom >= window.width - 0.01, height * zoom >= window.height - 0.01) == (True, True)
        player.host.images.paint(view := new_surface(width, height), draws)
        assert pygame.mask.from_threshold(view, CLEAR, (1, 1, 1)).count() == 0


def test_a_wide_phone_shows_more_of_the_level_and_turning_it_shows_the_usual_32_tiles():
    player = in_level(WIDE)
    lens, zoom = player.ui.top.playback.view.lens, player.host.view[2]
    assert (lens.width * zoom, lens.seen.right - lens.seen.left > 38) == (pytest.approx(844, abs=2), True)
    player.resize(TALL)
    assert player.ui.top.playback.view.lens.width == pytest.approx(32 * 16, abs=1)


def test_the_levels_end_and_the_hud_keep_clear_of_a_notch(monkeypatch):
    lefts = []
    monkeypatch.setattr(hud, "draw_plate", lambda _canvas, left, *_rest: lefts.append(left))
    player = in_level(WIDE)
    zoom = player.host.view[2]
    assert player.ui.top.playback.view.lens.point(0.5, 0)[0] * zoom >= NOTCH
    assert min(lefts) * zoom >= NOTCH


@pytest.mark.parametrize(
    ("window", "suggested"), [(TALL, True), (WIDE, False), (TALL._replace(touch=False), False)]
)
def test_only_an_upright_phone_is_asked_to_turn_and_only_once(window, suggested):
    storage = MemoryStorage()
    first, second = (in_level(window, storage=storage).picture() for _visit in range(2))
    assert (first != second) == suggested


@each_phone
def test_a_signs_capitals_are_at_least_8_pixels_high(window, monkeypatch):
    player, zooms = in_level(window), []
    monkeypatch.setattr(Canvas, "paste", lambda _canvas, _draws, _x, _y, zoom=0: zooms.append(zoom))
    player.frame()
    assert max(zooms) * CAP_HEIGHT * player.host.view[2] >= 8


def test_prompts_show_touch_from_the_first_frame():
    assert Player(window=WIDE).ui.controls.prompts()["jump"] == (Glyph(icon="ui/touch.jump"),)


@each_phone
def test_a_thumb_slides_between_left_and_right_while_the_other_jumps(window):
    player = playing(field(), window=window)
    left, right, jump = (target(player, f"Touch{name}") for name in ("Left", "Right", "Jump"))
    player.frame(finger("pointer_down", left))
    player.frame(finger("pointer_move", (right[0], right[1] - 90)))  # a thumb drifts
    player.frame(finger("pointer_down", jump, 2))
    player.frame(finger("pointer_move", left))
    player.frame(finger("pointer_cancel", left), finger("pointer_up", jump, 2))
    assert recorded(player) == "L R RJ LJ ."


@each_phone
def test_at_any_setting_the_controls_are_large_apart_and_within_the_safe_area(window):
    player = playing(field(), window=window)
    top, right, bottom, left = window.insets
    for size, inset, lift, handed in product((70, 150), (0, 100), (0, 100), (False, True)):
        player.profile.choose(touch_size=size, touch_inset=inset, touch_lift=lift, left_handed=handed)
        player.frame(Input("resize"))
        boxes = controls(player)
        for box in boxes.values():
            assert min(box["width"], box["height"]) >= 44
            assert left <= box["x"] <= window.width - right - box["width"]
            assert top <= box["y"] <= window.height - bottom - box["height"]
        for a, b in combinations(boxes, 2):
            assert dist(target(player, a), target(player, b)) >= (boxes[a]["width"] + boxes[b]["width"]) / 2


@each_phone
@pytest.mark.parametrize("label", ["Size", "Opacity", "From the side", "Height", "Left-handed"])
def test_each_setting_shows_at_once_below_its_panel(window, label):
    player = Player(window=window, prefers_reduced_motion=True)
    player.choose("Options", "Touch controls")
    below = (0, player.ui.top.layout().frame.bottom, *player.host.view[:2])
    before = player.picture().crop(below)
    player.wait(0.4)
    item = player.item(label)
    player.click_at(
        item.box.left + 5 if label == "Opacity" else item.box.right - 5, item.box.top + 9, "touch"
    )
    assert player.picture().crop(below) != before


def test_the_settings_are_kept_and_reset():
    player = Player(window=WIDE)
    usual = controls(in_level(WIDE))
    player.choose("Options", "Touch controls", "Left-handed", "Size")
    chosen = controls(in_level(WIDE, storage=player.host.storage))
    assert chosen["TouchJump"]["x"] < chosen["TouchLeft"]["x"] < chosen["TouchRight"]["x"]
    assert chosen["TouchJump"]["width"] > usual["TouchJump"]["width"]
    player.choose("Reset", "Reset")
    assert controls(in_level(WIDE, storage=player.host.storage)) == usual


@pytest.mark.parametrize("wanted", [True, False])
def test_a_death_shakes_the_phone_unless_that_is_turned_off(wanted):
    player = playing(field(), window=WIDE)
    player.profile.choose(vibration=wanted)
    player.tap("TouchPause")
    player.click("Back to the checkpoint", "touch")
    player.wait(0.1)
    assert (player.world.deaths, bool(player.host.vibrations), player.host.rumbles) == (1, wanted, [])


def test_the_touch_settings_are_offered_once_a_laptops_screen_is_touched():
    player = Player()
    player.choose("Options")
    assert "Touch controls" not in [item.label for item in player.ui.top.items()]
    player.click("Timer", "touch")
    player.choose("Touch controls")


@pytest.mark.parametrize("window", [TALL, PHONES[-1]], ids=["tall", "small"])
def test_upright_the_gem_count_is_above_the_picture_at_twice_the_size(window):
    player = in_level(window)
    gem, view, draws = player.ui.art["ui/gem"].ticks[0], player.ui.viewport, player.frame()
    rectangles = (draws[at : at + DRAW_SIZE] for at in range(0, len(draws), DRAW_SIZE))
    [(top, width, height)] = (each[6:9] for each in rectangles if tuple(each[:5]) == gem[:5])
    assert (width, height) == (2 * gem.width, 2 * gem.height)
    assert view.safe.top <= top <= view.picture.top - height
