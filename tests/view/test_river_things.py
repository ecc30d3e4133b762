"""How the tongue, water, friends and fading foreground are shown."""

import pytest
from PIL import ImageChops

from game.hosts.pygame.images import PygameImages
from game.levels.identity import level_hash
from game.publish.pictures import to_picture
from game.sim.level import SOLID
from game.view.animation import POSES
from game.view.art import Art
from game.view.canvas import Canvas
from game.view.speech import draw_speech
from tests.playing import field, play
from tests.watching import Watcher, spells

WORDS = {"who": "tiger", "text": "The river is rising fast.", "text_vi": "Nước lên."}


def with_foreground(*boxes):
    level = field(("trap", 24, 2))
    tiles, cells = level.tiles["balanced"], bytearray(40 * 20)
    for left, bottom, width, height in boxes:
        for y in range(bottom, bottom + height):
            cells[y * 40 + left : y * 40 + left + width] = [SOLID] * width
    return level._replace(
        tiles={"balanced": tiles._replace(foreground=tiles.foreground._replace(cells=bytes(cells)))}
    )


def patch(watcher, x, y):
    left, top = watcher.view.lens.point(x, y)
    return watcher.picture().crop((left - 8, top - 8, left + 8, top + 8))


def difference(one, other):
    """The mean, out of 255."""
    pixels = ImageChops.difference(one, other).tobytes()
    return sum(pixels) / len(pixels)


def test_a_hook_lights_before_the_press_and_the_tongue_shows_in_the_step_of_it():
    level = field(("hook", 15, 5), moves="true")
    assert not Watcher(level, ".").finish().shows("things/hook.lit")
    lit = Watcher(level, "R*20").finish()
    assert lit.shows("things/hook.lit")
    assert lit.shows("things/hook.sight")
    watcher = Watcher(level, "R*20 RA R*30")
    poses = watcher.each(
        lambda: next((p for p in ("tongue", "pull", "sling") if watcher.shows(f"heroes/toad.{p}")), "")
    )
    assert poses[20] == "tongue"
    assert [pose for pose in dict.fromkeys(poses) if pose] == ["tongue", "pull", "sling"]
    assert Watcher(level, "R*20 RA R").finish().shows("effects/tongue.tip")


@pytest.mark.parametrize(("hero", "name"), [("balanced", "toad"), ("light", "fox"), ("heavy", "bear")])
def test_each_hero_splashes_and_has_poses_for_water(hero, name):
    watcher = Watcher(field(cells=[("~", 0, 2, 40, 10)]), ".*45", character=hero, at=(20, 15))
    assert spells(watcher.each(lambda: watcher.shows("effects/splash"))) == 1
    assert watcher.shows(f"heroes/{name}.swim")
    assert watcher.art[f"heroes/{name}.{POSES['stroke']}"]


def test_water_tints_what_is_in_it_and_has_waves_only_where_it_is_open():
    dry, wet = (
        Watcher(field(("box", 12, 2), cells=cells), ".").finish() for cells in ([], [("~", 9, 2, 9, 4)])
    )
    assert 5 < difference(patch(dry, 12, 2.7), patch(wet, 12, 2.7)) < 50
    assert wet.shows("water/blue.waves")
    roofed = field(cells=[("~", 9, 2, 9, 4), ("#", 9, 6, 9, 1)])
    assert not Watcher(roofed, ".").finish().shows("water/blue.waves")


def test_a_friend_speaks_on_after_a_runner_has_passed_and_then_stops():
    watcher = Watcher(field(("friend", 16, 2, WORDS), width=90), ".*130 R*230")
    shown = watcher.each(lambda: watcher.shows("friends/tiger.portrait"), 0.1)
    assert spells(shown) == 1
    assert 2.5 < sum(shown) * 0.1 < 3.5


def test_speech_keeps_off_a_hero_who_is_at_the_top_while_the_friend_is_at_the_bottom():
    art = Art(PygameImages())

    def hidden_rows(head, feet):
        canvas = Canvas(art)
        draw_speech(canvas, "friends/tiger.portrait", "Tiger", "Run!", {}, head, feet)
        blank = to_picture(art.images, Canvas(art))
        _, top, _, bottom = ImageChops.difference(to_picture(art.images, canvas), blank).getbbox()
        return range(top, bottom)

    assert 50 not in hidden_rows(head=40, feet=280)
    assert 260 not in hidden_rows(head=250, feet=280)


def test_a_friend_at_the_start_waits_for_the_levels_title_to_go():
    watcher = Watcher(field(("friend", 7, 2, WORDS), width=90), "R*200")
    shown = watcher.each(lambda: watcher.shows("friends/tiger.portrait"), 0.1)
    assert not any(shown[:23])
    assert all(shown[26:])


def test_a_friend_changes_neither_the_run_nor_the_hash():
    alone, met = field(), field(("friend", 16, 2, WORDS))
    assert level_hash(alone) == level_hash(met)
    assert play(alone, "R*60 RJ*30").end.body.snapshot() == play(met, "R*60 RJ*30").end.body.snapshot()


def test_only_the_foreground_that_the_hero_is_behind_fades_and_it_comes_back():
    room, other = (18, 2, 8, 4), (29, 2, 2, 4)

    def hidden(inputs, x):
        covered, bare = (
            Watcher(with_foreground(*b), inputs, at=(16, 2)).finish() for b in ([room, other], [])
        )
        return difference(patch(covered, x, 2.5), patch(bare, x, 2.5))

    outside, inside, left_again = ".*40", "R*20 .*20", "R*20 .*20 L*25 .*20"
    assert hidden(inside, 24) < 0.3 * hidden(outside, 24)
    assert hidden(left_again, 24) > 0.8 * hidden(outside, 24)
    assert hidden(inside, 30) > 0.8 * hidden(outside, 30)
