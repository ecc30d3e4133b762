"""The water that the Water Lord stands on. The game cuts it off at the floor."""

import numpy as np

from tools.art.brushes import oval, rim
from tools.art.pixels import Drawing, Pixels, blank, outlined

HEIGHT, CREST, FRAMES = 104, 6, 3
COLUMN_WIDTH, WAVE_WIDTH, WAVE_MIDDLE = 58, 104, 74


def clips() -> dict[str, Drawing]:
    columns, waves = ([(paint(frame / FRAMES), 1) for frame in range(FRAMES)] for paint in (_column, _wave))
    mirrored = [(np.fliplr(wave), ticks) for wave, ticks in waves]
    return {
        "water_lord.column": Drawing(columns, (COLUMN_WIDTH // 2, CREST)),
        "water_lord.wave": Drawing(waves, (WAVE_MIDDLE, CREST)),
        "water_lord.wave.left": Drawing(mirrored, (WAVE_WIDTH - WAVE_MIDDLE, CREST)),
    }


def _column(phase: float) -> Pixels:
    picture = blank(COLUMN_WIDTH, HEIGHT)
    y, x = np.indices(picture.shape)
    side = (x - COLUMN_WIDTH / 2) / (21 + 1.5 * np.sin(2 * np.pi * (y / 18 + phase)))
    twist = (y / 18 + phase + 0.3 * side + 0.25 * side * side) % 1
    tone = np.select([twist < 0.14, twist < 0.36, twist < 0.8], [4, 3, 2], 1) - (side < -0.55)
    body = (abs(side) <= 1) & (y > CREST)
    picture[body] = np.array(list("BbaAW"))[tone][body]
    return _crested(picture, COLUMN_WIDTH // 2, phase)


def _wave(phase: float) -> Pixels:
    """Its face is sheer, and its back slopes away."""
    picture = blank(WAVE_WIDTH, HEIGHT)
    y, x = np.indices(picture.shape)
    face, back = 22 - 3 * np.sin(np.pi * (y / 44).clip(0, 1)), -21 - y * 0.2 - y * y / 380
    along = (x - WAVE_MIDDLE - back) / (face - back)
    flow = (along * 4 + y / 50 + phase) % 1
    tone = np.select([along > 0.93, along > 0.8, along > 0.4], [3, 2, 1], 0) + (flow < 0.22)
    body = (along >= 0) & (along <= 1) & (y > CREST)
    picture[body] = np.array(list("baAWW"))[tone][body]
    return _crested(picture, WAVE_MIDDLE, phase)


def _crested(picture: Pixels, middle: int, phase: float) -> Pixels:
    for right in range(-21, 22, 7):
        puff = oval(picture, middle + right, CREST + 3 + 1.5 * np.sin(right + 2 * np.pi * phase), 5.4, 5)
        picture[puff] = "W"
        picture[rim(puff, -1, 2)] = "A"
    return outlined(picture, "B")
