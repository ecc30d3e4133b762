"""Each tool, used by mouse, finger, keyboard and pad. The loader says what the file then holds."""

import pytest

from game.editor.labels import brush_label
from game.editor.model.brushes import DECOR_TILES, TILES, thing_brushes
from game.hosts.protocol import Input, Window
from game.levels.labels import label_of
from game.sim.level import DECOR, ONE_WAY, SOLID, WATER
from tests.editor.maker import Maker

PHONE = {"window": Window(320, 568, touch=True), "device": "touch"}
each_pointer = pytest.mark.parametrize("hands", [{}, PHONE], ids=["mouse", "touch"])


def painted(maker, row, cell=SOLID, plane="terrain", columns=range(12)):
    grid = getattr(maker.level_as_saved().tiles["balanced"], plane)
    return [x for x in columns if grid.at(x, row) == cell]


@each_pointer
def test_the_tools_paint_their_shapes(hands):
    maker = Maker(**hands)
    maker.paint((2, 8), (6, 8))
    assert painted(maker, 8) == [2, 3, 4, 5, 6]
    maker.press("Eraser")
    maker.paint((3, 8), (4, 8))
    assert painted(maker, 8) == [2, 5, 6]
    maker.press("Line")
    maker.paint((1, 9), (9, 12), (4, 12))
    assert [painted(maker, row) for row in range(9, 13)] == [[1], [2], [3], [4]]
    maker.press("Rectangle")
    maker.take("Back wall")
    maker.paint((7, 7), (9, 9))
    assert [painted(maker, row, plane="background") for row in (6, 7, 9, 10)] == [[], *[[7, 8, 9]] * 2, []]
    maker.press("Fill")
    maker.take("Water")
    maker.paint((10, 3))
    assert (painted(maker, 3, WATER), painted(maker, 4, WATER)) == (list(range(12)), [])


def test_the_right_button_erases_only_the_plane_that_it_meets_first():
    maker = Maker()
    maker.take("Back wall")
    maker.paint((2, 8), (6, 8))
    maker.take("Plank")
    maker.paint((2, 8), (4, 8))
    maker.paint((2, 8), (6, 8), right=True)
    assert (painted(maker, 8, ONE_WAY), painted(maker, 8, plane="background")) == ([], [2, 3, 4, 5, 6])


def test_a_stroke_is_in_the_picture_of_the_frame_that_brought_it(monkeypatch):
    monkeypatch.setattr("game.editor.view.map_view.BAKING_SECONDS", 1.0)
    maker = Maker()
    monkeypatch.setattr("game.editor.view.map_view.BAKING_SECONDS", 0.0)  # a machine too slow to bake
    maker.frame(maker.pointer("pointer_down", *maker.shop.camera.on_screen(3.5, 9.5)))
    before, place = maker.picture(), maker.shop.camera.on_screen(4.5, 9.5)
    maker.frame(maker.pointer("pointer_move", *maker.shop.camera.on_screen(5.5, 9.5)))
    assert maker.picture().getpixel(place) != before.getpixel(place)


def test_everything_in_the_palette_can_be_placed_picked_up_and_set():
    maker = Maker()
    for brush in (*TILES[:-1], *DECOR_TILES[:2], *thing_brushes()):
        maker.desk.take_brush(brush)
        maker.paint((5, 9))
        level = maker.level_as_saved()
        if brush.thing:
            assert brush.name in [thing.label for thing in level.things if 4 < thing.x < 7 and thing.y > 4]
            assert level.moves == brush.thing.needs_moves
        else:
            assert getattr(level.tiles["light"], brush.plane).at(5, 9) == brush.cell
        if brush.thing and brush.thing.properties:
            maker.press("Settings")
            for item in maker.ui.top.items()[:-2]:
                if item.adjust:
                    before = maker.desk.only.thing
                    maker.press(item.label)
                    assert before != maker.desk.only.thing in maker.level_as_saved().things, item.label
                    maker.desk.history.undo()
            maker.tap("Escape")
        maker.tap("KeyI")
        maker.paint((5, 9))
        assert brush_label(maker.desk.brush) == brush_label(brush)
        maker.tap("Ctrl+Z")
    assert not maker.desk.history.past


@each_pointer
def test_a_thing_is_let_down_onto_the_ground_dragged_turned_and_deleted(hands):
    maker = Maker(**hands)
    maker.take(label_of("charger"))
    maker.drag((10.1, 4.6))
    maker.press("Turn")
    maker.drag((10, 3.5), (8, 8.5))
    [boar] = [thing for thing in maker.level_as_saved().things if thing.kind == "charger"]
    assert (boar.x, boar.y, boar.facing) == (8, 8, 1)
    maker.press("Delete")
    assert not maker.things("charger")


@each_pointer
def test_knobs_size_a_door_and_draw_a_movers_path(hands):
    maker = Maker(**hands)
    maker.take("Door (Jade)")
    maker.drag((10.5, 3.5))
    maker.drag((11, 6), (12, 9))
    maker.take("Moving platform")
    maker.drag((2.5, 11.5))
    maker.drag((8.5, 12), (6.5, 10))
    maker.press("Add a point to its path")
    maker.drag((4, 11.5), (5, 11.5))
    door, mover = maker.level_as_saved().things[-2:]
    assert (door.bounds().edges, door.colour) == ((10, 3, 12, 9), "jade")
    assert (mover.path, mover.width, mover.speed) == (((2.5, 12), (6.5, 10), (6.5, 14)), 5, 3)


