"""A cache for a method's answers that, unlike `lru_cache`, does not hold the method's object."""

from collections.abc import Callable
from typing import Generic, TypeVar

Answer = TypeVar("Answer")


class Memo(Generic[Answer]):
    """Its owner is in no cycle, and so goes as its level closes, without waiting for a collection."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._answers: dict[object, Answer] = {}

    def __call__(self, work: Callable[..., Answer], *question: object) -> Answer:
        answers = self._answers
        if question not in answers:
            if len(answers) >= self._size:
                del answers[next(iter(answers))]
            answers[question] = work(*question)
        return answers[question]
