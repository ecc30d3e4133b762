"""Ogg Vorbis that is the same, byte for byte, whenever its samples are."""

import io
import zlib

import soundfile

from game.studio.sound.samples import RATE, Samples

SERIAL = b"Rain"
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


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
    return _with_fixed_serial(stream.getvalue())


def _with_fixed_serial(stream: bytes) -> bytes:
    """libsndfile stamps every page with a random serial number. RFC 3533 gives the layout of a page."""
    pages, start = [], 0
    while start < len(stream):
        body = start + 27 + stream[start + 26]
        end = body + sum(stream[start + 27 : body])
        page = bytearray(stream[start:end])
        page[14:18] = SERIAL
        page[22:26] = bytes(4)
        page[22:26] = _checksum(page)
        pages.append(page)
        start = end
    return b"".join(pages)


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and nothing inverted."""
    crc = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(MIRRORED)
