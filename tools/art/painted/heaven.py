"""Heaven's Gate: ramparts of gold tile and lacquer, before a citadel afloat on the clouds at dusk."""

import numpy as np

from game.hosts.protocol import VIEW_HEIGHT, VIEW_WIDTH
from game.view.art import TILE
from tools.art.autotile import Patch, plank_clips, terrain_clips, with_strip
from tools.art.brushes import Dice, Mask, across, below, dither, foliage, oval, place, rim, shifted, wave
from tools.art.grids import parts_of
from tools.art.pixels import CLEAR, Drawing, Pixels, blank, recoloured, still

TERRAIN, DISTANT = parts_of("heaven/terrain"), parts_of("heaven/distance")
WIDTH = 768
NIGHT = 96  # rows of sky above the view, which a climb brings down
MOON = (138, NIGHT + 36)
GATE = 300

# Each is x, the y of its top, and half the width of its foot.
THUNDERHEADS = ((24, 30, 70), (178, 66, 50), (474, 8, 84), (640, 56, 60))
# Each is x, the y of its ground, half its width, and the storeys of its tower.
FAR_ISLES = ((150, 62, 17, 3), (440, 76, 15, 2), (560, 50, 20, 4), (720, 76, 13, 1))
# Each is x from the gate, y and radius. They hide the foot of the wall, which would look like a ledge.
GATE_MIST = (
    (-116, 148, 10), (114, 149, 11), (-88, 149, 13), (86, 152, 11), (-62, 153, 11), (60, 149, 13),
    (-38, 152, 8), (34, 154, 9), (-22, 155, 6),
)  # fmt: skip
# Where the small domes sit on a head of cloud, right and up from its middle, in radii.
PUFFS = ((-1.3, 0), (-0.95, 0.4), (-0.5, 0.68), (0.05, 0.76), (0.58, 0.62), (1, 0.34), (1.35, -0.05))


def clips() -> dict[str, Drawing]:
    return {
        "sky": still(_sky()),
        "thunderheads": still(_thunderheads()),
        "far_isles": still(_far_isles()),
        "cloud_sea": still(_cloud_banks(120, ((18, 10, "nnmm"), (33, 15, "nuuu"), (56, 20, "Uuuu")))),
        "citadel": still(_citadel()),
        "near_clouds": still(_cloud_banks(92, ((42, 24, "uvvv"), (72, 24, "mvvv"), (100, 22, "MvVV")))),
        **terrain_clips("ground", _ground, 4, 2),
        **terrain_clips("wall", _wall, 2, 2),
        **plank_clips(TERRAIN),
    }


def _ground(patch: Patch) -> Pixels:
    """Dressed stone that darkens with depth, between a tiled coping and a carved soffit."""
    course, down = np.divmod(patch.y % 32, 8)
    block, along = np.divmod((patch.x + course % 2 * 8) % 64, 16)
    noise = (block * 2 + course * 3) % 5
    side = patch.side
    # Half a block takes one tone, so the dark begins in steps.
    y, x = np.indices(patch.solid.shape)
    inset = patch.depth[y - down + 4, x - along % 8 + 4]
    quoin = (side < 8 + course % 2 * 4) & (patch.depth < 12)
    # Stone runs on round an inner corner, and right through a cell where thin walls and floors meet.
    inner_corner = patch.depth < np.minimum.reduce([side, patch.top, patch.bottom])
    is_junction = inner_corner[TILE:-TILE, TILE:-TILE].any() and (~patch.solid).sum() > TILE**2
    quoin |= is_junction | (inner_corner & (inset < 10))
    tone = np.select([quoin, (inset < 13) | (patch.top < TILE)], [0, 1], 2)
    joint = (down == 7) | np.where(quoin & (side < 12), side == 7 + course % 2 * 4, along == 15)
    worn = (noise < 2) & (down == 3 + noise) & (along % 8 > 2) & (along % 8 < 6) & quoin
    ramps = np.array([list(ramp) for ramp in ("SBk", "BBk", "kkk")])
    pixels: Pixels = ramps[tone, np.select([joint, (down == 6) | worn], [2, 1], 0)]
    pixels[((side == 1) | ((side < 4) & (down == 0))) & ~joint] = "s"

    pixels = with_strip(pixels, np.flipud(TERRAIN["soffit"]), patch.bottom, patch.x)
    pixels = with_strip(pixels, TERRAIN["coping"], patch.top, patch.x)
    cap = TERRAIN["coping_end"]
    pixels = np.where(side < cap.shape[1], with_strip(pixels, cap, patch.top, side), pixels)
    pixels[patch.edge()] = "K"
    return np.where(patch.body, pixels, CLEAR)


