"""Holds presses until a step has seen them, so that the shortest tap counts once."""

from collections import defaultdict, deque

from game.sim.buttons import Buttons

BACKLOG = 2  # more taps than this between two steps come from a stalled frame, and are dropped


class _ActionLatch:
    """For one action that is pressed and held, such as the jump."""

    def __init__(self) -> None:
        self.buttons: set[str] = set()
        self.presses = 0
        self.was_held = False

    def hold(self, button: str) -> None:
        if not self.buttons:
            self.presses = min(self.presses + 1, BACKLOG)
        self.buttons.add(button)

    def take(self) -> bool:
        if self.presses:
            self.was_held = not self.was_held  # a press needs a step of release before it
            self.presses -= self.was_held
        elif not self.buttons:
            self.was_held = False
        return self.was_held


class Latch:
    def __init__(self) -> None:
        self._directions: dict[str, float] = {}  # held, by button, the latest last
        self._unseen: set[str] = set()
        self._taps: deque[float] = deque(maxlen=BACKLOG)
        self._actions: defaultdict[str, _ActionLatch] = defaultdict(_ActionLatch)
        self._give_up = False

    def hold_direction(self, button: str, move: float) -> None:
        if button not in self._directions:
            self._unseen.add(button)
        self._directions[button] = move

    def hold_action(self, button: str, action: str) -> None:
        self._actions[action].hold(button)

    def release(self, button: str) -> None:
        for action in self._actions.values():
            action.buttons.discard(button)
        move = self._directions.pop(button, None)
        if move and button in self._unseen:
            self._taps.append(move)

    def release_all(self) -> None:
        self._directions.clear()
        for action in self._actions.values():
            action.buttons.clear()
        self.forget_taps()

    def forget_taps(self) -> None:
        self._unseen.clear()
        self._taps.clear()
        for action in self._actions.values():
            action.presses = 0

    def begin_run(self) -> None:
        """A button that is still held from the last run is no new press."""
        self._give_up = False
        for action in self._actions.values():
            action.was_held = False

    def give_up(self) -> None:
        self._give_up = True

    def take(self) -> Buttons:
        """The buttons of the next step."""
        move = self._taps.popleft() if self._taps else next(reversed(self._directions.values()), 0.0)
        self._unseen.clear()
        held = frozenset(name for name, action in self._actions.items() if action.take())
        give_up, self._give_up = self._give_up, False
        return Buttons(move, "jump" in held, give_up, held - {"jump"})
