"""The pages of an Ogg stream, as RFC 3533 lays them out."""

import zlib
from struct import Struct
from typing import NamedTuple

LAST = 4  # the flag of a stream's last page
SERIAL = b"Rain"  # libsndfile's is random, and would make every build differ
_HEADER = Struct("<5s B q 4s I 4s")  # magic and version, flags, samples, serial, number, checksum
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


class Page(NamedTuple):
    flags: int
    samples: int  # from the start of the sound to the end of this page; 0 for the codec's headers
    content: bytes  # how many segments, their lengths, and their bytes


def read_pages(stream: bytes) -> list[Page]:
    pages, start = [], 0
    while start < len(stream):
        _, flags, samples, *_ = _HEADER.unpack_from(stream, start)
        content = start + _HEADER.size
        segments = content + 1 + stream[content]
        start = segments + sum(stream[content + 1 : segments])
        pages.append(Page(flags, samples, stream[content:start]))
    return pages


def write_pages(pages: list[Page]) -> bytes:
    """As a whole stream, wherever they came from."""
    pages = [*pages[:-1], pages[-1]._replace(flags=pages[-1].flags | LAST)]
    return b"".join(_written(page, number) for number, page in enumerate(pages))


def _written(page: Page, number: int) -> bytes:
    def with_checksum(checksum: bytes) -> bytes:
        return _HEADER.pack(b"OggS", page.flags, page.samples, SERIAL, number, checksum) + page.content

    # Ogg's CRC is zlib's with the bits mirrored and nothing inverted.
    crc = zlib.crc32(with_checksum(bytes(4)).translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return with_checksum(crc.to_bytes(4, "big").translate(_MIRRORED))
