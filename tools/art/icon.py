"""The pictures that are shown outside the game: its icon, and the logo for the loading page."""

from pathlib import Path

from PIL import Image

from tools.art.grids import SOURCES, read_clips
from tools.art.pixels import to_image

ICON_SIZE = 256


def write_icon(folder: Path) -> None:
    icon = _picture("icon").resize((ICON_SIZE, ICON_SIZE), Image.Resampling.NEAREST)
    icon.save(folder / "icon.png", optimize=True)
    _picture("logo").save(folder / "logo.png", optimize=True)


def _picture(name: str) -> Image.Image:
    frame, _ = read_clips(SOURCES / "ui" / f"{name}.toml")[name].frames[0]
    return to_image(frame)
