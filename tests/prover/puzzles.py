"""Small levels, each of which needs one thing of the prover."""

from tests.playing import field, tmx


def carve(width, height, *rooms):
    """Rock with rooms cut in it. A room is (left, bottom, right, top), and perhaps a tile to fill it."""
    rows = [["#"] * width for _ in range(height)]
    for left, bottom, right, top, *tile in rooms:
        for y in range(bottom, top):
            rows[y][left:right] = (tile or ["."]) * (right - left)
    return "\n".join("".join(row) for row in reversed(rows))


PUZZLES = {
    "shaft": tmx(
        carve(30, 40, (1, 2, 16, 6), (11, 2, 16, 36), (11, 32, 29, 38)),
        ("start", 3, 2),
        ("gem", 13.5, 20),
        ("exit", 26, 32),
    ),
    "spring": tmx(
        carve(40, 20, (1, 2, 39, 19), (24, 9, 39, 10, "="), (38, 2, 39, 19, "^"), (1, 2, 2, 19, "^")),
        ("start", 30, 2),
        ("spring", 21, 2),
        ("exit", 32, 10),
    ),
    "lift": tmx(
        carve(40, 40, (0, 2, 40, 40), (24, 29, 40, 30, "=")),
        ("start", 4, 2),
        ("mover", 20, 3, {"path": [(20, 29)], "speed": 5}),
        ("exit", 34, 30),
    ),
    "ferries": tmx(
        carve(80, 20, (0, 2, 80, 20), (8, 0, 70, 2)),
        ("start", 3, 2),
        ("mover", 10, 2, {"path": [(36, 2)], "speed": 5}),
        ("mover", 67, 3, {"path": [(41, 3)], "speed": 5}),
        ("exit", 76, 2),
    ),
    "trapdoor": tmx(
        carve(30, 20, (1, 12, 29, 16), (1, 2, 29, 11), (12, 11, 15, 12, "%")),
        ("start", 3, 12),
        ("gem", 27, 13),
        ("gem", 8, 3),
        ("exit", 25, 2),
    ),
    "keys": tmx(
        carve(70, 10, (1, 2, 69, 5), (32, 2, 38, 9)),
        ("start", 30, 2),
        ("key", 35, 7),
        ("door", 20.5, 2),
        ("key", 4, 3, {"colour": "jade"}),
        ("door", 50.5, 2, {"colour": "jade"}),
        ("gem", 55, 3),
        ("exit", 66, 2),
    ),
}


def random_level(random, width=60, height=30):
    """Islands in the air, with things on them. Some can be won, and some cannot."""
    cells, tops = [(".", 0, 0, width, 2), ("#", 0, 0, 6, 2)], []
    for _ in range(random.randint(2, 6)):
        left, bottom = random.randint(8, width - 6), random.randint(0, height - 12)
        across, up = random.randint(1, 6), random.choice((1, 1, 2, 8))
        cells.append((random.choice("####=%B~"), left, bottom, across, up))
        tops.append((left + across / 2, bottom + up))
        if random.random() < 0.2:
            cells.append(("^", left - 1, bottom, 1, up))
    things = [("exit", *tops[0]), ("gem", random.uniform(4, width - 2), random.uniform(3, height - 10))]
    for x, y in random.sample([(5, 2), *tops], 2):
        kind = random.choice(
            (
                "spring",
                "box",
                "patroller",
                "flyer",
                "mover",
                "wind",
                "key",
                "door",
                "switch",
                "gate",
                "shrine",
                "hook",
                "carp",
                "wasp",
            )
        )
        own = {
            "mover": {"path": [(x + random.randint(-9, 9), y + 6)], "speed": random.choice((3, 8, 20))},
            "wind": {"direction": random.choice(("up", "left", "right")), "speed": random.choice((6, 30))},
            "shrine": {"hero": random.choice(("toad", "fox", "bear"))},
        }
        things.append((kind, x, y + 4 * (kind in ("flyer", "hook", "wasp")), own.get(kind, {})))
    level = field(*things, cells=cells, width=width, height=height, start=(2, 2))
    return level._replace(moves=random.random() < 0.5)


TOAD, FOX, BEAR = ({"moves": "true", "heroes": hero} for hero in ("toad", "fox", "bear"))
ABYSS = carve(110, 24, (0, 4, 110, 24), (10, 0, 98, 4))

