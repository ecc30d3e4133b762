"""Paints the sixteen tiles of a ground, one for each choice of open sides."""

import numpy as np

from tools.art.pixels import CLEAR, Pixels, blank

TOP, RIGHT, BOTTOM, LEFT = 1, 2, 4, 8
# How deep the crust and the layer under it reach, column by column. Each ends as it begins.
CRUSTS = ("4455543334455544", "4433455554333444", "4555443345554334")
LAYERS = ("8999887778999888", "8877899998777888", "8899988778899878")


def ground_tile(open_sides: int, variant: int = 0) -> Pixels:
    """In the letters a to f, from dark to light, with the outline K."""
    tile = blank(16, 16, "b")
    if open_sides & BOTTOM:
        for x, depth in enumerate(CRUSTS[variant]):
            tile[17 - int(depth) :, x] = "a"
    for side, view in ((LEFT, tile), (RIGHT, tile[:, ::-1])):
        if open_sides & side:
            for y, depth in enumerate(CRUSTS[1]):
                view[y, : int(depth) - 1] = "c"
    if open_sides & TOP:
        for x, (crust, layer) in enumerate(zip(CRUSTS[variant], LAYERS[variant], strict=True)):
            tile[: int(layer) + 1, x] = "c"
            tile[: int(crust) + 2, x] = "d"
            tile[: int(crust), x] = "e"
        tile[0] = "f"
    for side, view in ((LEFT, tile), (RIGHT, tile[:, ::-1])):
        if open_sides & side:
            view[6 if open_sides & TOP else 0 :, 0] = "d"
            if open_sides & TOP:
                view[0, :2], view[1, :2], view[2, 0] = CLEAR, (CLEAR, "f"), "f"
            if open_sides & BOTTOM:
                view[13:, 0], view[15, :3] = CLEAR, CLEAR
                view[13:15, 1], view[14, 2] = "c", "a"
    return tile


def tileset(tiles: list[Pixels], columns: int = 8) -> Pixels:
    tiles = tiles + [blank(16, 16)] * (-len(tiles) % columns)
    return np.vstack([np.hstack(tiles[at : at + columns]) for at in range(0, len(tiles), columns)])