def _wall(patch: Patch) -> Pixels:
    """A palace screen in the shade. Its top is scalloped and unlit, so it offers no foothold."""
    pixels = patch.tiled(TERRAIN["lattice"])
    scallop = np.array([5, 4, 2, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 2, 4, 5])[patch.x % TILE]
    frame = np.minimum.reduce([patch.left, patch.right, patch.bottom, patch.top - scallop])
    return np.select([frame < 0, (frame == 0) | (frame == 4), frame < 4], [CLEAR, "V", "M"], pixels)


def _sky() -> Pixels:
    sky = blank(VIEW_WIDTH, NIGHT + VIEW_HEIGHT, "B")
    rows = np.indices(sky.shape)[0] - NIGHT
    for letter, y in (("V", -56), ("v", 14), ("u", 70), ("m", 116), ("P", 150)):
        sky[dither(sky, (rows - y + 5 * wave(VIEW_WIDTH, 4, NIGHT + y)) / 14 + 0.5)] = letter
    dice = Dice(3)
    for _ in range(170):
        x, y = dice.roll(0, VIEW_WIDTH - 1), min(dice.roll(0, NIGHT + 70), dice.roll(0, 2 * NIGHT + 70))
        sky[y, x] = "uuUn"[dice.roll(0, 3)]
    x, y = MOON
    disc = oval(sky, x, y, 15.4, 15.4)
    sky[disc & (sky != "V")] = "v"
    sky[disc & ~oval(sky, x - 4, y - 3, 14.4, 14.4)] = "U"
    sky[disc & ~oval(sky, x - 3, y - 2, 15, 15)] = "X"
    return sky


def _puffs(picture: Pixels, x: float, y: float, radius: float, dice: Dice) -> Mask:
    """A dome with a ring of smaller domes along its top."""
    mask = oval(picture, x, y, radius * 1.25, radius * 0.75)
    for right, up in PUFFS:
        size = round(radius * dice.roll(20, 40) / 100) + 0.4
        mask |= oval(picture, round(x + right * radius), round(y - up * radius), size * 1.1, size)
    return mask


def _billow(picture: Pixels, x: int, y: int, radius: int, ramp: str, dice: Dice) -> None:
    """One head of cloud, lit from the upper right. `ramp` is its edge, light, body and shade."""
    edge, light, body, shade = list(ramp)
    head = _puffs(picture, x, y, radius, dice)
    picture[head] = light
    picture[rim(head, 1, -1)] = edge
    picture[head & _puffs(picture, x - radius * 0.2, y + radius * 0.42, radius, dice)] = body
    picture[head & _puffs(picture, x - radius * 0.35, y + radius * 0.9, radius * 1.1, dice)] = shade


def _thunderheads() -> Pixels:
    picture = blank(WIDTH, 150)
    dice = Dice(11)
    for x, top, half_width in THUNDERHEADS:
        for y in range(top + 18, 150, 15):
            reach = half_width * (y - top - 18) // (120 - top)
            for offset in range(reach, -reach - 1, -38):
                ramp = "nPmm" if y < top + 30 else "Pmmm" if offset > reach // 3 else "mmmm"
                right, down = dice.roll(-9, 9), dice.roll(-3, 3)
                _billow(picture, x + offset + right, y + down, dice.roll(17, 23), ramp, dice)
    return picture


