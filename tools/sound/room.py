"""The space that the band plays in: a soft reverberation, and echoes that cross from side to side."""

from dataclasses import dataclass

import numpy as np

from tools.sound.samples import RATE, Samples, band_pass, ease, noise, sample_count, sample_times

# Low, middle and high, and how long each rings: as in a real room, the highs die first.
BANDS = (((180, 900), 1.0), ((900, 2800), 0.75), ((2800, 6000), 0.4))
# Much more than this and the room is as loud as the band, which blurs the tune.
REVERBERATION = 0.16
ECHOES = 4
ECHO_FALL = 0.42


@dataclass(frozen=True)
class Room:
    seconds: float  # for the reverberation to fall by 60 dB
    echo: float = 0  # the level of the first echo
    echo_seconds: float = 0

    def reverb(self, dry: Samples, side: int) -> Samples:
        """The reverberation in the left (0) or right (1) channel. It is longer than `dry` by its tail."""
        response = self._response(side)
        size = 2 << len(response).bit_length()
        block = size - len(response)
        spectrum = np.fft.rfft(response, size)
        wet = np.zeros(len(dry) + size, np.float32)
        for start in range(0, len(dry), block):
            wet[start : start + size] += np.fft.irfft(
                np.fft.rfft(dry[start : start + block], size) * spectrum
            )
        return wet[: len(dry) + len(response)]

    def _response(self, side: int) -> Samples:
        time = sample_times(sample_count(max(self.seconds, (ECHOES + 0.5) * self.echo_seconds)))
        response = np.zeros_like(time)
        for index, (band, share) in enumerate(BANDS):
            height = ((band[1] - band[0]) / RATE) ** 0.5 * share
            fall = np.exp(-np.minimum(6.9 * time / (self.seconds * share), 30))
            response += height * noise(len(time), band, 2 * index + side) * fall
        response *= ease((time - 0.015) / 0.03)
        response *= REVERBERATION / float(np.linalg.norm(response))
        echoes = np.zeros_like(time)
        for bounce in range(side, ECHOES, 2):
            echoes[sample_count((bounce + 1) * self.echo_seconds)] = self.echo * ECHO_FALL**bounce
        return response + band_pass(echoes, (250, 2600))
