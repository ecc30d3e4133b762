"""The sample art that `rainhop new --game` gives a maker to replace."""

from game.publish.web.packing import Files
from tools.art.brushes import below, oval, place, rim, wave
from tools.art.pixels import blank
from tools.examples.ground import ground_tile, tileset
from tools.examples.studio import Studio


def pictures() -> Files:
    studio = Studio("sample")
    rockets = {
        tag: [f.repeat(2, 0).repeat(2, 1) for f in studio.frames("rocket", tag)] for tag in ("shut", "open")
    }
    studio.add_sheet("rocket", rockets, 200)
    plank, flower, hills = blank(16, 16), blank(16, 16), blank(256, 208)
    plank[:6] = studio.parts["plank"]
    place(flower, studio.parts["flower"], 8, 16)
    for x, y, radius in ((50, 24, 20), (72, 28, 16), (30, 29, 13), (180, 54, 15), (198, 57, 12)):
        hills[
            oval(hills, x, y, radius, radius / 2)
            & ~below(hills, 0 * wave(256, 1, 0) + (33 if x < 99 else 61))
        ] = "W"
    for top, letter, seed in ((105, "h", 7), (140, "H", 2)):
        land = below(hills, top + 22 * wave(256, 4, seed))
        hills[land], hills[rim(land, 0, -2)] = letter, "w" if letter == "h" else "h"
    tiles = tileset([*map(ground_tile, range(16)), studio.parts["spikes"], plank, flower])
    return studio.files(("hero", "coin", "rocket"), {"tiles": tiles, "hills": hills})
