"""Each screen in each language: its text fits and has glyphs, and every device reaches every button."""

import sys
from itertools import combinations

import pygame
import pytest

from game.hosts.protocol import DRAW_SIZE, VIEW_HEIGHT, VIEW_WIDTH, Input
from game.hosts.pygame.images import CLEAR, new_surface
from game.language import _, languages, localised
from game.levels.campaign import campaign
from game.modes.courses import pack_course
from game.modes.destinations import ToMap
from game.ui.menu import Menu
from game.view import text
from game.view.bubbles import TEXT_WIDTH
from game.view.prompts import lay_out
from tests.screens.tour import tour
from tests.stand_in_host import Player
from tools.catalogues import messages

each_language = pytest.mark.parametrize("language", languages())


@pytest.fixture
def drawn(monkeypatch):
    """Each line of text that is drawn, as (text, left, top, right, bottom)."""
    lines, draw_text = [], text.draw_text

    def spy(canvas, words, x, y, colour="white", align="left", zoom=1, **more):
        width = text.text_width(canvas.art, words) * zoom
        left = x - {"left": 0, "centre": width // 2, "right": width}[align]
        if words:
            lines.append((words, left, y - text.CAP_HEIGHT * zoom, left + width, y))
        draw_text(canvas, words, x, y, colour, align, zoom, **more)

    for _stop in tour(Player()):  # so that every screen has been imported
        pass
    for name, module in list(sys.modules.items()):
        if name.startswith("game.") and getattr(module, "draw_text", None) is draw_text:
            monkeypatch.setattr(module, "draw_text", spy)
    return lines


@each_language
def test_no_text_overflows_or_lacks_a_glyph(language, drawn):
    player = Player(languages=(language,))
    for stop in tour(player):
        drawn.clear()
        player.frame(Input("up", "KeyQ"))
        screen = player.ui.top
        boxes = [item.box for item in screen.items()] if isinstance(screen, Menu) else []
        for words, left, top, right, bottom in drawn:
            assert 2 <= left < right <= VIEW_WIDTH - 2, (stop, words)
            assert 0 <= top < bottom <= VIEW_HEIGHT, (stop, words)
            assert all(text.has_glyph(player.ui.art, letter) for letter in words), (stop, words)
            for box in boxes:
                if box.holds((left + right) / 2, bottom - 4):
                    assert box.left + 2 <= left < right <= box.left + box.width - 2, (stop, words)
        for a, b in combinations(drawn, 2):
            assert a[3] < b[1] or b[3] < a[1] or a[4] <= b[2] or b[4] <= a[2], (stop, a[0], b[0])


@each_language
def test_every_message_title_and_sign_has_its_glyphs(language):
    game = Player(languages=(language,)).game
    words = [_(message.id) for message in messages() if message.id and not message.pluralizable]
    for name in campaign():
        level = pack_course(name).level
        signs = [localised(dict(thing.text)) for thing in level.things if thing.kind == "sign"]
        assert text.text_width(game.art, f"{name} · {localised(level.titles)}") < 190
        assert all(len(lay_out(game.art, sign, game.prompts(), TEXT_WIDTH)) <= 4 for sign in signs)
        words += [localised(level.titles), *signs]
    assert {letter for letter in "".join(words) if not text.has_glyph(game.art, letter)} <= {"\n"}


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
                menu.move(items, direction)
                waiting += [menu.focus] if menu.focus not in reached else []
        menu.focus = was
        assert len(reached) == len(items), stop
        assert not any(a.box.holds(*b.box.centre) for a, b in combinations(items, 2)), stop


def test_a_pad_walks_the_map_across_worlds_and_reaches_its_buttons():
    player = Player(ToMap())
    player.profile.note("cleared", "1-6")
    player.tap("PadDown", "PadSouth")
    assert player.screen == "heroes"
    player.tap("PadEast", "PadUp", *["PadRight"] * 6, "PadSouth")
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
        if isinstance(player.ui.top, Menu) and stop != "waiting for a key":
            player.frame(Input("stick", x=0.35))
            draws = player.frame(Input("stick"))
            assert south in [list(draws[n : n + 3]) for n in range(0, len(draws), DRAW_SIZE)], stop
