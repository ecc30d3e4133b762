"""Each screen in each language: its text fits and has glyphs, and every device reaches every button."""

import sys
from importlib import import_module
from itertools import combinations
from pkgutil import walk_packages

import pygame
import pytest

from game import screens
from game.hosts.protocol import DRAW_SIZE, VIEW_HEIGHT, VIEW_WIDTH, Input, Window
from game.hosts.pygame.images import CLEAR, new_surface
from game.language import _, languages, localised
from game.levels.campaign import campaign
from game.modes.courses import pack_course
from game.modes.destinations import ToMap
from game.ui.menu import Menu
from game.view import text
from game.view.bubbles import TEXT_WIDTH
from game.view.prompts import lay_out
from game.view.viewport import Box
from tests.screens.tour import SIZES, tour
from tests.stand_in_host import Player
from tools.catalogues import messages

each_language = pytest.mark.parametrize("language", languages())


@pytest.fixture
def drawn(monkeypatch):
    """Each line of text that is drawn, with its box in the view and the height of its capitals."""
    lines, draw_text = [], text.draw_text

    def spy(canvas, words, x, y, colour="white", align="left", zoom=1, **more):
        width, height = text.text_width(canvas.art, words) * zoom, text.CAP_HEIGHT * zoom
        left = x - {"left": 0, "centre": width // 2, "right": width}[align]
        if words:
            lines.append((words, Box(left, y - height, width, height), canvas))
        draw_text(canvas, words, x, y, colour, align, zoom, **more)

    for module in walk_packages(screens.__path__, "game.screens."):
        import_module(module.name)
    import_module("game.editor.entrance")
    for name, module in list(sys.modules.items()):
        if (
            name.startswith(("game.screens", "game.ui", "game.editor"))
            and getattr(module, "draw_text", None) is draw_text
        ):
            monkeypatch.setattr(module, "draw_text", spy)
    return lines


@each_language
@pytest.mark.parametrize("size", SIZES)
def test_every_screen_has_large_targets_and_text_that_fits(language, size, drawn):
    player = Player(languages=(language,), window=Window(*size, touch=size != SIZES[-1]))
    for stop in tour(player):
        drawn.clear()
        player.frame(Input("resize"))
        screen, view, targets = player.ui.top, player.ui.viewport, player.host.targets()
        assert targets or screen.PLAYING, stop
        for target in targets:
            assert min(target["width"], target["height"]) >= 44, (stop, target)
            assert 0 <= target["x"] <= size[0] - target["width"] + 0.01, (stop, target)
            assert 0 <= target["y"] <= size[1] - target["height"] + 0.01, (stop, target)
        if screen.PLAYING:
            continue
        assert text.CAP_HEIGHT * view.zoom >= 10, stop
        for words, box, _canvas in drawn:
            assert 0 <= box.left < box.right <= view.width, (stop, words)
            assert all(text.has_glyph(player.ui.art, letter) for letter in words), (stop, words)
        for (a, box, canvas), (b, other, other_canvas) in combinations(drawn, 2):
            both = box.overlap(other)
            assert canvas is not other_canvas or not both.width * both.height, (stop, a, b)


@each_language
def test_every_message_title_and_sign_has_its_glyphs(language):
    ui = Player(languages=(language,)).ui
    words = [_(message.id) for message in messages() if message.id and not message.pluralizable]
    for name in campaign():
        level = pack_course(name).level
        signs = [localised(dict(thing.text)) for thing in level.things if thing.kind == "sign"]
        assert text.text_width(ui.art, f"{name} · {localised(level.titles)}") < 190
        assert all(len(lay_out(ui.art, sign, ui.controls.prompts(), TEXT_WIDTH)) <= 4 for sign in signs)
        words += [localised(level.titles), *signs]
    assert {letter for letter in "".join(words) if not text.has_glyph(ui.art, letter)} <= {"\n"}


def test_every_screen_covers_the_view_so_that_nothing_of_the_last_frame_shows():
    player = Player()
    for stop in tour(player):
        view = new_surface(VIEW_WIDTH, VIEW_HEIGHT)
        player.host.images.paint(view, player.frame(Input("up", "KeyQ")))
        assert pygame.mask.from_threshold(view, CLEAR, (1, 1, 1)).count() == 0, stop


def test_the_arrows_reach_every_button_and_no_two_buttons_overlap():
    player = Player()
    for stop in tour(player):
        menu = player.ui.top
        if not isinstance(menu, Menu) or menu.NAME == "levels":
            continue
        items, was = menu.items(), menu.focus
        reached, waiting = set(), [was]
        while waiting:
            reached.add(focus := waiting.pop())
            for direction in ("up", "down") if items[focus].adjust else ("up", "down", "left", "right"):
                menu.focus = focus
                menu.move(direction)
                waiting += [menu.focus] if menu.focus not in reached else []
        menu.focus = was
        assert len(reached) == len(items), stop
        boxes = [box for _label, box in menu.targets()]
        assert not any(a.holds(*b.centre) for a, b in combinations(boxes, 2)), stop


def test_a_pad_walks_the_map_across_worlds_and_reaches_its_buttons():
    player = Player(ToMap())
    player.profile.note("cleared", "1-6")
    player.tap("PadDown", "PadSouth")
    assert player.screen == "heroes"
    player.tap("PadEast", "PadUp", *["PadRight"] * 7, "PadSouth")  # past the trial
    assert player.level == "2-1"


def test_a_finger_turns_the_maps_pages():
    player = Player(ToMap())
    player.profile.note("cleared", "1-6")
    player.click("→", "touch")
    player.click("2-1", "touch")
    assert player.level == "2-1"


def test_every_menu_shows_the_pads_button_to_a_pads_player():
    player = Player()
    south = list(player.ui.art["ui/pad.south"].ticks[0][:3])
    for stop in tour(player):
        if isinstance(player.ui.top, Menu) and stop not in (
            "waiting for a key",
            "loading",
        ):  # only Back works there
            player.frame(Input("stick", x=0.35))
            draws = player.frame(Input("stick"))
            assert south in [list(draws[n : n + 3]) for n in range(0, len(draws), DRAW_SIZE)], stop


@pytest.mark.parametrize("way", ["drag", "wheel", "focus"])
def test_a_long_list_scrolls(way):
    player = Player(window=Window(568, 320, touch=True))
    player.choose("Options")
    assert "Saved progress" not in [target["label"] for target in player.host.targets()]
    if way == "drag":
        moves = (("pointer_down", 190), ("pointer_move", 120), ("pointer_move", 10), ("pointer_up", 10))
        player.frame(*(player.pointer(kind, 230, y, "touch") for kind, y in moves))
    elif way == "wheel":
        player.frame(Input("wheel", "mouse", y=600))
    else:
        player.tap("ArrowUp", "ArrowUp")
    assert player.screen == "options"
    assert "Saved progress" in [target["label"] for target in player.host.targets()]
