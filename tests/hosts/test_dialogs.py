import os
from pathlib import Path

import pygame
import pytest

from game.hosts.protocol import Input
from game.hosts.pygame import dialogs
from game.hosts.pygame.panel import font_of_size
from tests.hosts.events import click, drop, key

ENTER, ESCAPE, DOWN = key(pygame.KSCAN_RETURN), key(pygame.KSCAN_ESCAPE), key(pygame.KSCAN_DOWN)
PASTE = key(pygame.KSCAN_V, pygame.K_v, pygame.KMOD_LCTRL)
BACKSPACE = key(pygame.KSCAN_BACKSPACE, pygame.K_BACKSPACE)


@pytest.fixture(autouse=True)
def downloads(monkeypatch, tmp_path):
    monkeypatch.setattr(dialogs, "user_downloads_path", lambda: tmp_path / "Downloads")
    return tmp_path / "Downloads"


def ask(host, text=""):
    host.dialogs.text_field("Dán mã vào đây", text, "Đồng ý", "Huỷ")


def test_pasted_text_is_given_exactly_once_confirmed(host, send):
    code = "mã\n\t" + "x" * 100_000
    pygame.scrap.put_text(code)
    ask(host)
    assert send(PASTE) == []
    assert send(ENTER) == [Input("text", code)]


def test_text_can_be_typed_and_corrected(host, send):
    ask(host)
    assert send(pygame.Event(pygame.TEXTINPUT, text="mưax"), BACKSPACE, ENTER) == [Input("text", "mưa")]


def test_a_pad_alone_can_paste(host, send):
    pygame.scrap.put_text("code")
    ask(host)
    south = pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A, instance_id=0)
    assert send(south) == [Input("text", "code")]


def test_confirming_shown_text_copies_it_unchanged(host, send):
    ask(host, "my code")
    assert send(BACKSPACE, pygame.Event(pygame.TEXTINPUT, text="x"), ENTER) == [Input("copied")]
    assert pygame.scrap.get_text() == "my code"


def test_a_copy_that_fails_is_reported(host, send, monkeypatch):
    def refuse(text):
        raise pygame.error("The clipboard is in use")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    ask(host, "my code")
    assert send(ENTER) == [Input("not_copied")]


@pytest.mark.parametrize("cancel", [ESCAPE, click(340, 180)])
def test_a_field_takes_presses_but_not_releases_until_it_is_cancelled(host, send, cancel):
    ask(host)
    given = send(DOWN, key(pygame.KSCAN_RETURN, kind=pygame.KEYUP), cancel, DOWN)
    assert given == [Input("up", "Enter"), Input("down", "ArrowDown")]


def test_the_dialogs_font_has_vietnamese(host):
    font = font_of_size(20)
    missing = pygame.image.tobytes(font.render("\u0378", True, "white"), "RGBA")
    assert all(
        pygame.image.tobytes(font.render(letter, True, "white"), "RGBA") != missing for letter in "ẤệỡỷĐ"
    )


def test_saving_never_overwrites(host, downloads):
    paths = [Path(host.dialogs.save_file("run.json", text)) for text in ("first", "second")]
    assert paths == [downloads / "run.json", downloads / "run-2.json"]
    assert [path.read_text() for path in paths] == ["first", "second"]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("../../up.json", "up.json"),
        ('C:\\a "b"?.json', "C-a-b-.json"),
        ("nul.json", "_nul.json"),
        ("..", "rainhop"),
        ("mưa-rào.json", "mưa-rào.json"),
        ("ệ" * 300 + ".json", "ệ" * 45 + ".json"),
    ],
)
def test_any_name_lands_in_the_downloads_folder(host, downloads, name, saved):
    host.dialogs.save_file(name, "text")
    assert [path.name for path in downloads.iterdir()] == [saved]


def test_the_chooser_offers_the_newest_download_first(host, send):
    os.utime(host.dialogs.save_file("a.json", "older"), (1, 1))
    host.dialogs.save_file("b.json", "newer")
    host.dialogs.open_file()
    assert send(ENTER) == [Input("file", "b.json", data=b"newer")]
    host.dialogs.open_file()
    assert send(DOWN, DOWN, ENTER) == [Input("file", "a.json", data=b"older")]


def test_the_chooser_reaches_other_folders(host, send, tmp_path):
    (tmp_path / "save.json").write_text("{}")
    host.dialogs.open_file()
    assert send(ENTER) == []  # there is no Downloads, so the only row leads up
    assert send(ENTER) == [Input("file", "save.json", data=b"{}")]


def test_dropping_a_file_answers_the_chooser(host, send, tmp_path):
    (tmp_path / "save.json").write_text("{}")
    host.dialogs.open_file()
    assert send(drop(tmp_path / "save.json")) == [Input("file", "save.json", data=b"{}")]
    assert send(ENTER) == [Input("down", "Enter")]


def test_clicks_alone_reach_the_choosers_second_page(host, send):
    for age in range(12):
        os.utime(host.dialogs.save_file(f"{age}.json", ""), (100 - age, 100 - age))
    host.dialogs.open_file()
    assert send(click(200, 40), click(200, 65)) == [Input("file", "9.json")]
