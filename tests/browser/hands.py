"""Plays a proof's inputs with real key and touch events."""

import json
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from game.replays.input_text import parse
from tests.browser.visit import Visit

PROOFS = Path(__file__).parent.parent / "proofs"
KEYS = {"left": "ArrowLeft", "right": "ArrowRight", "jump": "Space", "action": "KeyX"}
MOVES = {-1.0: {"left"}, 0.0: set(), 1.0: {"right"}}


def winning_inputs(level: str) -> str:
    return json.loads((PROOFS / f"{level}.balanced.json").read_bytes())["inputs"]


def start_first_level(visit: Visit, press: Callable[[], None]) -> None:
    """Go from the title to the moment before the first step, in at most two presses."""
    for _ in range(2):
        press()
        if visit.tick_until("state.screen === 'play'", frames=150, required=False):
            break
    state = visit.state()
    assert (state["screen"], state["level"], state["step"]) == ("play", "1-1", 0)


def play(visit: Visit, inputs: str, hold: Callable[[set[str]], None]) -> None:
    """Before each change of buttons, call `hold` with the names of those that are down."""
    step = visit.state()["step"]
    for buttons, run in groupby(parse(inputs)):
        hold(MOVES[buttons.move] | ({"jump"} if buttons.jump else set()) | buttons.actions)
        step += len(list(run))
        visit.tick_until(f"state.step >= {step} || state.screen !== 'play'")
    hold(set())


class Keys:
    def __init__(self, visit: Visit) -> None:
        self._keyboard = visit.keyboard
        self._held: set[str] = set()

    def hold(self, wanted: set[str]) -> None:
        for action in self._held - wanted:
            self._keyboard.up(KEYS[action])
        for action in wanted - self._held:
            self._keyboard.down(KEYS[action])
        self._held = wanted


class Thumbs:
    """One thumb slides between left and right; the other jumps."""

    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._devtools = visit.page.context.new_cdp_session(visit.page)
        self._down: dict[int, dict[str, float]] = {}

    def box(self, selector: str) -> dict[str, float]:
        return self._visit.frame.evaluate(
            f"document.querySelector('{selector}').getBoundingClientRect().toJSON()"
        )

    def targets(self) -> list[dict]:
        return self._visit.frame.evaluate("rainhop.targets()")

    def put(self, finger: int, control: str | None) -> None:
        """Put a finger on the middle of a control, slide it there, or lift it."""
        if control is not None:
            [box] = [target for target in self.targets() if target["label"] == control]
            point = {"id": finger, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            if point != self._down.get(finger):
                kind = "touchMove" if finger in self._down else "touchStart"
                self._down[finger] = point
                self._send(kind, list(self._down.values()))
        elif finger in self._down:
            self._send("touchEnd", [self._down.pop(finger)])

    def hold(self, wanted: set[str]) -> None:
        self.put(0, "TouchLeft" if "left" in wanted else "TouchRight" if "right" in wanted else None)
        self.put(1, "TouchJump" if "jump" in wanted else None)
        self.put(2, "TouchAction" if "action" in wanted else None)

    def tap(self, x: float, y: float) -> None:
        point = {"id": 9, "x": x, "y": y}
        self._send("touchStart", [point])
        self._send("touchEnd", [point])

    def _send(self, kind: str, points: list[dict[str, float]]) -> None:
        """Chromium delivers a touch in its own time, so wait until the page has had it."""
        event = {"touchStart": "pointerdown", "touchMove": "pointermove", "touchEnd": "pointerup"}[kind]
        self._visit.frame.evaluate(
            f"window.felt = false; addEventListener('{event}', () => {{ felt = true }}, {{ once: true }})"
        )
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self._visit.wait_for("felt")
