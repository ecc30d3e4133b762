"""What a benchmark reports."""

from typing import NamedTuple


class Result(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        too_low = self.at_least is not None and self.value < self.at_least
        return not (too_high or too_low)

    def __str__(self) -> str:
        limits = {"at most": self.at_most, "at least": self.at_least}
        target = ", ".join(f"{words} {limit:g}" for words, limit in limits.items() if limit is not None)
        verdict = f"{'ok' if self.met else 'MISSED'} ({target})" if target else ""
        return f"{self.name:<48} {self.value:>9.2f} {self.unit:<12} {verdict}".rstrip()
