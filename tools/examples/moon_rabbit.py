"""The pictures and sounds of examples/moon-rabbit. Its maps and manifest are edited by hand."""

import tomllib
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from game.paths import ASSETS
from game.publish.web.packing import Files
from tools.art.brushes import Dice, below, oval, place, rim, wave
from tools.art.pixels import CLEAR, Pixels, blank, outlined, recoloured, stamp
from tools.examples import moon_scenery as scenery
from tools.examples.ground import TOP, ground_tile, tileset
from tools.examples.studio import Studio
from tools.sound.build import MUSIC_QUALITY, encode, read_band
from tools.sound.mixer import render_tune
from tools.sound.score import read_score

STUDIO = Studio("moon_rabbit")
PARTS = STUDIO.parts
SHEETS = ("rabbit", "star", "stardust", "mooncake", "shadow", "moth", "lantern", "tablet", "cloud", "mortar")
PAGE = (384, 176)
EFFECT_RATE = 22_050


def pictures() -> Files:
    gates = [scenery.moon_gate(PARTS, phase) for phase in (None, 0, 1, 2, 3)]
    STUDIO.add_sheet("moon-gate", {"shut": gates[:1], "open": gates[1:]}, 100)
    still = {
        "tiles": _tiles(),
        "sky": scenery.sky(PARTS),
        "earth": scenery.earth(),
        "mountains": scenery.mountains(PARTS),
        "craters": scenery.craters(),
        "cavern-far": scenery.cavern(PARTS, "Nu", 1, 190),
        "cavern-near": scenery.cavern(PARTS, "Ka", 2, 130),
        "trunk": scenery.trunk(),
        "leaves": scenery.leaves(PARTS),
        "limb": scenery.limb(),
        "banyan": scenery.banyan(PARTS),
        "glow": _glow(),
        "cuoi": np.hstack(STUDIO.frames("cuoi", "idle")),
        "logo": _logo(),
        "title": _title(),
        "map": _map(),
    }
    return STUDIO.files((*SHEETS, "moon-gate"), still | _pages())


