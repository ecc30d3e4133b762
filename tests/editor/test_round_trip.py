"""Whatever Tiled wrote survives editing, and undoing everything gives back the same bytes."""

from random import Random
from xml.etree.ElementTree import canonicalize, fromstring, tostring

import pytest

from game.editor.model.brushes import DECOR_TILES, TILES, thing_brushes
from game.levels.load import read_file
from game.modes.destinations import ToEditor
from game.sim.level import ONE_WAY
from tests.editor.maker import Maker
from tests.levels.maps import CLEAN, VARIANTS, copy_palette, variant
from tests.levels.test_saved_by_tiled import export

EXTRAS = """
 <imagelayer id="20" name="sketch" offsetx="3"><image source="sketch.png"/></imagelayer>
 <group id="21" name="ideas" visible="0" class="mine">
  <objectgroup id="22" name="notes" color="#ff0000">
   <object id="40" name="note" x="5" y="6" width="70" height="20"><text wrap="1">a
 b</text></object>
  </objectgroup>
 </group>
 <editorsettings><export target="x.json" format="json"/></editorsettings>
</map>"""
KEYS = (
    "KeyB",
    "KeyL",
    "KeyR",
    "KeyF",
    "KeyE",
    "KeyS",
    "KeyS",
    "KeyT",
    "Delete",
    "Ctrl+C",
    "Ctrl+X",
    "Ctrl+V",
)


def opened(path):
    maker = Maker(ToEditor(path))
    if maker.screen != "editor":
        maker.tap("Escape")
    return maker


def assert_shows_what_the_loader_reads(maker):
    draft, contents = maker.shop.autosave.bundle().open(), maker.desk.contents
    if draft.bounds == maker.desk.blueprint.bounds:  # an infinite map's follow its ground
        assert contents.tiles == draft.level.tiles[maker.desk.hero]
        assert tuple(placed.thing for placed in contents.things) == draft.level.things


def edit_at_random(maker, random, edits):
    brushes = [*TILES * 4, *DECOR_TILES, *thing_brushes()]
    for _edit in range(edits):
        _left, _top, width, height = maker.desk.blueprint.bounds
        places = [(random.uniform(0, width), random.uniform(0, height)) for _ in range(random.randint(1, 3))]
        match random.randrange(10):
            case 0:
                sides = {side: random.randint(-2, 3) for side in ("left", "bottom", "right", "top")}
                maker.desk.change(maker.desk.blueprint.resized(**sides))
            case 1:
                maker.tap(random.choice(("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")))
            case 2 | 3 if things := maker.desk.contents.things:
                left, bottom, right, top = random.choice(things).grip.edges
                maker.tap("KeyS")
                maker.drag(((left + right) / 2, (bottom + top) / 2), *places)
                maker.tap(random.choice(KEYS))
            case _:
                maker.desk.take_brush(random.choice(brushes))
                maker.tap(*random.choices(KEYS, k=random.randrange(2)))
                maker.drag(*places, right=random.random() < 0.1)
        if maker.screen != "editor":
            maker.tap("Escape")


@pytest.mark.parametrize("name", VARIANTS)
def test_undoing_random_edits_gives_back_the_same_file(name, tmp_path):
    path = variant(name, tmp_path)
    original, maker = path.read_bytes(), opened(path)
    assert_shows_what_the_loader_reads(maker)
    edit_at_random(maker, Random(name), 14)
    assert_shows_what_the_loader_reads(maker)
    maker.tap("Ctrl+S")
    edited, steps = path.read_bytes(), len(maker.desk.history.past)
    assert edited != original
    maker.tap(*["Ctrl+Z"] * steps, "Ctrl+S")
    assert path.read_bytes() == original
    maker.tap(*["Ctrl+Y"] * steps, "Ctrl+S")
    assert path.read_bytes() == edited


@pytest.mark.parametrize("name", VARIANTS)
def test_painting_a_cell_changes_nothing_in_the_file_but_tiles(name, tmp_path):
    def without_tiles(path):
        root = fromstring(path.read_bytes())
        for data in root.iter("data"):
            data.text, data[:] = "", []
        return canonicalize(tostring(root), strip_text=True)

    path = variant(name, tmp_path)
    before, level, maker = without_tiles(path), read_file(path).level, opened(path)
    x, y = next(
        (x, y) for y in range(20) for x in range(20) if maker.cell(x, y) and not maker.desk.thing_at(x, y, 1)
    )
    maker.paint((x, y), right=True)
    maker.tap("Ctrl+S")
    after = read_file(path).level
    assert without_tiles(path) == before
    assert after.things == level.things
    cells = zip(after.tiles["balanced"].terrain.cells, level.tiles["balanced"].terrain.cells, strict=True)
    assert sum(a != b for a, b in cells) == 1


def test_what_cannot_be_edited_is_named_and_kept_and_tiled_reads_the_result(tmp_path):
    copy_palette(tmp_path)
    path = tmp_path / "map.tmx"
    path.write_text(CLEAN.replace("</map>", EXTRAS), "utf-8")
    maker = Maker(ToEditor(path))
    assert all(word in maker.ui.top.words() for word in ("sketch", "ideas", "not part of play: 1"))
    maker.tap("Escape")
    maker.take("Plank")
    maker.paint((3, 7))
    for label, place in (("Moving platform", (5, 9)), ("Wind (Left)", (12, 8))):
        maker.take(label)
        maker.drag(place)
        maker.press("Turn" if "Wind" in label else "Add a point to its path")
    maker.tap("Ctrl+S")
    kept = [canonicalize(tostring(part), strip_text=True) for part in fromstring(path.read_bytes())]
    assert all(canonicalize(tostring(part), strip_text=True) in kept for part in fromstring(f"<map>{EXTRAS}"))
    ours, tileds = read_file(path).level, read_file(export(path)).level
    assert tileds._replace(name="map") == ours
    assert ours.tiles["light"].terrain.at(3, 7) == ONE_WAY
