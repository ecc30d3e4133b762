"""Renders everything in assets/audio/sources."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from tools.mistakes import blaming
from tools.sound.band import Band
from tools.sound.effects import render_effect
from tools.sound.mixer import render_tune
from tools.sound.ogg import encode
from tools.sound.samples import Samples
from tools.sound.score import read_score

EFFECT_QUALITY = 0.5
MUSIC_QUALITY = 0.12


def write_audio(folder: Path) -> None:
    """Write effects/ and music/ in `folder` from its sources/. If one is bad: ValueError, and no writes."""
    files = {f"effects/{name}.ogg": encode(sound, EFFECT_QUALITY) for name, sound in effects(folder)}
    files |= {f"music/{name}.ogg": encode(sound, MUSIC_QUALITY) for name, sound in tunes(folder)}
    for name, stream in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(stream)


def effects(folder: Path) -> Iterator[tuple[str, Samples]]:
    band = read_band(folder)
    with blaming("effects.toml"):
        sources = tomllib.loads((folder / "sources" / "effects.toml").read_text("utf-8"))
    for name, source in sources.items():
        with blaming(f"effects.toml, {name}"):
            yield name, render_effect(source, band)


def tunes(folder: Path) -> Iterator[tuple[str, Samples]]:
    band = read_band(folder)
    for path in sorted((folder / "sources" / "tunes").glob("*.toml")):
        with blaming(path.name):
            yield path.stem, render_tune(read_score(tomllib.loads(path.read_text("utf-8"))), band)


def read_band(folder: Path) -> Band:
    with blaming("instruments.toml"):
        return Band.read(folder / "sources" / "instruments.toml")
