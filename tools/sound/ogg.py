"""Ogg Vorbis that is the same, byte for byte, whenever its samples are."""

import io

import soundfile

from game.publish.web.ogg_pages import read_pages, write_pages
from tools.sound.samples import RATE, Samples


def encode(samples: Samples, quality: float) -> bytes:
    """`quality` runs from 0, the smallest, to 1."""
    stream = io.BytesIO()
    channels = 1 if samples.ndim == 1 else samples.shape[1]
    with soundfile.SoundFile(
        stream, "w", RATE, channels, format="OGG", compression_level=1 - quality
    ) as file:
        # libvorbis puts each write on the stack, which a whole tune would overflow.
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])
    return write_pages(read_pages(stream.getvalue()))
