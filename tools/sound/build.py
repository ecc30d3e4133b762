"""Renders everything in assets/audio/sources."""

import io
import tomllib
from collections.abc import Iterator
from pathlib import Path

import soundfile

from game.publish.web.ogg_pages import read_pages, write_pages
from game.publish.web.packing import write_folder
from tools.sound.band import Band
from tools.sound.effects import render_effect
from tools.sound.mixer import render_tune
from tools.sound.samples import RATE, Samples
from tools.sound.score import read_score
from tools.source_errors import errors_in

EFFECT_QUALITY = 0.5
MUSIC_QUALITY = 0.12


def write_audio(folder: Path, only: str = "*") -> None:
    """Write effects/ and music/ in `folder` from its sources/, or `only` "effects" or one tune.

    A bad source stops all writing.
    """
    files = {f"music/{name}.ogg": encode(sound, MUSIC_QUALITY) for name, sound in tunes(folder, only)}
    if only in ("*", "effects"):
        files |= {f"effects/{name}.ogg": encode(sound, EFFECT_QUALITY) for name, sound in effects(folder)}
    write_folder(folder, files)


def encode(samples: Samples, quality: float) -> bytes:
    """Ogg Vorbis that has the same bytes for the same samples. `quality` runs from 0 to 1."""
    stream = io.BytesIO()
    channels = 1 if samples.ndim == 1 else samples.shape[1]
    with soundfile.SoundFile(
        stream, "w", RATE, channels, format="OGG", compression_level=1 - quality
    ) as file:
        # libvorbis puts each write on the stack, which a whole tune would overflow.
        for start in range(0, len(samples), RATE):
            file.write(samples[start : start + RATE])
    return write_pages(read_pages(stream.getvalue()))


def effects(folder: Path) -> Iterator[tuple[str, Samples]]:
    band = read_band(folder)
    with errors_in("effects.toml"):
        sources = tomllib.loads((folder / "sources" / "effects.toml").read_text("utf-8"))
    for name, source in sources.items():
        with errors_in(f"effects.toml, {name}"):
            yield name, render_effect(source, band)


def tunes(folder: Path, only: str = "*") -> Iterator[tuple[str, Samples]]:
    band = read_band(folder)
    for path in sorted((folder / "sources" / "tunes").glob(f"{only}.toml")):
        with errors_in(path.name):
            yield path.stem, render_tune(read_score(tomllib.loads(path.read_text("utf-8"))), band)


def read_band(folder: Path) -> Band:
    with errors_in("instruments.toml"):
        return Band.read(folder / "sources" / "instruments.toml")
