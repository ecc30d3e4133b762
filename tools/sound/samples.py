"""Arrays of samples, and the few things done to any of them."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

Samples = NDArray[np.float32]


def sample_count(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def sample_times(length: int) -> Samples:
    """The time of each sample, in seconds."""
    return np.arange(length, dtype=np.float32) / np.float32(RATE)


def ease(progress: Samples) -> Samples:
    """From 0 to 1 with no corner at either end, since a corner is heard as a click."""
    clipped = np.clip(progress, 0, 1)
    return (clipped * clipped * (3 - 2 * clipped)).astype(np.float32)


def band_pass(samples: Samples, band: Sequence[float]) -> Samples:
    """Keep what lies between two frequencies, falling 18 dB an octave outside. The ends wrap round."""
    low, high = band
    hertz = np.maximum(np.fft.rfftfreq(len(samples), 1 / RATE), 1e-3)
    response = 1 / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(samples) * response, len(samples)).astype(np.float32)


def noise(length: int, band: Sequence[float], seed: int) -> Samples:
    """Noise of unit power, the same on every build."""
    # NumPy promises that RandomState never changes its stream; the newer Generator may.
    white = np.random.RandomState(seed).standard_normal(1 << length.bit_length()).astype(np.float32)
    coloured = band_pass(white, band)
    return coloured[:length] / float(coloured.std())


def add_wrapping(loop: Samples, sound: Samples, start: int) -> None:
    """Mix `sound` into `loop`. What runs past the end comes in again at the beginning."""
    while len(sound):
        start %= len(loop)
        fits = min(len(sound), len(loop) - start)
        loop[start : start + fits] += sound[:fits]
        sound, start = sound[fits:], 0
