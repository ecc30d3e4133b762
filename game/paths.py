"""Where the game's own files are: beside the package in a checkout, inside it in a wheel."""

from pathlib import Path

PACKAGE = Path(__file__).parent
ROOT = PACKAGE if (PACKAGE / "assets").is_dir() else PACKAGE.parent

ASSETS = ROOT / "assets"
LEVELS = ASSETS / "levels"
TRYOUTS = ASSETS / "tryouts"
ATLASES = ASSETS / "art" / "atlases"
EFFECTS = ASSETS / "audio" / "effects"
MUSIC = ASSETS / "audio" / "music"
LOCALE = ASSETS / "locale"
WEB = ROOT / "web"
LOGO, ICON = ASSETS / "art" / "logo.png", ASSETS / "art" / "icon.png"

_assets_in_use = ASSETS


def use_assets(folder: Path) -> None:
    """While a maker's game is played or built from their folder, its assets take the place of ours."""
    global _assets_in_use
    _assets_in_use = folder


def in_game(path: Path) -> Path:
    """Where the game that is being played or built has this file or folder of ASSETS."""
    return path if _assets_in_use == ASSETS else _assets_in_use / path.relative_to(ASSETS)
