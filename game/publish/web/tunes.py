"""Cuts a tune into parts to decode one by one, since decoding takes three times the room of its result."""

from game.publish.web.ogg_pages import read_pages, write_pages
from game.publish.web.packing import Files

PAGES_IN_A_PART = 24  # about 13 s


def tune_parts(stream: bytes) -> Files:
    """Ogg files, each named by the sample at which it ends. Nothing is encoded again."""
    pages = read_pages(stream)
    headers, sound = [page for page in pages if not page.samples], [page for page in pages if page.samples]
    # Vorbis overlaps each packet with the one before, so a part starts a page early.
    parts = (sound[max(at - 1, 0) : at + PAGES_IN_A_PART] for at in range(0, len(sound), PAGES_IN_A_PART))
    return {f"{part[-1].samples:09}.ogg": write_pages(headers + part) for part in parts}
