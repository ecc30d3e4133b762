import tomllib

import pytest

from game.levels.packs import pack_from_json
from game.publish.errors import PublishError
from game.publish.own.assets import compile_game
from tests.playing import flat, tmx


def read_pack(folder, title=None):
    return pack_from_json(compile_game(folder, title)["levels/pack.json"])


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "levels").mkdir()
    (folder / "a.tmx").write_text(tmx(flat(), ("start", 3, 2), ("exit", 9, 2)))
    return folder


def test_the_first_build_makes_the_id_and_later_ones_keep_it(folder):
    read_pack(folder, 'Đồi "Xanh" \\ 🐸')
    written = (folder / "rainhop.toml").read_bytes()
    assert read_pack(folder).title == 'Đồi "Xanh" \\ 🐸'
    assert read_pack(folder, "Another").title == "Another"
    assert (folder / "rainhop.toml").read_bytes() == written
    assert read_pack(folder, None).id == tomllib.loads(written.decode())["id"]


def test_the_former_key_is_the_released_one_even_after_a_change_of_title(folder):
    read_pack(folder, "abc")
    assert read_pack(folder, "Another").former_key == "ba7816bf8f01"  # SHA-256 of "abc", from FIPS 180


def test_a_makers_own_file_gains_an_id_and_loses_nothing(folder):
    own = 'title = "Mine"  # my note\n[hero.fox]\nrun_speed = 8\n'
    (folder / "rainhop.toml").write_text(own, "utf-8-sig")
    assert read_pack(folder).title == "Mine"
    assert (folder / "rainhop.toml").read_text("utf-8").endswith(own)
    assert read_pack(folder, None).id == read_pack(folder, None).id


@pytest.mark.parametrize("title", ["Family 👨‍👩‍👧", "👩🏽‍🚀" * 60])
def test_a_joined_emoji_is_one_letter(folder, title):
    assert read_pack(folder, title).title == title


@pytest.mark.parametrize(
    ("title", "text", "words"),
    [
        (" ", "", "--title is empty"),
        ("x" * 61, "", "61 letters"),
        ("a\u202eb", "", "invisible character, U.202E"),
        (None, 'title = ""', "rainhop.toml: title: it is empty"),
        (None, "title = Mine", "not TOML"),
        (None, "id = 7", "id: write it in quotes"),
        (None, 'id = "../x"', "lower-case letters"),
    ],
)
def test_each_refusal_names_its_cause(folder, title, text, words):
    (folder / "rainhop.toml").write_text(text)
    with pytest.raises(PublishError, match=words):
        read_pack(folder, title)


def test_a_build_stops_on_what_check_calls_an_error_and_names_each_level(folder):
    for name in "bc":
        (folder / f"{name}.tmx").write_text(tmx(flat(), ("start", 3, 2), ("exit", 9, 2), ("gem", -9, 3)))
    with pytest.raises(PublishError, match=r"(?s)b\.tmx.*outside.*c\.tmx"):
        read_pack(folder)
    assert not (folder / "rainhop.toml").exists()
