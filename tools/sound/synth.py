"""One note of one instrument: sine partials that die away, plus noise for breath and for the strike."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, tau

import numpy as np
from numpy.typing import NDArray

from tools.sound.samples import RATE, Samples, ease, noise, sample_count, sample_times

# Partials above this are left out, so nothing aliases.
HIGHEST_HERTZ = 14_000

# (seconds, MIDI pitch) points that a note glides through.
Glide = tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Instrument:
    partials: Sequence[float] = ()  # the level of each
    ratios: Sequence[float] = ()  # their frequencies over the note's; by default 1, 2, 3...
    attack: float = 0.003  # seconds to rise
    decay: float = inf  # seconds for the first partial to fall by 8.7 dB
    damping: float = 0  # how much sooner the higher partials die
    release: float = 0.03  # seconds to fade after the note's end
    brightness: float = 6000  # partials above this frequency are softened
    chorus: float = 0  # semitones to a second, quieter copy of each partial
    drop: Sequence[float] = (0, 1)  # starts this many semitones sharp, and settles in these seconds
    vibrato: Sequence[float] = (0, 0, 1)  # semitones, times a second, seconds to set in
    flutter: Sequence[float] = (0, 0)  # a shake in level: depth from 0 to 1, times a second
    breath: Sequence[float] = (0, 0)  # noise that follows the pitch: level, width in hertz
    strike: Sequence[float] = (0, 0, 0, 1)  # noise at the start: level, lowest and highest hertz, decay


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def play(instrument: Instrument, glide: Glide, seconds: float) -> Samples:
    """A note held for `seconds`, and its release. It starts and ends at zero."""
    time = sample_times(sample_count(seconds + instrument.release))
    pitch = _pitch(instrument, glide, time)
    phase = np.cumsum(440 * np.exp2((pitch - 69) / 12), dtype=np.float64) * (tau / RATE)
    seed = round(glide[0][1] * 100) + len(time)

    sound = _partials(instrument, phase, hertz(float(pitch.max())), time)
    level, width = instrument.breath
    if level:
        air = noise(len(time), (width / 50, width), seed) * np.sin(phase.astype(np.float32))
        sound += level * air * np.exp(-time / instrument.decay)
    level, low, high, decay = instrument.strike
    if level:
        head = time[: sample_count(decay * 10)]
        sound[: len(head)] += level * noise(len(head), (low, high), seed + 1) * np.exp(-head / decay)

    depth, rate = instrument.flutter
    sound *= 1 - depth * np.sin(tau / 2 * rate * time) ** 2
    sound *= ease(time / instrument.attack) * ease((time[-1] - time) / instrument.release)
    return sound


def _pitch(instrument: Instrument, glide: Glide, time: Samples) -> Samples:
    times, pitches = zip(*glide, strict=True)
    pitch: Samples = np.interp(time, times, pitches).astype(np.float32)
    sharp, settle = instrument.drop
    pitch += sharp * np.exp(-time / settle)
    depth, rate, onset = instrument.vibrato
    pitch += depth * ease(time / onset) * np.sin(tau * rate * time)
    return pitch


def _partials(instrument: Instrument, phase: NDArray[np.float64], top: float, time: Samples) -> Samples:
    sound = np.zeros_like(time)
    ratios = instrument.ratios or range(1, len(instrument.partials) + 1)
    for level, ratio in zip(instrument.partials, ratios, strict=True):
        if top * ratio > HIGHEST_HERTZ:
            continue
        wave = np.sin((phase * ratio).astype(np.float32))
        if instrument.chorus:
            wave += 0.4 * np.sin((phase * (ratio * 2 ** (instrument.chorus / 12))).astype(np.float32))
        softened = level / (1 + (top * ratio / instrument.brightness) ** 4) ** 0.5
        dying = (1 + instrument.damping * max(ratio - 1, 0)) / instrument.decay
        sound += softened * wave * np.exp(-np.minimum(time * dying, 30))
    return sound