def _cloud_banks(height: int, banks: tuple[tuple[int, int, str], ...]) -> Pixels:
    """Rolling, never level, so that none looks fit to stand on. A bank is a y, a radius and a ramp."""
    picture = blank(WIDTH, height)
    for y, radius, ramp in banks:
        dice = Dice(y)
        swell = y + radius * 0.55 * wave(WIDTH, 200 // radius, y)
        picture[below(picture, swell + radius * 0.3)] = ramp[-1]
        for x in sorted(range(0, WIDTH, radius * 2), key=lambda x: swell[x]):
            size = dice.roll(radius * 3 // 4, radius)
            _billow(picture, x + dice.roll(-4, 4), int(swell[x]), size, ramp, dice)
    return picture


def _far_isles() -> Pixels:
    picture = blank(WIDTH, 130)
    for x, y, half_width, storeys in FAR_ISLES:
        for storey in range(storeys):
            place(picture, DISTANT["storey"], x, y - 4 - storey * 7)
        place(picture, DISTANT["spire"], x, y - 4 - storeys * 7)
        _billow(picture, x, y + 3, half_width * 2 // 3, "nuuu", Dice(x))
    return picture


def _block(picture: Pixels, x: int, top: int, bottom: int, half_width: float, batter: float = 0) -> Mask:
    """A wall, which spreads by `batter` pixels for each one down."""
    rows = np.arange(len(picture))[:, None]
    inside = abs(across(WIDTH, x)) <= half_width + (rows - top) * batter
    return np.asarray(inside & (rows >= top) & (rows < bottom))


def _roof(picture: Pixels, x: int, eaves: int, half_width: int, height: int) -> None:
    """Gold tiles that sag from the ridge and sweep up at the corners."""
    side = across(WIDTH, x)
    rows = np.arange(len(picture))[:, None]
    hip = min(height * 1.5 + 2, half_width - 1)
    out = ((abs(side) - half_width + hip) / hip).clip(0)
    sweep = 5 * (abs(side) / half_width) ** 5
    top, bottom = (eaves - height * (1 - out) ** 2 - sweep - 1).round(), (eaves - sweep * 0.8).round()
    roof = (out <= 1) & (rows >= top) & (rows <= bottom)
    picture[shifted(roof, 0, 2) & (abs(side) < half_width - 2)] = "M"
    picture[roof] = "c"
    picture[roof & (side % 3 == 0)] = "P"
    picture[rim(roof, 0, 3) & (side % 3 == 0)] = "m"
    picture[rim(roof, 0, 1)] = "m"
    picture[rim(roof, 0, -1)] = "n"
    picture[rim(roof, 0, -1) & (side > -half_width * 0.3)] = "C"


def _hall(picture: Pixels, x: int, floor: int, half_width: int, height: int) -> None:
    """A lacquered wall, with lamplight in its windows."""
    bay = abs(across(WIDTH, x)) % 8
    picture[_block(picture, x, floor - height, floor, half_width)] = "M"
    picture[_block(picture, x, floor - height + 5, floor - 2, half_width - 1) & (bay % 7 < 2)] = "m"
    picture[_block(picture, x, floor - height + 6, floor - 3, half_width - 1) & (bay == 0)] = "Y"


def _pavilion(picture: Pixels, x: int, floor: int, half_widths: tuple[int, ...]) -> None:
    """Storeys from the ground up, with a pair of dragons on the ridge."""
    for half_width in half_widths:
        wall, roof = (14, 9) if half_width > 14 else (10, 6)
        if half_width == half_widths[-1] and half_width > 24:
            roof = 14
        _hall(picture, x, floor, half_width, wall)
        _roof(picture, x, floor - wall, half_width + 9, roof)
        floor -= wall + roof - 3
    ridge = int(half_widths[-1] + 7 - roof * 1.5)
    if ridge > 10:
        place(picture, DISTANT["dragon"], x - ridge + 4, floor - 3)
        place(picture, np.fliplr(DISTANT["dragon"]), x + ridge - 4, floor - 3)
    place(picture, DISTANT["finial"], x, floor - 2)


def _rampart(picture: Pixels, x: int, top: int, bottom: int, half_width: int) -> None:
    wall = _block(picture, x, top, bottom, half_width, 0.14)
    rows, columns = np.indices(picture.shape)
    course = (rows - top) // 4
    picture[wall] = "v"
    brick = (columns + course * 4) // 8
    picture[wall & (rows % 4 == 0) & ((brick * 5 + course * 3) % 7 < 2) & (columns % 8 > 0)] = "u"
    picture[rim(wall, 2, 0)] = "m"
    picture[rim(wall, -1, 0)] = "u"
    parapet = _block(picture, x, top - 4, top + 1, half_width + 1)
    picture[parapet & ((rows >= top - 2) | (abs(across(WIDTH, x)) % 6 < 2))] = "m"
    picture[_block(picture, x, top + 1, top + 2, half_width)] = "M"


def _archway(picture: Pixels, x: int, top: int, bottom: int, half_width: int) -> None:
    for letter, size in (("m", half_width + 2), ("M", half_width + 1), ("m", half_width - 1)):
        arch = oval(picture, x, top + half_width, size + 0.4, size + 0.4)
        arch |= _block(picture, x, top + half_width, bottom, size)
        picture[arch] = letter
    picture[arch & ~rim(arch, 0, -5) & ~rim(arch, -2, 0) & ~rim(arch, 2, 0)] = "Y"


def _citadel() -> Pixels:
    """The Noon Gate of Hue under its Five Phoenix Pavilion, and the tower of Thien Mu."""
    picture = blank(WIDTH, 230)
    dice = Dice(8)
    _pavilion(picture, GATE, 98, (52, 44, 28))
    _rampart(picture, GATE, 102, 148, 64)
    for side in (-1, 1):
        _pavilion(picture, GATE + side * 80, 112, (20, 12))
        _rampart(picture, GATE + side * 80, 116, 150, 26)
        _archway(picture, GATE + side * 32, 122, 148, 6)
    _archway(picture, GATE, 111, 148, 11)

    _pavilion(picture, 616, 150, (20, 13, 12, 11, 10, 5))
    for side in (-1, 1):
        trees = [(GATE + side * x, y, 9) for x, y in ((112, 134), (120, 143), (102, 143))]
        foliage(picture, trees, "vMm", 5 + side)
    # Against the light, so that its gold is never taken for the gold of a floor.
    picture = recoloured(picture, "cPmnCMuY", "vVvuuVvm")
    for x, y, radius in (*((GATE + x, y, r) for x, y, r in GATE_MIST), (600, 154, 13), (630, 156, 14)):
        _billow(picture, x, y, radius, "nuuu", dice)
    return picture
