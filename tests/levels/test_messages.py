"""What the game's screens are given to say about a level."""

import pytest

from game.language import use_language
from game.levels.checks import check, errors
from game.levels.load import read_map
from game.sim.level import LevelError
from tests.playing import flat, tmx

ENDS = (("start", 2, 2), ("exit", 38, 2))
FAULTY = tmx(
    flat(),
    *ENDS,
    ("gem", 45, 4),
    ("gem", 5.5, 0.5),
    ("door", 10.5, 2),
    ("dragon", 7, 2),
    ("key", 4, 3, {"only": "fox"}),
    ("checkpoint", 17, 2),
    ("cannon", 13, 2, {"facing": "right"}),
)


def draft_of(text):
    return read_map("a.tmx", lambda name: text.encode())


@pytest.fixture
def vietnamese():
    use_language("vi")
    yield
    use_language("en")


def test_opening_finds_just_what_check_calls_an_error():
    draft = draft_of(FAULTY)
    faults = check(draft)
    assert errors(draft) == [fault.describe("a.tmx") for fault in faults if fault.severity != "warning"]
    assert len(errors(draft)) == 4 < len(faults)
    assert "a.tmx: layer 'things', object 3, tile 45,15: this gem is outside the map" in errors(draft)


def test_faults_are_in_the_players_language(vietnamese):
    lines = [fault.describe("a.tmx") for fault in check(draft_of(FAULTY))]
    assert "a.tmx: lớp 'things', đối tượng 3, ô 45,15: gem này nằm ngoài bản đồ" in lines
    assert not {"this", "is", "has", "for", "and", "unknown", "use"} & set(" ".join(lines).split())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<map>\n</mop>", "tệp này sai cú pháp XML: xem dòng 2, cột 3"),
        (tmx(flat(), ENDS[0]), "màn chưa có exit: hãy thêm một đối tượng loại exit"),
        (tmx(flat(), *[("gem", 1, 5)] * 5001), "vượt quá giới hạn 5.000 đối tượng"),
    ],
    ids=["damaged", "no exit", "too large"],
)
def test_a_refusal_is_in_the_players_language(text, message, vietnamese):
    with pytest.raises(LevelError) as refusal:
        draft_of(text).playable()
    assert str(refusal.value) == f"a.tmx: {message}"