def sounds() -> Files:
    score = read_score(tomllib.loads(Path(__file__).with_name("moonlight.toml").read_text("utf-8")))
    time = np.arange(EFFECT_RATE // 7) / EFFECT_RATE
    hop = np.sin(2 * np.pi * (380 * time + 2100 * time**2)) * np.minimum(time * 300, 1) * (1 - 7 * time) ** 2
    soundfile.write(wav := BytesIO(), 0.3 * hop, EFFECT_RATE, format="WAV")
    tune = encode(render_tune(score, read_band(ASSETS / "audio")), MUSIC_QUALITY)
    return {"sound/moonlight.ogg": tune, "sound/hop.wav": wav.getvalue()}


def _tiles() -> Pixels:
    def on(ground: Pixels, part: Pixels, x: int = 8, y: int = 16) -> Pixels:
        place(ground, part, x, y)
        return ground

    inner = [on(ground_tile(0), PARTS[name], x, y) for name, x, y in (("crater", 7, 10), ("pit", 11, 13))]
    twinkles = [recoloured(PARTS["bloom"], *change) for change in (("", ""), ("WB", "BL"), ("B", "W"))]
    growths = [*twinkles, *(PARTS[name] for name in ("grass", "pebbles", "mushroom"))]
    return tileset(
        [
            *map(ground_tile, range(16)),
            *(ground_tile(TOP, variant) for variant in (1, 2)),
            *inner,
            *(PARTS[name] for name in ("crystals", "crust", "branch", "branch_end")),
            *(on(blank(16, 16), part) for part in growths),
            *(on(ground_tile(0), PARTS[name], 8, 11) for name in ("jade", "seam")),
        ]
    )


def _glow() -> Pixels:
    picture = blank(48, 48)
    for radius, letter in ((23, "z"), (13, "Z")):
        picture[oval(picture, 23.5, 23.5, radius, radius)] = letter
    return picture


def _rounded_double(shape: Pixels) -> Pixels:
    """Twice the size, with the steps of its slopes filled in."""
    padded = np.pad(shape, 1, constant_values=CLEAR)
    doubled = shape.repeat(2, 0).repeat(2, 1)
    for row, near, far in (
        (0, padded[:-2, 1:-1], padded[2:, 1:-1]),
        (1, padded[2:, 1:-1], padded[:-2, 1:-1]),
    ):
        sides = padded[1:-1, :-2], padded[1:-1, 2:]
        for column, (beside, across) in enumerate((sides, sides[::-1])):
            corner = (near == beside) & (near != far) & (beside != across)
            doubled[row::2, column::2] = np.where(corner, near, shape)
    return doubled


def _logo() -> Pixels:
    picture = blank(180, 86)
    for word, left, top, ramp in (("MOON", 29, 18, "YYyo"), ("RABBIT", 12, 51, "WWwv")):
        for letter in word:
            shape = _rounded_double(_rounded_double(PARTS[letter]))
            shades = np.array(list(ramp))[np.searchsorted([8, 15, 24], np.arange(len(shape)), "right")]
            stamp(picture, np.where(shape == CLEAR, CLEAR, shades[:, None]), left, top)
            left += shape.shape[1] + 3 + (letter == "B")
    ears = blank(180, 86)
    stamp(ears, _rounded_double(PARTS["ear"])[:18], 63, 2)
    stamp(ears, _rounded_double(PARTS["ear"])[:18, ::-1], 75, 2)
    stamp(ears, picture, 0, 0)
    stamp(ears, PARTS["star"], 156, 22)
    picture = outlined(ears, "r")
    picture[np.roll(picture != CLEAR, 2, 0) & (picture == CLEAR)] = "r"
    return outlined(picture, "K")


def _view(width: int, height: int, earth_at: tuple[int, int], horizon: int) -> Pixels:
    picture = scenery.sky(PARTS)[288 - height - 40 * (height < 288) :][:height].copy()
    _lay(picture, scenery.earth(), *earth_at)
    stamp(picture, scenery.mountains(PARTS), 0, horizon - 110)
    stamp(picture, scenery.craters(), 0, horizon - 30)
    return picture[:, :width]


def _lay(picture: Pixels, part: Pixels, x: int, y: int) -> None:
    """A palette cannot mix, so what is partly clear becomes the nearest solid colour."""
    stamp(picture, recoloured(part, "zZxX", ".u.."), x, y)


def _hill(picture: Pixels, x: int, top: int, steepness: float) -> None:
    width = picture.shape[1]
    hill = below(picture, top + steepness * (np.arange(width) - x) ** 2 + wave(width, 12, 1))
    picture[hill] = "b"
    for depth, letter in ((13, "c"), (8, "d"), (4, "e"), (1, "f")):
        picture[rim(hill, 0, -depth)] = letter
    dice = Dice(x)
    for _ in range(40):
        column, row = dice.roll(0, width - 1), dice.roll(top, len(picture) - 1)
        if hill[row - 24, column]:
            place(picture, PARTS[("crater", "pit", "pit")[dice.roll(0, 2)]], column, row)


def _under_the_banyan(picture: Pixels, x: int, ground: int, pose: str, lit: bool = True) -> None:
    _hill(picture, x + 10, ground, 0.0009)
    _lay(picture, scenery.banyan(PARTS, lit), x - 120, ground - 188)
    place(picture, STUDIO.frames("cuoi", "idle")[2 * lit], x + 14, ground + 3)
    place(picture, STUDIO.frames("rabbit", pose)[0][:, ::-1], x + 62, ground + 5)
    for offset, part in ((-62, "bloom"), (-48, "grass"), (92, "grass")):
        place(picture, PARTS[part], x + offset, ground + 2 + round(0.0009 * (offset - 10) ** 2))


def _title() -> Pixels:
    picture = _view(512, 288, (372, 44), 215)
    _under_the_banyan(picture, 76, 244, "idle")
    return picture


def _map() -> Pixels:
    """The three places, round the stops that rainhop.toml gives."""
    picture = _view(512, 288, (24, 12), 120)
    _hill(picture, 420, 126, 0.002)
    _lay(picture, scenery.banyan(PARTS), 330, -60)
    _hill(picture, 120, 142, 0.0005)
    _hill(picture, 280, 150, 0.0012)
    mouth = oval(picture, 262, 150, 40, 44) & ~below(picture, np.full(512, 152))
    picture[mouth], picture[rim(mouth, 0, -6)], picture[rim(mouth, 0, -2)] = "b", "d", "f"
    picture[mouth & oval(picture, 262, 152, 24, 30)] = "K"
    for x, y, part in (
        (232, 153, "mushroom"),
        (292, 152, "mushroom"),
        (60, 146, "bloom"),
        (170, 145, "grass"),
    ):
        place(picture, PARTS[part], x, y)
    return picture


def _pages() -> dict[str, Pixels]:
    pages = {name: _view(*PAGE, (262, 6), 132) for name in ("opening-1", "opening-2", "ending")}
    _under_the_banyan(pages["opening-1"], 120, 150, "idle")
    _under_the_banyan(pages["opening-2"], 120, 150, "hit", lit=False)
    _under_the_banyan(pages["ending"], 120, 150, "cheer")
    pages["opening-2"] = recoloured(pages["opening-2"], "GghfedUu", "ghHdcbuN")
    star, dice = STUDIO.frames("star", "idle")[0], Dice(2)
    for x, y in ((214, 96), (250, 124), (286, 104), (324, 140), (358, 112)):
        for step in range(2, 7):
            pages["opening-2"][y - 10 - 2 * step, x - 5 * step : x - 5 * step + 3] = "y" if step < 4 else "O"
        place(pages["opening-2"], star, x, y)
    for x, y in ((210, 150), (250, 156), (295, 166)):
        place(pages["opening-2"], STUDIO.frames("shadow", "walk")[x % 4][:, ::-1], x + 22, y + 12)
    for _ in range(22):
        place(pages["ending"], PARTS["small_lantern"], dice.roll(236, 380), dice.roll(10, 140))
    for x, y in ((30, 74), (66, 40), (112, 58), (160, 34), (206, 66)):
        place(pages["ending"], star, x, y)
    place(pages["ending"], STUDIO.frames("mooncake", "idle")[0], 158, 154)
    return pages
