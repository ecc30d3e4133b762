"""Levels drawn in text, and runs of them by input text."""

from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.levels.load import load_level, read_map
from game.replays.input_text import parse
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World

ROOMS = Path(__file__).parent / "rooms"
TILES = {".": 0, "#": 1, "=": 2, "^": 3, "%": 4}


def reference_room(name):
    return load_level(ROOMS / f"{name}.tmx")


def tmx(picture, *things, **properties):
    """A map as Tiled saves it. A thing is (class, x, y) in units, then perhaps a dict of properties.

    Among the properties, `size` draws it as a rectangle, and `path` lists a polyline's later points.
    """
    rows = picture.split()
    width, height = len(rows[0]), len(rows)
    cells = ",\n".join(",".join(str(TILES[cell]) for cell in row) for row in rows)
    objects = "\n".join(_object(number, height, *thing) for number, thing in enumerate(things, 1))
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">
{_properties(properties)}
<tileset firstgid="1" source="rainhop.tsx"/>
<layer id="1" name="terrain" width="{width}" height="{height}"><data encoding="csv">
{cells}
</data></layer>
<objectgroup id="2" name="things">
{objects}
</objectgroup>
</map>
"""


def level_from(text, name="test.tmx"):
    return read_map(name, lambda _: text.encode()).playable()


def make_level(picture, *things, **properties):
    """With an exit out of reach, unless one is given."""
    if not any(thing[0] == "exit" for thing in things):
        things = (*things, ("exit", -20, 0))
    return level_from(tmx(picture, *things, **properties))


def flat(width=40, height=20):
    """A floor whose top is at y = 2."""
    return "\n".join(["." * width] * (height - 2) + ["#" * width] * 2)


class Run:
    """Every state of a run, with the events of the step that led to it."""

    def __init__(self, level, setup):
        self.worlds = [World(Stage(level, setup))]
        self.events = [[]]

    def then(self, inputs):
        for buttons in parse(inputs):
            world = self.end.copy()
            self.events.append(world.step(buttons))
            self.worlds.append(world)
        return self

    @property
    def end(self):
        return self.worlds[-1]

    def at(self, step):
        """The player's body after a step."""
        return self.worlds[step].body

    def steps_of(self, name):
        return [step for step, events in enumerate(self.events) for event in events if event.name == name]


def play(level, inputs, character="balanced", **setup):
    return Run(level, Setup(character, **setup)).then(inputs)


def _object(number, map_height, kind, x, y, properties=None):
    properties = dict(properties or {})
    left, top, shape, size = x * 16, (map_height - y) * 16, "<point/>", ""
    if "size" in properties:
        width, height = (side * 16 for side in properties.pop("size"))
        left, top, shape, size = left - width / 2, top - height, "", f'width="{width}" height="{height}"'
    if "path" in properties:
        points = " ".join(f"{(px - x) * 16},{(y - py) * 16}" for px, py in properties.pop("path"))
        shape = f'<polyline points="0,0 {points}"/>'
    inside = _properties(properties) + shape
    return f'<object id="{number}" type="{kind}" x="{left}" y="{top}" {size}>{inside}</object>'


def _properties(properties):
    entries = (
        f'<property name="{name}" value={quoteattr(str(value))}/>' for name, value in properties.items()
    )
    return f"<properties>{''.join(entries)}</properties>"
