"""Levels drawn in text, and runs of them by input text."""

from pathlib import Path
from xml.sax.saxutils import quoteattr

from game.levels.load import load_level, read_map
from game.replays.input_text import parse
from game.sim.setup import Setup
from game.sim.stage import Stage
from game.sim.world import World

ROOMS = Path(__file__).parent / "rooms"
TILES = {".": 0, "#": 1, "=": 2, "^": 3, "%": 4, "B": 5, "~": 6}

# Beats the Brute in the arena, takes the gem and leaves: play(arena, BRUTE_WIN, at=BRUTE_START).
BRUTE_START = (49.6, 6)
BRUTE_WIN = "R*30 RJ*10 .*20 LJ*10 L*10 .*30 R*50 J*20 .*30 L*50 J*20 .*10 R*29"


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


def field(*things, cells=(), width=40, height=20, start=(6, 2), **properties):
    """A flat level. Each of `cells` is (tile, left, bottom, width, height), painted in order."""
    rows = [list(row) for row in reversed(flat(width, height).split())]
    for tile, left, bottom, across, up in cells:
        for row in rows[bottom : bottom + up]:
            row[left : left + across] = tile * across
    return make_level(
        "\n".join("".join(row) for row in reversed(rows)), ("start", *start), *things, **properties
    )


def everything_room():
    """Every class of object and tile, close enough together for random inputs to mix them."""
    return make_level(
        """
        ........................................
        ...........####.........................
        ...........^^...........................
        ........................................
        ............................#####.......
        ........................................
        ..====..................................
        ..................%%%%.................#
        .......................................#
        .......................................#
        ......%%%%....===.............#........#
        ......%%......................#........#
        .............................^#........#
        ........................~~~~~~#........#
        ...............^^.......~~~#~~#........#
        ####################%%%..###############
        ####################.....###############
        """,
        ("start", 2, 2),
        ("sign", 3, 2, {"text": "Press {jump}"}),
        ("checkpoint", 11, 2),
        ("spring", 4.5, 2),
        ("box", 8, 2),
        ("box", 19, 10),
        ("trap", 18.5, 2),
        ("gem", 4, 12),
        ("gem", 15, 8),
        ("lotus", 30, 14),
        ("key", 3, 5),
        ("key", 8, 8, {"colour": "jade"}),
        ("key", 20, 6, {"colour": "coral"}),
        ("door", 13, 2),
        ("door", 30.5, 7, {"colour": "jade", "size": (1, 5)}),
        ("door", 25, 9, {"colour": "coral", "size": (3, 0.5)}),
        ("switch", 6, 2, {"seconds": 1}),
        ("gate", 16.5, 3, {"open": "true"}),
        ("shrine", 27, 13, {"hero": "bear"}),
        ("mover", 12, 1, {"path": [(12, 15)], "speed": 6}),
        ("mover", 18, 4, {"path": [(29, 4), (27, 12)], "length": 2}),
        ("wind", 21.5, 0, {"size": (3, 12)}),
        ("wind", 7, 2, {"size": (12, 7), "direction": "right"}),
        ("flood", 26, 0, {"size": (8, 8)}),
        ("patroller", 8, 7),
        ("charger", 26, 2),
        ("cannon", 29, 13),
        ("flyer", 16, 12),
        ("crab", 31, 13),
        ("wasp", 36, 14),
        ("boss", 36, 2),
        ("exit", 34, 2),
        ("hook", 7, 11, {"across": 9, "rests": 1}),
        ("carp", 26, 3),
        ("friend", 10, 2, {"text": "Hello"}),
        moves="true",
    )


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

    def until(self, held, reached, limit=500):
        """Hold the buttons until `reached(world)`."""
        for _ in range(limit):
            if reached(self.then(held).end):
                return self
        raise AssertionError(f"not reached by holding {held} for {limit} steps")

    @property
    def end(self):
        return self.worlds[-1]

    def at(self, step):
        """The player's body after a step."""
        return self.worlds[step].body

    @property
    def top(self):
        """The highest that the feet came."""
        return max(world.body.y for world in self.worlds)

    def enemy(self, step=-1, index=0):
        return self.worlds[step].roster.everyone()[index]

    def states(self, index=0):
        """Each state that an enemy entered, and in which step."""
        states = [self.enemy(step, index).state for step in range(len(self.worlds))]
        return [(states[step], step) for step in range(1, len(states)) if states[step] != states[step - 1]]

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