# Each with the events that its winning run cannot do without.
SECOND_JOURNEY = {
    "lanterns": (
        tmx(
            ABYSS, ("start", 3, 4), *[("hook", x, 9) for x in (17, 31, 47, 65, 82)], ("exit", 104, 4), **TOAD
        ),
        {"sling"},
    ),
    "riding lantern": (
        tmx(
            carve(70, 20, (0, 4, 70, 20), (10, 0, 54, 4)),
            ("start", 3, 4),
            ("hook", 44, 9, {"across": -20, "speed": 4}),
            ("hook", 48, 9),
            ("exit", 64, 4),
            **TOAD,
        ),
        {"sling"},
    ),
    "flick": (
        tmx(
            carve(30, 10, (1, 2, 20, 8), (20, 3, 23, 4)),
            ("start", 10, 2),
            ("gem", 22.3, 3.5),
            ("exit", 3, 2),
            **TOAD,
        ),
        {"tongue"},
    ),
    "sump": (
        tmx(
            carve(
                50,
                24,
                (1, 16, 14, 22),
                (36, 16, 49, 22),
                (8, 2, 42, 6, "~"),
                (8, 2, 14, 16, "~"),
                (36, 2, 42, 16, "~"),
            ),
            ("start", 3, 16),
            ("gem", 25, 3),
            ("exit", 46, 16),
            **TOAD,
        ),
        {"stroke"},
    ),
    "carp": (
        tmx(
            carve(44, 20, (0, 6, 44, 20), (10, 2, 22, 5, "~"), (10, 5, 22, 6), (10, 1, 22, 2, "^")),
            ("start", 3, 6),
            ("carp", 14, 4),
            ("carp", 18, 4, {"delay": 0.6}),
            ("exit", 40, 6),
            heroes="bear",
        ),
        {"stomp"},
    ),
    "long jump": (
        tmx(
            carve(
                60,
                26,
                (0, 4, 60, 26),
                (16, 0, 42, 4, "."),
                (42, 0, 60, 3),
                (0, 0, 16, 3),
                (42, 3, 60, 4, "="),
                (0, 3, 16, 4, "="),
            ),
            ("start", 3, 4),
            ("exit", 55, 4),
            **FOX,
        ),
        {"long_jump"},
    ),
    "brittle walls": (
        tmx(
            carve(60, 20, (1, 2, 59, 18), (20, 2, 22, 18, "#"), (20, 10, 22, 14, "B"), (8, 2, 10, 18, "B")),
            ("start", 14, 2),
            ("gem", 3, 3),
            ("exit", 55, 2),
            **FOX,
        ),
        {"shatter"},
    ),
    "timed gate": (
        tmx(
            carve(70, 8, (1, 2, 69, 5)),
            ("start", 12, 2),
            ("switch", 4, 2, {"seconds": 3.6}),
            ("gate", 56.5, 2),
            ("exit", 65, 2),
            **FOX,
        ),
        {"switch", "dash"},
    ),
    "cellar": (
        tmx(
            carve(40, 30, (1, 10, 39, 28), (1, 4, 30, 9), (12, 9, 16, 10, "B"), (30, 16, 39, 17, "=")),
            ("start", 3, 10),
            ("gem", 27, 5),
            ("exit", 35, 17),
            **BEAR,
        ),
        {"shatter", "rebound"},
    ),
    "vein": (
        tmx(
            carve(
                70,
                14,
                (1, 7, 69, 12),
                (4, 2, 12, 6),
                (4, 6, 8, 7, "B"),
                (7, 6, 60, 7, "B"),
                (8, 7, 59, 8, "#"),
                (60, 6, 61, 9, "B"),
                (59, 7, 60, 9, "#"),
            ),
            ("start", 20, 8),
            ("exit", 9, 2),
            **FOX,
        ),
        {"shatter"},
    ),
    "airlock": (
        tmx(
            carve(90, 12, (1, 2, 89, 5), (2, 2, 8, 10)),
            ("start", 50, 2),
            ("switch", 5, 8, {"seconds": 12}),
            ("gate", 60.5, 2),
            ("gate", 70.5, 2, {"open": "true"}),
            ("exit", 85, 2),
            **BEAR,
        ),
        {"switch"},
    ),
    "drawbridge": (
        tmx(
            carve(120, 16, (0, 4, 120, 16), (80, 0, 100, 4)),
            ("start", 74, 4),
            ("switch", 4, 4),
            ("gate", 90, 3, {"size": (20, 1), "open": "true"}),
            ("exit", 110, 4),
            **BEAR,
        ),
        {"switch"},
    ),
    "gates in turn": (
        tmx(
            carve(70, 12, (1, 2, 69, 5), (20, 2, 26, 10), (40, 2, 46, 10)),
            ("start", 30, 2),
            ("switch", 23, 7.5),
            ("gate", 36.5, 2),
            ("gate", 15.5, 2, {"open": "true"}),
            ("switch", 43, 7.5, {"colour": "jade"}),
            ("gate", 10.5, 2, {"colour": "jade"}),
            ("gem", 4, 3),
            ("exit", 65, 2),
            **BEAR,
        ),
        {"switch"},
    ),
    "three friends": (
        tmx(
            carve(
                90,
                30,
                (1, 16, 40, 28),
                (4, 15, 8, 16, "B"),
                (1, 8, 60, 15),
                (44, 8, 46, 15, "B"),
                (52, 2, 58, 8, "~"),
                (52, 2, 80, 5, "~"),
                (74, 2, 80, 8, "~"),
                (70, 8, 89, 15),
            ),
            ("start", 14, 16),
            ("shrine", 36, 16, {"hero": "bear"}),
            ("shrine", 12, 8, {"hero": "fox"}),
            ("shrine", 24, 8, {"hero": "toad"}),
            ("exit", 86, 8),
            **TOAD,
        ),
        {"swap", "slam", "dash"},
    ),
}
