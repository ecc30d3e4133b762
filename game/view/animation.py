"""Chooses a hero's picture from the state of its body, never from the keys."""

from typing import NamedTuple

from game.levels.vocabulary import HEROES
from game.view.art import Art, Picture

DOUBLE_JUMP_TIME = 0.3
APEX_SPEED = 2.0
RUN_SPEED = 0.5

# The clip, after `heroes/HERO.`, for each phase of a move and of swimming.
POSES: dict[str, str] = {
    "flick": "tongue",
    "shoot": "tongue",
    "pull": "pull",
    "sling": "sling",
    "coil": "coil",
    "dash": "dash",
    "long_jump": "long_jump",
    "hang": "hang",
    "slam": "slam",
    "crouch": "crouch",
    "rebound": "rebound",
    "swim": "swim",
    "stroke": "stroke",
}
# The clip that trails behind the hero in a phase.
AFTERIMAGES = {"dash": "heroes/fox.echo"}


class Motion(NamedTuple):
    alive: bool
    grounded: bool
    sliding: bool
    vx: float
    vy: float
    since_air_jump: float
    phase: str  # World.pose


def hero_state(motion: Motion) -> str:
    if not motion.alive:
        return "hit"
    if motion.phase == "flick" and motion.grounded:
        return "tongue.run" if abs(motion.vx) > RUN_SPEED else "tongue.stand"
    if motion.phase in POSES:
        return POSES[motion.phase]
    if motion.grounded:
        return "run" if abs(motion.vx) > RUN_SPEED else "idle"
    if motion.sliding:
        return "slide"
    if motion.since_air_jump < DOUBLE_JUMP_TIME:
        return "double_jump"
    if abs(motion.vy) <= APEX_SPEED:
        return "apex"
    return "rise" if motion.vy > 0 else "fall"


class Animator:
    """A clip restarts only when the state changes."""

    def __init__(self, art: Art) -> None:
        self._art = art
        self._state = ""
        self._since = 0.0

    def picture(self, character: str, state: str, now: float) -> Picture:
        if state != self._state:
            self._state, self._since = state, now
        return self._art[f"heroes/{HEROES[character]}.{state}"].at(max(now - self._since, 0.0))
