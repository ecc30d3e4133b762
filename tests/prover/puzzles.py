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
        cells.append((random.choice("####=%B"), left, bottom, across, up))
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
            )
        )
        own = {
            "mover": {"path": [(x + random.randint(-9, 9), y + 6)], "speed": random.choice((3, 8, 20))},
            "wind": {"direction": random.choice(("up", "left", "right")), "speed": random.choice((6, 30))},
            "shrine": {"hero": random.choice(("toad", "fox", "bear"))},
        }
        things.append((kind, x, y + 4 * (kind == "flyer"), own.get(kind, {})))
    level = field(*things, cells=cells, width=width, height=height, start=(2, 2))
    return level._replace(moves=random.random() < 0.5)
