"""Cuts a tune into parts, so that a page need decode only the one it plays and the next."""

from itertools import pairwise
from math import ceil

from game.publish.web.ogg_pages import read_pages, write_pages
from game.publish.web.packing import Files

PAGES_IN_A_PART = 12  # about 6 s


def tune_parts(stream: bytes) -> Files:
    """Ogg files, each named by the sample at which it ends. Nothing is encoded again."""
    pages = read_pages(stream)
    headers, sound = [page for page in pages if not page.samples], [page for page in pages if page.samples]
    count = ceil(len(sound) / PAGES_IN_A_PART)
    cuts = (len(sound) * n // count for n in range(count + 1))  # even, so each gives time to decode the next
    # Vorbis overlaps each packet with the one before, so a part starts a page early.
    parts = (sound[max(start - 1, 0) : end] for start, end in pairwise(cuts))
    return {f"{part[-1].samples:09}.ogg": write_pages(headers + part) for part in parts}
