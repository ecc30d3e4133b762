"""Each picture sits on its collider to within 2 px, and no lethal zone is larger than it looks."""

from itertools import pairwise

import pytest
from PIL import Image

from game.hosts.pygame.images import PygameImages
from game.levels.vocabulary import HEROES, OBJECT_CLASSES
from game.paths import ATLASES
from game.sim.body import Body
from game.sim.enemies.kinds import BOSSES, ENEMIES
from game.sim.setup import Setup
from game.sim.shapes import Rect
from game.sim.stage import Stage
from game.sim.things.kinds import KINDS
from game.sim.things.properties import COLOURS
from game.view.art import TILE, Art
from tests.playing import field

ART = Art(PygameImages())
CREATURES = ENEMIES | BOSSES
THINGS = {
    "gem": ["gem"],
    "lotus": ["lotus"],
    "key": [f"key.{colour}" for colour in COLOURS],
    "trap": ["trap", "trap.hanging"],
    "checkpoint": ["checkpoint.lowered", "checkpoint.rising", "checkpoint.raised"],
    "box": ["box", "box.cracked"],
    "switch": [f"switch.{colour}{state}" for colour in COLOURS for state in ("", ".on", ".struck")],
    "shrine": [f"shrine.{hero}" for hero in HEROES.values()],
    "spring": ["spring"],
    "exit": ["exit.shut", "exit.waking", "exit.open"],
}
# From the rules, about each clip's pivot.
SHAPED = {
    **{f"things/door.{colour}": Rect(0, -3, 1, 0) for colour in COLOURS},
    "things/crumble": Rect(0, -1, 1, 0),
    "things/spikes": Rect(0, -1, 1, -0.5),
    "things/spikes.down": Rect(0, -0.5, 1, 0),
    "things/spikes.right": Rect(0, -1, 0.5, 0),
    "things/spikes.left": Rect(0.5, -1, 1, 0),
    "enemies/ball": Rect(-0.3, -0.3, 0.3, 0.3),
}


def frames(clip):
    sheet = Image.open(ATLASES / f"{clip.partition('/')[0]}.png").convert("RGBA")
    return [
        (p, sheet.crop((p.x, p.y, p.x + p.width, p.y + p.height))) for p in dict.fromkeys(ART[clip].ticks)
    ]


def overhangs(clip, collider):
    """For each frame, how many pixels it sticks out to the left, below, to the right and above."""
    for picture, image in frames(clip):
        left, top, right, bottom = image.getbbox()
        yield (
            collider.left * TILE - (left - picture.pivot_x),
            collider.bottom * TILE - (picture.pivot_y - bottom),
            right - picture.pivot_x - collider.right * TILE,
            picture.pivot_y - top - collider.top * TILE,
        )


def within(clip, collider, least=-2, most=2):
    return all(least - 1e-6 <= side <= most + 1e-6 for frame in overhangs(clip, collider) for side in frame)


def test_every_class_of_object_is_checked_here_or_has_no_collider():
    drawn_to_fit = {"wind", "flood", "gate"}
    assert set(OBJECT_CLASSES) == {
        *THINGS,
        *ENEMIES,
        "boss",
        "door",
        "mover",
        "start",
        "sign",
        "hook",
        "friend",
        *drawn_to_fit,
    }


@pytest.mark.parametrize(("kind", "clip"), [(kind, clip) for kind, clips in THINGS.items() for clip in clips])
def test_a_thing_sits_on_its_collider(kind, clip):
    assert within(f"things/{clip}", KINDS[kind].collider.at(0, 0))


@pytest.mark.parametrize("clip", SHAPED)
def test_a_door_tile_or_ball_sits_on_its_shape(clip):
    assert within(clip, SHAPED[clip], most=2.2)  # a ball is 9.6 px across, and pixels are whole


@pytest.mark.parametrize("clip", ["things/trap", "things/spikes", "enemies/ball"])
def test_every_frame_of_a_hazard_fills_its_lethal_zone(clip):
    zones = {"things/trap": KINDS["trap"].collider.at(0, 0), "things/spikes": Rect(0.15, -1, 0.85, -0.5)}
    assert within(clip, (SHAPED | zones)[clip], least=0, most=3)


def test_a_movers_top_and_ends_are_its_surface():
    for left, _, right, top in overhangs("things/mover", Rect(0, -0.5, 3, 0)):
        assert (left, right, top) == (0, 0, 0)


@pytest.mark.parametrize("hero", HEROES.values())
def test_a_standing_hero_sits_on_its_collider_but_for_what_trails_behind(hero):
    for behind, *others in overhangs(f"heroes/{hero}.idle", Body(0, 0).rect()):
        assert behind >= -2
        assert all(abs(side) <= 2 for side in others)


@pytest.mark.parametrize(
    ("name", "state"), [(name, s) for name, kind in CREATURES.items() for s in kind.STATES]
)
def test_an_enemy_fills_its_collider_and_stands_on_its_feet(name, state):
    """Horns, wings and tails may stick out: that errs on the player's side."""
    kind = CREATURES[name]
    thing = ("boss", 20, 2, {"kind": name}) if kind.IS_BOSS else (name, 20, 2)
    creature = kind(Stage(field(thing), Setup()), 1)
    creature.x = creature.y = 0
    creature.enter(state, [])  # a boss that is slumped or on a wall has another collider
    assert within(f"enemies/{name}.{state}", creature.rect(), most=20 if kind.IS_BOSS else 8)


@pytest.mark.parametrize("name", CREATURES)
def test_each_state_has_another_outline_than_the_one_before(name):
    def silhouettes(state):
        return {image.getchannel("A").tobytes() for _, image in frames(f"enemies/{name}.{state}")}

    for before, state in pairwise(CREATURES[name].STATES):
        assert not silhouettes(before) & silhouettes(state), state
