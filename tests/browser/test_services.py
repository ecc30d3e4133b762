"""Storage, files, the text field, fullscreen and the player's preferences."""

import pytest

from game.hosts.protocol import MAX_FILE_BYTES, Input

WRITE = """
try:
    with host.storage.lock():
        host.storage.write("note", {text})
    outcome = "kept"
except OSError:
    outcome = "OSError"
outcome
"""


def heard_soon(probe):
    """Reading a file takes the browser a moment."""
    for _ in range(1000):
        if heard := probe.heard():
            return heard
    pytest.fail("No input came.")


def test_storage_is_prefixed_outlives_a_new_upload_and_says_when_it_is_full(probe, itch):
    assert probe.python("host.storage.read('note')") is None
    assert probe.python(WRITE.format(text="'Cóc 🐸'")) == "kept"
    assert probe.frame.evaluate("localStorage.getItem('rainhop:note')") == "Cóc 🐸"
    assert probe.python(WRITE.format(text="'x' * 6_000_000")) == "OSError"

    probe.frame.wait_for_load_state("networkidle")
    itch.folder = "/html/7654321/"
    assert probe.open().to_title().take_over().python("host.storage.read('note')") == "Cóc 🐸"


def test_files_come_by_chooser_and_by_drop_and_go_as_downloads(probe, tmp_path):
    large = tmp_path / "large.bin"
    large.write_bytes(bytes(MAX_FILE_BYTES + 500))
    for _ in range(2):
        with probe.page.expect_file_chooser() as chooser:
            probe.python("host.dialogs.open_file()")
        chooser.value.set_files({"name": "run.json", "mimeType": "text/plain", "buffer": b"\xff\x00{}"})
        assert heard_soon(probe) == [Input("file", "run.json", data=b"\xff\x00{}")]

    devtools = probe.page.context.new_cdp_session(probe.page)
    dragged = {"items": [], "files": [str(large)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 200, "data": dragged})
    for _ in range(1000):
        probe.tick()
        if dropped := probe.python("[(given.name, len(given.data)) for given in heard]"):
            break
    assert dropped == [("large.bin", MAX_FILE_BYTES + 1)]

    with probe.page.expect_download() as download:
        assert probe.python("host.dialogs.save_file('save.json', 'trời')") == "save.json"
    assert download.value.suggested_filename == "save.json"
    assert download.value.path().read_text("utf-8") == "trời"


def test_the_text_field_takes_all_input_and_a_code_can_be_copied_and_pasted(probe):
    field = probe.frame.get_by_role("dialog")
    probe.keyboard.down("Enter")
    probe.python("host.dialogs.text_field('<i>Your code</i>', 'RH1-abc', 'Copy', 'Close')")
    probe.keyboard.down("Enter")  # still held from the menu
    probe.keyboard.up("Enter")
    assert "<i>Your code</i>" in field.inner_text()
    field.get_by_role("button", name="Copy").click()
    assert probe.buttons() == ["down Enter", "up Enter", "copied"]

    probe.python("host.dialogs.text_field('Paste a code', '', 'Go', 'Cancel')")
    probe.keyboard.press("ControlOrMeta+KeyV")
    probe.keyboard.type(" wasd")
    probe.keyboard.press("Enter")
    assert probe.heard() == [Input("text", "RH1-abc wasd")]

    probe.python("host.dialogs.text_field('Paste a code', '', 'Go', 'Cancel')")
    probe.keyboard.type("no")
    probe.keyboard.press("Escape")
    field.wait_for(state="hidden")
    probe.keyboard.press("KeyA")
    assert probe.buttons() == ["down KeyA", "up KeyA"]


def test_a_double_click_on_the_field_s_button_does_not_reach_the_game_beneath(probe):
    probe.python("host.dialogs.text_field('Paste a code', '', 'Go', 'Cancel')")
    probe.frame.get_by_role("button", name="Cancel").dblclick()
    assert "pointer_down mouse" not in probe.buttons()
    probe.page.wait_for_timeout(400)
    probe.page.mouse.down()
    assert "pointer_down mouse" in probe.buttons()


def test_fullscreen_toggles_and_keeps_the_keyboard(probe):
    assert probe.python("host.can_fullscreen")
    for expected in ("document.fullscreenElement", "!document.fullscreenElement"):
        probe.python("chores.append(host.toggle_fullscreen)")
        probe.keyboard.press("KeyF")
        assert "down KeyF" in probe.buttons()
        probe.wait_for(expected)


def test_the_browsers_preferences_are_passed_on(visit):
    player = visit(locale="vi-VN", reduced_motion="reduce").open().to_title().take_over()
    assert player.python("host.languages, host.prefers_reduced_motion, host.can_quit") == (
        ["vi"],
        True,
        False,
    )


def test_a_dropped_folder_and_an_unreadable_file_are_named(probe, tmp_path):
    (tmp_path / "levels").mkdir()
    devtools = probe.page.context.new_cdp_session(probe.page)
    files = [str(tmp_path / "levels"), str(tmp_path / "gone.tmx")]
    dragged = {"items": [], "files": files, "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "x": 300, "y": 200, "data": dragged})
    assert heard_soon(probe) == [Input("folder", "levels"), Input("unreadable", "gone.tmx")]


def test_a_copy_that_the_browser_refuses_is_reported(probe):
    probe.frame.evaluate("document.execCommand = () => false; null")
    probe.python("host.dialogs.text_field('Your code', 'RH1-abc', 'Copy', 'Close')")
    probe.frame.get_by_role("button", name="Copy").click()
    assert probe.buttons() == ["not_copied"]


def test_a_page_that_is_left_runs_a_last_frame_in_which_the_game_can_save(probe):
    probe.python("chores.append(lambda: host.storage.write('note', heard[-1].kind))")
    assert probe.open().to_title().take_over().python("host.storage.read('note')") == "hidden"


def test_the_browser_asks_before_leaving_only_while_that_is_wanted(probe):
    asked = []
    probe.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    probe.keyboard.press("KeyA")  # a browser asks only a visitor who has used the page
    probe.python("host.warn_before_leaving(True)")
    with probe.page.expect_event("dialog"):
        probe.frame.evaluate("void setTimeout(() => location.reload())")
    probe.python("host.warn_before_leaving(False)")
    probe.open().to_title()
    assert asked == ["beforeunload"]


@pytest.mark.parametrize(("script", "lasting"), [("", True), ("delete window.caches", False)])
def test_in_safari_s_frame_storage_lasts_only_if_there_is_a_cache_to_copy_it_to(visit, script, lasting):
    as_safari = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
    assert visit(as_safari + script).open().to_title().take_over().python("host.storage.lasting") == lasting


def test_a_frame_that_is_not_allowed_fullscreen_has_none(visit, itch):
    itch.allow = "autoplay; gamepad"
    assert not visit().open().to_title().take_over().python("host.can_fullscreen")
