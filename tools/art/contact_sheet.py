"""Every frame of some clips side by side, for looking at."""

from PIL import Image, ImageDraw

from tools.art.pixels import Drawing, to_image

WIDTH = 1400
GAP = 8
LABEL_HEIGHT = 14
PAPER = "#8d93ab"


def contact_sheet(clips: dict[str, Drawing], zoom: int) -> Image.Image:
    placed = []
    x = y = bottom = right = GAP
    for name, clip in clips.items():
        height, width = (side * zoom for side in clip.frames[0][0].shape)
        span = max(len(clip.frames) * (width + zoom), 6 * len(name))
        if x > GAP and x + span > WIDTH:
            x, y = GAP, bottom
        placed.append((name, clip, x, y, width, height))
        x += span + GAP
        right, bottom = max(right, x), max(bottom, y + LABEL_HEIGHT + height + GAP)

    sheet = Image.new("RGB", (right, bottom), PAPER)
    for name, clip, x, y, width, height in placed:
        ImageDraw.Draw(sheet).text((x, y), name, "black")
        for number, (frame, _) in enumerate(clip.frames):
            picture = to_image(frame).resize((width, height), Image.Resampling.NEAREST)
            sheet.paste(picture, (x + number * (width + zoom), y + LABEL_HEIGHT), picture)
    return sheet
