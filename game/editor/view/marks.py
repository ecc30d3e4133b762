"""What is marked on the map besides the level itself: runs, deaths and faults."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.editor.model.blueprint import Blueprint
from game.editor.model.contents import Contents
from game.levels.faults import Fault
from game.replays.ghost import Footprint, ReplayGhost
from game.sim.clock import STEP
from game.sim.things.properties import Point
from game.view.art import Art
from game.view.hero import GhostView

STEPS_TO_A_DOT = 4
LONGEST_TRAIL = 6000  # steps
LINGER = 1.5  # seconds, before a run is shown again


class Mark(NamedTuple):
    clip: str
    x: float
    y: float


def trail_of(path: Sequence[Footprint], clip: str = "editor/dot") -> tuple[Mark, ...]:
    """Dots where the hero went, and a skull at each death."""
    path = path[-LONGEST_TRAIL:]
    dots = (Mark(clip, step.x, step.y + 0.75) for step in path[::STEPS_TO_A_DOT] if step.alive)
    ends = (now for before, now in pairwise(path) if before.alive and not now.alive)
    return (*dict.fromkeys(dots), *(Mark("ui/skull", end.x, max(end.y, -1.0) + 0.75) for end in ends))


def place_of(fault: Fault, blueprint: Blueprint, contents: Contents) -> Point | None:
    """A thing's fault follows it as it is dragged."""
    if fault.place.object_id:
        wanted = str(fault.place.object_id)
        grips = (placed.grip for placed in contents.things if placed.element.get("id") == wanted)
        return next((((grip.left + grip.right) / 2, grip.top) for grip in grips), None)
    if fault.place.tile:
        (column, row), (left, top, _width, height) = fault.place.tile, blueprint.bounds
        return column - left + 0.5, top + height - row
    return None


class Showing:
    """A run that plays on the map, again and again."""

    def __init__(self, art: Art, ghost: ReplayGhost, words: str) -> None:
        self.view = GhostView(art, ghost)
        self.ghost = ghost
        self.words = words
        self.seconds = 0.0
        self.followed = True  # by the camera, until the maker moves it

    @property
    def step(self) -> int:
        return min(int(self.seconds / STEP), len(self.ghost.path) - 1)

    def update(self, seconds: float) -> None:
        self.seconds = (self.seconds + seconds) % (self.ghost.steps * STEP + LINGER)
        self.ghost.keep_up(int(self.seconds / STEP))
