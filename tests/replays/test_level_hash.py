import pytest

from game.levels.identity import level_hash
from tests.playing import flat, make_level

THINGS = (("start", 3, 2), ("exit", 36, 2), ("gem", 10, 3))
PLAIN = level_hash(make_level(flat(), *THINGS))


def test_words_looks_and_the_order_of_objects_do_not_count():
    dressed = make_level(flat(), *THINGS[::-1], ("sign", 5, 2, {"text": "Hello"}), title="New", author="Me")
    assert level_hash(dressed) == PLAIN


@pytest.mark.parametrize(
    ("picture", "gem"),
    [
        (flat().replace(".", "=", 1), ("gem", 10, 3)),
        (flat(41), ("gem", 10, 3)),
        (flat(), ("gem", 10.0625, 3)),
        (flat(), ("key", 10, 3)),
        (flat(), ("gem", 10, 3, {"only": "heavy"})),
    ],
    ids=["tile", "size", "place", "kind", "only"],
)
def test_whatever_changes_play_counts(picture, gem):
    assert level_hash(make_level(picture, *THINGS[:2], gem)) != PLAIN
