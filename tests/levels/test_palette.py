"""What a maker gets from the palette, and from changing it."""

import pytest
from PIL import Image

from game.levels.vocabulary import OBJECT_CLASSES
from game.paths import LEVELS
from game.sim.level import SOLID, LevelError
from tests.levels.maps import FLIPS, PALETTE
from tests.playing import flat, level_from, tmx

FIELD = tmx(flat(), ("start", 2, 2), ("exit", 38, 2))


def placed(name, flip=0, **properties):
    """With its bottom edge on the floor, 20 tiles along."""
    tile, image = PALETTE[name], PALETTE[name].find("image")
    entries = "".join(f'<property name="{key}" value="{value}"/>' for key, value in properties.items())
    size = f'width="{image.get("width")}" height="{image.get("height")}"'
    thing = f'<object gid="{int(tile.get("id")) + 1 + flip}" x="320" y="288" {size}>'
    text = FIELD.replace(
        "</objectgroup>", f"{thing}<properties>{entries}</properties></object></objectgroup>"
    )
    return level_from(text).things[-1]


def test_tiles_keep_their_ids():
    kinds = {int(tile.get("id")): tile.get("type") for tile in PALETTE.values()}
    assert [kinds[n] for n in range(4)] == ["solid", "one_way", "spikes", "crumble"]
    assert [PALETTE[f"decor.{n}"].get("id") for n in range(12)] == [str(n) for n in range(8, 20)]
    assert [PALETTE[name].get("id") for name in ("start", "mover", "flood", "boss.thunder_lord")] == [
        "20",
        "29",
        "43",
        "47",
    ]


def test_every_class_is_there_and_no_two_pictures_are_alike():
    assert {tile.get("type") for tile in PALETTE.values()} >= set(OBJECT_CLASSES)
    pictures = [
        Image.open(LEVELS / tile.find("image").get("source")).convert("RGBA") for tile in PALETTE.values()
    ]
    assert len({picture.tobytes() for picture in pictures if picture.getbbox()}) == len(PALETTE)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("charger", {"x": 20, "y": 2, "facing": -1}),
        ("gem", {"x": 20, "y": 3}),
        ("key.coral", {"colour": "coral"}),
        ("door.jade", {"y": 2, "size": (1, 3), "colour": "jade"}),
        ("boss.hound", {"kind": "boss", "boss": "hound"}),
        ("mover", {"path": ((20, 3), (26, 3)), "width": 3, "speed": 3}),
        ("wind.up", {"speed": 14, "size": (3, 3)}),
        ("wind.right", {"speed": 4, "facing": 1}),
    ],
)
def test_a_tile_brings_its_place_and_its_defaults(name, expected):
    assert {attribute: getattr(placed(name), attribute) for attribute in expected} == expected


def test_flipping_turns_an_enemy_and_a_gust():
    assert [placed(name, FLIPS[0]).facing for name in ("cannon", "wind.left", "wind.right")] == [1, 1, -1]


@pytest.mark.parametrize(("direction", "facing"), [("Left", 1), (" left ", 1), ("RIGHT", -1), ("Up", 0)])
def test_flipping_turns_a_gust_however_its_tile_spells_the_direction(direction, facing):
    entry = f'<properties><property name="Direction" value="{direction}"/></properties>'
    tileset = f'<tileset firstgid="900" name="own"><tile id="0" type="Wind">{entry}</tile></tileset>'
    thing = f'<object gid="{900 + FLIPS[0]}" x="320" y="288" width="48" height="48"/>'
    text = FIELD.replace("<layer", f"{tileset}<layer").replace("</objectgroup>", f"{thing}</objectgroup>")
    assert level_from(text).things[-1].facing == facing


def test_an_objects_own_properties_win_in_either_spelling():
    assert placed("key.gold", color="jade").colour == "jade"
    assert placed("mover", across=-2.5, up=4).path == ((20, 3), (17.5, 7))


def test_only_takes_one_character():
    with pytest.raises(LevelError, match="unknown character 'light, heavy'"):
        placed("gem", only="light, heavy")


def test_a_map_saved_with_a_smaller_palette_keeps_its_second_tileset():
    text = FIELD.replace("<layer", '<tileset firstgid="21" name="mine"/><layer').replace(
        "1,1\n</data>", "1,21\n</data>"
    )
    assert level_from(text).tiles["balanced"].terrain.at(39, 0) == SOLID
