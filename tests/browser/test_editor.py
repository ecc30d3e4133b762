"""Making and sharing a level in the page, by mouse and by touch."""

from game.editor.model.source import Source
from game.levels.level_bundle import LevelBundle
from game.sim.level import SOLID
from tests.browser.hands import Thumbs
from tests.browser.visit import Visit

SHOP = "game_task.get_coro().cr_await.cr_frame.f_locals['app'].ui.stack[0].shop"
PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


class OwnPage(Visit):
    """The game at an address of its own, and not in the store's frame."""

    @property
    def frame(self):
        return self.page.main_frame


def at_own_address(visit, link=""):
    visit.__class__ = OwnPage
    visit.page.goto(link or visit.itch.game_url)
    return visit


def middle_of(visit, label):
    [box] = [target for target in visit.frame.evaluate("rainhop.targets()") if target["label"] == label]
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press(visit, tap, *labels):
    for label in labels:
        tap(*middle_of(visit, label))
        visit.tick(5, 100)


def cell(visit, x, y):
    """Its middle, in CSS pixels."""
    across, down = visit.python(f"{SHOP}.camera.on_screen({x + 0.5}, {y + 0.5})")
    zoom = visit.python("game_task.get_coro().cr_await.cr_frame.f_locals['app'].ui.viewport.zoom")
    return across * zoom, down * zoom


def row(visit, y):
    return [x for x in range(12) if visit.python(f"{SHOP}.desk.contents.tiles.terrain.at({x}, {y})") == SOLID]


def test_a_mouse_makes_a_level_that_survives_the_tab_and_plays_from_its_link(visit):
    maker = at_own_address(visit(accept_downloads=True)).to_title()
    mouse, keys = maker.page.mouse, maker.keyboard
    press(maker, mouse.click, "Make")
    assert maker.state()["screen"] == "editor"
    for button, first, last in (("left", 2, 8), ("right", 4, 5), ("left", 10, 11)):
        mouse.move(*cell(maker, first, 9))
        mouse.down(button=button)
        mouse.move(*cell(maker, last, 9), steps=3)
        mouse.up(button=button)
        maker.tick()
    keys.press("Control+z")
    maker.tick()
    assert row(maker, 9) == [2, 3, 6, 7, 8]

    press(maker, mouse.click, "Menu", "Level settings", "Title")
    devtools = maker.page.context.new_cdp_session(maker.page)
    devtools.send("Input.imeSetComposition", {"text": "Muwa", "selectionStart": 4, "selectionEnd": 4})
    devtools.send("Input.insertText", {"text": "Mưa"})
    keys.press("Enter")
    maker.tick()
    press(maker, mouse.click, "Back", "Share")
    with maker.page.expect_download() as download:
        press(maker, mouse.click, "Download the .tmx")
    saved = LevelBundle("mua.tmx", {download.value.suggested_filename: download.value.path().read_bytes()})
    assert Source(saved).first.properties["title"] == "Mưa"
    with maker.page.expect_download() as download:
        press(maker, mouse.click, "Download a folder for Tiled")
    assert download.value.path().read_bytes().startswith(b"PK")
    press(maker, mouse.click, "Share as a link")
    link = maker.frame.input_value("#field-text")

    friend = maker.another_tab()
    maker.page.close()
    at_own_address(friend, link).to_title()
    friend.tick_until("state.screen === 'play'", frames=300)
    assert (
        friend.python("import json; json.loads(host.storage.read('drafts'))['drafts'][0]['title']") == "Mưa"
    )


def test_fingers_make_and_play_a_level_in_the_stores_frame_which_gives_no_link(visit):
    maker = visit(**PHONE).open().to_title()
    thumbs = Thumbs(maker)
    press(maker, thumbs.tap, "Make")

    def touch(kind, *places):
        thumbs._send(kind, [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(places)])
        maker.tick()

    touch("touchStart", cell(maker, 2, 9))
    touch("touchMove", end := cell(maker, 5, 9))
    touch("touchEnd", end)
    touch("touchStart", (60, 200))
    touch("touchStart", (60, 200), (260, 200))
    touch("touchMove", (110, 200), (210, 200))
    touch("touchEnd", (110, 200), (210, 200))
    assert (row(maker, 9), maker.python(f"{SHOP}.camera.scale")) == ([2, 3, 4, 5], 0.5)
    assert maker.python(f"len({SHOP}.desk.history.past)") == 1

    press(maker, thumbs.tap, "Play")
    assert maker.state()["screen"] == "play"
    press(maker, thumbs.tap, "TouchPause", "Menu", "Share")
    labels = [target["label"] for target in thumbs.targets()]
    assert "Share as a code" in labels
    assert "Share as a link" not in labels
