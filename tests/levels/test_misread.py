"""What a maker may draw in Tiled is read as they meant it, or `check` says why not."""

import pytest

from game.levels.checks import check
from game.levels.identity import level_hash
from game.levels.level_bundle import LevelBundle
from game.levels.load import read_as_stored, read_map
from tests.playing import flat, tmx

FIELD = tmx(flat(32), ("start", 3, 2), ("exit", 29, 2))
SHIFTED = (
    '<tileset firstgid="100" name="mine" tilewidth="16" tileheight="16"><tileoffset x="48" y="0"/>'
    '<tile id="0" type="cannon"/><tile id="1"><properties><property name="decoraton" value="1"/></properties>'
    "</tile></tileset>"
)
CANNON = '<object id="9" gid="100" x="320" y="288" width="16" height="16"/>'
WIND = '<object id="9" gid="41" x="160" y="240" width="48" height="48" rotation="90"/>'
DOOR = '<object id="9" type="door" x="240" y="128"><polygon points="0,0 16,0 16,160 0,160"/></object>'
SIGN = '<object id="9" type="sign" x="80" y="268" width="90" height="20">{}<text>Mind the gap</text></object>'


def having(**properties):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f"<properties>{entries}</properties>"


def with_objects(objects):
    return FIELD.replace("<layer", f"{SHIFTED}<layer").replace("</objectgroup>", f"{objects}</objectgroup>")


def draft_of(text):
    return read_map("a.tmx", lambda name: text.encode())


def warnings_of(text):
    faults = [fault for fault in check(draft_of(text)) if "cannot be won" not in fault.message]
    assert all(fault.severity == "warning" for fault in faults)
    return [fault.describe("") for fault in faults]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (CANNON, {"x": 23.5, "y": 2}),
        (WIND, {"facing": 1, "x": 11.5, "y": 3.5, "size": (3, 3)}),
        (WIND.replace("/>", f">{having(direction='left')}</object>"), {"facing": -1}),
        (DOOR, {"x": 15.5, "y": 2, "size": (1, 10)}),
        (
            DOOR.replace("polygon", "polyline").replace("16,0 16,160 ", ""),
            {"x": 15, "size": (1, 10)},
        ),
        (DOOR.replace("door", "gem"), {"x": 15.5, "y": 7}),
        (SIGN.format(""), {"text": (("", "Mind the gap"),), "y": 2}),
        (SIGN.format(having(text="Hop")), {"text": (("", "Hop"),)}),
        (f'<object gid="{39 + 0x4000_0000}" x="99" y="256" rotation="180"/>', {"facing": 1, "y": 2}),
        (f'<object gid="{39 + 0x8000_0000}" x="99" y="256" rotation="180"/>', {"facing": -1}),
    ],
)
def test_an_object_is_read_as_drawn(source, expected):
    thing = draft_of(with_objects(source)).playable().things[-1]
    assert {name: getattr(thing, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ('<object gid="27" x="99" y="256" rotation="90"/>', "cannot tilt this spring"),
        (f'<object gid="{29 + 0x4000_0000}" x="199" y="99"/>', "cannot tilt this trap or turn it over"),
        (WIND.replace('"90"', '"20"'), "this wind is not an upright rectangle"),
        (
            f'<object type="cannon" x="400" y="288">{having(facng="right", notes="")}</object>',
            "unknown property 'facng': did you mean 'facing'?",
        ),
        (f'<object type="gem" x="99" y="99">{having(speed=2)}</object>', "'speed': use one of only"),
        (SIGN.format(having(text_fr="Oh", text_viet="Ô")), "'text_viet': did you mean 'text_vi'?"),
        (
            '<object id="7" name="coin"/>' * 131
            + '<object name="Exit"/><object/><object><text>Note</text></object>',
            "object 7: 133 objects have no class, so they were left out: set their Class (or Type). "
            "The commonest names: 'coin' (131), 'Exit' (1)",
        ),
    ],
    ids=["tilted", "upside down", "slanted", "misspelt", "another's", "language", "classless"],
)
def test_what_is_ignored_in_an_object_is_a_warning(source, warning):
    [line] = warnings_of(with_objects(source))
    assert warning in line


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        (
            'name="terrain"',
            'name="hills" parallaxx="0.5" opacity="0.3"',
            "'hills': it has parallax and opacity like scenery, but it is solid. "
            "To make it scenery, start its name with background",
        ),
        ('name="terrain"', 'tintcolor="#8080ff"', "it has a tint like scenery"),
        ('name="things"', 'name="things" parallaxy="2"', "'things': it has parallax, which the game ignores"),
        (
            "<properties></properties>\n<tileset",
            f"{having(gravity=3)}<tileset",
            "'gravity': use one of title, ",
        ),
        ("<properties></properties>\n<tileset", f"{having(teme='caves')}<tileset", "did you mean 'theme'?"),
        (
            "<data",
            f"{having(onyl='bear')}<data",
            "layer 'terrain': unknown property 'onyl': did you mean 'only'?",
        ),
        (
            "1,1\n</data>",
            "1,101\n</data>",
            "tile 31,19: unknown property 'decoraton': did you mean 'decoration'?",
        ),
        ("1,1\n</data>", "1,101\n</data>", "tile 31,19: the tileset 'mine' has a drawing offset"),
        ('name="terrain"', 'name="background"', "it has no terrain"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_ignored_in_the_map_or_a_layer_is_a_warning(old, new, warning):
    assert warning in "\n".join(warnings_of(with_objects("").replace(old, new)))


def test_a_group_passes_its_effects_to_solid_layers_only():
    layer = FIELD[FIELD.index("<layer") : FIELD.index("<objectgroup")]
    copies = "".join(layer.replace("terrain", name) for name in ("far", "Background"))
    plain = layer.replace('name="terrain"', 'opacity="1.0" parallaxx="1" tintcolor="#ffffffff"')
    [line] = warnings_of(FIELD.replace(layer, f'{plain}<group opacity="0.5">{copies}</group>'))
    assert line.startswith("layer 'far': it has opacity")


# The hashes are those that the first release gave.
@pytest.mark.parametrize(
    ("source", "first_hash"),
    [
        (CANNON, "4d4a5be1caef083f"),
        (WIND, "6ada73f33e6ba06f"),
        ('<object type="key" x="80" y="272"/>' + DOOR, "6d813e6cd1ffcedf"),
    ],
    ids=["offset", "rotation", "polygon"],
)
def test_a_level_kept_by_the_first_release_still_fits_its_records(source, first_hash):
    text = with_objects(source)
    todays_hash = level_hash(draft_of(text).level)
    assert todays_hash != first_hash
    for stored, expected in ((first_hash, first_hash), (todays_hash, todays_hash), ("other", todays_hash)):
        assert (
            level_hash(
                read_as_stored(
                    "a.tmx", LevelBundle("a.tmx", {"a.tmx": text.encode()}).read, stored
                ).playable()
            )
            == expected
        )
