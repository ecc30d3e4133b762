"""The instruments of instruments.toml, and how written notes and ornaments are played on them."""

import tomllib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from tools.sound.notation import Note, pitch_of
from tools.sound.samples import Samples, sample_count
from tools.sound.synth import Glide, Instrument, play

GRACE_SECONDS = 0.025
SLIDE_SECONDS = 0.06
BEND_SECONDS = 0.09
STRUM_SECONDS = 0.014
ROLL_SECONDS = 0.075
DEEP_VIBRATO = (0.42, 5.6, 0.3)


@dataclass(frozen=True)
class Band:
    instruments: dict[str, Instrument]
    strokes: dict[str, tuple[str, int, float]]  # instrument, pitch, force

    @classmethod
    def read(cls, path: Path) -> Self:
        source = tomllib.loads(path.read_text("utf-8"))
        strokes = {name: (on, pitch_of(at), force) for name, (on, at, force) in source.pop("strokes").items()}
        return cls({name: Instrument(**keys) for name, keys in source.items()}, strokes)

    def perform(
        self, notes: Iterable[Note], instrument: Instrument, seconds_at: Callable[[float], float]
    ) -> Iterator[tuple[int, Samples]]:
        """Each sound, with the sample at which it starts. `seconds_at` turns steps into time."""
        # Music repeats itself, so most notes are synthesised only once.
        played: dict[tuple[str, str, Glide, float], Samples] = {}
        for note in notes:
            player, glide, force = instrument, _glide(note, seconds_at), note.force
            if note.stroke:
                name, pitch, weight = self.strokes[note.stroke]
                player, glide, force = self.instruments[name], ((0, pitch),), force * weight
            if note.manner == "~":
                player = replace(player, vibrato=DEEP_VIBRATO)
            for start, seconds, share in _hits(note, seconds_at):
                key = (note.stroke, note.manner, glide, round(seconds, 3))
                if key not in played:
                    played[key] = play(player, glide, key[-1])
                yield sample_count(start), played[key] * (force * share)


def _glide(note: Note, seconds_at: Callable[[float], float]) -> Glide:
    points: list[tuple[float, float]] = [(0, note.pitch)]
    if note.grace is not None:
        points = [(GRACE_SECONDS, note.grace), (GRACE_SECONDS + SLIDE_SECONDS, note.pitch)]
    for step, pitch in note.bends:
        # A bend leaves early, so that it is half way there on the beat.
        last_time, last_pitch = points[-1]
        leaves = max(last_time, round(seconds_at(step) - seconds_at(note.start) - BEND_SECONDS / 2, 3))
        points += [(leaves, last_pitch), (leaves + BEND_SECONDS, pitch)]
    return tuple(points)


def _hits(note: Note, seconds_at: Callable[[float], float]) -> list[tuple[float, float, float]]:
    """The start, length and force of each hit: one, or for a roll many, with a weaker second random."""
    start = seconds_at(note.start) + note.string * STRUM_SECONDS
    seconds = seconds_at(note.end) - seconds_at(note.start)
    if note.manner != "*":
        return [(start, seconds, 1)]
    hits = max(2, round(seconds / ROLL_SECONDS))
    each = seconds / hits
    return [(start + hit * each, each, (0.62, 0.45)[hit % 2] if hit else 0.9) for hit in range(hits)]
