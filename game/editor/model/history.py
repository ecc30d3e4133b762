"""Undo and redo."""

from game.editor.model.blueprint import Blueprint


class History:
    """`now` changes all through a drag, and becomes one step when it is settled."""

    def __init__(self, first: Blueprint) -> None:
        self.now = self.settled = first
        self.past: list[Blueprint] = []
        self.future: list[Blueprint] = []

    def settle(self) -> None:
        if self.now != self.settled:
            self.past.append(self.settled)
            self.settled, self.future = self.now, []
        self.now = self.settled

    def cancel(self) -> None:
        self.now = self.settled

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Blueprint], other: list[Blueprint]) -> None:
        if source:
            other.append(self.settled)
            self.now = self.settled = source.pop()
