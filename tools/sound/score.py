"""Reads a tune's source: sections of named patterns, laid out over chords, become each voice's notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Any

import numpy as np

from tools.sound.notation import Note, pitch_of, read_notes
from tools.sound.room import Room
from tools.sound.samples import RATE, sample_count

# 147 samples here are 160 at 48 kHz, so a loop is a whole number of samples at both common rates.
LOOP_GRAIN = 147


@dataclass(frozen=True)
class Voice:
    notes: list[Note]
    level: float  # loudness while it plays, in decibels against the other voices
    on: str = ""  # its instrument; drum strokes bring their own
    pan: float = 0  # from -1, left, to 1, right
    wet: float = 0.5  # how much of it goes to the room
    octave: int = 0


@dataclass(frozen=True)
class Score:
    voices: dict[str, Voice]
    room: Room
    steps: int
    length: int  # in samples
    swing: float  # how late every second step comes, as a share of a step

    def seconds_at(self, step: float) -> float:
        pair, within = divmod(step, 2)
        swung = 2 * pair + float(np.interp(within, (0, 1, 2), (0, 1 + self.swing, 2)))
        return swung / self.steps * self.length / RATE


def read_score(source: dict[str, Any]) -> Score:
    per_bar = source["steps"]
    patterns = {name: _bars(name, text, per_bar) for name, text in source["patterns"].items()}
    chords = {name: [pitch_of(note) for note in text.split()] for name, text in source["chords"].items()}
    harmony = [bar.split(",") for section in source["sections"] for bar in section["chords"].split()]
    for section in source["sections"]:
        if unknown := section.keys() - source["voices"].keys() - {"chords"}:
            raise ValueError(f"a section has a part for {min(unknown)!r}, which is not a voice")

    def chord_at(step: float) -> Sequence[int]:
        bar, within = divmod(step, per_bar)
        names = harmony[int(bar)]
        return chords[names[int(within * len(names) / per_bar)]]

    voices = {}
    for name, keys in source["voices"].items():
        bars = [bar for section in source["sections"] for bar in _part(name, section, patterns, per_bar)]
        voices[name] = Voice(read_notes([step for bar in bars for step in bar], chord_at), **keys)
        if not voices[name].notes:
            raise ValueError(f"the voice {name!r} never plays")
    seconds = len(harmony) * source["beats"] * 60 / source["tempo"]
    length = sample_count(seconds / LOOP_GRAIN) * LOOP_GRAIN
    return Score(voices, Room(**source["room"]), len(harmony) * per_bar, length, source.get("swing", 0))


def _bars(name: str, text: str, per_bar: int) -> list[list[str]]:
    bars = [bar.split() for line in text.strip().splitlines() for bar in line.split("|")]
    for number, bar in enumerate(bars, 1):
        if len(bar) != per_bar:
            raise ValueError(f"bar {number} of {name!r} has {len(bar)} steps, not {per_bar}")
    return bars


def _part(
    voice: str, section: dict[str, str], patterns: dict[str, list[list[str]]], per_bar: int
) -> list[list[str]]:
    """The voice's patterns, repeated to fill the section. With none, it rests."""
    wanted = len(section["chords"].split())
    bars = [bar for name in section.get(voice, "").split() for bar in patterns[name]] or [["."] * per_bar]
    if wanted % len(bars):
        raise ValueError(f"{section[voice]!r} is {len(bars)} bars long, and its section is {wanted}")
    return list(islice(cycle(bars), wanted))
