"""Whatever a file holds, the answer is a level or a clear error."""

import re
import tracemalloc
from contextlib import suppress
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.codes import write_code
from game.hosts.protocol import Input
from game.levels.checks import check
from game.levels.level_bundle import CODE_LABEL, from_code
from game.levels.load import read_map
from game.saves.importer import Importer
from game.saves.packs import CAMPAIGN
from game.sim.level import LevelError
from tests.levels.maps import CLEAN, INPUTS, VARIANTS, variant
from tests.playing import flat, level_from, play, tmx
from tests.work import Work
from tools.bench.oversized import OVERSIZED

seeded = settings(max_examples=150, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
NUMBERS = ("0", "-1", "1", "0.5", "1e-320", "1e9", "31999999", "4294967295", "nan", "inf", "٣", "9" * 400)
CLASSES = ("mover", "door", "wind", "flood", "boss", "start", "decor", "class")
WORDS = ("", " ", "1,2", "0,0 0,0", "{0}", "heavy", "only", "speed", "across", "csv", "base64", "gzip")
FILES = ("rainhop.tsx", "draft.tmx", "../a.tx", "templates/1.tx")
VALUES = st.sampled_from(NUMBERS + CLASSES + WORDS + FILES)
NAMES = st.sampled_from(
    ["gid", "rotation", "width", "height", "template", "visible", "offsetx", "infinite", "x"]
)
TAGS = st.sampled_from(["object", "layer", "objectgroup", "group", "tileset", "polygon", "chunk", "data"])
INDEX = st.integers(0, 10_000)


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    """The files of each variant."""
    found = []
    for name in VARIANTS:
        folder = variant(name, tmp_path_factory.mktemp("variant")).parent
        found.append({p.relative_to(folder).as_posix(): p.read_bytes() for p in sorted(folder.rglob("*.t*"))})
    return found


def first_level(files):
    arrived = Importer([Input("file", name, data=data) for name, data in files.items()], CAMPAIGN)
    if not arrived.levels:
        raise LevelError(arrived.refusals[0].words)
    return arrived.levels[0]


def open_all(files):
    draft = first_level(files).draft
    assert all(len(fault.describe("")) < 400 for fault in check(draft))
    return draft.playable()


def assert_level_or_error(load):
    try:
        level, message = load(), ""
    except LevelError as error:
        level, message = None, str(error)
    if level:
        assert play(level, INPUTS).end.steps == 284
    else:
        assert 10 < len(message) < 400


@seeded
@given(st.data())
def test_a_map_with_its_xml_changed_gives_a_level_or_a_clear_error(samples, data):
    files = dict(samples[data.draw(INDEX) % len(samples)])
    name = data.draw(st.sampled_from(["draft.tmx"] * len(files) + list(files)))
    root = ElementTree.fromstring(files[name])
    for _ in range(data.draw(st.integers(1, 3))):
        elements = list(root.iter())
        element = elements[data.draw(INDEX) % len(elements)]
        attribute = data.draw(st.sampled_from([*element.attrib, "id"]) | NAMES)
        match data.draw(st.sampled_from(["set", "set", "set", "unset", "text", "tag", "empty", "double"])):
            case "set":
                element.set(attribute, data.draw(VALUES))
            case "unset":
                element.attrib.pop(attribute, None)
            case "text":
                element.text = data.draw(VALUES)
            case "tag":
                element.tag = data.draw(TAGS)
            case "empty":
                element[:] = []
            case "double":
                element.extend(list(element))
    assert_level_or_error(lambda: open_all(files | {name: ElementTree.tostring(root)}))


@seeded
@given(INDEX, st.sampled_from(["map", "zip", "code"]), INDEX, st.integers(0, 30), st.binary(max_size=4))
def test_damaged_bytes_give_a_level_or_a_clear_error(samples, which, form, at, lost, added):
    files = samples[which % len(samples)]

    def damaged(data):
        return data[: at % len(data)] + added + data[at % len(data) + lost :]

    if form == "map":
        assert_level_or_error(lambda: open_all(files | {"draft.tmx": damaged(files["draft.tmx"])}))
    elif form == "zip":
        with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        assert_level_or_error(lambda: open_all({"a.zip": damaged(buffer.getvalue())}))
    else:
        code = write_code(CODE_LABEL, damaged(first_level(files).bundle.to_bytes()))
        assert_level_or_error(lambda: from_code(code).open().playable())


@pytest.mark.parametrize("name", OVERSIZED)
def test_what_is_oversized_is_refused(name):
    with pytest.raises(
        LevelError, match=r"over the limit|declares XML entities|does not hold its 1,000,000 cells"
    ):
        open_all(OVERSIZED[name]())


def test_the_limits_themselves_are_allowed():
    gems = [("gem", 3 + n % 30, 5) for n in range(4998)]
    assert len(level_from(tmx(flat(), ("start", 1, 2), ("exit", 9, 2), *gems)).things) == 5000
    with pytest.raises(LevelError, match="5,000 objects"):
        level_from(tmx(flat(), ("start", 1, 2), ("exit", 9, 2), ("gem", 1, 9), *gems))
    largest = level_from(tmx(flat(1000, 1000), ("start", 1, 2), ("exit", 9, 2)))
    assert largest.tiles["light"].terrain.width == 1000


@pytest.mark.parametrize("kind", ["door", "wind", "flood"])
@pytest.mark.parametrize("size", [(100_000, 0.001), (0.001, 100_000)], ids=["long", "tall"])
def test_a_huge_sliver_is_refused_without_filling_the_memory(kind, size):
    text = tmx(flat(), ("start", 1, 2), ("exit", 9, 2), (kind, 20, 9, {"size": size}))
    tracemalloc.start()
    try:
        with pytest.raises(LevelError, match=f"object 3.*a {kind} can be at most 200 tiles each way"):
            open_all({"a.tmx": text.encode()})
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000


@pytest.mark.parametrize("y", [2, 0], ids=["standing", "buried"])
def test_the_work_grows_in_step_with_the_checkpoints(y):
    def calls(count):
        flags = [("checkpoint", 10 + 2 * n, y) for n in range(count)]
        text = tmx(flat(2 * count + 20, 6), ("start", 1, 2), ("exit", 5, 2), *flags)
        with Work() as work:
            draft = read_map("a.tmx", lambda name: text.encode())
            if y == 0:  # `check` waits 30 seconds at each one that stands, which would make this slow
                check(draft)
        return work.calls

    assert calls(600) - calls(400) < 1.1 * (calls(400) - calls(200))


def test_a_heap_of_boxes_is_refused():
    with pytest.raises(LevelError, match=r"object 34.*in a heap"):
        level_from(tmx(flat(), ("start", 1, 2), ("exit", 9, 2), *[("box", 2, 2)] * 40))


@pytest.mark.parametrize(
    "addition",
    [
        '<imagelayer><image source="secret.png"/></imagelayer>',
        '<tileset firstgid="99"><image source="secret.png"/></tileset>',
        '<tileset firstgid="99" source="secret.txt"/>',
        '<tileset firstgid="99" source="\\\\elsewhere\\share\\a.tsx"/>',
        '<objectgroup><object template="secret.txt"/></objectgroup>',
        '<properties><property name="music" type="file" value="secret.txt"/></properties>',
    ],
)
def test_a_map_has_nothing_read_but_its_tilesets_and_templates(addition):
    asked = []

    def read(name):
        asked.append(name)
        text = CLEAN.replace("</map>", f"{addition}</map>")
        return re.sub("<map", '<!DOCTYPE map SYSTEM "secret.dtd"><map', text, count=1).encode()

    with suppress(LevelError):
        read_map("a.tmx", read)
    assert asked == ["a.tmx"]
