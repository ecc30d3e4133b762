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
