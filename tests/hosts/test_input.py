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
    assert given == [Input("pointer_down", "mouse", 128, 72)]


def test_losing_focus_and_closing_are_reported(send):
    given = send(pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.QUIT))
    assert given == [Input("lost"), Input("quit")]


def test_each_finger_is_reported_under_a_number_of_its_own(send):
    given = send(
        finger(FINGERDOWN, 0, 32, 252), finger(FINGERMOTION, 1, 64, 72), finger(FINGERUP, 0, 32, 252)
    )
    assert given == [
        Input("pointer_down", "touch", 32, 252, pointer=1),
        Input("pointer_move", "touch", 64, 72, pointer=2),
        Input("pointer_up", "touch", 32, 252, pointer=1),
    ]


def test_the_wheel_turned_towards_the_player_scrolls_down(send):
    turn = pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0.0, precise_y=-1.0)
    assert send(turn) == [Input("wheel", "mouse", 0, 100)]


def test_a_trackpad_is_not_a_touch_screen(send):
    assert send(finger(FINGERDOWN, 1, 32, 252, device=-1)) == []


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
