"""Reads note patterns such as `G4 - A4/C5 >D5 | E5~ - . tung`. docs/sound.md explains each sign."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
FORCES = {"": 1.0, "!": 1.35, "?": 0.55}

PITCH = re.compile(r"([A-G])([#b]?)(\d)")
STRUCK = re.compile(r"(?:(?P<grace>[\w#]+)/)?(?P<names>[\w#+]+)(?P<manner>[~*]?)(?P<force>[!?]?)")


@dataclass
class Note:
    """Times are in steps, and pitches are MIDI numbers."""

    start: float
    end: float
    pitch: int = 0
    stroke: str = ""  # a named drum stroke, in place of a pitch
    grace: int | None = None  # the pitch that it slides in from
    bends: list[tuple[float, int]] = field(default_factory=list)  # when it is bent, and to what
    manner: str = ""  # ~ for a deep vibrato, * for a roll
    force: float = 1.0
    string: int = 0  # its place in a strum

    def moved(self, semitones: int) -> Self:
        grace = None if self.grace is None else self.grace + semitones
        bends = [(step, pitch + semitones) for step, pitch in self.bends]
        return replace(self, pitch=self.pitch + semitones, grace=grace, bends=bends)


def pitch_of(name: str) -> int:
    match = PITCH.fullmatch(name)
    if not match:
        raise ValueError(f"{name!r} is not a pitch such as C4, F#3 or Bb5")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + SEMITONES[letter] + ACCIDENTALS[accidental]


def read_notes(steps: Sequence[str], chord_at: Callable[[float], Sequence[int]] = lambda _: ()) -> list[Note]:
    """The notes of one voice. A number in place of a pitch picks from `chord_at(step)`, counting from 1."""
    notes: list[Note] = []
    sounding: list[Note] = []
    for start, end, sign in _signs(steps):
        if sign == ".":
            sounding = []
        elif sign == "-" or sign.startswith(">"):
            if not sounding:
                raise ValueError(f"{sign!r} at step {int(start) + 1} follows no note")
            for note in sounding:
                note.end = end
                if sign != "-":
                    note.bends.append((start, _pick(sign[1:], chord_at(start))))
        else:
            sounding = _struck(sign, start, end, chord_at(start))
            notes += sounding
    return notes


def _signs(steps: Sequence[str]) -> Iterator[tuple[float, float, str]]:
    for index, step in enumerate(steps):
        shares = step.split(",")
        for share, sign in enumerate(shares):
            yield index + share / len(shares), index + (share + 1) / len(shares), sign


def _struck(sign: str, start: float, end: float, chord: Sequence[int]) -> list[Note]:
    match = STRUCK.fullmatch(sign)
    if not match:
        raise ValueError(f"cannot read {sign!r}")
    notes = []
    for string, name in enumerate(match["names"].split("+")):
        note = Note(start, end, manner=match["manner"], force=FORCES[match["force"]])
        if name.isalpha() and name.islower():
            note.stroke = name
        else:
            note.pitch, note.string = _pick(name, chord), string
            note.grace = _pick(match["grace"], chord) if match["grace"] else None
        notes.append(note)
    return notes


def _pick(name: str, chord: Sequence[int]) -> int:
    if not name.isdigit():
        return pitch_of(name)
    if not 1 <= int(name) <= len(chord):
        raise ValueError(f"the chord here has no note {name}")
    return chord[int(name) - 1]
