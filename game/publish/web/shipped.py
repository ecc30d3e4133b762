"""Which of the project's files go to the browser."""

from importlib.util import find_spec
from pathlib import Path

from game.paths import ASSETS, PACKAGE, ROOT, in_game
from game.publish.web.packing import files_in

# The last three are inside the package only in a wheel.
NOT_GAME_CODE = ("cli", "publish", "hosts/pygame", "assets", "web", "main.py")
ASSET_PATTERNS = (
    "levels/pack.json",
    "levels/**/*.tmx",
    "levels/*.tsx",
    "levels/rainhop-palette/*.png",  # for a map with its own theme that uses the palette's tiles
    "levels/pars/*.json",
    "levels/pack/*",  # a maker's levels, and their pictures
    "tryouts/*.tmx",
    "art/atlases/*.json",
    "art/atlases/*.png",
    "locale/*.mo",
)


def game_files() -> dict[str, Path]:
    """All that Python reads in the page, by its path there."""
    code = {
        f"game/{path.relative_to(PACKAGE).as_posix()}": path
        for path in files_in(PACKAGE, "**/*.py")
        if not any(path.is_relative_to(PACKAGE / part) for part in NOT_GAME_CODE)
    }
    assets = {
        f"assets/{path.relative_to(in_game(ASSETS)).as_posix()}": path
        for pattern in ASSET_PATTERNS
        for path in files_in(in_game(ASSETS), pattern)
    }
    # The util modules load images with pygame and the like, and log an error without them.
    pytmx = {name: path for name, path in pytmx_source().items() if not path.name.startswith("util_")}
    return {"main.py": ROOT / "main.py", **code, **assets, **pytmx}


def pytmx_source() -> dict[str, Path]:
    spec = find_spec("pytmx")
    assert spec is not None
    return {f"pytmx/{path.name}": path for path in Path(str(spec.origin)).parent.glob("*.py")}
