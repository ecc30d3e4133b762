"""How loud a sound is to the ear, in decibels below full scale."""

import numpy as np

from tools.sound.samples import RATE, Samples, sample_count

WINDOW = sample_count(0.1)


def loudness(samples: Samples) -> float:
    """Over the whole sound: the measure of a tune."""
    return float(10 * np.log10(_powers(samples, WINDOW).mean()))


def loudness_while_playing(samples: Samples) -> float:
    """Leaving out the rests, and whatever is 20 dB under the loudest moment: the measure of a voice."""
    powers = _powers(samples, WINDOW)
    return float(10 * np.log10(powers[powers > powers.max() / 100].mean()))


def momentary_loudness(samples: Samples) -> float:
    """Over the loudest tenth of a second: the measure of an effect."""
    return float(10 * np.log10(_powers(samples, WINDOW // 10).max()))


def _powers(samples: Samples, hop: int) -> Samples:
    """The power in each window, averaged over channels, with a close fit to ITU-R BS.1770's K-weighting."""
    channels = np.pad(samples.reshape(len(samples), -1), ((0, WINDOW), (0, 0)))
    windows = np.lib.stride_tricks.sliding_window_view(channels, WINDOW, axis=0)[::hop]
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    low_cut = (hertz**2 / (hertz**2 + 38**2)) ** 2
    presence = (1 + 2.51 * (hertz / 1680) ** 4) / (1 + (hertz / 1680) ** 4)
    spectra = np.abs(np.fft.rfft(windows)) ** 2
    powers: Samples = (spectra * low_cut * presence).sum(axis=2).mean(axis=1) * 2 / WINDOW**2
    return powers
