"""The pictures that are shown outside the game: its icon, and the logo for the loading page."""

from pathlib import Path

from PIL import Image

from tools.art.grids import first_frame
from tools.art.pixels import to_image

ICON_SIZE = 256


def write_icon(folder: Path) -> None:
    icon = to_image(first_frame("ui/icon", "icon")).resize((ICON_SIZE, ICON_SIZE), Image.Resampling.NEAREST)
    icon.save(folder / "icon.png", optimize=True)
    to_image(first_frame("ui/logo", "logo")).save(folder / "logo.png", optimize=True)
