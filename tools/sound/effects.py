"""Renders an entry of effects.toml: layers of glides and short patterns, mixed to a chosen loudness."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from tools.sound.band import Band
from tools.sound.loudness import momentary_loudness
from tools.sound.notation import pitch_of, read_notes
from tools.sound.room import Room
from tools.sound.samples import Samples, band_pass, ease, gain, sample_count, sample_times
from tools.sound.synth import Instrument, play

AUDIBLE = (45, 12_000)
ROOM_LEVEL = 0.6
# The tail is cut where it stays this far below the peak.
TAIL_DECIBELS = -46
# Vorbis overshoots, so this leaves a margin under the -3 dB limit.
PEAK_DECIBELS = -4


def render_effect(source: dict[str, Any], band: Band) -> Samples:
    sounds = [sound for layer in source["layers"] for sound in _layer(band, **layer)]
    room = source.get("room", 0)
    mix = np.zeros(max(start + len(sound) for start, sound in sounds) + sample_count(room + 0.1), np.float32)
    for start, sound in sounds:
        mix[start : start + len(sound)] += sound
    if drive := source.get("drive", 0):
        # Rounding off the first spike of an impact lets its body be louder.
        mix = np.tanh(drive * mix / np.abs(mix).max())
    if room:
        mix += ROOM_LEVEL * Room(room).reverb(mix, 0)[: len(mix)]
    # The padding keeps the filter from wrapping the attack round into the tail.
    mix = _trimmed(band_pass(np.pad(mix, (0, sample_count(0.2))), AUDIBLE)[: len(mix)])
    wanted = gain(source["loudness"] - momentary_loudness(mix))
    return mix * min(wanted, gain(PEAK_DECIBELS) / float(np.abs(mix).max()))


def _layer(
    band: Band,
    *,
    on: str = "",
    glide: str = "",
    notes: str = "",
    seconds: float,
    at: float = 0,
    level: float = 0,
    **changes: Any,
) -> Iterator[tuple[int, Samples]]:
    """`seconds` is the length of a whole `glide`, or of one step of `notes`."""
    instrument = replace(band.instruments[on] if on else Instrument(), **changes)
    if notes:
        sounds = list(band.perform(read_notes(notes.split()), instrument, lambda step: step * seconds))
    else:
        pitches = [pitch_of(name) for name in glide.split(" ")]
        times = np.linspace(0, seconds, len(pitches)).tolist()
        sounds = [(0, play(instrument, tuple(zip(times, pitches, strict=True)), seconds))]
    for start, sound in sounds:
        yield sample_count(at) + start, sound * gain(level)


def _trimmed(mix: Samples) -> Samples:
    heard = np.flatnonzero(np.abs(mix) > np.abs(mix).max() * gain(TAIL_DECIBELS))
    kept = mix[: heard[-1] + sample_count(0.01)]
    time = sample_times(len(kept))
    faded: Samples = kept * ease(time / 0.001) * ease((time[-1] - time) / 0.02)
    return faded
