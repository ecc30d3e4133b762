"""Holds presses until a step has seen them, so that the shortest tap counts once."""

from collections import deque

from game.sim.buttons import Buttons

BACKLOG = 2  # more taps than this between two steps are a stalled frame, and not a plan


class Latch:
    def __init__(self) -> None:
        self._directions: dict[str, float] = {}  # held, by button, the latest last
        self._unseen: set[str] = set()
        self._taps: deque[float] = deque(maxlen=BACKLOG)
        self._jump_buttons: set[str] = set()
        self._jump_presses = 0
        self._jump_was_held = False
        self._give_up = False

    def hold_direction(self, button: str, move: float) -> None:
        if button not in self._directions:
            self._unseen.add(button)
        self._directions[button] = move

    def hold_jump(self, button: str) -> None:
        if not self._jump_buttons:
            self._jump_presses = min(self._jump_presses + 1, BACKLOG)
        self._jump_buttons.add(button)

    def release(self, button: str) -> None:
        self._jump_buttons.discard(button)
        move = self._directions.pop(button, None)
        if move and button in self._unseen:
            self._taps.append(move)

    def release_all(self) -> None:
        self._directions.clear()
        self._jump_buttons.clear()
        self.forget_taps()

    def forget_taps(self) -> None:
        self._unseen.clear()
        self._taps.clear()
        self._jump_presses = 0

    def begin_run(self) -> None:
        """A jump that is still held from the last run is no new press."""
        self._jump_was_held = self._give_up = False

    def give_up(self) -> None:
        self._give_up = True

    def take(self) -> Buttons:
        """The buttons of the next step."""
        move = self._taps.popleft() if self._taps else next(reversed(self._directions.values()), 0.0)
        self._unseen.clear()
        if self._jump_presses:
            jump = not self._jump_was_held  # a press needs a step of release before it
            self._jump_presses -= jump
        else:
            jump = self._jump_was_held and bool(self._jump_buttons)
        self._jump_was_held = jump
        give_up, self._give_up = self._give_up, False
        return Buttons(move, jump, give_up)
