from io import BytesIO
from zipfile import ZipFile

import pytest

from game.publish.web.packing import zipped

NOTE_PROGRESS = """
window.progress = [];
new MutationObserver(() => progress.push(document.querySelector("progress").value))
    .observe(document, { subtree: true, attributeFilter: ["value"] });
"""
HURRY_THE_WATCH = """
const usualInterval = setInterval;
window.setInterval = (check, milliseconds) => usualInterval(check, milliseconds / 10);
"""


def test_only_what_the_title_needs_comes_before_it(visit, itch):
    player = visit(NOTE_PROGRESS).open()
    player.wait_for("clock.waiting")
    before_title = list(itch.sent)
    names = [name for name, _ in before_title]
    assert itch.find("*.wasm") in names
    assert sum(size for _, size in before_title) <= 4_200_000
    assert len(names) == len(set(names))
    assert not [name for name in names if name.startswith(("effects", "music/", "bundles/"))]

    progress = player.frame.evaluate("progress")
    assert progress == sorted(progress)
    assert progress[0] < 0.5 < 0.9 < progress[-1] < 1
    assert player.frame.get_by_role("progressbar").is_visible()

    player.to_title_alone()
    assert player.state()["screen"] == "title"
    assert player.frame.evaluate("performance.getEntriesByName('title').length") == 1
    assert not player.frame.get_by_role("progressbar").is_visible()


@pytest.mark.parametrize("pattern", ["*.wasm", "*.apk", "stdlib*", "*/pyodide.asm.js", "*/speaker.js"])
def test_a_missing_file_is_an_alert(visit, itch, pattern):
    name = itch.find(pattern)
    del itch.files[name]
    player = visit().open()
    # Of a module, a browser names only the one that was asked for first.
    assert ("main.js" if "speaker" in name else name) in player.alert()


@pytest.mark.parametrize(
    ("pattern", "said"),
    [
        ("*.wasm", "Could not start runtime"),
        ("*.apk", "Could not unpack"),
        ("stdlib*", "Could not unpack stdlib"),
    ],
)
def test_a_file_cut_short_is_an_alert(visit, itch, pattern, said):
    name = itch.find(pattern)
    itch.files[name] = itch.files[name][:100_000]
    player = visit().open()
    assert said in player.alert()


def test_an_error_while_importing_the_game_is_an_alert(visit, itch):
    name = itch.find("*.apk")
    with ZipFile(BytesIO(ZipFile(BytesIO(itch.files[name])).read("assets/game.zip"))) as game:
        files = {path: game.read(path) for path in game.namelist() if path != "game/paths.pyc"}
    itch.files[name] = zipped({"assets/game.zip": zipped(files)})
    assert "No module named 'game.paths'" in visit().open().alert()


def test_an_error_in_a_later_frame_is_an_alert_and_stays_text(probe):
    probe.python("chores.append(lambda: int('<b>x</b>'))")
    probe.tick()
    assert "ValueError: invalid literal for int() with base 10: '<b>x</b>'" in probe.alert()


def test_a_draw_list_that_cannot_be_drawn_is_an_alert(probe):
    probe.python("draws.extend([9999, 0, 0, 1, 1, 0, 0, 1, 1, 0, 255])")
    probe.tick()
    assert "image 9999" in probe.alert()


@pytest.mark.parametrize("pattern", ["*.wasm", "*/speaker.js"])
def test_a_stalled_download_is_said_and_can_be_retried(visit, itch, pattern):
    itch.stalled.add(itch.find(pattern))
    player = visit(HURRY_THE_WATCH)
    player.page.goto(itch.store_url, wait_until="commit")
    alert = player.page.frame_locator("iframe").get_by_role("alert")
    assert "The download has stopped" in alert.inner_text()
    player.failed = True  # the abandoned downloads may complain
    with player.page.expect_request(itch.game_url):
        alert.get_by_role("button", name="Try again").click()
    itch.stalled.clear()
    assert player.to_title().state()["screen"] == "title"


def test_the_page_follows_the_chosen_language_now_and_on_the_next_visit(probe, itch):
    probe.python("host.set_language('vi'); chores.append(lambda: 1 / 0)")
    probe.tick()
    assert "đã phải dừng" in probe.alert()
    assert probe.frame.evaluate("document.documentElement.lang") == "vi"

    del itch.files[itch.find("*.wasm")]
    said = probe.open().alert()
    assert "đã phải dừng" in said
    assert "had to stop" not in said
