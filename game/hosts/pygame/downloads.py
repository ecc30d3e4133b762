"""On the desktop, and in pygbag's archive, every file is there from the start."""

from collections.abc import Iterable, Iterator
from pathlib import Path


class NoDownloads:
    def fetch(self, paths: Iterable[Path]) -> Iterator[float]:
        return iter(())

    def prefer(self, paths: Iterable[Path]) -> None:
        pass
