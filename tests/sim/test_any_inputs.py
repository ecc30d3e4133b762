"""Whatever the inputs and the level, the player stays out of solids, and a copy has the same future."""

from itertools import pairwise
from math import floor
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from game.levels.vocabulary import OBJECT_CLASSES
from game.replays.input_text import parse
from game.sim.enemies.kinds import BOSSES
from game.sim.level import BRITTLE, CRUMBLE, ONE_WAY, SOLID
from game.sim.solids import cell_id
from tests.playing import everything_room, field, play

SLACK = 1e-6
ROOM = everything_room()
PLACES = [(2, 2), (8, 8.5), (12, 9), (20, 12), (24, 5), (29, 14.9), (33, 9)]
ENEMIES = ("patroller", "charger", "cannon", "flyer", "crab", "wasp", "carp", "boss")
KINDS = ("box", "spring", "key", "door", "switch", "gate", "mover", "mover", "wind", "flood", *ENEMIES)
KINDS += ("hook",) * 4

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
characters = st.sampled_from(["balanced", "light", "heavy"])
seeds = st.integers(0, 2**32)  # drawn token by token, most runs would be too short to get anywhere


def random_inputs(random):
    tokens = random.choices(
        [".", "L", "R", "l", "r", "J", "LJ", "RJ", "K", "A", "LA", "RJA"],
        [6, 9, 9, 2, 2, 6, 9, 9, 1, 5, 5, 5],
        k=40,
    )
    return " ".join(f"{token}*{random.choice([1, 2, 5, 12, 25])}" for token in tokens)


def random_level(random):
    def place():
        return random.randint(8, 152) / 8, random.randint(16, 112) / 8

    def thing():
        kind, (x, y) = random.choice(KINDS), place()
        if kind in ("mover", "hook"):
            return kind, x, y, {"path": [place(), place()], "speed": random.choice([1, 3, 8, 30])}
        if kind == "door":
            return kind, x, y, {"size": (random.choice([0.25, 1, 3]), random.choice([0.25, 1, 3]))}
        if kind == "wind":
            direction, speed = random.choice(["up", "left", "right"]), random.choice([4, 14, 30])
            return kind, x, y, {"size": (8, 8), "direction": direction, "speed": speed}
        if kind == "boss":
            return (
                kind,
                x,
                y,
                {"kind": random.choice(list(BOSSES))},
            )
        return kind, x, y

    cells = [
        (
            random.choice("###=%%BB^.~~~"),
            random.randrange(17),
            random.randrange(16),
            *random.choices([1, 2, 3], k=2),
        )
        for _ in range(random.randrange(35))
    ]
    things = [thing() for _ in range(14)]
    things = [thing for thing in things if abs(thing[1] - 10) > 2.2 or not 5 < thing[2] < 10]
    return field(
        *things,
        cells=[*cells, (".", 9, 8, 2, 2)],
        width=20,
        height=16,
        start=(10, 8),
        moves=random.random() < 0.6,
    )


def blocks(world):
    """(left, bottom, right, top, solid) of all that is near, from the level's own cells and things."""
    terrain, body = world.stage.terrain, world.body
    found = set()
    for y in range(floor(body.y) - 2, floor(body.y) + 4):
        for x in range(floor(body.x) - 2, floor(body.x) + 3):
            outside = x < 0 or x >= terrain.width or y >= terrain.height
            cell = SOLID if outside else terrain.at(x, y)
            if cell in (SOLID, ONE_WAY) or (
                cell in (CRUMBLE, BRITTLE) and cell_id(terrain, x, y) not in world.fallen
            ):
                found.add((x, y, x + 1, y + 1, cell != ONE_WAY))
    for number, thing in enumerate(world.stage.things):
        if thing.kind in ("box", "door", "gate") and number not in world.passable:
            width, height = (1.375, 1.375) if thing.kind == "box" else thing.size
            found.add((thing.x - width / 2, thing.y, thing.x + width / 2, thing.y + height, True))
    return found


def in_line(body, left, right):
    return left + SLACK < body.x + 0.6 and body.x - 0.6 < right - SLACK


def check_solids(run):
    for (before, were), (after, are) in pairwise((world, blocks(world)) for world in run.worlds):
        old, new = before.body, after.body
        for left, bottom, right, top, solid in are:
            inside = in_line(new, left, right) and bottom + SLACK < new.y + 1.7 and new.y < top - SLACK
            assert not (solid and inside), f"inside a solid at step {after.steps}"
        if not (before.alive and after.alive):
            continue
        for left, bottom, right, top, solid in were & are:
            if in_line(old, left, right) and in_line(new, left, right):
                assert not old.y >= top - SLACK > new.y, f"fell through at step {after.steps}"
            for share in (0.2, 0.4, 0.6, 0.8) if solid else ():
                x, y = old.x + (new.x - old.x) * share, old.y + (new.y - old.y) * share + 0.85
                assert not (left < x < right and bottom < y < top), f"passed through at step {after.steps}"


@quick
@given(seeds, characters, st.booleans())
def test_random_terrain_is_never_entered(seed, character, invincible):
    random = Random(seed)
    check_solids(play(random_level(random), random_inputs(random), character, invincible=invincible))


def test_the_room_has_every_class_of_object():
    assert {thing.kind for thing in ROOM.things} == set(OBJECT_CLASSES)


@quick
@given(seeds, characters, st.sampled_from(PLACES), st.booleans(), st.booleans())
def test_nothing_in_a_room_with_everything_is_entered(seed, character, at, invincible, margin):
    inputs = random_inputs(Random(seed))
    check_solids(play(ROOM, inputs, character, at=at, invincible=invincible, margin=margin))


@settings(quick, max_examples=25)
@given(seeds, characters, st.sampled_from(PLACES))
def test_a_copy_has_the_same_future_whatever_other_copies_do(seed, character, at):
    random = Random(seed)
    inputs, detour = parse(random_inputs(random)), parse(random_inputs(random))
    plain, copied = (play(ROOM, "", character, at=at).end for _ in range(2))
    for step, buttons in enumerate(inputs):
        if step % 60 == 0:
            original, copied = copied, copied.copy()
            for other in detour[:120]:
                original.step(other)
        assert copied.step(buttons) == plain.step(buttons)
        assert copied.snapshot() == plain.snapshot()


def test_copies_do_not_share_enemies_that_wake_later():
    world = play(field(("patroller", 100, 2), width=200), "").end
    asleep, runner = world.snapshot(), world.copy()
    for buttons in parse("R*300"):
        runner.step(buttons)
    assert runner.roster.everyone()[0].x < 100
    assert world.snapshot() == asleep
