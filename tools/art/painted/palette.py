"""A swatch of each colour, which the game stretches to fill rectangles."""

from tools.art.pixels import PALETTE, Drawing, blank, still


def clips() -> dict[str, Drawing]:
    return {name: still(blank(3, 3, letter)) for name, (letter, _) in PALETTE.items()}