def test_a_second_start_moves_the_first():
    maker = Maker()
    maker.take("Start")
    maker.drag((10, 3.5))
    assert [(start.x, start.y) for start in maker.things("start")] == [(10, 3)]


@each_pointer
def test_a_selection_is_moved_and_copied_with_its_things_and_every_plane(hands):
    maker = Maker(**hands)
    maker.paint((2, 8), (3, 8))
    maker.take("Decoration 1")
    maker.paint((2, 9))
    maker.take("Raindrop")
    maker.drag((3.5, 10.5))
    maker.press("Select")
    maker.paint((1, 7), (4, 12))
    maker.paint((1, 8), (2, 8))
    maker.press("Copy")
    maker.drag((9, 10))
    assert (painted(maker, 8), painted(maker, 9, DECOR, "decor")) == ([3, 4, 8, 9], [3, 8])
    assert [gem.x for gem in maker.things("gem") if gem.y == 10.5] == [4.5, 9.5]


def test_the_map_grows_at_any_side_and_nothing_moves_on_the_ground_or_the_screen():
    maker = Maker()
    maker.tap("Minus", "Minus")
    seen = maker.shop.camera.on_screen(4, 3)
    maker.drag((-5, 9), (-11, 9))
    maker.drag((27, -5))
    maker.press("Menu", "Level settings", "Level size", "At the top", "At the right")
    maker.tap("Escape", "Escape", "Escape")
    level = maker.level_as_saved()
    assert level.tiles["heavy"].terrain[:2] == (48 + 6 + 2, 18 + 8 + 2)
    assert (level.things[0].x, level.things[0].y) == (4 + 6, 3 + 8)
    assert painted(maker, 10) == list(range(6, 12))
    maker.tap(*["Ctrl+Z"] * 3)
    assert maker.shop.camera.on_screen(4, 3) == seen


def test_a_second_finger_takes_back_the_stroke_and_pans_and_pinches():
    maker = Maker(**PHONE)
    file, left = maker.file, maker.shop.camera.seen.left

    def fingers(kind, first, second):
        maker.frame(maker.pointer(kind, first, 150, "touch", 1))
        maker.frame(maker.pointer(kind, second, 150, "touch", 2))

    fingers("pointer_down", 120, 220)
    fingers("pointer_move", 100, 200)
    assert maker.shop.camera.seen.left == pytest.approx(left + 20 / 16, abs=0.1)
    fingers("pointer_move", 125, 175)
    fingers("pointer_up", 125, 175)
    assert (maker.shop.camera.scale, maker.file, maker.desk.history.past) == (0.5, file, [])


@pytest.mark.parametrize(
    ("paint", "right", "undo"), [("Enter", "ArrowRight", "Ctrl+Z"), ("PadSouth", "PadRight", "PadL1")]
)
def test_a_keyboard_or_a_pad_alone_paints_and_undoes(paint, right, undo):
    maker = Maker()
    maker.tap(right)
    maker.frame(Input("down", paint))
    maker.tap(right, right)
    maker.frame(Input("up", paint))
    assert len(painted(maker, 6, columns=range(48))) == 3
    maker.tap(undo)
    assert not painted(maker, 6, columns=range(48))


def test_a_pad_reaches_every_button():
    maker, reached = Maker(), set()
    maker.tap("PadNorth")
    for _row in range(2):
        for _button in range(20):
            maker.tap("PadRight")
            reached.add(maker.ui.top._pointed_at().label)
        maker.tap("PadDown")
    assert reached == {label for label, _box in maker.ui.top.targets()}


def test_a_double_press_in_the_palette_paints_nothing():
    maker = Maker()
    maker.tap("PadWest", "PadSouth", "PadSouth")
    assert (maker.screen, maker.desk.history.past) == ("editor", [])
    maker.settle()
    maker.tap("PadSouth")
    assert len(maker.desk.history.past) == 1


def test_a_new_level_s_sign_is_in_the_maker_s_language():
    [sign] = Maker(languages=("vi",)).things("sign")
    assert dict(sign.text) == {"": "{move} để chạy, {jump} để nhảy"}


def test_a_double_tap_starts_or_ends_a_test_only_once():
    maker = Maker(**PHONE)
    [play] = (target for target in maker.app.targets() if target["label"] == "Play")
    at = ("touch", play["x"] + play["width"] / 2, play["y"] + play["height"] / 2)
    for screen in ("play", "editor"):
        for _twice in range(2):
            maker.frame(Input("pointer_down", *at, pointer=1))
            maker.frame(Input("pointer_up", *at, pointer=1))
            maker.settle(0.1)
        maker.settle(1.0)
        assert maker.screen == screen


def test_a_double_tap_in_the_palette_paints_nothing():
    maker = Maker(**PHONE)
    maker.press("Everything to place")
    place = maker.item("Water").box.centre
    maker.click_at(*place, "touch")
    maker.click_at(*place, "touch")
    assert (maker.desk.brush.cell, maker.desk.history.past) == (WATER, [])


def test_the_levels_settings_and_words_reach_the_file():
    maker = Maker()
    maker.press("Menu", "Level settings")
    maker.type("Title", "Mu\u031ba <&> \x00ro\u031bi")
    maker.type("Author", "Cóc")
    maker.press("Theme", "Music", "Special moves", "Fox", "Bear", "Toad")
    level = maker.level_as_saved()
    assert (level.titles[""], level.author) == ("Mưa <&> rơi", "Cóc")
    assert (level.theme, level.music, level.moves, level.heroes) == ("bamboo", "title", True, ("balanced",))
