"""Work that is spread over frames."""

from collections.abc import Iterator
from typing import TypeAlias

# A job does a frame's share of its work and then yields: True if the picture must be drawn again.
Job: TypeAlias = Iterator[bool | None]


class WorkQueue:
    """The loop gives each job one turn a frame, after drawing."""

    def __init__(self) -> None:
        self._jobs: list[Job] = []
        self._urgent: list[Job] = []
        self.seconds = 0.0  # since the last frame
        self.overrun = 0.0  # seconds by which this frame is already longer than usual

    def add(self, job: Job, urgent: bool = False) -> Job:
        """A new screen's first picture waits for urgent jobs."""
        (self._urgent if urgent else self._jobs).append(job)
        return job

    def cancel(self, *jobs: Job) -> None:
        self._jobs = [job for job in self._jobs if job not in jobs]
        self._urgent = [job for job in self._urgent if job not in jobs]

    def run_urgent(self) -> bool:
        """Says whether any is left."""
        self._run(self._urgent)
        return bool(self._urgent)

    def run(self, seconds: float, overrun: float) -> bool:
        """Says whether the picture must be drawn again."""
        self.seconds, self.overrun = seconds, overrun
        return self._run(self._urgent + self._jobs)

    def _run(self, jobs: list[Job]) -> bool:
        changed = False
        for job in jobs:
            try:
                if job in self._jobs or job in self._urgent:  # an earlier job may have cancelled it
                    changed |= bool(next(job))
            except StopIteration:
                self.cancel(job)
                changed = True
        return changed
