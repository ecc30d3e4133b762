import pygame
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP

from game.hosts.protocol import MAX_FILE_BYTES, Input
from tests.hosts.events import click, drop, finger, key

# From the keyboard page of the USB HID usage tables: the ends of each run.
USB_KEYS = {
    0x04: "KeyA", 0x1D: "KeyZ", 0x1E: "Digit1", 0x27: "Digit0", 0x28: "Enter", 0x29: "Escape",
    0x2C: "Space", 0x2D: "Minus", 0x31: "Backslash", 0x33: "Semicolon", 0x38: "Slash", 0x3A: "F1",
    0x45: "F12", 0x4E: "PageDown", 0x4F: "ArrowRight", 0x52: "ArrowUp", 0x58: "NumpadEnter",
    0x62: "Numpad0", 0xE1: "ShiftLeft", 0xE7: "MetaRight",
}  # fmt: skip


def test_keys_are_named_by_position_as_on_the_web(send):
    assert send(*map(key, USB_KEYS)) == [Input("down", name) for name in USB_KEYS.values()]


def test_a_tap_within_one_frame_arrives_whole(send):
    tap = key(pygame.KSCAN_SPACE), key(pygame.KSCAN_SPACE, kind=pygame.KEYUP)
    assert send(*tap) == [Input("down", "Space"), Input("up", "Space")]


def test_a_key_with_no_web_name_is_ignored(send):
    assert send(key(pygame.KSCAN_UNKNOWN)) == []


def test_only_printed_keys_have_labels(host):
    assert [host.key_label(name) for name in ("KeyW", "Slash", "Space")] == ["W", "/", None]


def test_only_the_left_button_of_a_real_mouse_clicks(send):
    given = send(click(128, 72), click(1, 1, button=pygame.BUTTON_RIGHT), click(2, 2, touch=True))
    assert given == [Input("click", "mouse", 128, 72)]


def test_losing_focus_and_closing_are_reported(send):
    given = send(pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.QUIT))
    assert given == [Input("lost"), Input("quit")]


def test_a_finger_clicks_in_menus(send):
    assert send(finger(FINGERDOWN, 1, 32, 252)) == [Input("click", "touch", 32, 252)]


def test_a_trackpad_is_not_a_touch_screen(send):
    assert send(finger(FINGERDOWN, 1, 32, 252, device=-1)) == []


def test_one_thumb_slides_from_left_to_right_while_the_other_jumps(host, send):
    host.show_touch_controls(True)
    given = send(
        finger(FINGERDOWN, 1, 32, 252),
        finger(FINGERDOWN, 2, 470, 252),
        finger(FINGERMOTION, 1, 100, 252),
        finger(FINGERUP, 2, 470, 252),
        finger(FINGERUP, 1, 100, 252),
    )
    assert [f"{kind} {name}" for kind, name, *_ in given] == [
        "down TouchLeft",
        "down TouchJump",
        "up TouchLeft",
        "down TouchRight",
        "up TouchJump",
        "up TouchRight",
    ]


def test_a_finger_on_pause_is_released_after_the_controls_have_gone(host, send):
    host.show_touch_controls(True)
    assert send(finger(FINGERDOWN, 1, 482, 54)) == [Input("down", "TouchPause")]
    host.show_touch_controls(False)
    assert send(finger(FINGERUP, 1, 482, 54)) == [Input("up", "TouchPause")]


def test_a_dropped_file_arrives_with_its_name(send, tmp_path):
    (tmp_path / "lượt.json").write_bytes(b"\xff{}")
    assert send(drop(tmp_path / "lượt.json")) == [Input("file", "lượt.json", data=b"\xff{}")]


def test_a_huge_file_is_cut(send, tmp_path):
    with (tmp_path / "film").open("wb") as file:
        file.truncate(2 * MAX_FILE_BYTES)
    assert len(send(drop(tmp_path / "film"))[0].data) == MAX_FILE_BYTES + 1


def test_a_dropped_folder_or_missing_file_is_named(send, tmp_path):
    given = send(drop(tmp_path), drop(tmp_path / "gone.json"))
    assert given == [Input("folder", tmp_path.name), Input("unreadable", "gone.json")]
