"""Each kind of thing gets everything from its declaration. So does the bell of docs/adding-a-thing.md."""

import re
import sys
from types import ModuleType

import pytest

from game.levels.checks import errors
from game.levels.identity import level_hash
from game.levels.load import read_map
from game.levels.palette import property_types, tile_properties
from game.paths import PACKAGE, ROOT
from game.prover.prove import Task, prove
from game.sim.setup import Setup
from game.sim.things.kinds import KINDS
from game.sim.things.properties import Choice, Flag, Length, Number, Path, Size, Text
from game.view.art import Art
from game.view.things.looks import LOOKS
from game.work import finish
from tests.levels.maps import PALETTE
from tests.playing import field, flat, level_from, play, tmx
from tests.watching import Watcher

GUIDE = (ROOT / "docs/adding-a-thing.md").read_text("utf-8")
RULES, LOOK, TEST = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)
SHIPPED = list(KINDS)
GOALS = [name for name, kind in KINDS.items() if kind.goal in ("needed", "helpful", "bonus")]
every_kind = pytest.mark.parametrize("name", [*SHIPPED, "bell"])


@pytest.fixture(autouse=True)
def bell(monkeypatch):
    """The guide's two files and two lines. It borrows the crate's pictures."""
    rules, look = ModuleType("game.sim.things.bell"), {}
    exec(RULES, vars(rules))
    monkeypatch.setitem(sys.modules, rules.__name__, rules)
    exec(LOOK, look)
    monkeypatch.setitem(KINDS, "bell", rules.Bell)
    monkeypatch.setitem(LOOKS, "bell", look["BellLook"])
    missing, borrowed = (
        Art.__missing__,
        {"things/bell": "things/box", "things/bell.rung": "things/box.cracked"},
    )
    monkeypatch.setattr(
        Art, "__missing__", lambda art, n: art[borrowed[n]] if n in borrowed else missing(art, n)
    )


def map_with(name, x=14, **properties):
    """The thing is the last object."""
    if "path" in KINDS[name].properties:
        properties = {"across": 2} | properties
    ends = [end for end in (("start", 6, 2), ("exit", 38, 2)) if end[0] != name]
    return tmx(flat(), *ends, (name, x, 2, properties), moves="true")


def unusual(declared):
    """What a maker might set that is not the default, and the value that the thing should then have."""
    match declared:
        case Choice():
            word, value = list(declared.values.items())[-1]
            return {declared.name: word}, value
        case Flag():
            return {declared.name: not declared.default}, not declared.default
        case Number() | Length():
            return {declared.name: 1.75}, 1.75
        case Text():
            return {declared.name: "Hop", f"{declared.name}_vi": "Nhảy"}, (("", "Hop"), ("vi", "Nhảy"))
        case Size():
            return {"size": (2, 5)}, (2, 5)
        case Path():
            return {"across": -3, "up": 4}, ((14, 2), (11, 6))
    raise AssertionError(f"no test sets a {type(declared).__name__}")


@every_kind
def test_it_loads_with_each_of_its_properties(name):
    assert level_from(map_with(name)).things[-1].kind == name
    for attribute, declared in KINDS[name].properties.items():
        given, value = unusual(declared)
        draft = read_map("a.tmx", lambda _, given=given: map_with(name, **given).encode())
        assert not draft.faults
        assert getattr(draft.level.things[-1], attribute) == value


@every_kind
def test_its_place_and_properties_are_hashed_if_it_affects_play(name):
    kind = KINDS[name]
    changes = [
        unusual(declared)[0] for declared in kind.properties.values() if not isinstance(declared, Text)
    ]
    hashes = [level_hash(level_from(map_with(name, **given))) for given in ({}, {"x": 15}, *changes)]
    assert len(set(hashes)) == (len(hashes) if kind.affects_play else 1)


@every_kind
def test_it_is_checked(name):
    draft = read_map("a.tmx", lambda _: map_with(name, x=90).encode())
    assert any(f"this {name} is" in error and "outside the map" in error for error in errors(draft))


@every_kind
def test_tiled_is_told_of_it_and_its_properties(name):
    [described] = [entry for entry in property_types() if entry["type"] == "class" and entry["name"] == name]
    offered = {member["name"] for member in described["members"]} | set(tile_properties(KINDS[name](0, 0)))
    typed = (declared for declared in KINDS[name].properties.values() if not isinstance(declared, Length))
    assert offered == {word for declared in typed for word in declared.names() if not word.endswith("_vi")}


@pytest.mark.parametrize("name", SHIPPED)
def test_it_is_in_the_palette_and_the_reference(name):
    assert {thing.label for thing in KINDS[name].variants()} <= PALETTE.keys()
    assert f"\n| `{name}`" in (ROOT / "docs/level-reference.md").read_text("utf-8")


@every_kind
def test_each_variant_is_drawn(name):
    """The player stands close, since a flood is empty otherwise."""
    level = level_from(map_with(name))
    *others, usual = level.things
    at = None if name == "start" else (10.5, 2)
    without = Watcher(level_from(map_with(name, x=34)), ".*9", at=at).finish().canvas().draws
    for variant in KINDS[name].variants():
        chosen = {key: value for key, value in variant.values().items() if key in vars(variant)}
        watcher = Watcher(level._replace(things=(*others, usual.replace(**chosen))), ".*9", at=at)
        assert watcher.finish().canvas().draws != without
        assert all(watcher.art[clip] for clip in LOOKS[name](variant).icon())


@pytest.mark.parametrize("name", [*GOALS, "bell"])
def test_meeting_a_goal_changes_the_provers_state_and_not_a_copys(name):
    level = field(
        *[("key", 6, 3)] * (name == "door"), (name, 14, 2, {"hero": "fox"} if name == "shrine" else {})
    )
    before = play(level, ".").end
    after, [goal] = before.copy(), before.stage.all(KINDS[name])
    if name == "boss":
        after.note_boss_beaten(goal.number, [])
    else:
        goal.meet(after, [])
    assert after.progress() != before.progress()
    assert after.snapshot() != before.snapshot()
    assert (goal.is_met(before), goal.is_met(after)) == (False, True)


@pytest.mark.parametrize("name", SHIPPED)
def test_at_most_six_files_single_it_out(name):
    """By importing it or asking for it. A word such as "lotus" also names options and records."""
    singles_out = re.compile(
        rf"(things|enemies)\.{name} import"
        rf'|(kinds?|NAME) (=|==|in|>=) [^\n]*"{name}"|(numbers|_find)\("{name}"'
    )
    files = [path.name for path in PACKAGE.rglob("*.py") if singles_out.search(path.read_text("utf-8"))]
    assert 1 <= len(files) <= 6, files


def test_the_guides_own_test_passes():
    tests = {}
    exec(TEST, tests)
    tests["test_the_exit_waits_for_every_ring"]()


def test_the_prover_goes_out_of_its_way_to_ring_the_bell():
    level = field(("bell", 3, 8), ("exit", 30, 2), start=(14, 2))
    assert finish(prove(Task(level, Setup()), budget=100_000)).proof
