"""A run as key presses, frame by frame, so that either host can play it through its own input."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from game.cli.errors import BadInput
from game.hosts.protocol import PointerKind
from game.modes.courses import pack_course
from game.replays.replay import Replay
from game.screens.level_scene import OPENING_SHARES
from game.sim.buttons import RELEASED, Buttons
from game.sim.clock import STEP, STEPS_PER_SECOND
from game.sim.setup import Setup

FRAME_RATE = 60
LONGEST_STRIDE = 5  # steps; the game lets no frame run more
NUDGE = 1e-9  # seconds, so that rounding never puts a step off to the next frame
CELEBRATION = [RELEASED] * 2 * STEPS_PER_SECOND  # from the exit to the results
MOVE_KEYS = {-1.0: {"ArrowLeft"}, 0.0: set(), 1.0: {"ArrowRight"}}

Keys = list[tuple[Literal["down", "up"] | PointerKind, str]]  # a key's name, or a pointer's x,y


class Beat(NamedTuple):
    """A frame: how far the game's clock moves, and the keys that changed before it."""

    seconds: float
    keys: Keys


OPENING = [Beat(0.0, [])] * (len(OPENING_SHARES) + 1)  # up to a level's first picture
# No player is past it sooner. The key does nothing.
AT_THE_TITLE = [*[Beat(1 / FRAME_RATE, [])] * FRAME_RATE, Beat(0.0, [("down", "KeyQ"), ("up", "KeyQ")])]


def par_run(name: str) -> Replay:
    course = pack_course(name)
    par = course.par_run(course.level.hero_for(Setup().character))
    if par is None:
        raise BadInput(f"{name} has changed since its par was set, so there is no run to measure")
    return par


def at_frame_rate(inputs: Sequence[Buttons]) -> list[Beat]:
    """As a display would show it. The last frame runs the last step."""
    beats, held, frame = [], RELEASED, 0
    while (done := frame * STEPS_PER_SECOND // FRAME_RATE) < len(inputs):
        beats.append(Beat(1 / FRAME_RATE + NUDGE, _changes(held, inputs[done])))
        held, frame = inputs[done], frame + 1
    return beats


def in_strides(inputs: Sequence[Buttons]) -> Iterator[Beat]:
    """In as few frames as will do."""
    held = RELEASED
    for buttons, run in groupby(inputs):
        for left in range(len(list(run)), 0, -LONGEST_STRIDE):
            yield Beat(min(left, LONGEST_STRIDE) * STEP + NUDGE, _changes(held, buttons))
            held = buttons


def to_results() -> list[Beat]:
    """Let go, and wait out the celebration."""
    release: Keys = [("up", key) for key in ("ArrowLeft", "ArrowRight", "Space", "KeyX")]
    return [Beat(0.0, release), *in_strides(CELEBRATION)]


def check_won(state: dict[str, object]) -> None:
    assert state["screen"] == "results", f"the run was not won: {state}"


def tap(key: str) -> Beat:
    return Beat(0.0, [("down", key), ("up", key)])


def _held(buttons: Buttons) -> set[str]:
    return MOVE_KEYS[buttons.move] | {
        key for key, down in (("Space", buttons.jump), ("KeyX", buttons.actions)) if down
    }


def _changes(old: Buttons, new: Buttons) -> Keys:
    before, after = _held(old), _held(new)
    released: Keys = [("up", key) for key in sorted(before - after)]
    return [*released, *(("down", key) for key in sorted(after - before))]
